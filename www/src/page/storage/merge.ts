const text = (value: unknown): string | undefined => JSON.stringify(value);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What we did to `base`, done to `theirs`. A list merges by item and an object by key; else ours wins. */
export function merge(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const setOf = (list: unknown): Set<unknown> => new Set(Array.isArray(list) ? list.map(text) : []);
    const [before, mine, others] = [setOf(base), setOf(ours), setOf(theirs)];
    const left = theirs.filter((item) => mine.has(text(item)) || !before.has(text(item)));
    return [...left, ...ours.filter((item) => !before.has(text(item)) && !others.has(text(item)))];
  }
  if (!isObject(ours) || !isObject(theirs)) return ours;
  const before = isObject(base) ? base : {};
  const changed = Object.keys({ ...before, ...ours }).filter((key) => text(ours[key]) !== text(before[key]));
  return { ...theirs, ...Object.fromEntries(changed.map((key) => [key, ours[key]])) };
}
