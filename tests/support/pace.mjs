/**
 * Runs in the page. A test taps faster than any hand, and the page would take two taps on one spot for a
 * double tap. So the clock of pointer events gains a second at each touch, unless `globalThis.isHurried` is set.
 */
export function unhurried() {
  if (Object.hasOwn(MouseEvent.prototype, "timeStamp")) return;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const touches = new WeakSet();
  let gained = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      if (this.type === "pointerdown" && !touches.has(this) && !globalThis.isHurried) gained += 1000;
      touches.add(this);
      return real.call(this) + gained;
    },
  });
}
