// Showing what a tap brought, without moving anything under the finger.

/** Past the tail of a double tap. */
const REVEAL_MS = 450;

/** Call before a redraw, and the result after it: `control` is scrolled back to where it was. */
export function holdStill(control: Element | undefined): () => void {
  const top = control?.getBoundingClientRect().top;
  return () => {
    const shift = control?.isConnected && top !== undefined ? control.getBoundingClientRect().top - top : 0;
    if (Math.abs(shift) >= 1) scrollBy({ top: shift, behavior: "instant" });
  };
}

/** Scrolls what `find` gives into view once the finger has gone, unless it is back by then. */
export function revealSoon(find: () => Element | undefined): void {
  const touched = new AbortController();
  addEventListener("pointerdown", () => touched.abort(), { capture: true, signal: touched.signal });
  setTimeout(() => {
    if (!touched.signal.aborted) find()?.scrollIntoView({ block: "nearest" });
    touched.abort();
  }, REVEAL_MS);
}
