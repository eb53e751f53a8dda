/** Adds to the page's styles, in a way that a strict Content-Security-Policy allows. */
export function addStyles(css: string): void {
  if (!("adoptedStyleSheets" in document)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
