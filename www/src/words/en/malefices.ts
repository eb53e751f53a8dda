// The Maléfices screen.

import type * as T from "../../generated/types.js";
import { type Named, number, type Phrases, signed } from "../phrases.js";

/** What a fact's sentence is built from. */
export interface Teller {
  name(id: string): string;
  names(ids: string[]): string;
  deeds(deeds: T.Deed[]): string;
  special(special: T.SpecialAction): string;
  verdict(test: T.Verdict): string;
}

const phases = {
  declarations: "Declarations",
  specials: "Special actions",
  actions: "Actions",
  extraMoves: "Extra moves",
};

const deeds: Named<T.DeedKind> = {
  unarmed: "Unarmed",
  blade: "Blade",
  shot: "Shot",
  parry: "Parry",
  dodge: "Dodge",
  move: "Move",
};

const specials: Named<T.SpecialKind> = {
  prepareShot: "Prepare a shot",
  spell: "Cast a spell",
  callForHelp: "Call for help",
  light: "Light on or off",
  pullRug: "Pull the rug",
  other: "Something else",
};

const levels: Named<T.Level> = {
  critical: "Critical success",
  special: "Special success",
  normal: "Success",
  failure: "Failure",
  fumble: "Critical failure",
};

const states: Named<T.Plight> = {
  down: "Out of action",
  away: "Has left",
  fallen: "On the ground",
  prepared: "Shot ready",
  preparing: "Shot ready next sequence",
};

const causes: Named<T.DropCause> = {
  chosen: "dropped",
  givenUp: "given up for a special action",
  unused: "not needed",
  out: "no longer possible",
};

const reasons: Phrases<T.ConfrontationReason, "code"> = {
  notNow: "This is not the moment for that.",
  nothingToGiveUp: "No action need be given up.",
  outOfTurn: "Someone else declares first.",
  tooManyActions: ({ allowed }) => `Only ${allowed} actions are allowed.`,
  engaged: "Engaged in a melee, so no special action.",
  noActionLeft: "No action is left for it: which one is given up?",
  actorOut: "This character is out.",
  targetOut: "The target is out.",
  selfTarget: "Nobody is their own target.",
  nothingToRepeat: "Nothing was declared last sequence.",
  noDefence: "A shot whose victim is drawn allows no defence.",
  alreadyDefended: "This attack has already met a defence.",
  notTied: "Only those who are tied can swap.",
  emptyCast: "Nobody is there to take part.",
  blowPending: "Settle the attack under way first.",
};

const attacks = (actor: string, target: string, kind: T.DeedKind, prepared: boolean): string =>
  kind === "shot"
    ? `${actor} ${prepared ? "fires a prepared shot" : "shoots"} at ${target}`
    : `${actor} attacks ${target} ${kind === "blade" ? "with a blade" : "bare-handed"}`;

const stateChanges: Record<T.Plight, [on: string, off: string]> = {
  down: ["is out of action", "is back in action"],
  away: ["leaves the scene", "comes back"],
  fallen: ["is on the ground", "gets up"],
  prepared: ["has a shot ready", "no longer has a shot ready"],
  preparing: ["will have a shot ready next sequence", "loses the shot being prepared"],
};

const pushes: Named<T.ForcedMove> = { back: "back", fall: "to the ground", other: "to move" };

