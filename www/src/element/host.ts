// The host's fields: searched for once, and again only when the page's structure changes.

import type { Language } from "../words/index.js";
import { type Binding, type Request, Search } from "./bindings.js";
import { bestCopy, disagree, isControl, isUntickedRadio, textsOf, write } from "./controls.js";
import type { Root } from "./dom.js";
import { type Field, TWIN } from "./fields.js";
import { LastSeen } from "./last-seen.js";
import type { Place } from "./places.js";
import { languageAt } from "./trust.js";
import { Watch } from "./watch.js";

/** What the host holds for one field. */
export interface Found extends Pick<Binding, "field" | "short" | "unsure" | "kept"> {
  /** Empty for a guess that has no name or id. */
  where: string;
  guessed: boolean;
  /** Guessed copies that show different values may not be copies at all. */
  disputed?: boolean;
  /** The texts of each control that counts; none if nothing matched. */
  values: string[][];
  /** The texts of the other places that could have been the field. */
  rivals?: string[][];
  language?: Language;
  /** Read in text, and not in a control. */
  inText?: boolean;
}

export class Host {
  private search?: Search;
  private watch?: Watch;
  private bindings: Binding[] = [];
  private lastSeen = new LastSeen();

  constructor(
    private readonly sheet: Element,
    private readonly changed: () => void,
  ) {}

  get faults(): string[] {
    return this.search?.faults ?? [];
  }

  /** The widest area that selectors are tried in. */
  get roots(): Root[] {
    return this.search?.areas.at(-1) ?? [];
  }

  /** Lets go of the page, until the next `read`. */
  release(): void {
    this.watch?.stop();
  }

  read(request: Request): Found[] {
    if (this.watch?.isStale() ?? true) {
      this.release();
      this.search = new Search(this.sheet, request);
      this.watch = new Watch(this.search, request.settings, this.changed);
    }
    this.bindings = this.lastSeen.complete(this.search!, request.settings);
    return this.bindings.map(({ field, where, slots, rivals = [], short, unsure, kept, language }) => {
      const chosen = slots.filter((copies) => !where || !copies.every(isUntickedRadio)).map(bestCopy);
      const disputed = !where && slots.some(disagree);
      return {
        field,
        where: where ?? chosen.flatMap(describe).join(", "),
        guessed: !where,
        short,
        unsure,
        kept,
        disputed,
        inText: !slots.flat().some(isControl),
        values: slots.length && !chosen.length ? [[""]] : chosen.map((place) => (place ? textsOf(place) : [""])),
        rivals: [...rivals, ...(disputed ? slots.flat() : [])].map(textsOf),
        language: field === "size" ? (language ?? languageAt(chosen[0] ?? this.sheet)) : undefined,
      };
    });
  }

  /** Where a field was read, and where else it could have been. */
  placesOf(field: Field): [read: Place[], rivals: Place[]] {
    const binding = [field, TWIN[field]].flatMap((key) => this.bindings.filter((it) => it.field === key))[0];
    return [binding?.slots.flat().filter((place) => !isUntickedRadio(place)) ?? [], binding?.rivals ?? []];
  }

  /** Fills the fields of `cma-to` and `cmd-to`. */
  fill(totals: (number | undefined)[]): void {
    this.search?.targets.forEach((targets, index) => {
      for (const target of targets) write(target, `${totals[index] ?? ""}`);
    });
  }
}

function describe(place: Place | undefined): string | [] {
  if (!(place instanceof Element)) return [];
  const name = isControl(place) && place.getAttribute("name");
  return place.id ? `#${place.id}` : name ? `[name=${name}]` : [];
}
