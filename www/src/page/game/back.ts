// Back closes the open panel before it leaves the screen. A history entry does this in every browser.

const MARK = "panel";

let here = { marked: history.state === MARK, hash: location.hash };

/** Gives Back something to consume. The entry serves each later panel too, so closing one has nothing to race with. */
export function holdBack(): void {
  if (history.state !== MARK) history.pushState(MARK, "");
  here = { marked: true, hash: location.hash };
}

/** Calls `close` on a Back that stays on this screen. If it had nothing to close, Back goes on its way. */
export function onBack(close: () => boolean, signal: AbortSignal): void {
  here = { marked: history.state === MARK, hash: location.hash };
  const moved = (): void => {
    const left = here;
    here = { marked: history.state === MARK, hash: location.hash };
    if (left.marked && !here.marked && left.hash === here.hash && !close()) history.back();
  };
  addEventListener("popstate", moved, { signal });
}
