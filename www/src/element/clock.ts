// One timer for all the elements of a page: a script can set a field's value without any event or mutation.

const POLL_MS = 200;

const pollers = new Set<() => void>();
let timer: number | undefined;

export function startPolling(poll: () => void): void {
  pollers.add(poll);
  timer ??= setInterval(() => document.hidden || pollers.forEach((each) => each()), POLL_MS);
}

export function stopPolling(poll: () => void): void {
  pollers.delete(poll);
  if (pollers.size) return;
  clearInterval(timer);
  timer = undefined;
}
