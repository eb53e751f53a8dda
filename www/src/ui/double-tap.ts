// A double tap is one tap, whatever the first one brought under the finger.

/** From the lift of one tap to the touch of the next. Nobody reads a new screen and aims in less. */
const TAIL_MS = 400;
/** Less than from one control's centre to the next one's, so that quick taps on neighbours all count. */
const TAIL_PX = 30;

const CONTROLS = "a, button, input, label, select, summary, textarea";
/** Tapped twice on purpose: to step again, or to select a word. */
const REPEATING = "[data-repeats], input, textarea";

function controlOf(event: Event): Element | null {
  return (event.composedPath()[0] as Partial<Element>).closest?.(CONTROLS) ?? null;
}

/** Drops the tail of every double tap or double click under `root`. Keys and scripted clicks are left alone. */
export function ignoreDoubleTaps(root: EventTarget): void {
  let first: { time: number; x: number; y: number; control: Element | null } | undefined;
  let isTail = false;

  const on = (type: string, listener: (event: MouseEvent) => void): void =>
    root.addEventListener(type, (event) => event.isTrusted && listener(event as MouseEvent), { capture: true });
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  on("pointerdown", (event) => {
    const control = controlOf(event);
    const repeats = control === first?.control && (control?.matches(REPEATING) ?? true);
    isTail =
      first !== undefined &&
      !repeats &&
      event.timeStamp - first.time < TAIL_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < TAIL_PX;
  });
  on("pointercancel", () => (isTail = false));
  // This is what would move the focus, or open a list.
  on("mousedown", (event) => isTail && drop(event));
  on("click", (event) => {
    if (event.detail === 0) return;
    if (isTail) drop(event);
    else first = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: controlOf(event) };
    isTail = false;
  });
}
