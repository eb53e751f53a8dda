import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/browser.mjs";
import { table, tableAfter } from "../support/malefices.mjs";
import { settled } from "../support/page.mjs";

const FROZEN = readFileSync(join(root, "tests/fixtures/confrontation-v1.json"), "utf8");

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
    await sees("Initiative from the attributes: 10");
    await tap("Add");
    await tap("Initiative from the attributes");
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
    await tap("parry", "No other special action");
    await asks("Léonie’s special action");
    await tap("Done");
    await asks("Armand attacks Apache with a blade");
    await tap("Dodge undeclared, −4");
    await check();
    await tap(6);
    await tells("Apache tries an undeclared dodge, at −4: success (6 against 6).");
    await tap(3);
    await tells("special success (3 against 10)");
    await check();
    await tap("Normal damage and a forced move");
    await asks("Damage to Apache");
    await check();
    await tap("Do not count");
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
    await role("Apache").getByText("On the ground · Melee\u00a01").waitFor();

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
    await tap("Nothing", "Nothing", "Nothing", "Blade", "Apache", "That is all", "Nobody has a special action");
    await role("Apache").click();
    await check();
    await tap("Out of action", "Close");
    await sees("The target is out.");
    await check();
    await tap("Baron", 14, "Drop it", "Drop it");
    await sees("Sequence 4", ".tools");

    await tap("File", "New confrontation", "Baron", "Keep this foe");
    await sees("The cast", ".tools");
    assert.deepEqual(await page.locator(".role b").allTextContents(), ["Armand", "Baron", "Léonie", "Abbé", "Agent"]);
  });
}

test("a save opens in French, exports as it came, and outlasts bad files", async (t) => {
  const { page, tap, sees, asks, tells, upload, check } = await table(t, { locale: "fr-FR" });
  await upload(`\ufeff${FROZEN.replaceAll("\n", "\r\n")}`, "Fichier");
  await asks("Qui le tir de lea atteint-il");
  await tells("lea tire sur thug : réussite (9 contre 12).");
  await tap("Journal");
  await sees("Éléonore ne fait plus partie des personnages");
  await sees("max déclare : arme blanche → Éléonore, arme blanche → thug.");
  await check();
  await tap("Fermer");
  await upload(FROZEN.replace(/"version":\d/, '"version":3'), "Fichier");
  await sees("plus récent", "[role=alert]");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Exporter dans un fichier")]);
  const [exported, frozen] = [readFileSync(await download.path(), "utf8"), FROZEN].map((text) => JSON.parse(text));
  // Rulings that came later are written out with their defaults.
  frozen.setup.rulings = { ...exported.setup.rulings, ...frozen.setup.rulings };
  assert.deepEqual(exported, { ...frozen, version: 2 });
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
  await tap(first, `Win the tie against ${first}`);
  assert.deepEqual(await order(), [second, first]);
  assert.equal(await page.locator(".role", { hasText: /Melee\s1/ }).count(), 2);
  await tap("Begin", "Move", "That is all", "Nothing", "Nobody has a special action", "Add");
  await add("Agent", 15);
  await tap("Yes", "Move", "Dodge");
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
  for (const name of ["Nothing", "Unarmed", "That is all"]) await press(name);
  await page.keyboard.press("n");
  await asks("Irma attacks Thug");
  await page.locator("h3:focus").waitFor();
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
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
  await tap("Begin", "Nothing", "Blade", "Blade", "Nobody has a special action");
  await field("Threshold").fill("13");
  await tap(14);
  await tells("failure (14 against 13)");
  await tap(13);
  await tells("success (13 against 13)");
});

const BRAWL = {
  Armand: {
    side: "party",
    physique: 14,
    skill: 15,
    constitution: 12,
    weapons: { blade: { normal: 3, special: 5, critical: 8 } },
  },
  Léonie: { side: "party", initiative: 9 },
  Abbé: { side: "party", initiative: 7 },
  Apache: { initiative: 12, constitution: 10 },
};

