import type { CSSResult, CSSResultOrNative } from 'lit';

/** A style sheet serves only the document that made it. */
const sheetsOf = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

/** Gives a shadow root those of the styles that it lacks, in whichever document it is now. */
export function addStyles(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsOf.get(page) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsOf.set(page, sheets);
  for (const style of styles.filter((one) => !sheets.has(one))) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync((style as CSSResult).cssText);
    sheets.set(style, sheet);
  }
  const adopted = root.adoptedStyleSheets;
  const missing = styles.map((one) => sheets.get(one)!).filter((one) => !adopted.includes(one));
  if (missing.length) root.adoptedStyleSheets = [...adopted, ...missing];
}
