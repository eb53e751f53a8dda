import { html, type TemplateResult } from "lit";
import { copy } from "./browser.js";
import type { PageWords } from "../words/page.js";

const MESSAGE_MS = 3000;

/** A button that copies, and says beside itself how that went. */
export function copyButton(words: PageWords, label: string, content: () => string): TemplateResult {
  const click = async (event: Event): Promise<void> => {
    const message = (event.currentTarget as HTMLElement).nextElementSibling;
    message?.replaceChildren((await copy(content())) ? words.page.copied : words.page.notCopied);
    setTimeout(() => message?.replaceChildren(), MESSAGE_MS);
  };
  return html`<button type="button" @click=${click}>${label}</button><span class="hint" role="status"></span>`;
}
