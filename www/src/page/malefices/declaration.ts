import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { define, Part, properties } from "../../ui/part.js";
import { roleOf, type Scene } from "./scene.js";
import { reasonsText } from "./teller.js";

export function targetButtons(scene: Scene, ids: string[], pick: (id: string) => void): TemplateResult {
  return html`<div class="answers">${ids.map((id) => button(scene.tell.name(id), () => pick(id), roleOf(scene, id)?.side))}</div>`;
}

/** Phase I for one character, by taps. The last action of the budget sends the declaration. */
export class Declaration extends Part {
  static override properties = properties("scene", "actor", "deeds", "aiming");
  declare scene: Scene;
  declare actor: T.RoleView;
  declare private deeds?: T.Deed[];
  declare private aiming?: T.DeedKind;

  /** Absent when they declare out of turn. */
  private get cue(): T.Cue | undefined {
    const { cue } = this.scene.view;
    return cue?.task === "declare" && cue.id === this.actor.id ? cue : undefined;
  }

  private send(actions: T.Deed[]): void {
    this.scene.run({ type: "declare", id: this.actor.id, actions, override: !this.cue });
  }

  private add(deed: T.Deed): void {
    this.aiming = undefined;
    this.deeds = [...(this.deeds ?? []), deed];
    if (this.scene.game.plan(this.actor.id, this.deeds).free === 0) this.send(this.deeds);
  }

  private slots(deeds: T.Deed[]): TemplateResult {
    const { words, tell } = this.scene;
    const slot = (index: number): TemplateResult => {
      const text = tell.deeds(deeds.slice(index, index + 1));
      const takeBack = (): unknown => (this.deeds = deeds.filter((_, other) => other !== index));
      return text
        ? html`<button type="button" aria-label=${words.malefices.takeBack(text)} @click=${takeBack}>${text}&nbsp;×</button>`
        : html`<span>${words.malefices.freeAction}</span>`;
    };
    return html`<div class="slots">${Array.from({ length: this.scene.game.plan(this.actor.id).free }, (_, index) => slot(index))}</div>`;
  }

  private previous({ previous, reasons }: T.Cue): TemplateResult {
    const { words, tell } = this.scene;
    return html`<p class="hint">${words.malefices.previous(tell.deeds(previous))} ${reasonsText(words, reasons)}</p>`;
  }

  protected override render(): TemplateResult {
    const { scene, actor, aiming, cue, deeds = [] } = this;
    const { words } = scene;
    if (aiming) {
      const { targets } = scene.game.plan(actor.id);
      return html`${this.slots(deeds)}
        <fieldset><legend>${words.malefices.atWhom(words.malefices.deeds[aiming])}</legend>${targetButtons(scene, targets, (target) => this.add({ kind: aiming, target }))}</fieldset>
        ${button(words.malefices.cancel, () => (this.aiming = undefined), "quiet")}`;
    }
    const pick = ({ kind, aimed }: T.DeedTraits): unknown => (aimed ? (this.aiming = kind) : this.add({ kind }));
    return html`${this.slots(deeds)}
      <div class="answers three">${scene.deeds.map((deed) => button(words.malefices.deeds[deed.kind], () => pick(deed)))}</div>
      ${button(deeds.length > 0 ? words.malefices.declareThese : words.malefices.declareNothing, () => this.send(deeds), deeds.length > 0 ? "primary" : "")}
      ${cue?.previous.length ? this.previous(cue) : nothing}`;
  }

  /** The button just pressed may be gone, and the keyboard must not lose its place. */
  protected override updated(changed: Map<string, unknown>): void {
    if ((changed.has("aiming") || changed.has("deeds")) && document.activeElement === document.body) {
      this.querySelector<HTMLElement>(".answers button")?.focus({ preventScroll: true });
    }
  }
}

define("malefices-declaration", Declaration);
