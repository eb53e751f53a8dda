import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type * as T from "../../generated/types.js";
import { button, textField, toggle } from "../../ui/controls.js";
import { define, Part, properties } from "../../ui/part.js";
import { targetButtons } from "./declaration.js";
import { keysOf, roleOf, type Scene } from "./scene.js";
import { reasonsText } from "./teller.js";
import "./tester.js";
import type { Tested } from "./tester.js";

type Question = [title: string, answers: TemplateResult];

/** Puts the core's cue as a question. Each cue gets a new one, so half-made answers never carry over. */
export class Prompt extends Part {
  static override properties = properties("scene", "cue", "text", "overruled", "special", "testing");
  declare scene: Scene;
  declare cue: T.Cue;
  declare private text?: string;
  declare private overruled?: boolean;
  /** Chosen, and waiting for the action that is given up for it. */
  declare private special?: T.SpecialAction;
  declare private testing?: Tested;

  private answer(label: unknown, command: T.ConfrontationCommand, className = ""): TemplateResult {
    return button(label, () => this.scene.run(command), className);
  }

  private dropButton(label = this.scene.words.malefices.drop): TemplateResult | typeof nothing {
    return this.cue.optional ? this.answer(label, { type: "drop" }, "quiet") : nothing;
  }

  private description(): TemplateResult {
    const label = this.scene.words.malefices.description;
    return textField({ id: "malefices-description", label, value: this.text, set: (text) => (this.text = text) });
  }

  private get described(): { text?: string } {
    return { text: this.text?.trim() || undefined };
  }

  private tester(tested: Tested): unknown {
    return keyed(
      tested,
      html`<malefices-tester class="stack" .scene=${this.scene} .tested=${tested}></malefices-tester>`,
    );
  }

  private announce(actor: T.RoleView): TemplateResult {
    const { scene, cue, special, overruled } = this;
    const { words, tell } = scene;
    const reason = (code: string): T.ConfrontationReason[] => cue.reasons.filter((other) => other.code === code);
    const [engaged, spent] = [reason("engaged"), reason("noActionLeft")];
    if (special) {
      const giveUp = (action: T.Declared, index: number): TemplateResult =>
        this.answer(tell.deeds([action]), { type: "announce", special, giveUp: index, override: overruled });
      return html`<fieldset><legend>${reasonsText(words, spent)}</legend><div class="answers">${actor.actions.map(giveUp)}</div></fieldset>
        <div class="answers">${button(words.malefices.cancel, () => (this.special = undefined), "quiet")}${this.answer(words.overrule, { type: "announce", special, override: true }, "quiet")}</div>`;
    }
    const pick = (kind: T.SpecialKind): void => {
      const picked = { kind, ...this.described };
      if (spent.length > 0) this.special = picked;
      else scene.run({ type: "announce", special: picked, override: overruled });
    };
    const kinds = html`${this.description()}<div class="answers">${keysOf(words.malefices.specials).map((kind) => button(words.malefices.specials[kind], () => pick(kind)))}</div>`;
    return html`${engaged.length > 0 ? html`<p class="warning">${reasonsText(words, engaged)}</p>${toggle(words.overrule, overruled === true, (on) => (this.overruled = on))}` : nothing}
      ${engaged.length === 0 || overruled ? kinds : nothing}
      ${this.answer(words.malefices.pass, { type: "announce" })}`;
  }

  private perform({ special }: T.RoleView): TemplateResult {
    const { words, tell } = this.scene;
    return html`<p>${special && tell.special(special)}</p>
      <div class="answers">${this.answer(words.malefices.done, { type: "perform" }, "primary")}${this.dropButton()}</div>
      <details><summary>${words.malefices.withTest}</summary>${this.tester("perform")}</details>`;
  }

