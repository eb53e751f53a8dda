// What the GM can do to a combatant, or to several at once: hit points, notes, states, and the sheet.

import { html, nothing, type TemplateResult } from "lit";
import { type BoutoirError, isBoutoirError } from "../../core/errors.js";
import type { CombatantView, FightCommand } from "../../generated/types.js";
import { button, stepper, textField, toggle } from "../../ui/controls.js";
import { define, properties } from "../../ui/part.js";
import { scoreTiles } from "../../ui/sums.js";
import { isolated, number, signed } from "../../words/phrases.js";
import { problemText, statusWords } from "../../words/sentences.js";
import type { Drafts } from "../drafts.js";
import { failureText } from "../messages.js";
import { noteFigures } from "./notes.js";
import { editPanel } from "./roster.js";
import { ScenePart } from "./scene.js";
import { otherStates, usualStates } from "./states.js";

/** What is entered for one combatant, and not yet applied. */
interface Typed {
  points?: string;
  note?: string;
  rounds?: number;
  ac?: number;
  toHit?: number;
  /** The others who get the same damage or note. */
  also?: string[];
}

interface CombatantDraft {
  get(): Typed;
  set(change: Typed): void;
  hasEntries(): boolean;
  drop(): void;
}

export function combatantDraft(drafts: Drafts, id: string): CombatantDraft {
  const name = `fight:combatant:${id}`;
  const get = (): Typed => drafts.get(name) ?? {};
  return {
    get,
    set: (change: Typed): void => drafts.set(name, { ...get(), ...change }),
    hasEntries: (): boolean => Boolean(get().points?.trim() || get().note?.trim()),
    drop: (): void => drafts.set(name, undefined),
  };
}

