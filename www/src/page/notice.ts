import { html, type TemplateResult } from "lit";

export function notice(text: string, ...actions: unknown[]): TemplateResult {
  return html`<div class="notice row"><p>${text}</p>${actions}</div>`;
}
