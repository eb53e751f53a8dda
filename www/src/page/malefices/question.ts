// What the questions put to the GM have in common.

import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { button, textField, toggle } from "../../ui/controls.js";
import { problemText } from "../../words/sentences.js";
import type { Answer } from "./entries.js";
import { roleOf, type Scene } from "./scene.js";

/** A scene, with the answer in the making to one question. */
export interface Asking extends Scene {
  answer: Answer;
  note(changes: Answer): void;
  /** Runs the commands that answer the question, and forgets what was entered for it. */
  send(...commands: T.ConfrontationCommand[]): boolean;
}

export interface Question {
  title: unknown;
  /** A small button beside the title. */
  aside?: unknown;
  body: unknown;
  /** The answer that settles the most at once, for the button under the thumb. */
  shortcut?: { label: string; act: () => void };
}

/** `key` changes with the question, so that a half-made answer never passes to the next one. */
export function asking(scene: Scene, key: string): Asking {
  const { entries } = scene;
  return {
    ...scene,
    answer: entries.get("answers", key) ?? {},
    note: (changes) => entries.set("answers", key, { ...entries.get("answers", key), ...changes }),
    send(...commands) {
      const isDone = scene.run(...commands);
      if (isDone) entries.set("answers", key, undefined);
      return isDone;
    },
  };
}

export function reply(ask: Asking, label: unknown, command: T.ConfrontationCommand, className = ""): TemplateResult {
  return button(label, () => ask.send(command), className);
}

export function shortcut(ask: Asking, label: string, command: T.ConfrontationCommand): Question["shortcut"] {
  return { label, act: () => ask.send(command) };
}

export function targetButtons(scene: Scene, ids: string[], pick: (id: string) => void): TemplateResult {
  return html`<div class="answers three">${ids.map((id) => button(scene.tell.name(id), () => pick(id), roleOf(scene, id)?.side))}</div>`;
}

export function wayButton(ask: Asking): unknown {
  const way = ask.view.way === "full" ? "orderOnly" : "full";
  return ask.view.betweenSequences
    ? reply(ask, ask.words.malefices.toWay[way], { type: "setWay", way }, "quiet")
    : nothing;
}

/** A number of Constitution points, with its fault told beneath it. */
export function amountField({ words, answer, note }: Asking, id: string, label: string): TemplateResult {
  const error = answer.problem && problemText(words, answer.problem);
  return textField({
    id,
    label,
    value: answer.text,
    set: (text) => note({ text, problem: undefined }),
    error,
    digits: true,
  });
}

/** Sends the amount that `amountField` holds, once the core reads it as a sheet's points. */
export function sendAmount(ask: Asking, command: (amount: string) => T.ConfrontationCommand): boolean {
  const amount = ask.answer.text ?? "";
  const [problem] = ask.table.core.malefices.inspect({ initiative: 0, constitution: amount }).problems;
  if (problem) ask.note({ problem: amount.trim() ? problem : { ...problem, code: "missing" } });
  return !problem && ask.send(command(amount));
}

/** A switch for each of `ids`. Those that are on become the answer's `picked`. */
export function pickers(ask: Asking, ids: string[], picked: string[]): TemplateResult {
  const pick = (id: string, on: boolean): void =>
    ask.note({ picked: ids.filter((other) => (other === id ? on : picked.includes(other))) });
  return html`<div class="answers three">${ids.map((id) => toggle(ask.tell.name(id), picked.includes(id), (on) => pick(id, on), roleOf(ask, id)?.side))}</div>`;
}
