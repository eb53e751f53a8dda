import { properties } from "../../../ui/part.js";
import { Screen } from "../../screen.js";
import type { Scene } from "../scene.js";

/** A component inside a panel of the fight. */
export class ScenePart extends Screen {
  static override properties = { ...Screen.properties, ...properties("scene") };
  declare scene: Scene;

  /** Keeps what is half entered, and redraws. */
  protected keepDraft(name: string, draft: unknown): void {
    this.table.drafts.set(name, draft);
    this.requestUpdate();
  }
}
