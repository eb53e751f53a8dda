import { Part } from "../ui/part.js";
import type { PageWords } from "../words/page.js";
import type { Table } from "./table.js";

/** A component that draws from the table. The table changes in place, so each render reaches it. */
export class Screen extends Part {
  static override properties = { table: { attribute: false, hasChanged: () => true } };
  declare table: Table;
  declare words: PageWords;

  protected override willUpdate(): void {
    this.core = this.table.core;
    this.words = this.table.words;
  }
}
