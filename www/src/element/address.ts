// What a page's address says of which character it shows.

/** Added to links by social networks, newsletters and sessions. */
const TRACKING =
  /^(utm_\w*|\w*clid|[gw]braid|gad_source|srsltid|igsh(id)?|mibextid|si|mc_[ce]id|_ga|_gl|_hs\w+|[mp]t?[mk]_\w+|xtor|ref(_src)?|sid|phpsessid|__\w+__(\[\d\])?)(=|$)/i;
/** Says how a sheet is shown, and not whose it is. */
const VIEW = /^(tab|onglet|view|vue|section|lang|locale|theme|print)(=|$)/i;
const TAB =
  /^(|(tab|onglet|page)\W?\w*|main|stats?|abilities|carac\w*|combat|weapons|armes|spells|sorts|magi[ce]|skills|competences|gear|items|equip\w*|invent\w+|notes|bio|background|histo\w+|details|front|back|recto|verso)$/i;

/** A query without what changes from one link to the next, in one order. */
export function queryOf(search: string): string {
  const parts = search.slice(1).split("&");
  const kept = parts.filter((part) => part && !TRACKING.test(part) && !VIEW.test(part));
  return kept.length ? `?${kept.sort().join("&")}` : "";
}

/** The same for all the tabs of one character's sheet. */
export function routeOf({ pathname, search, hash }: Pick<Location, "pathname" | "search" | "hash">): string {
  const steps = `${pathname}/${hash.slice(1)}`.split(/[/?&]/).filter((step) => !TAB.test(step) && !VIEW.test(step));
  return steps.join("/") + queryOf(search);
}
