// Of the clues to one field, which to take, and which others to tell the player of.

import { BY_AFFIX, BY_LABEL, type Clue, IN_TEXT, SHORT } from "./clues.js";
import { isControl, isShown } from "./controls.js";
import { isAbility, isTelling } from "./names.js";
import { ancestorsOf, type Place, precedes } from "./places.js";
import { isForeign, isOffPost, isSetApart } from "./trust.js";

/** Enough to tell the player that the page has others. */
export const MAX_RIVALS = 12;

export interface Choice {
  clue: Clue;
  copies: Place[];
  rivals: Place[];
  unsure: boolean;
}

export const isWith = (clue: Clue, other?: Clue): boolean =>
  Boolean(clue.creature && clue.creature === other?.creature);

/** `anchor` is the clue that the character is known by, once there is one. */
export function choose(all: Clue[], sheet: Element, anchor?: Clue): Choice | undefined {
  const groups = [all.filter((it) => it.sound && !it.weak), all.filter((it) => it.sound), all.filter((it) => !it.weak)];
  let pool = groups.find((group) => group.length);
  if (!pool) return undefined;
  // Around a post, a control belongs to the site: a filter, or the form for a reply.
  const isSites = ({ place }: Clue) =>
    isControl(place) && anchor && !isControl(anchor.place) && isOffPost(place, anchor.place);
  if (!pool.every(isSites)) pool = pool.filter((it) => !isSites(it));
  const best = Math.min(...pool.map(({ tier }) => tier));
  const top = pool.filter(({ tier }) => tier === best);
  const controls = top.filter(({ place }) => isControl(place));
  const placesOf = (clues: Clue[]) => [...new Set(clues.map(({ place }) => place))];

  if (controls.some((it) => !it.further)) {
    const copies = top.filter((it) => !it.further);
    const isText = (it: Clue) => anchor && !isControl(anchor.place) && !isControl(it.place);
    const isCaptioned = (it: Clue) => it.tier === BY_LABEL && /class|level/.test(it.field) && isShown(it.place);
    const rivals = pool
      .filter((it) => (it.tier === best ? it.further : isText(it) || isCaptioned(it)))
      .slice(0, MAX_RIVALS);
    return {
      clue: controls[0]!,
      copies: placesOf(copies),
      rivals: placesOf(rivals),
      unsure: Boolean(top[0]!.weak || isSites(top[0]!)),
    };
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
    // A column of levels is a table of experience, unless the character is in it.
    const isListed = Boolean(clue.row) && all.some((it) => it.row && it.further);
    const demerits = [isOffPost(clue.place, from), !isShown(clue.place), clue.prose && !isAlong, foreign, clue.further];
    return {
      clue,
      foreign,
      rank: [...demerits.map((it) => +Boolean(it)), distance(clue), +!isAlong, +isListed, +(clue.tier === IN_TEXT)],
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
  // A monster's description gives the figures of its chiefs and its young, and a character's those of its friends.
  const isAnecdote = (it: Clue) =>
    it.prose && !clue.prose && (it.field === "hitDice" || !isTelling(it.field) || (it.hearsay && !winner.foreign));
  const isApart = anchor && /class|level/.test(clue.field) && !isControl(from) && isSetApart(clue.place, from, sheet);
  // One sentence is no surer than another.
  const others = clue.prose && isTelling(clue.field) ? all.filter((it) => it.sound) : pool;
  const rivals = others.filter((it) => it !== clue && !isAnecdote(it) && isShown(it.place)).slice(0, MAX_RIVALS);
  // A class that the core does not know may be the character's, and the one that it knows someone else's.
  const isUnknown = (it: Clue) => it.field === "class" && !it.sound && !it.further && it.tier < IN_TEXT;
  const overruled = clue.prose && all.some(isUnknown);
  const unsure = Boolean(
    clue.weak || clue.doubted || overruled || isApart || (winner.foreign && anchor && clue.place !== from),
  );
  return { clue, copies: [clue.place], rivals: placesOf(rivals), unsure };
}
