// Where the element stands: in the flow of the page, or floating in a corner of the window.

import { ancestorsOf, holds } from "./places.js";

export const PLACEMENTS = ["inline", "top-left", "top-right", "bottom-left", "bottom-right"];

/** A sheet that is drawn by script has had time to appear after so many passes. Later, what covers is a menu. */
const CHECKS = 10;

export class Placement {
  private covered = false;
  private checks = 0;

  constructor(
    private readonly sheet: Element,
    private readonly changed: () => void,
  ) {}

  /** Empty in the flow. */
  get corner(): string {
    const placement = this.sheet.getAttribute("placement") || (this.covered ? "bottom-right" : "");
    return PLACEMENTS.indexOf(placement) > 0 ? placement : "";
  }

  /** Floats an element that the sheet lies over, which can be known only while it is in view. */
  check(): void {
    const { sheet } = this;
    if (this.covered || this.checks >= CHECKS || sheet.getAttribute("placement")) return;
    const { x, y, width, height } =
      sheet.shadowRoot?.querySelector("[part~=toggle]")?.getBoundingClientRect() ?? new DOMRect();
    const top = width ? (sheet.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) : null;
    if (!top) return;
    this.checks++;
    this.covered = liesOver(top, sheet);
    if (this.covered) this.changed();
  }

  /** The top layer is above any stacking order, and out of any transform. Older browsers make do with a z-index. */
  raise(): void {
    const frame = this.sheet.shadowRoot!.firstElementChild as HTMLElement;
    if (!frame.isConnected || !("popover" in HTMLElement.prototype)) return;
    frame.popover = this.corner ? "manual" : null;
    if (this.corner && !frame.matches(":popover-open")) frame.showPopover();
  }
}

/** Whether a positioned part of the sheet lies over the element. A dialog or a fixed bar is only passing. */
function liesOver(top: Element, sheet: Element): boolean {
  if (holds(top, sheet)) return false;
  const over = ancestorsOf(top).filter((box) => !holds(box, sheet));
  const positions = over.map((box) => (box.matches("dialog,[popover]") ? "fixed" : getComputedStyle(box).position));
  return positions.includes("absolute") && !positions.includes("fixed") && !positions.includes("sticky");
}