const facts: Phrases<T.ConfrontationFact, "type", [Teller]> = {
  joined: ({ id }, { name }) => `${name(id)} joins`,
  edited: ({ id }, { name }) => `${name(id)}’s sheet is changed`,
  left: ({ id }, { name }) => `${name(id)} is removed`,
  tieSettled: ({ id, d20 }, { name }) => `${name(id)} rolls ${d20} to settle a tie`,
  promoted: ({ id }, { name }) => `${name(id)} now wins the tie`,
  stateSet: ({ id, state, on }, { name }) => `${name(id)} ${stateChanges[state][on ? 0 : 1]}`,
  engaged: ({ id, other }, { name }) => `${name(id)} and ${name(other)} are engaged`,
  disengaged: ({ id, other }, { name }) =>
    `${name(id)} ${other ? `breaks off from ${name(other)}` : "is out of the melee"}`,
  wounded: ({ id, left = 0 }, { name }) => `${name(id)} is at ${number(left)} Constitution`,
  rulingsChanged: "The rulings are changed",
  overruled: "The GM allows it",
  phaseBegan: ({ sequence, phase }) =>
    phase === "declarations" ? `Sequence ${sequence} begins` : phase === "extraMoves" ? "Phase IV begins" : "",
  declared: ({ id, actions }, tell) =>
    `${tell.name(id)} declares${actions.length > 0 ? `: ${tell.deeds(actions)}` : " nothing"}`,
  announced: ({ id, special }, tell) =>
    `${tell.name(id)} ${special ? `announces: ${tell.special(special)}` : "has no special action"}`,
  performed: ({ id, special, test }, tell) =>
    `${tell.name(id)} acts: ${tell.special(special)}${test ? `, ${tell.verdict(test)}` : ""}`,
  specialDropped: ({ id, cause }, { name }) => `${name(id)}’s special action is ${causes[cause]}`,
  defended: ({ id, kind, action, test }, tell) =>
    `${tell.name(id)} tries ${action === undefined ? "an undeclared" : "a"} ${deeds[kind].toLowerCase()}: ${tell.verdict(test)}`,
  attacked: ({ id, target, kind, prepared, test }, { name, verdict }) =>
    `${attacks(name(id), name(target), kind, prepared)}: ${verdict(test)}`,
  moved: ({ id }, { name }) => `${name(id)} moves`,
  redirected: ({ id, target }, { name }) => `${name(id)} turns on ${name(target)}`,
  dropped: ({ id, kind, cause }, { name }) =>
    `${name(id)}’s ${kind === "unarmed" || kind === "blade" ? "attack" : deeds[kind].toLowerCase()} is ${causes[cause]}`,
  offered: "",
  drawn: ({ among, victim }, { name, names }) => `Among ${names(among)}, the shot finds ${name(victim)}`,
  drawDeclined: "The shot hits nobody",
  hit: ({ target, level, damage, traded }, { name }) =>
    `${name(target)} takes ${damage ?? level} damage${traded ? ", and will be moved in phase IV" : ""}`,
  forced: ({ id, target, kind, text }, { name }) =>
    `${name(id)} forces ${name(target)} ${pushes[kind]}${text ? `: “${text}”` : ""}`,
  forceDropped: ({ id, target }, { name }) => `${name(id)} does not move ${name(target)} after all`,
};

