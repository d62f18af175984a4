/**
 * Applies edits to code. `editFor(node, ancestors)` gives `[start, end, text]` for a node that is
 * to change; the children of a node that is replaced whole are not visited.
 */
export function edit(code, tree, editFor) {
  const edits = [];
  const visit = (node, ancestors) => {
    const change = node.type && editFor(node, ancestors);
    if (change) edits.push(change);
    if (change && change[1] >= node.end) return;
    const inner = node.type ? [node, ...ancestors] : ancestors;
    for (const child of Object.values(node)) {
      if (child && typeof child === 'object') visit(child, inner);
    }
  };
  visit(tree, []);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end),
      code,
    );
}
