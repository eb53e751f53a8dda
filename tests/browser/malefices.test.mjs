import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, open, PHONE, root } from "../support/browser.mjs";

const FROZEN = readFileSync(join(root, "tests/fixtures/confrontation-v1.json"), "utf8");

async function table(t, options) {
  const page = await open(t, "www/index.html", { viewport: PHONE, ...options });
  await page.getByRole("link", { name: "Maléfices" }).click();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (label) => page.getByLabel(label, { exact: true }).and(page.locator("input:visible"));
  const tap = async (...names) => {
    for (const name of names)
      await (typeof name === "number" ? page.locator(`[data-face="${name}"]`) : button(name)).click();
  };
  const sees = (text, within = "main") =>
    page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  const role = (name) => page.locator(".role").filter({ has: page.getByText(name, { exact: true }) });
  return {
    page,
    button,
    field,
    tap,
    sees,
    role,
    asks: (title) => sees(title, ".stage h3"),
    tells: (text) => sees(text, ".latest"),
    async add(name, initiative, ...taps) {
      await field("Name").fill(name);
      await field("Initiative").fill(String(initiative));
      await tap(...taps);
      await field("Initiative").press("Enter");
      await role(name).waitFor();
    },
    async load(text, file = "File") {
      await tap(file);
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
    },
    async check() {
      await assertAccessible(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
    },
  };
}

for (const colorScheme of ["light", "dark"]) {
  test(`five characters brawl for three sequences on a phone, ${colorScheme}`, async (t) => {
    const { page, field, tap, sees, asks, tells, role, add, check } = await table(t, { colorScheme });
    await check();
    await page.getByText("Constitution, thresholds and weapons").click();
    await field("Shot").fill("12");
    const pistol = page.getByRole("group", { name: "Damage: Shot" });
    for (const [level, damage] of Object.entries({ Normal: "4", Special: "6", Critical: "9" }))
      await pistol.getByLabel(level).fill(damage);
    await add("Léonie", 9);
    await field("Constitution").fill("12");
    await field("Blade").fill("13");
    await add("Armand", 14, "3 actions");
    await add("Abbé", 7);
    await field("Constitution").fill("8");
    await field("Dodge").fill("10");
    await add("Apache", 12, "Foes");
    await page.getByText("Constitution, thresholds and weapons").click();
    await tap("Initiative from the attributes");
    await field("Name").fill("Baron");
    await field("Aptitudes physiques").fill("10");
    await field("Habileté").fill("11");
    await sees("Initiative 10.");
    await tap("Add");
    await check();
    await tap("Begin");

    // Sequence 1: an undeclared dodge, a shot made ready, and a fall.
    await asks("Abbé declares");
    assert.deepEqual(await page.locator(".role b").allTextContents(), ["Abbé", "Léonie", "Baron", "Apache", "Armand"]);
    await tap("Move", "That is all");
    await asks("Léonie declares");
    await tap("Dodge", "Parry");
    await asks("Baron declares");
    await tap("Nothing");
    await asks("Apache declares");
    await tap("Unarmed", "Armand", "That is all");
    await asks("Armand declares");
    await tap("Blade");
    await check();
    await tap("Apache", "Parry");
    await check();
    await tap("That is all");
    await asks("Abbé: a special action?");
    await check();
    await tap("None", "Prepare a shot");
    await sees("which one is given up?");
    await tap("parry", "Nobody else has one");
    await asks("Léonie’s special action");
    await tap("Done");
    await asks("Armand attacks Apache with a blade");
    await tap("Dodge undeclared, −4");
    await check();
    await tap(6);
    await tells("Apache tries an undeclared dodge: success (6 against 6).");
    await tap(3);
    await tells("special success (3 against 10)");
    await check();
    await tap("Normal damage and a forced move");
    await asks("Apache attacks Armand bare-handed");
    await page.getByRole("button", { name: "Parry declared", pressed: true }).waitFor();
    await check();
    await tap("Success", "Failure");
    await asks("Abbé moves");
    await tap("Done");
    await sees("Extra moves", "[aria-current=step]");
    await field("Description (optional)").fill("Over the <b>table</b>");
    await check();
    await tap("Falls");
    await tells("Armand forces Apache to the ground: “Over the <b>table</b>”.");
    await role("Apache").getByText("On the ground · Melee 1").waitFor();

    // Sequence 2: the prepared shot goes first and finds its target, and the next one strays.
    await sees("Sequence 2", ".tools");
    await tap("Same as last sequence", "Shot", "Apache", "Shot", "Apache", "Nothing");
    await check();
    await tap("Same as last sequence", "Nothing", "None", "None", "None");
    await sees("Engaged in a melee, so no special action.");
    await tap("Allow it anyway", "Call for help", "None", "Done");
    await asks("Léonie fires a prepared shot at Apache");
    await tap(12);
    await tells("Apache takes 4 damage. Apache is at 4 Constitution.");
    await asks("Apache attacks Armand");
    await tap("Failure");
    await sees("draws its victim among Armand and Apache");
    await tap(8);
    await page.reload();
    await asks("Whom does Léonie’s shot hit?");
    await check();
    await tap("2 Apache");
    await tells("Apache is out of action");
    await tap("↶ Undo", "1 Armand");
    await tells("Among Armand and Apache, the shot finds Armand. Armand takes 4 damage. Armand is at 8 Constitution.");
    await tap("Done");

    // Sequence 3: someone joins, someone goes down, and attacks on them go elsewhere.
    await sees("Sequence 3", ".tools");
    await tap("Nothing", "Same as last sequence", "Add");
    await add("Agent", 5, "Party");
    await asks("Agent declares");
    await tap("Nothing", "Nothing", "Nothing", "Blade", "Apache", "That is all", "Nobody has one");
    await role("Apache").click();
    await check();
    await tap("Out of action", "Close");
    await sees("The target is out.");
    await check();
    await tap("Baron", "Failure", "Drop it", "Drop it");
    await sees("Sequence 4", ".tools");

    await tap("File", "New confrontation");
    await sees("The cast", ".tools");
    assert.deepEqual(await page.locator(".role b").allTextContents(), [
      "Armand",
      "Apache",
      "Baron",
      "Léonie",
      "Abbé",
      "Agent",
    ]);
  });
}

test("a save opens in French, exports as it came, and outlasts bad files", async (t) => {
  const { page, tap, sees, asks, tells, load, check } = await table(t, { locale: "fr-FR" });
  await load(`\ufeff${FROZEN.replaceAll("\n", "\r\n")}`, "Fichier");
  await asks("Qui le tir de lea atteint-il");
  await tells("lea tire sur thug : réussite (9 contre 12).");
  await tap("Journal");
  await sees("Éléonore ne fait plus partie des personnages");
  await sees("max déclare : arme blanche → Éléonore, arme blanche → thug.");
  await check();
  await tap("Fermer");
  await load(FROZEN.replace(/"version":\d/, '"version":3'), "Fichier");
  await sees("plus récent", "[role=alert]");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Exporter dans un fichier")]);
  assert.equal(readFileSync(await download.path(), "utf8"), FROZEN.replace('"version":1', '"version":2'));
});

test("a wrong or missing value is told at its field, and adds nobody", async (t) => {
  const { page, field, tap, sees } = await table(t);
  await field("Name").fill("Irma");
  await tap("Add");
  await sees("Needed.", ".field:focus-within");
  await field("Initiative").fill("douze");
  await sees("“douze” is not a number.", ".field:focus-within");
  await field("Initiative").press("Enter");
  assert.equal(await page.locator(".role").count(), 0);
});

test("every wrong value of a sheet is told at once", async (t) => {
  const { page, field, sees } = await table(t);
  await page.getByText("Constitution, thresholds and weapons").click();
  const slips = { Initiative: "douze", Constitution: "huit", Dodge: "dix" };
  for (const [label, text] of Object.entries(slips)) await field(label).fill(text);
  for (const text of Object.values(slips)) await sees(`“${text}” is not a number.`);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 3);
});