/** The whole question, and every name of the cast, with no scrolling. */
async function assertAllInView(page) {
  await settled(page);
  const hidden = await page.evaluate(() => {
    const isCovered = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 2, y + height - 2].some(
        (top) => !element.parentElement.contains(document.elementFromPoint(x + width / 2, top)),
      );
    };
    return [...document.querySelectorAll(".role b, .stage :is(h3, button, input)")]
      .filter((it) => it.checkVisibility() && isCovered(it))
      .map((it) => it.textContent);
  });
  assert.deepEqual(hidden, []);
}

test("order only: a quiet sequence takes 4 taps, and needs nothing but names and Initiatives", async (t) => {
  const { page, tap, taps, add, asks, sees, order, check } = await table(t);
  await tap("Order only");
  assert.equal(await page.locator(".stage input").count(), 2);
  await add("Armand", 14);
  await add("Léonie", 9);
  await add("Apache", 12, "Foes");
  await tap("Begin");
  const before = taps();
  for (const [phase, title, names, next] of [
    ["Declarations", "Léonie declares", ["Léonie", "Apache", "Armand"], "Next phase"],
    ["Special actions", "Léonie: a special action?", ["Léonie", "Apache", "Armand"], "Next phase"],
    ["Actions", "Armand acts", ["Armand", "Apache", "Léonie"], "Next phase"],
    ["Extra moves", "Armand: an extra move?", ["Armand", "Apache", "Léonie"], "Next sequence"],
  ]) {
    await asks(title);
    await sees(phase, "[aria-current=step]");
    assert.deepEqual(await order(), names);
    assert.equal(await page.locator(".stage :is(input, .die)").count(), 0);
    await assertAllInView(page);
    await tap(next);
  }
  await sees("Sequence 2", ".tools");
  assert.equal(taps() - before, 4);
  await check();
});

test("order only: a prepared shot is called first, a melee is drawn from, and the way can change", async (t) => {
  const { page, button, tap, asks, sees, tells, check } = await tableAfter(t, BRAWL, ["begin"]);
  await tap("Switch to order only", "Next name");
  await asks("Léonie declares");
  assert.equal(await button("Switch to full play").count(), 0);
  await tap("Next phase", "None", "Prepare a shot", "Next phase");
  await asks("Léonie’s special action");
  await tap("Next phase", "Shot into a melee", "Armand", "Apache");
  await check();
  await tap("Draw at random");
  await tells(/^Among Armand and Apache, the shot finds (Armand|Apache)\.$/);
  await tap("Shot into a melee");
  assert.deepEqual(await page.locator(".stage [aria-pressed=true]").allTextContents(), ["Armand", "Apache"]);
  await tap("Back", "Next phase", "Next sequence", "Next phase", "Next phase");
  await asks("Léonie fires a prepared shot");
  await sees("Then Armand, Apache, Léonie, Abbé");
  await tap("Next phase", "Next sequence", "Switch to full play");
  await button("Blade").waitFor();
});

test("order only: the quickest of six prepares a shot in 3 taps, and a passed phase lists no names", async (t) => {
  const cast = { ...BRAWL, Baron: { initiative: 11 }, Gaston: { initiative: 10 } };
  const { page, tap, asks, tells, check } = await tableAfter(t, cast, [{ type: "setWay", way: "orderOnly" }, "begin"]);
  await tap("Next phase");
  await tells(/^Everyone has declared\.$/);
  await assertAllInView(page);
  await tap("Someone else");
  await check();
  await tap("Apache");
  await tells("Abbé, Léonie, Gaston and Baron have no special action.");
  await tap("↶ Undo", "Someone else", "Armand", "Prepare a shot");
  await asks("Armand’s special action");
  await tap("Next phase", "Next phase", "Next sequence");
  await tells(/^Sequence 2 begins\.$/);
  await tap("Next phase", "Next phase");
  await tells(/^No special action is announced\.$/);
  await asks("Armand fires a prepared shot");
});