export const en = {
  phases,
  deeds,
  specials,
  levels,
  states,
  reasons,
  facts,
  attacks,
  sides: { party: "Party", foes: "Foes" } satisfies Named<T.Camp>,
  forcedMoves: { back: "Driven back", fall: "Falls", other: "As described" } satisfies Named<T.ForcedMove>,
  progress: { pending: "to come", resolved: "done", dropped: "dropped" } satisfies Named<T.Progress>,
  outcomes: {
    knockDown: "special or critical",
    success: "success",
    failure: "failure",
    backfire: "critical failure",
  } satisfies Named<T.FaceOutcome>,
  fields: {
    name: "Name",
    side: "Side",
    initiative: "Initiative",
    physique: "Aptitudes physiques",
    skill: "Habileté",
    actions: "Actions",
    constitution: "Constitution",
    thresholds: "Thresholds",
    weapons: "Damage",
  } satisfies Named<keyof T.Persona>,
  figures: { normal: "Normal", special: "Special", critical: "Critical" } satisfies Named<keyof T.DamageFigures>,
  quoted: (text: string) => `“${text}”`,
  against: (d20: number, threshold: number) => `${d20} against ${number(threshold)}`,
  sequence: (sequence: number) => `Sequence ${sequence}`,
  phase: "Phase",
  cast: "The cast",
  overview: {
    declarations: "From the slowest up, each says what they will do.",
    specials: "A spell, a call for help, a shot made ready.",
    actions: "Prepared shots, then from the quickest down.",
    extraMoves: "A fine success drives the opponent back, or down.",
  } satisfies typeof phases,
  intro: "A name, a side and an Initiative are enough. Boutoir then says who speaks and who acts, phase by phase.",
  nobodyLeft: "Nobody is left standing. Bring someone back, or add a character.",
  add: "Add a character",
  addNow: "Add",
  save: "Save",
  begin: "Begin",
  fromAttributes: "Initiative from the attributes",
  computed: (initiative: number) => `Initiative ${initiative}`,
  actionCount: (count: number) => `${count} actions`,
  optional: "Constitution, thresholds and weapons",
  declares: (name: string) => `${name} declares`,
  freeAction: "one action",
  takeBack: (deed: string) => `Take back: ${deed}`,
  atWhom: (deed: string) => `${deed}: at whom?`,
  cancel: "Cancel",
  declareNothing: "Nothing",
  declareThese: "That is all",
  repeat: "Same as last sequence",
  announces: (name: string) => `${name}: a special action?`,
  pass: "None",
  noSpecials: "Nobody has one",
  noMoreSpecials: "Nobody else has one",
  allPass: (names: string) => `${names} have no special action`,
  description: "Description (optional)",
  performs: (name: string) => `${name}’s special action`,
  done: "Done",
  withTest: "With a test",
  drop: "Drop it",
  moves: (name: string) => `${name} moves`,
  leaveMelee: "Leaves the melee",
  stayInMelee: "Stays in the melee",
  whoseTest: "Which test",
  declaredDefence: "declared",
  undeclaredDefence: (modifier: number) => `undeclared, ${signed(modifier)}`,
  attack: "Attack",
  undefended: "no defence",
  defendedAt: (level: string, modifier: number) =>
    `Defence: ${level}, ${modifier ? `so the attack is at ${signed(modifier)}` : "which changes nothing"}.`,
  rollOf: (deed: string, name: string) => `${name}’s roll: ${deed.toLowerCase()}`,
  damageTo: (name: string) => `Damage to ${name}`,
  deduct: "Deduct",
  intoMelee: (names: string) => `Into a melee: no defence, and a success draws its victim among ${names}.`,
  aimed: "Prepared, so it draws no victim in the melee.",
  otherTarget: "Another target, or drop it",
  special: "Special action",
  threshold: "Threshold",
  needs: (threshold: number) => `Needs ${number(threshold)} or less`,
  needsThreshold: "Give a threshold to use a die.",
  fromBook: "Or the result, from the book",
  unchecked: "The dice helper is not checked against the rulebook.",
  draws: (name: string) => `Whom does ${name}’s shot hit?`,
  mayStray: "A critical failure misses the target. The GM may draw among the others.",
  drawNow: "Draw at random",
  orRealDie: (sides: number) => `or tap the result of a real d${sides}`,
  nobody: "Nobody",
  trades: (name: string, target: string) => `${name} may trade damage to move ${target}`,
  fullDamage: "Full damage",
  tradedDamage: "Normal damage and a forced move",
  forces: (name: string, target: string) => `${name} moves ${target}`,
  previous: (deeds: string) => `Last sequence: ${deeds}.`,
  newGame: { label: "New confrontation", hint: "The cast is kept, with its wounds." },
  melee: (index: number) => `Melee ${index}`,
  willMove: (name: string) => `will move ${name}`,
  constitution: (left: number) => `Con. ${number(left)}`,
  statesTitle: "States",
  engagedWith: "Engaged with",
  promote: (name: string) => `Win the tie against ${name}`,
  declareLate: "Declare now, out of turn",
  sheet: "Edit the sheet",
  remove: "Remove from the cast",
};