test("the GM reorders a tie, edits a melee, and lets a latecomer act", async (t) => {
  const { page, tap, asks, role, add } = await table(t);
  const order = () => page.locator(".role b").allTextContents();
  await add("Irma", 10);
  await add("Thug", 10, "Foes");
  const [first, second] = await order();
  await role(second).click();
  await tap(`Win the tie against ${first}`, first, "Close");
  assert.deepEqual(await order(), [second, first]);
  assert.equal(await page.locator(".role", { hasText: "Melee 1" }).count(), 2);
  await tap("Begin", "Move", "That is all", "Nothing", "Nobody has one", "Add");
  await add("Agent", 15);
  await role("Agent").click();
  await tap("Move", "Dodge", "Close");
  await asks("Agent moves");
});

test("a sequence can be played by keyboard alone, with a rolled die", async (t) => {
  const { page, tap, asks, tells, add } = await table(t);
  await add("Irma", 12);
  await add("Thug", 8, "Foes");
  await tap("Begin");
  const press = async (name) => {
    const focused = page.locator(":focus").and(page.getByRole("button", { name, exact: true }));
    for (let tabs = 0; tabs < 10 && (await focused.count()) === 0; tabs++) await page.keyboard.press("Tab");
    await focused.press("Enter");
  };
  for (const name of ["Nothing", "Unarmed", "Thug", "That is all"]) await press(name);
  await page.keyboard.press("n");
  await asks("Irma attacks Thug");
  await page.locator("h3:focus").waitFor();
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.type("11");
  await press("Roll the d20");
  await tells(/Irma attacks Thug bare-handed: .+ \(\d+ against 11\)/);
});

test("a ruling changed on the rulings screen holds in the confrontation", async (t) => {
  const { page, tap, asks, add } = await table(t);
  await add("Irma", 12);
  await page.getByRole("link", { name: "Rulings" }).click();
  await page
    .getByRole("group", { name: "A special action uses an action" })
    .getByRole("button", { name: "No" })
    .click();
  await page.getByRole("link", { name: "Maléfices" }).click();
  await tap("Begin", "Move", "Dodge", "Cast a spell");
  await asks("Irma’s special action");
});

test("a threshold typed for one attack is there for the next of the same kind", async (t) => {
  const { field, tap, add, tells } = await table(t);
  await add("Armand", 14);
  await add("Apache", 12, "Foes");
  await tap("Begin", "Nothing", "Blade", "Apache", "Blade", "Apache", "Nobody has one");
  await field("Threshold").fill("13");
  await tap(14);
  await tells("failure (14 against 13)");
  await tap(13);
  await tells("success (13 against 13)");
});

test("a hit by a weapon with no figures asks for its damage", async (t) => {
  const { page, field, tap, add, tells } = await table(t);
  await add("Armand", 14);
  await page.getByText("Constitution, thresholds and weapons").click();
  await field("Constitution").fill("11");
  await add("Apache", 12, "Foes");
  await tap("Begin", "Nothing", "Blade", "Apache", "That is all", "Nobody has one", "Success");
  await field("Damage to Apache").fill("3");
  await tap("Deduct");
  await tells("Apache is at 8 Constitution");
});
