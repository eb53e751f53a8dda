const text = (value: unknown): string | undefined => JSON.stringify(value);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Named items are found by their name, so a different one of the same name gets a number. */
function withItem(list: unknown[], item: unknown): unknown[] {
  if (!isObject(item) || typeof item.name !== "string") return [...list, item];
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? item.name : `${item.name} (${copy})`;
    const namesake = list.find((other) => isObject(other) && other.name === name);
    if (!namesake) return [...list, { ...item, name }];
    if (text(namesake) === text({ ...item, name })) return list;
  }
}

/** What we did to `base`, done to `theirs`. A list merges by item and an object by key; else ours wins. */
export function merge(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const setOf = (list: unknown): Set<unknown> => new Set(Array.isArray(list) ? list.map(text) : []);
    const [before, mine, others] = [setOf(base), setOf(ours), setOf(theirs)];
    const left = theirs.filter((item) => mine.has(text(item)) || !before.has(text(item)));
    return ours.filter((item) => !before.has(text(item)) && !others.has(text(item))).reduce(withItem, left);
  }
  if (!isObject(ours) || !isObject(theirs)) return ours;
  const before = isObject(base) ? base : {};
  const changed = Object.keys({ ...before, ...ours }).filter((key) => text(ours[key]) !== text(before[key]));
  return { ...theirs, ...Object.fromEntries(changed.map((key) => [key, ours[key]])) };
}
