import { html, nothing, type TemplateResult } from "lit";
import { type BoutoirError, isBoutoirError } from "../../core/errors.js";
import type { FightCommand, Side } from "../../generated/types.js";
import { button, textField, toggle } from "../../ui/controls.js";
import { define, properties } from "../../ui/part.js";
import { problemText } from "../../words/sentences.js";
import type { Panel } from "../game/game-screen.js";
import { type Scene, ScenePart } from "./scene.js";
import { noteInitiativeEntered, wayButtons } from "./ways.js";

const TYPED = "fight:initiative";
const SIDES: Side[] = ["party", "foes"];

/** What is entered and not applied, by combatant and by side. */
interface Typed {
  each?: [id: string, text: string][];
  sides?: { [Key in Side]?: string };
}

function typedIn({ table }: Scene): Typed {
  return table.drafts.get(TYPED) ?? {};
}

export function rollInitiative(scene: Scene): void {
  if (!scene.run({ type: "rollInitiative" })) return;
  noteInitiativeEntered(scene.table, false);
  scene.show(undefined);
}

/** The round's numbers, rolled or entered. Nothing changes until they are applied. */
class Initiative extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("fault") };
  /** `owner` is an id, or a side. */
  declare private fault?: { owner: string | undefined; error: BoutoirError };

  private type(change: Typed): void {
    this.scene.table.drafts.set(TYPED, { ...typedIn(this.scene), ...change });
    this.fault = undefined;
    this.requestUpdate();
  }

  private apply(command: FightCommand): void {
    const { scene } = this;
    scene.table.attempt(() => {
      try {
        scene.fight.do(command);
      } catch (error) {
        if (!isBoutoirError(error) || error.code === "refused") throw error;
        const [key, index] = error.path.split(".");
        this.fault = { owner: command.type === "setInitiative" ? command.entries[Number(index)]?.id : key, error };
        return;
      }
      noteInitiativeEntered(scene.table, true);
      scene.show(undefined);
    });
  }

  private error(owner: string): string | undefined {
    return this.fault?.owner === owner ? problemText(this.words, this.fault.error) : undefined;
  }

  private applySides(): void {
    const { sides: now, awaitsInitiative } = this.scene.view;
    const value = (side: Side): string | number | undefined =>
      typedIn(this.scene).sides?.[side]?.trim() ?? (awaitsInitiative ? "" : (now?.[side] ?? undefined));
    this.apply({ type: "setSideInitiative", party: value("party"), foes: value("foes") });
  }

  /** The second face tapped applies both. */
  private sideFields(side: Side): TemplateResult {
    const { scene, words } = this;
    const { sides = {} } = typedIn(scene);
    const value = sides[side] ?? (scene.view.awaitsInitiative ? "" : String(scene.view.sides?.[side] ?? ""));
    const set = (text: string): void => this.type({ sides: { ...sides, [side]: text } });
    const tap = (face: string): void => {
      set(face);
      if (SIDES.every((other) => other === side || sides[other])) this.applySides();
    };
    const faces = Array.from({ length: scene.fight.rulings().initiativeDie }, (_, index) => String(index + 1));
    const label = words.fight.sides[side];
    return html`<div class="side-initiative" data-side=${side}>
      ${textField({ id: `initiative-${side}`, label, value, error: this.error(side), set })}
      <div class="throws" role="group" aria-label=${label}>${faces.map((face) => toggle(face, face === value, () => tap(face)))}</div>
    </div>`;
  }

  private applyEach(): void {
    const { each = [] } = typedIn(this.scene);
    const entries = each
      .filter(([id]) => this.scene.combatant(id))
      .map(([id, text]) => ({ id, initiative: text.trim() || undefined }));
    if (entries.length > 0 || this.scene.view.awaitsInitiative) this.apply({ type: "setInitiative", entries });
    else this.scene.show(undefined);
  }

  private memberFields(side: Side): TemplateResult {
    const { scene, words } = this;
    const { each = [], sides } = typedIn(scene);
    const members = scene.view.combatants.filter((combatant) => combatant.side === side);
    const typed = new Map(each);
    const entered = (ids: string[], text: string): Typed["each"] => [
      ...each.filter(([id]) => !ids.includes(id)),
      ...ids.map((id): [string, string] => [id, text]),
    ];
    const fields = members.map(({ id, initiative }, index) =>
      textField({
        id: `initiative-${side}-${index}`,
        label: scene.name(id),
        value: typed.get(id) ?? initiative,
        error: this.error(id),
        set: (text) => this.type({ each: entered([id], text) }),
      }),
    );
    const all = textField({
      id: `initiative-${side}`,
      label: words.fight.wholeSide(words.fight.sides[side]),
      value: sides?.[side],
      set: (text) =>
        this.type({
          sides: { ...sides, [side]: text },
          each: entered(
            members.map(({ id }) => id),
            text,
          ),
        }),
    });
    return html`<div class="fields" ?hidden=${members.length === 0}>${all}${fields}</div>`;
  }

  private ties(): unknown {
    const { scene, words } = this;
    const swaps = scene.view.combatants.flatMap(({ id, tiedWith, initiative, canAct }) =>
      tiedWith !== null && initiative !== null && canAct
        ? button(words.fight.goesBefore(scene.name(id), scene.name(tiedWith)), () => scene.run({ type: "promote", id }))
        : [],
    );
    return swaps.length > 0
      ? html`<details><summary>${words.fight.ties}</summary><div class="row switches">${swaps}</div></details>`
      : nothing;
  }

  protected override render(): TemplateResult {
    const { scene, words } = this;
    const bySide = scene.view.sides !== null;
    const rulings = scene.fight.rulings();
    const submit = (event: Event): void => {
      event.preventDefault();
      if (bySide) this.applySides();
      else this.applyEach();
    };
    return html`<form class="stack initiatives" @submit=${submit} @focusin=${({ target }: Event) => (target as Partial<HTMLInputElement>).select?.()}>
      <p class="hint">${words.fight.initiativeHint(rulings.initiativeOrder)}</p>
      ${SIDES.map((side) => (bySide ? this.sideFields(side) : this.memberFields(side)))}
      <div>${this.ties()}<details><summary>${words.fight.wayTitle}</summary>${wayButtons(scene.table)}</details></div>
      <div class="submit">${button(words.fight.rollAll(rulings.initiativeDie), () => rollInitiative(scene))}<button class="primary">${words.fight.apply}</button></div>
    </form>`;
  }
}

define("fight-initiative", Initiative);

export function initiativePanel(scene: Scene): Panel {
  return {
    name: "initiative",
    title: () => scene.words.fight.initiative,
    isUnfinished: () => true,
    hasEntries: () => Object.keys(typedIn(scene)).length > 0,
    dropEntries: () => scene.table.drafts.set(TYPED, undefined),
    content: () => html`<fight-initiative .scene=${scene}></fight-initiative>`,
  };
}