  private attack(actor: T.RoleView, target: string): TemplateResult {
    const { scene, cue } = this;
    const { words, tell } = scene;
    const others = scene.game.plan(actor.id).targets.filter((id) => id !== target);
    const instead = html`${targetButtons(scene, others, (id) => scene.run({ type: "redirect", target: id }))}${this.dropButton()}`;
    if (cue.reasons.length > 0)
      return html`<p class="warning">${reasonsText(words, cue.reasons)}</p><p>${words.malefices.otherTarget}</p>${instead}`;

    const testing =
      this.testing ?? (cue.defences.find((offer) => offer.action !== null)?.kind as Tested | undefined) ?? "attack";
    const tab = (kind: typeof testing, label: string, detail: string): TemplateResult =>
      toggle(html`${label} <small>${detail}</small>`, kind === testing, () => (this.testing = kind));
    const tabs = cue.defences.map(({ kind, action, modifier }) =>
      tab(
        kind as Tested,
        words.malefices.deeds[kind],
        action === null ? words.malefices.undeclaredDefence(modifier) : words.malefices.declaredDefence,
      ),
    );
    return html`${cue.among.length > 0 ? html`<p class="note">${cue.prepared ? words.malefices.aimed : words.malefices.intoMelee(tell.names(cue.among))}</p>` : nothing}
      ${cue.defence ? html`<p class="note">${words.malefices.defendedAt(tell.verdict({ level: cue.defence }), cue.modifier)}</p>` : nothing}
      ${tabs.length > 0 ? html`<div class="answers three" role="group" aria-label=${words.malefices.whoseTest}>${tabs}${tab("attack", words.malefices.attack, words.malefices.undefended)}</div>` : nothing}
      ${this.tester(testing)}
      <details><summary>${words.malefices.otherTarget}</summary><div class="stack">${instead}</div></details>`;
  }

  private move({ engaged }: T.RoleView): TemplateResult {
    const { words } = this.scene;
    const stay = engaged.length > 0 ? this.answer(words.malefices.stayInMelee, { type: "move", stay: true }) : nothing;
    return html`<div class="answers">${this.answer(engaged.length > 0 ? words.malefices.leaveMelee : words.malefices.done, { type: "move" }, "primary")}${stay}${this.dropButton()}</div>`;
  }

  private draw(): TemplateResult {
    const { among, optional } = this.cue;
    const { words, tell } = this.scene;
    const face = (id: string, index: number): TemplateResult =>
      this.answer(
        html`<b>${index + 1}</b> ${tell.name(id)}`,
        { type: "draw", roll: index + 1 },
        roleOf(this.scene, id)?.side,
      );
    return html`${optional ? html`<p class="note">${words.malefices.mayStray}</p>` : nothing}
      <div class="answers">${this.answer(words.malefices.drawNow, { type: "draw" }, "primary")}${this.dropButton(words.malefices.nobody)}</div>
      <fieldset><legend>${words.malefices.orRealDie(among.length)}</legend><div class="answers">${among.map(face)}</div></fieldset>`;
  }

  private trade(): TemplateResult {
    const { words } = this.scene;
    const option = (label: string, damage: number | null, accept: boolean): TemplateResult =>
      this.answer(html`${damage === null ? nothing : html`<b class="damage">${damage}</b>`} ${label}`, {
        type: "trade",
        accept,
      });
    return html`<div class="answers">${option(words.malefices.fullDamage, this.cue.damage, false)}${option(words.malefices.tradedDamage, this.cue.tradedDamage, true)}</div>`;
  }

  private force(): TemplateResult {
    const { words } = this.scene;
    const kinds = keysOf(words.malefices.forcedMoves).map((kind) =>
      this.answer(words.malefices.forcedMoves[kind], { type: "force", kind, ...this.described }),
    );
    return html`${this.description()}<div class="answers three">${kinds}</div>${this.dropButton()}`;
  }

  private question(actor: T.RoleView): Question {
    const { scene, cue } = this;
    const { words, tell } = scene;
    const [name, target] = [tell.name(cue.id), tell.name(cue.target ?? "")];
    switch (cue.task) {
      case "declare":
        return [
          words.malefices.declares(name),
          html`<malefices-declaration class="stack" .scene=${scene} .actor=${actor}></malefices-declaration>`,
        ];
      case "announce":
        return [words.malefices.announces(name), this.announce(actor)];
      case "perform":
        return [words.malefices.performs(name), this.perform(actor)];
      case "attack":
        return [
          words.malefices.attacks(name, target, cue.kind ?? "unarmed", cue.prepared),
          this.attack(actor, cue.target ?? ""),
        ];
      case "move":
        return [words.malefices.moves(name), this.move(actor)];
      case "draw":
        return [words.malefices.draws(name), this.draw()];
      case "trade":
        return [words.malefices.trades(name, target), this.trade()];
      case "force":
        return [words.malefices.forces(name, target), this.force()];
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const actor = roleOf(this.scene, this.cue.id);
    if (!actor) return nothing;
    const [title, answers] = this.question(actor);
    return html`<h3 tabindex="-1">${title}</h3>${answers}`;
  }

  /** The button just pressed may be gone, and the keyboard must not lose its place. */
  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has("special") && document.activeElement === document.body) this.querySelector("h3")?.focus();
  }
}

define("malefices-prompt", Prompt);
