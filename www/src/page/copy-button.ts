import { html, type TemplateResult } from "lit";
import { copy } from "./browser.js";
import type { PageWords } from "./words.js";

const MESSAGE_MS = 3000;

/** A button that copies, and says beside itself how that went. */
export function copyButton(text: PageWords, label: string, content: () => string): TemplateResult {
  const click = async (event: Event): Promise<void> => {
    const message = (event.currentTarget as HTMLElement).nextElementSibling;
    message?.replaceChildren((await copy(content())) ? text.copied : text.notCopied);
    setTimeout(() => message?.replaceChildren(), MESSAGE_MS);
  };
  return html`<button type="button" @click=${click}>${label}</button><span class="hint" role="status"></span>`;
}
