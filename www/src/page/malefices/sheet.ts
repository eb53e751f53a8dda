import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { segments, textField, toggle } from "../../ui/controls.js";
import { define, Part, properties } from "../../ui/part.js";
import { problemText } from "../../words/sentences.js";
import { keysOf, type Scene } from "./scene.js";

/** What is typed in each field, by the path that the core's errors give it. */
type Form = Record<string, string>;

function flattened(value: object, prefix = ""): [string, string][] {
  return Object.entries(value).flatMap(([key, member]): [string, string][] =>
    typeof member === "object" ? flattened(member, `${prefix}${key}.`) : [[prefix + key, String(member)]],
  );
}

function nested(form: Form): T.Persona {
  const root: Record<string, unknown> = {};
  for (const [path, text] of Object.entries(form)) {
    if (text.trim() === "") continue;
    const keys = path.split(".");
    const leaf = keys.pop() ?? "";
    keys.reduce((holder, key) => (holder[key] ??= {}) as typeof root, root)[leaf] = text;
  }
  return root;
}

let sheets = 0;

/** The form that adds a character, or edits `character`'s sheet. Fires `saved`. */
export class Sheet extends Part {
  static override properties = properties("scene", "editing", "form", "submitted");
  declare scene: Scene;
  declare editing?: T.RoleView;
  declare private form: Form;
  /** Until then, a field that is merely missing is not a fault. */
  declare private submitted: boolean;
  private readonly idPrefix = `persona${++sheets}-`;

  protected override willUpdate(): void {
    const { editing } = this;
    this.form ??= editing
      ? { side: editing.side, ...Object.fromEntries(flattened(editing.character)) }
      : { side: "party" };
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const { scene, editing, form } = this;
    const character = nested(form);
    this.submitted = scene.core.malefices.inspect(character).problems.length > 0 || !(character.name || editing);
    if (
      !this.submitted &&
      scene.run(editing ? { type: "edit", id: editing.id, character } : { type: "add", character })
    ) {
      if (!editing) this.form = { side: form.side ?? "party", ...("skill" in form && { skill: "" }) };
      this.emit("saved");
    }
    await this.updateComplete;
    const field = this.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.closest("details")?.setAttribute("open", "");
    (field ?? (editing ? null : this.querySelector("input")))?.focus();
  }

  private useAttributes(on: boolean): void {
    const { initiative: _initiative, physique: _physique, skill: _skill, ...rest } = this.form;
    this.form = on ? { ...rest, skill: "" } : rest;
  }

  protected override render(): TemplateResult {
    const { form, submitted } = this;
    const { words } = this.scene;
    const { problems: faults, initiative, deeds } = this.scene.core.malefices.inspect(nested(form));
    const fromAttributes = "skill" in form;
    const set = (path: string) => (text: string) => (this.form = { ...form, [path]: text });
    const error = (path: string): string | undefined => {
      if (path === "name" && submitted && !this.editing && !form.name?.trim()) return String(words.faults.missing);
      const blamed = (fault: T.Problem): string =>
        fault.path === "initiative" && fromAttributes ? "physique" : fault.path;
      const fault = faults.find((candidate) => blamed(candidate) === path);
      return fault && (submitted || fault.code !== "missing") ? problemText(words, fault) : undefined;
    };
    const field = (path: string, label: string, className = ""): TemplateResult =>
      textField({
        id: this.idPrefix + path,
        label,
        value: form[path],
        set: set(path),
        error: error(path),
        digits: path !== "name",
        className,
      });
    const group = (legend: string, fields: TemplateResult[]): TemplateResult =>
      html`<fieldset><legend>${legend}</legend><div class="fields">${fields}</div></fieldset>`;
    const weapon = (kind: T.DeedKind): TemplateResult =>
      group(
        words.malefices.fields.weapons + words.colon + words.malefices.deeds[kind],
        keysOf(words.malefices.figures).map((level) =>
          field(`weapons.${kind}.${level}`, words.malefices.figures[level]),
        ),
      );
    return html`<form class="stack" @submit=${this.submit}>
      <div class="fields identity">
        ${field("name", words.malefices.fields.name, fromAttributes ? "wide" : "name")}
        ${fromAttributes ? [field("physique", words.malefices.fields.physique, "name"), field("skill", words.malefices.fields.skill)] : field("initiative", words.malefices.fields.initiative)}
      </div>
      ${fromAttributes ? html`<p class="hint">${initiative !== null ? html`<b>${words.malefices.computed(initiative)}.</b>` : nothing} ${words.malefices.unchecked}</p>` : nothing}
      <div class="row switches">
        ${segments(words.malefices.fields.side, words.malefices.sides, form.side as T.Camp, set("side"))}
        ${segments(words.malefices.fields.actions, { 2: words.malefices.actionCount(2), 3: words.malefices.actionCount(3) } as Form, form.actions ?? "2", set("actions"))}
        ${toggle(words.malefices.fromAttributes, fromAttributes, (on) => this.useAttributes(on))}
      </div>
      <details>
        <summary>${words.malefices.optional}</summary>
        <div class="stack">
          <div class="fields">${field("constitution", words.malefices.fields.constitution)}</div>
          ${group(
            words.malefices.fields.thresholds,
            deeds
              .filter((deed) => deed.tested)
              .map(({ kind }) => field(`thresholds.${kind}`, words.malefices.deeds[kind])),
          )}
          ${deeds.filter((deed) => deed.aimed).map(({ kind }) => weapon(kind))}
        </div>
      </details>
      <button>${this.editing ? words.malefices.save : words.malefices.addNow}</button>
    </form>`;
  }
}

define("malefices-sheet", Sheet);
