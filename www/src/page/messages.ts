// What the page tells or asks. Each is a function of the words, so that it follows a change of language.

import type { BoutoirError } from "../core/errors.js";
import { type Save, saveText } from "../core/game.js";
import type { AnyReason, ConfrontationReason, Reason } from "../generated/types.js";
import type { PageWords } from "../words/page.js";
import { isolated, type Names, phrase } from "../words/phrases.js";
import { problemText, reasonsText } from "../words/sentences.js";

export type Message = (words: PageWords) => string;

/** The first answer is the suggested one. The dialog adds one that changes nothing, named by `cancel`. */
export type Question = (words: PageWords) => {
  text: string;
  details?: string[];
  answers: [label: string, act: () => unknown][];
  cancel?: string;
};

function reasonText(words: PageWords, reason: AnyReason, names: Names): string {
  if (reason.code in words.malefices.reasons)
    return phrase(words.malefices.reasons, "code", reason as ConfrontationReason);
  return `${words.page.notAllowed}${words.colon}${reasonsText(words, [reason as Reason], names)}.`;
}

/** Why the core said no. `names` are those of the two whom a refusal speaks of. */
export function failureText(words: PageWords, error: BoutoirError, names = words.page.unnamed): string {
  if (error.code !== "refused") return problemText(words, error);
  return error.reasons.map((reason) => reasonText(words, reason, names)).join(" ");
}

interface Holder {
  id?: unknown;
  name?: unknown;
  character?: { name?: unknown };
}

/** The name of the innermost character on the path, read from the file itself. */
function ownerAt(save: Save, keys: string[]): string | undefined {
  let owner: unknown;
  try {
    let node = JSON.parse(saveText(save));
    for (const key of keys) {
      const { character, name, id }: Holder = (node = node?.[key]) ?? {};
      owner = [character?.name, name, id, owner].find((candidate) => typeof candidate === "string" && candidate);
    }
  } catch {
    // A file that only the core can read has its fault told with no name.
  }
  return owner === undefined ? undefined : isolated(String(owner).slice(0, 40));
}

function fieldAt(words: PageWords, keys: string[]): string | undefined {
  const rulings = Object.entries(words.rulings.each).map(([key, { title }]) => [key, title] as const);
  const fields = Object.entries({ ...words.malefices.fields, ...words.fields });
  const known = new Map<string, string>(keys.includes("rulings") ? rulings : fields);
  const key = keys.findLast((one) => known.has(one));
  return key ? known.get(key) : keys.findLast((one) => !/^(\d*|setup|steps)$/.test(one));
}

/** What is wrong with a saved game, and where: "Ana, Strength (“99”): From 1 to 25." */
export function fileFailureText(words: PageWords, error: BoutoirError, save: Save): string {
  const cause = failureText(words, error);
  const keys = error.path.split(".");
  if (keys[0] !== "setup" && keys[0] !== "steps") return cause;
  const step = keys[0] === "steps" && keys[1] ? words.page.step(Number(keys[1]) + 1) : undefined;
  const place = [step, ownerAt(save, keys), fieldAt(words, keys)].filter(Boolean).join(", ");
  const value = error.value && !cause.includes(error.value) ? ` (${isolated(error.value)})` : "";
  return place ? `${place}${value}${words.colon}${cause}` : cause;
}
