// From a survey of the page to the fields of one character, or of one monster.

import type { Binding } from "./bindings.js";
import { type Choice, choose, isWith, MAX_RIVALS } from "./choice.js";
import type { Clue } from "./clues.js";
import { isControl } from "./controls.js";
import type { Field } from "./fields.js";
import { isAbility, isTelling, MAX_CLASSES, SOUGHT, type Sought } from "./names.js";
import { nodeOf, Piece } from "./places.js";
import type { Survey } from "./survey.js";
import { isUnderTotal } from "./tables.js";
import type { Territory } from "./territory.js";
import { isFalseFriend, isForeign } from "./trust.js";

export interface Brief {
  sheet: Element;
  territory: Territory;
  /** Whether the markup or the player has said where a field is. */
  isTold(field: Field): boolean;
  /** The markup says that this is a monster. */
  isMonster: boolean;
}

export function guess(survey: Survey, brief: Brief): Binding[] {
  const { sheet, territory, isTold } = brief;
  const claims = survey.clues.map((clue) => ({
    ...clue,
    telling: isTelling(clue.field) && !clue.weak ? clue.field : "",
  }));
  // The cells after a score are its modifiers, but those after a class or hit dice are other creatures'.
  const own = territory
    .own(claims, true)
    .filter(
      (it) =>
        !it.further || it.row || /class|hitDice/.test(it.field) || (isAbility(it.field) && isUnderTotal(it.place)),
    );
  const trusted = own.filter(({ field, place }) => !isFalseFriend(field, place, sheet));
  // A horse is someone else, except on its own page.
  const isBeast =
    !trusted.some((it) => it.telling && it.sound) && own.some((it) => it.field === "hitDice" && !isControl(it.place));
  const clues = isBeast ? own : trusted;
  const of = (field: Sought, slot = 0) => clues.filter((clue) => clue.field === field && clue.slot === slot);

  const first = (field: Sought) => choose(of(field), sheet);
  const isSure = (choice?: Choice) => choice?.clue.sound && !choice.clue.weak;
  const [ability, dice, job] = [first("str") ?? first("dex"), first("hitDice"), first("class")];
  const isMonster = brief.isMonster || (dice && !isTold("class") && isHitDiceAlone(dice, ability, job));
  const anchor = (isMonster ? dice : ([ability, job].find(isSure) ?? ability))?.clue;
  const near = (pool: Clue[]) => choose(pool, sheet, anchor);

  const chosen: Clue[] = [];
  const bindings: Binding[] = [];
  const bind = (field: Field, choices: (Choice | undefined)[]) => {
    const made = choices.filter((choice) => choice !== undefined);
    if (!made.length || isTold(field)) return;
    const { short, language } = made[0]!.clue;
    chosen.push(...made.map(({ clue }) => clue));
    bindings.push({
      field,
      slots: choices.map((choice) => choice?.copies ?? []),
      rivals: made.flatMap(({ rivals }) => rivals),
      unsure: made.some(({ unsure, clue }) => unsure || territory.isBorrowed(clue.place)),
      short,
      language,
    });
  };

  for (const field of ["str", "dex"] as const) {
    const pool = of(field).filter((it) => !isMonster || (it.sound && !it.weak && (!it.prose || isWith(it, anchor))));
    bind(field, [near(pool)]);
  }
  if (isMonster && dice) {
    const node = nodeOf(dice.clue.place);
    // With abilities or a level, it may be a character whose class was not found.
    const unsure = Boolean(
      (isSure(ability) && !isPassing(ability!.clue)) || of("level").some((it) => it.sound && !it.prose),
    );
    bind("class", [{ ...dice, copies: [new Piece("monster", [node, 0], [node, 0])], rivals: [], unsure }]);
    bind("level", [dice]);
  } else {
    const slots = Array.from({ length: MAX_CLASSES }, (_, slot) => [near(of("class", slot)), near(of("level", slot))]);
    // In a party's second row, "class2" is the first class.
    if (territory.box) while (slots[0]?.every((choice) => !choice)) slots.shift();
    (["class", "level"] as const).forEach((field, index) => {
      if (slots[0]?.[index])
        bind(
          field,
          slots.map((pair) => pair[index]),
        );
    });
    const classes = bindings.find(({ field }) => field === "class");
    const strays = survey.strays.filter((it) => !survey.clues.some(({ place }) => place === it));
    const isOwn = (it: Element) => (!territory.box || territory.box.contains(it)) && !isFalseFriend("class", it, sheet);
    classes?.rivals!.push(...strays.filter(isOwn).slice(0, MAX_RIVALS));
  }

  // In running text, the other figures count only if they go with the character's own.
  const isChosen = (clue: Clue) => chosen.some(({ place }) => place === clue.place);
  const goesWith = ({ creature, prose }: Clue) => {
    const telling = creature?.filter(({ field, sound }) => sound && isTelling(field));
    return !telling || telling.some(isChosen) || (!telling.length && !prose && chosen.length > 0);
  };
  for (const field of SOUGHT.filter((it) => !isTelling(it))) {
    const pool = of(field).filter(
      (it) => goesWith(it) && !it.weak && !(anchor && isForeign(it.place, anchor.place) && field !== "size"),
    );
    bind(field as Field, [near(pool)]);
  }
  return bindings;
}

/** One ability alone in a sentence, as in "its grip has Strength 19". */
const isPassing = ({ prose, creature = [] }: Clue): boolean =>
  Boolean(prose) && creature.filter(({ field }) => isAbility(field)).length < 2;

/** Characters have hit dice too, and a monster's page may speak of a fighter. */
function isHitDiceAlone(dice: Choice, ability?: Choice, job?: Choice): boolean {
  if (!job) return dice.clue.sound || !ability;
  if (isControl(job.clue.place) || (ability?.clue.sound && !ability.clue.prose) || dice.clue.weak) return false;
  return (
    !job.clue.sound ||
    isForeign(job.clue.place, dice.clue.place) ||
    Boolean(job.clue.prose && (!isWith(job.clue, ability?.clue) || (!dice.clue.prose && isPassing(ability!.clue))))
  );
}
