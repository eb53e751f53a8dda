// The fight's facts as sentences.

import type { FightFact, Rulings } from "../../generated/types.js";
import { isolated, number } from "../../words/phrases.js";
import { attemptSentence, choiceSentence, sentence } from "../../words/sentences.js";
import { rulingText } from "../rulings/describe.js";
import { displayName } from "./names.js";
import { noteFigures } from "./notes.js";
import type { Scene } from "./scene.js";

type Name = (id: string) => string;
type Fact<Type> = Extract<FightFact, { type: Type }>;

function hasRoll(step: FightFact[]): boolean {
  return step.some(({ type }) => ["attempted", "chose", "stoodUp"].includes(type));
}

function rollNote(
  { words }: Scene,
  { d20, total, target }: { d20: number | null; total: number | null; target: number | null },
): string {
  if (d20 === null || total === null || target === null) return "";
  return ` (d20\u00a0${d20} → ${number(total)} ${words.against} ${number(target)})`;
}

/** Puts the figures before the full stop. */
function withNote(text: string, note: string): string {
  return `${text.slice(0, -1)}${note}.`;
}

function standing({ words }: Scene, { id, by, opportunity }: Fact<"stoodUp">, name: Name): string {
  const clauses = [words.standsUp(name(id))];
  if (by && opportunity) clauses.push(words.opportunityResult(name(by), opportunity.hit));
  const damage =
    opportunity?.damage &&
    choiceSentence(words, "damage", [{ type: "damage", who: "actor", amount: opportunity.damage }], {
      actor: name(id),
      opponent: "",
    });
  return `${sentence(words, clauses)} ${damage || ""}`.trim();
}

/** `byHand` is for a step that is only a change of state. After a roll, its sentence has said it. */
function stateChange({ words }: Scene, fact: Fact<"gained" | "lost">, name: Name, byHand: boolean): string {
  if (fact.type === "gained" && fact.state === "down") return words.fight.log.down(name(fact.id));
  if (!byHand) return "";
  const state = words.fight.stateNames[fact.state];
  if (fact.type === "lost") return `${name(fact.id)}${words.colon}${words.fight.log.cleared(state)}.`;
  return `${name(fact.id)}${words.colon}${state}${fact.other ? ` (${name(fact.other)})` : ""}.`;
}

