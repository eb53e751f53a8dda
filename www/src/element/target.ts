// What the player knows of the target.

import { html, type TemplateResult } from "lit";
import type { CharacterForm } from "../core/api.js";
import type { Problem } from "../generated/types.js";
import { selectField, textField } from "../ui/controls.js";
import { problemText } from "../words/sentences.js";
import type { SheetWords } from "../words/sheet.js";

/** CMA matters only in a hold, and AC only for a charge. */
export function targetFields(
  words: SheetWords,
  target: CharacterForm,
  problems: Problem[],
  set: (target: CharacterForm) => void,
): TemplateResult {
  const field = (key: keyof CharacterForm, label = words.fields[key]) => {
    const problem = problems.find(({ path }) => path === key);
    return {
      id: `target-${key}`,
      label,
      value: target[key],
      error: problem && problemText(words, problem),
      set: (text: string) => set({ ...target, [key]: text.trim() ? text : undefined }),
    };
  };
  return html`<div class="fields">
    ${textField({ ...field("cmd", "CMD"), digits: true })}${selectField({ ...field("size"), className: "size" }, words.sizes)}
    ${textField({ ...field("legs"), digits: true, placeholder: "2" })}${textField(field("cma", "CMA"))}${textField(field("ac"))}
  </div>`;
}
