// The element's own pieces of screen; the rest is the page's components.

import { html, nothing, type TemplateResult } from "lit";
import type { CharacterForm } from "../core/api.js";
import type { Problem } from "../generated/types.js";
import { button, selectField, textField } from "../ui/controls.js";
import { problemText, wordFor } from "../words/sentences.js";
import type { Field } from "./fields.js";
import type { Model } from "./model.js";
import type { Row } from "./rows.js";
import type { SheetWords } from "../words/sheet.js";

const nameOf = (words: SheetWords, field: string): string => wordFor(words, field === "weaponReach" ? "reach" : field);

/** What the player must know without opening the element. */
export function notices(words: SheetWords, { reading, error, host, unsaved }: Model): TemplateResult {
  const named = (keep: (row: Row) => unknown) =>
    reading?.rows.filter(keep).map((row) => nameOf(words, row.field)) ?? [];
  const line = (kind: string, title: string, items: string[]) =>
    items.length ? html`<p class=${kind}>${title}${words.colon}${items.join(", ")}</p>` : nothing;
  const faulty = reading?.problems.map(({ path }) => nameOf(words, path.split(".")[0]!)) ?? [];
  return html`<div class="notices" role="status" part="notices">
    ${error ? html`<p class="error">${error.path && error.path + words.colon}${problemText(words, error)}</p>` : nothing}
    ${line("error", words.sheet.badSetting, host.faults)}${line(
      "error",
      words.sheet.missing,
      named((row) => row.missing),
    )}
    ${line("error", words.sheet.faulty, faulty)}${line(
      "hint",
      words.sheet.unmatched,
      named((row) => row.gap === "notFound" && !row.text && !row.missing),
    )}${line(
      "hint",
      words.sheet.typed,
      named((row) => row.source === "typed"),
    )}
    ${unsaved ? html`<p class="hint">${words.sheet.unsaved}</p>` : nothing}
  </div>`;
}

export function sources(words: SheetWords, rows: Row[], forget: (field: Field) => void): TemplateResult {
  const line = ({ field, text, held, source, where, gap }: Row): TemplateResult => {
    // Set-up mode's path to a field with no name means nothing to a player. The markup still shows it.
    const place = where?.includes(":nth-of-type")
      ? `(${words.sheet.picked})`
      : where && html`<code>${where.slice(0, 200)}</code>`;
    const origin = html`${words.sheet[source]} ${place}`;
    const typed = html`${words.sheet.typed} ${button(words.sheet.forget, () => forget(field), "quiet")}`;
    return html`<tr>
      <th scope="row">${nameOf(words, field)}</th>
      <td dir="auto">${(text === held || source === "typed" || !held ? text : text ? `${held} = ${text}` : held).slice(0, 100)}
        ${gap && source !== "typed" ? html`<i>${words.sheet[gap]}</i>` : nothing}</td>
      <td>${source === "typed" ? typed : origin}</td>
    </tr>`;
  };
  return html`<table part="sources"><caption>${words.sheet.read}</caption>${rows.map(line)}</table>`;
}

/** CMA matters only in a hold, and AC only for a charge. */
export function targetFields(
  words: SheetWords,
  target: CharacterForm,
  problems: Problem[],
  set: (target: CharacterForm) => void,
): TemplateResult {
  const field = (key: keyof CharacterForm, label = words.fields[key]) => {
    const problem = problems.find(({ path }) => path === key);
    return {
      id: `target-${key}`,
      label,
      value: target[key],
      error: problem && problemText(words, problem),
      set: (text: string) => set({ ...target, [key]: text.trim() ? text : undefined }),
    };
  };
  return html`<div class="fields">
    ${textField({ ...field("cmd", "CMD"), digits: true })}${selectField({ ...field("size"), className: "size" }, words.sizes)}
    ${textField({ ...field("legs"), digits: true, placeholder: "2" })}${textField(field("cma", "CMA"))}${textField(field("ac"))}
  </div>`;
}