function describe(scene: Scene, fact: FightFact, step: FightFact[], name: Name): string {
  const { table, words } = scene;
  switch (fact.type) {
    case "joined": {
      const joined = step.filter((other) => other.type === "joined");
      return fact === joined[0] ? words.fight.log.joined(joined.map(({ id }) => name(id))) : "";
    }
    case "edited":
      return words.fight.log.edited(name(fact.id));
    case "left":
      return words.fight.log.left(name(fact.id));
    case "rulingsChanged":
      return Object.entries(fact.rulings)
        .map(([key, value]) => `${rulingText(table, key as keyof Rulings, value)}.`)
        .join(" ");
    case "initiativeSet": {
      const set = step.filter((other) => other.type === "initiativeSet");
      const list = set.map(
        ({ id, initiative }) => `${name(id)} (${initiative === undefined ? "—" : number(initiative)})`,
      );
      return fact === set[0] ? `${words.fight.initiative}${words.colon}${list.join(", ")}.` : "";
    }
    case "roundBegan":
      return `${words.fight.round(fact.round)}.`;
    case "turnBegan":
      if (fact !== step.find(({ type }) => type === "turnBegan")) return "";
      return `${scene.view.sides?.active ? words.fight.turnOfSide[scene.view.sides.active] : words.fight.turnOf(name(fact.id))}.`;
    case "attempted": {
      const names = { actor: name(fact.actor), opponent: name(fact.opponent) };
      const note = fact.result.stopped ? "" : rollNote(scene, fact.result);
      const told = withNote(attemptSentence(words, fact.manoeuvre, fact.result, names), note);
      return fact.overruled ? `${told} ${words.fight.log.overruled}` : told;
    }
    case "chose": {
      const names = { actor: name(fact.actor), opponent: name(fact.opponent) };
      const note = fact.result ? rollNote(scene, fact.result) : fact.d3 ? ` (d3\u00a0${fact.d3})` : "";
      return withNote(choiceSentence(words, fact.choice, fact.effects, names), note);
    }
    case "stoodUp":
      return standing(scene, fact, name);
    case "gained":
    case "lost":
      return stateChange(scene, fact, name, !hasRoll(step) && !step.some(({ type }) => type === "turnEnded"));
    case "expired":
      return fact.state === "charged" ? words.fight.log.chargeOver(name(fact.id)) : "";
    case "holdEnded":
      return fact.cause === "broken" || fact.cause === "pushed"
        ? ""
        : words.fight.log.holdEnds[fact.cause](name(fact.holder), name(fact.held));
    case "hitPointsSet": {
      if (fact.hp === undefined) return "";
      // After a roll, its own sentence has given the damage.
      const damage = hasRoll(step) ? undefined : fact.damage;
      return words.fight.log.hitPoints(name(fact.id), number(Number(fact.hp)), damage);
    }
    case "sideInitiativeSet": {
      const scores = (["party", "foes"] as const).map(
        (side) => `${words.fight.sides[side]} ${fact[side] === undefined ? "—" : number(fact[side])}`,
      );
      return `${words.fight.initiative}${words.colon}${scores.join(", ")}.`;
    }
    case "promoted":
      return `${words.fight.goesBefore(name(fact.id), name(fact.over))}.`;
    case "noted": {
      const noted = step.filter((other) => other.type === "noted").filter(({ note }) => note.text === fact.note.text);
      const { text, rounds } = fact.note;
      const figures = [...noteFigures(words, fact.note), ...(rounds ? [words.fight.log.rounds(Number(rounds))] : [])];
      const told = `${noted.map(({ id }) => name(id)).join(", ")}${words.colon}${isolated(text)}`;
      return fact === noted[0] ? `${told}${figures.length > 0 ? ` (${figures.join(", ")})` : ""}.` : "";
    }
    case "noteEnded": {
      const ended = step.filter((other) => other.type === "noteEnded").filter(({ text }) => text === fact.text);
      return fact === ended[0]
        ? words.fight.log.noteEnded(
            isolated(fact.text),
            ended.map(({ id }) => name(id)),
          )
        : "";
    }
    case "initiativeSettled":
    case "turnSpent":
    case "turnEnded":
    case "turnWithdrawn":
    case "offered":
    case "offerClosed":
      return "";
  }
}

/** What maintaining a hold had won in the step before, and this one let go. */
function lapsedChoice({ words }: Scene, before: FightFact[], step: FightFact[], name: Name): string {
  const offer = before.findLast((fact) => fact.type === "offered");
  const lapsed = step.some(({ type }) => type === "offerClosed") && !step.some(({ type }) => type === "chose");
  return offer?.manoeuvre === "maintain" && lapsed ? words.fight.log.choiceLapsed(name(offer.actor)) : "";
}

export function fightSentences(scene: Scene, from: number): string[][] {
  const steps = scene.fight.log(Math.max(0, from - 1));
  // Whoever a step names is either still here, or leaves in a later step.
  const gone = new Map(steps.flat().flatMap((fact) => (fact.type === "left" ? [[fact.id, fact] as const] : [])));
  const name: Name = (id) => (scene.combatant(id) ? scene.name(id) : displayName(scene.words, id, gone.get(id)));
  const lines = steps.map((step, index) => {
    // Whose turn it is only matters now: ten such lines a round would bury what happened.
    const told = step.filter((fact) => fact.type !== "turnBegan" || step === steps.at(-1));
    const lapsed = lapsedChoice(scene, steps[index - 1] ?? [], step, name);
    return [lapsed, ...told.map((fact) => describe(scene, fact, step, name))].filter(Boolean);
  });
  return from > 0 ? lines.slice(1) : lines;
}
