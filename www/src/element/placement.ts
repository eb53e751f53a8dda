// Where the element stands: in the flow of the page, or floating in a corner of the window.

import { ancestorsOf, holds } from "./places.js";

export const PLACEMENTS = ["inline", "top-left", "top-right", "bottom-left", "bottom-right"];

/** Whether a positioned part of the sheet lies over a control. A dialog or a fixed bar is only passing. */
export function isCovered(sheet: Element, control: Element): boolean {
  const { x, y, width, height } = control.getBoundingClientRect();
  const top = width ? (sheet.getRootNode() as Document).elementFromPoint?.(x + width / 2, y + height / 2) : null;
  if (!top || holds(top, sheet)) return false;
  const over = ancestorsOf(top).filter((box) => !holds(box, sheet));
  const positions = over.map((box) => (box.matches("dialog,[popover]") ? "fixed" : getComputedStyle(box).position));
  return positions.includes("absolute") && !positions.includes("fixed") && !positions.includes("sticky");
}

/** The top layer is above any stacking order, and out of any transform. Older browsers make do with a z-index. */
export function raise(frame: HTMLElement, floats: boolean): void {
  if (!frame.isConnected || !("popover" in HTMLElement.prototype)) return;
  if (floats !== Boolean(frame.popover)) frame.popover = floats ? "manual" : null;
  if (floats && !frame.matches(":popover-open")) frame.showPopover();
}
