import { render, type TemplateResult } from 'lit';

const drawings = new Map<string, Node>();

/** Draws a template, and keeps only its elements and words: Lit's markers would outnumber them. */
function draw(template: TemplateResult): Node {
  const sheet = document.createDocumentFragment();
  render(template, sheet);
  const drawing = sheet.firstElementChild!.cloneNode(true);
  const nodes = document.createNodeIterator(
    drawing,
    NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_TEXT,
  );
  for (let node; (node = nodes.nextNode() as CharacterData | null);) {
    if (node.nodeType === Node.COMMENT_NODE || !node.data.trim()) node.remove();
  }
  return drawing;
}

/** A copy of a picture that never changes. Copying is several times as fast as rendering. */
export function copyOfDrawing(name: string, template: () => TemplateResult): Element {
  if (!drawings.has(name)) drawings.set(name, draw(template()));
  return drawings.get(name)!.cloneNode(true) as Element;
}