class Combatant extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("combatant", "fault", "unfolded") };
  declare combatant: CombatantView;
  declare private fault?: { field: "points" | "note"; error: BoutoirError };
  /** The folds that have been opened: most never are, so they are drawn only then. */
  declare private unfolded?: string[];

  private get draft(): CombatantDraft {
    return combatantDraft(this.scene.table.drafts, this.combatant.id);
  }

  private type(change: Typed): void {
    this.draft.set(change);
    this.fault = undefined;
    this.requestUpdate();
  }

  private get targets(): CombatantView[] {
    return [this.combatant, ...(this.draft.get().also ?? []).flatMap((id) => this.scene.combatant(id) ?? [])];
  }

  /** Ends the label of a button that acts on more than one. */
  private get several(): string {
    const count = this.targets.length;
    return count > 1 ? ` ${this.words.fight.forAll(count)}` : "";
  }

  /** One step for them all. A fault shows at the field, whose text stays. */
  private apply(field: "points" | "note", commands: FightCommand[], done: Typed): void {
    const [only, second] = commands;
    try {
      this.scene.fight.do(only && !second ? only : { type: "batch", commands });
      this.type(done);
      // The panel shows only one of them.
      if (second) this.scene.table.tell((words) => words.fight.appliedTo(commands.length));
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      this.fault = { field, error };
    }
  }

  private error(field: "points" | "note"): string | undefined {
    if (this.fault?.field !== field) return undefined;
    const { error } = this.fault;
    const lacking = error.path.endsWith("character.hp") && this.targets.find(({ hp }) => hp === null);
    if (lacking) return this.words.fight.noHitPoints(this.scene.name(lacking.id));
    if (error.code === "refused") return failureText(this.words, error);
    // Healing goes to the core with a minus, which was not typed.
    return problemText(this.words, field === "points" ? { ...error, value: this.draft.get().points ?? "" } : error);
  }

  private hitPoints(): TemplateResult {
    const { scene, words, targets } = this;
    const { id, hp, character } = this.combatant;
    const typed = this.draft.get().points?.trim() ?? "";
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const points = typed.replace(/^[-−+]/, "");
      // People type "-5" for five points of damage, and "+3" for three healed.
      const heals = points !== "" && (typed.startsWith("+") || event.submitter?.dataset.heals !== undefined);
      const commands: FightCommand[] =
        hp === null
          ? [{ type: "edit", id, character: { ...character, hp: typed } }]
          : targets.map((target) => ({ type: "damage", id: target.id, amount: heals ? `-${points}` : points }));
      this.apply("points", commands, { points: "" });
    };
    const label = hp === null ? words.fields.hp : `${number(hp)} / ${character.hp} ${words.fight.hp}`;
    const wounds = hp === null ? 0 : Number(character.hp) - hp;
    const { several } = this;
    return html`<form class="row hit-points" @submit=${submit}>
      ${textField({ id: "points", label, value: this.draft.get().points, digits: true, placeholder: words.fight.amount, error: this.error("points"), set: (points) => this.type({ points }) })}
      ${hp === null ? html`<button>${words.fight.giveHitPoints}</button>` : html`<button>${words.fight.wound}${several}</button><button data-heals>${words.fight.heal}${several}</button>`}
      ${wounds > 0 ? button(words.fight.healFully, () => scene.run({ type: "damage", id, amount: -wounds })) : nothing}
    </form>`;
  }

  private others(): TemplateResult {
    const { scene, words, combatant } = this;
    const { also = [] } = this.draft.get();
    const others = scene.view.combatants.filter(
      ({ id, canAct }) => id !== combatant.id && (canAct || also.includes(id)),
    );
    const pick = (ids: string[], on: boolean): void =>
      this.type({ also: [...also.filter((id) => !ids.includes(id)), ...(on ? ids : [])] });
    const friends = others.filter(({ side }) => side === combatant.side).map(({ id }) => id);
    const wholeSide = toggle(
      words.fight.wholeSide(words.fight.sides[combatant.side]),
      friends.every((id) => also.includes(id)),
      (on) => pick(friends, on),
    );
    return html`<div class="row switches">${friends.length > 1 ? wholeSide : nothing}
      ${others.map(({ id }) => toggle(scene.name(id), also.includes(id), (on) => pick([id], on)))}</div>`;
  }

  private noteForm(): TemplateResult {
    const { words, targets } = this;
    const { note, rounds = 0, ac = 0, toHit = 0 } = this.draft.get();
    const submit = (event: Event): void => {
      event.preventDefault();
      const figures = { rounds: rounds || undefined, ac: ac || undefined, toHit: toHit || undefined };
      const commands = targets.map(({ id }): FightCommand => ({ type: "note", id, text: note ?? "", ...figures }));
      this.apply("note", commands, { note: "", rounds: 0, ac: 0, toHit: 0 });
    };
    const figure = (key: "ac" | "toHit", value: number): TemplateResult =>
      stepper(words, {
        label: words.fight.note[key],
        value,
        min: -20,
        max: 20,
        show: signed,
        set: (next) => this.type({ [key]: next }),
      });
    return html`<form class="stack" @submit=${submit}>
      ${textField({ id: "note", label: words.fight.note.text, value: note, placeholder: words.fight.note.examples, error: this.error("note"), set: (text) => this.type({ note: text }) })}
      <div class="row circumstances">
        ${stepper(words, { label: words.fight.note.rounds, value: rounds, min: 0, max: 99, show: (value) => (value ? String(value) : "∞"), set: (next) => this.type({ rounds: next }) })}
        ${figure("toHit", toHit)}${figure("ac", ac)}
      </div>
      <p class="hint">${words.fight.note.signs}</p>
      <button>${words.fight.note.add}${this.several}</button>
    </form>`;
  }

  private notes(): unknown {
    const { scene, words } = this;
    const { id, status } = this.combatant;
    return status.conditions.flatMap((note) => {
      if (note.type !== "note") return [];
      const text = isolated(note.text);
      const end = note.lastRound === undefined ? [] : [words.fight.note.until(note.lastRound)];
      return html`<div class="row kept-note"><p><b>${text}</b> <span class="hint">${[...noteFigures(words, note), ...end].join(", ")}</span></p>
        <button type="button" class="quiet" aria-label=${words.fight.note.remove(text)} @click=${() => scene.run({ type: "removeNote", id, note: note.key })}>×</button></div>`;
    });
  }

  private fold(name: string, summary: string, content: () => unknown, startsOpen = false): TemplateResult {
    const unfolded = (this.unfolded ??= []);
    if (startsOpen && !this.hasUpdated) unfolded.push(name);
    const isDrawn = unfolded.includes(name);
    return html`<details ?open=${isDrawn}><summary @click=${(event: Event) => {
      if (isDrawn) return;
      event.preventDefault();
      this.unfolded = [...unfolded, name];
    }}>${summary}</summary>${isDrawn ? html`<div class="stack">${content()}</div>` : nothing}</details>`;
  }

  protected override render(): TemplateResult {
    const { scene, words, combatant } = this;
    const { id, status, side, canAct } = combatant;
    const { note, also = [] } = this.draft.get();
    const states = statusWords(words, status, scene.name).join(", ");
    const remove = (): unknown => scene.run({ type: "remove", id }) && scene.show(undefined);
    return html`<h3>${scene.name(id)}${states ? html`<span class="hint">${words.colon}${states}</span>` : nothing}</h3>
      ${this.hitPoints()}${usualStates(scene, combatant)}${this.notes()}
      <div class="folds">
        ${this.fold("note", words.fight.note.title, () => this.noteForm(), Boolean(note))}
        ${this.fold("also", words.fight.also(also.length), () => this.others(), also.length > 0)}
        ${this.fold("states", words.fight.moreStates, () => [otherStates(scene, combatant), scoreTiles(words, combatant)])}
      </div>
      <div class="row">
        ${id === scene.actor?.id || !canAct ? nothing : button(words.fight.actNow, () => scene.actAs(id))}
        ${button(words.fight.edit, () => scene.show(editPanel(scene, combatant)))}
        ${button(side === "party" ? words.fight.sitOut : words.fight.remove, remove)}
      </div>`;
  }
}

define("fight-combatant", Combatant);
