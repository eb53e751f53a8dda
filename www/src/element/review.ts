// Telling the player what was read, from where, and what is in doubt.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../ui/controls.js";
import { problemText, wordFor } from "../words/sentences.js";
import type { SheetWords } from "../words/sheet.js";
import type { Light } from "./lights.js";
import type { Model } from "./model.js";
import type { Reading } from "./reading.js";
import type { Row } from "./rows.js";

/** The word for a field, or for the path of a problem. */
export function nameOf(words: SheetWords, path: string, reading?: Reading): string {
  if (path === "level" && reading?.monster) return words.hitDice;
  return wordFor(words, path === "weaponReach" ? "reach" : path.split(".")[0]!);
}

/** What the player must know without opening the element. A tap on it opens the review. */
export function notices(words: SheetWords, model: Model, open: boolean, review: () => void): TemplateResult {
  const { reading, error, host, unsaved } = model;
  const { sheet } = words;
  const named = (keep: (row: Row) => unknown) =>
    reading?.rows.filter(keep).map((row) => nameOf(words, row.field, reading)) ?? [];
  const isFaulty = ({ field }: Row) => reading!.problems.some(({ path }) => path === field);
  const lists: [kind: string, title: string, items: string[]][] = [
    ["error", sheet.badSetting, host.faults],
    ["error", sheet.missing, named((row) => row.missing)],
    ["error", sheet.faulty, reading?.problems.map(({ path }) => nameOf(words, path, reading)) ?? []],
    ["doubt", sheet.toCheck, named((row) => row.doubt && row.text && !isFaulty(row))],
    ["hint", sheet.unused, named((row) => row.doubt && !row.text && !row.missing)],
    ["hint", sheet.kept, named((row) => row.kept && row.text)],
    ["hint", sheet.unmatched, named((row) => row.gap === "notFound" && !row.text && !row.missing)],
    ["hint", sheet.typed, named((row) => row.source === "typed")],
  ];
  const lines = lists.flatMap(([kind, title, items]) =>
    items.length ? html`<p class=${kind}>${title}${words.colon}${items.join(", ")}</p>` : [],
  );
  if (error)
    lines.unshift(html`<p class="error">${error.path && error.path + words.colon}${problemText(words, error)}</p>`);
  if (unsaved) lines.push(html`<p class="hint">${sheet.unsaved}</p>`);
  const mayReview = reading && (open || lines.length > 0);
  return html`<div class="notices ${lines.length || open ? "row" : ""}" @click=${() => mayReview && review()}>
    <div role="status" part="notices">${lines}</div>
    ${mayReview ? html`<button type="button" class="quiet" part="button review" aria-expanded=${open}>${open ? sheet.hide : sheet.see}</button>` : nothing}
  </div>`;
}

type Actions = Record<"forget" | "confirm" | "point" | "show", (row: Row) => void>;

/** `withProblems` is for where no form shows them. */
export function sources(
  words: SheetWords,
  { reading, host }: Model,
  on: Actions,
  withProblems: boolean,
): TemplateResult {
  const { sheet } = words;
  const origin = (row: Row): unknown => {
    const { field, source, where, inText, kept } = row;
    if (source === "typed") return html`${sheet.typed} ${button(sheet.forget, () => on.forget(row), "quiet")}`;
    if (kept) return sheet.keptNote;
    // Set-up mode's path to a field with no name means nothing to a player. The markup still shows it.
    const code = where && html`<code>${where.slice(0, 200)}</code>`;
    const isPath = where?.includes(":nth-of-type");
    const text = isPath ? sheet.picked : !code && inText ? sheet.inText : html`${sheet[source]} ${code}`;
    return where !== undefined && host.placesOf(field)[0].length ? button(text, () => on.show(row), "quiet") : text;
  };
  const note = (row: Row): unknown => {
    const others = row.others?.join(", ").slice(0, 200) ?? "";
    const problem = withProblems && reading!.problems.find(({ path }) => path.split(".")[0] === row.field);
    const why = problem ? problemText(words, problem) : (row.doubt ?? (others && row.missing ? "rivals" : undefined));
    if (!why || row.source === "script") return nothing;
    const point = html`<button type="button" part="button" aria-label=${sheet.pointAt(nameOf(words, row.field, reading))} @click=${() => on.point(row)}>${sheet.point}</button>`;
    return html`<tr class="note"><td colspan="3"><div class="row">
      <span>${problem ? why : sheet.doubts[row.doubt ?? "rivals"](others)}</span>
      <div class="row">${row.doubt && !problem ? button(sheet.right, () => on.confirm(row)) : nothing}${point}</div>
    </div></td></tr>`;
  };
  const line = (row: Row): TemplateResult => {
    const { field, text, held, source, gap } = row;
    const value = text === held || source === "typed" || !held ? text : text ? `${held} = ${text}` : held;
    const shown = field === "class" && value === "monster" ? words.groups.monster : value;
    return html`<tr>
      <th scope="row">${nameOf(words, field, reading)}</th>
      <td dir="auto">${shown.slice(0, 100)} ${gap && source !== "typed" ? html`<i>${sheet[gap]}</i>` : nothing}</td>
      <td>${origin(row)}</td>
    </tr>${note(row)}`;
  };
  return html`<table part="sources"><caption>${sheet.read}</caption>${reading?.rows.map(line)}</table>`;
}

export function lightsOf({ reading, host }: Model): Light[] {
  return (reading?.rows ?? []).flatMap(({ field, source, doubt, gap, others }) => {
    if (source !== "sheet" && source !== "guess") return [];
    const [read, rivals] = host.placesOf(field);
    return [
      ...read.map((place) => ({ place, doubtful: Boolean(doubt ?? gap) })),
      ...(doubt && others?.length ? rivals.map((place) => ({ place, doubtful: true })) : []),
    ];
  });
}
