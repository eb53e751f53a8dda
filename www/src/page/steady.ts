// A die or a switch stays under the finger, whatever its tap adds to the page or takes from it.

/** Those that stay on the screen, and may be tapped again to correct. */
const STEADY = ".die button, .roll, [aria-pressed]";

export function keepControlsSteady(page: HTMLElement): void {
  const root = document.documentElement;
  const release = (): unknown => page.style.removeProperty("min-height");
  const restore = (control: Element, top: number): void => {
    if (control.getClientRects().length === 0) return;
    const wanted = scrollY + control.getBoundingClientRect().top - top;
    if (Math.abs(wanted - scrollY) < 1) return;
    // A page that has become shorter keeps its length until the next tap.
    if (wanted + root.clientHeight > root.scrollHeight) page.style.minHeight = `${wanted + root.clientHeight}px`;
    scrollTo(0, wanted);
  };
  const tapped = ({ target }: Event): void => {
    const control = (target as Element).closest(STEADY);
    if (!control && !page.style.minHeight) return;
    const top = control?.getBoundingClientRect().top ?? 0;
    requestAnimationFrame(() => {
      release();
      if (control) restore(control, top);
    });
  };
  page.addEventListener("click", tapped, { capture: true });
  addEventListener("popstate", release);
}
