// Of all that may be a field, which is this character's, and what else it could have been.

import type { Binding } from "./bindings.js";
import { isControl, isShown } from "./controls.js";
import type { Field } from "./fields.js";
import { isAbility, isTelling, MAX_CLASSES, SOUGHT, type Sought } from "./names.js";
import { ancestorsOf, nodeOf, Piece, type Place, precedes } from "./places.js";
import { BY_AFFIX, type Clue, IN_TEXT, SHORT, type Survey } from "./survey.js";
import type { Territory } from "./territory.js";
import { isFalseFriend, isForeign } from "./trust.js";

/** Enough to tell the player that the page has others. */
const MAX_RIVALS = 12;

interface Choice {
  clue: Clue;
  copies: Place[];
  rivals: Place[];
  unsure: boolean;
}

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
  const own = territory.own(claims, true).filter((it) => !it.further || it.row || /class|hitDice/.test(it.field));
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
    const unsure = Boolean(isSure(ability) || of("level").some((it) => it.sound && !it.prose));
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

/** Characters have hit dice too, and a monster's page may speak of a fighter. */
function isHitDiceAlone(dice: Choice, ability?: Choice, job?: Choice): boolean {
  if (!job) return dice.clue.sound || !ability;
  if (isControl(job.clue.place) || (ability?.clue.sound && !ability.clue.prose) || dice.clue.weak) return false;
  return (
    !job.clue.sound ||
    isForeign(job.clue.place, dice.clue.place) ||
    Boolean(job.clue.prose && !isWith(job.clue, ability?.clue))
  );
}

const isWith = (clue: Clue, other?: Clue): boolean => Boolean(clue.creature && clue.creature === other?.creature);

/** `anchor` is the clue that the character is known by, once there is one. */
function choose(all: Clue[], sheet: Element, anchor?: Clue): Choice | undefined {
  const groups = [all.filter((it) => it.sound && !it.weak), all.filter((it) => it.sound), all.filter((it) => !it.weak)];
  let pool = groups.find((group) => group.length);
  if (!pool) return undefined;
  const best = Math.min(...pool.map(({ tier }) => tier));
  const top = pool.filter(({ tier }) => tier === best);
  const controls = top.filter(({ place }) => isControl(place));
  const placesOf = (clues: Clue[]) => [...new Set(clues.map(({ place }) => place))];

  if (controls.some((it) => !it.further)) {
    const copies = top.filter((it) => !it.further);
    const isText = (it: Clue) => anchor && !isControl(anchor.place) && !isControl(it.place);
    const rivals = pool.filter((it) => (it.tier === best ? it.further : isText(it))).slice(0, MAX_RIVALS);
    return { clue: controls[0]!, copies: placesOf(copies), rivals: placesOf(rivals), unsure: Boolean(top[0]!.weak) };
  }

  const from = anchor?.place ?? sheet;
  const around = new Set(ancestorsOf(from));
  const distance = ({ place }: Clue) => [...around].indexOf(ancestorsOf(place).find((box) => around.has(box))!);
  // Beside a full name, the short one is a modifier or a saving throw.
  const full = pool.filter(({ tier }) => tier < SHORT);
  const isShort = ({ field, tier }: Clue) => isAbility(field) && tier >= SHORT && tier < BY_AFFIX;
  pool = pool.filter((it) => !isShort(it) || full.every((other) => isForeign(other.place, it.place)));
  const ranked = pool.map((clue) => {
    const isAlong = clue.place === from || isWith(clue, anchor);
    const foreign = isForeign(clue.place, from);
    const demerits = [foreign, !isShown(clue.place), clue.prose && !isAlong, clue.further];
    return {
      clue,
      foreign,
      rank: [...demerits.map((it) => +Boolean(it)), distance(clue), +!isAlong, +(clue.tier === IN_TEXT)],
    };
  });
  const winner = ranked.reduce((one, other) => {
    const gap = one.rank.map((figure, index) => figure - other.rank[index]!).find(Boolean);
    if (gap) return gap < 0 ? one : other;
    // The page's first character; then what leads up to its anchor, or failing that what follows.
    const [early, late] = precedes(other.clue.place, one.clue.place) ? [other, one] : [one, other];
    return anchor && !isAbility(late.clue.field) && precedes(late.clue.place, from) ? late : early;
  });
  const { clue } = winner;
  const rivals = pool.filter((it) => it !== clue && isShown(it.place)).slice(0, MAX_RIVALS);
  // A class that the core does not know may be the character's, and the one that it knows someone else's.
  const isUnknown = (it: Clue) => it.field === "class" && !it.sound && !it.further && it.tier < IN_TEXT;
  const overruled = clue.prose && all.some(isUnknown);
  const unsure = Boolean(clue.weak || clue.doubted || overruled || (winner.foreign && anchor && clue.place !== from));
  return { clue, copies: [clue.place], rivals: placesOf(rivals), unsure };
}