test("in full, four play a sequence of two attacks in 12 taps, and the same again in 5", async (t) => {
  const { tap, taps, sees, tells } = await tableAfter(t, BRAWL, ["begin"]);
  const start = taps();
  await tap("Dodge", "Parry", "Dodge", "Parry", "Unarmed", "Armand", "That is all", "Blade", "That is all");
  await tap("Nobody has a special action", 9, "Failure");
  await sees("Sequence 2", ".tools");
  assert.equal(taps() - start, 12);
  await tap("Same for everyone", "Nobody has a special action", 9, "Success", "3");
  await tells("Armand is at 9 Constitution");
  await sees("Sequence 3", ".tools");
  assert.equal(taps() - start, 12 + 5);
});

test("at 360x640 in French, a cast of six and each question are in view together", async (t) => {
  const cast = { ...BRAWL, Baron: { initiative: 11 }, Gaston: { initiative: 10 } };
  const { page, tap, asks } = await tableAfter(t, cast, [], { locale: "fr-FR" });
  for (const [title, ...answers] of [
    ["Ajouter un personnage", "Commencer"],
    ["Abbé déclare", "Rien", "Rien", "Rien", "Rien", "Esquive", "Parade", "Arme blanche"],
    ["Armand déclare", "Apache", "C’est tout"],
    ["Abbé", "Personne n’a d’action spéciale"],
    ["Armand attaque Apache", "Attaque sans défense"],
    ["Armand attaque Apache", "Livre"],
    ["Armand attaque Apache", "Réussite critique"],
    ["Armand peut renoncer", "3 Dommages normaux et déplacement"],
    ["Armand déplace Apache"],
  ]) {
    await asks(title);
    await assertAllInView(page);
    await tap(...answers);
  }
});

test("thresholds come from the attributes, with wounds, and the rulebook is mentioned once", async (t) => {
  const hurt = { type: "damage", id: "Armand", amount: 7 };
  const { page, field, tap, sees, tells } = await tableAfter(t, BRAWL, [hurt]);
  const mentions = () => page.getByText("not checked against the rulebook").count();
  assert.equal(await mentions(), 1);
  await tap(
    "Begin",
    "Nothing",
    "Nothing",
    "Blade",
    "Armand",
    "That is all",
    "Blade",
    "Parry",
    "Nobody has a special action",
  );
  // Constitution 5 takes 4 from Aptitudes physiques: (10 + 15) / 2.
  await sees("Armand needs 12 or less. Derived, wounds −4.");
  assert.equal(await mentions(), 0);
  await tap(13);
  await tells("failure (13 against 12)");
  assert.equal(await field("Threshold").inputValue(), "");
  await tap("10 Aptitudes phys.", 10);
  await tells("Armand tries a parry: success (10 against 10).");
});

test("thugs are added at once and numbered, wounds are typed, and the next confrontation asks who stays", async (t) => {
  const { page, button, field, tap, add, role, sees, tells, asks, order, check } = await tableAfter(t, BRAWL, []);
  await tap("Foes");
  for (const _ of [2, 3]) await page.getByRole("group", { name: "Number" }).getByRole("button").last().click();
  await field("Name").fill("Thug");
  await field("Initiative").fill("3");
  await tap("Add");
  await role("Thug 3").waitFor();
  await add("Thug 4", 2);
  await tap("Begin");
  for (const [name, points, deed, left] of [
    ["Armand", "9", "Wound", 3],
    ["Armand", "2", "Heal", 5],
    ["Apache", "10", "Wound", 0],
  ]) {
    await role(name).click();
    await field("Points").fill("-1");
    await tap(deed);
    await sees("From 0 to 100.", ".panel");
    await field("Points").fill(points);
    await tap(deed, "Close");
    await tells(`${name} is at ${left} Constitution`);
  }
  await tap("File", "New confrontation");
  await asks("Which foes stay?");
  await check();
  await tap("Heal the party", "Thug 1", "Thug 3", "Thug 4");
  await role("Armand")
    .getByText(/Con\.\s12/)
    .waitFor();
  await page.reload();
  await tap("Keep these 3 foes");
  await button("Begin").waitFor();
  assert.deepEqual(await order(), ["Armand", "Léonie", "Abbé", "Thug 1", "Thug 3", "Thug 4"]);
});
