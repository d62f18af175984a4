import { transformSync } from 'esbuild';
import { internalNames } from './internal-names.js';

/** Edits, as `[start, end, text]`, that remove what only the source needs. */
function* plainer(node, privateNames) {
  if (node.type === 'ClassBody') privateNames = new Map();
  if (node.type === 'PropertyDefinition' && !node.value) return yield [node.start, node.end, ''];
  if (node.kind === 'const') yield [node.start, node.start + 'const'.length, 'let'];
  if (node.type === 'PrivateIdentifier') {
    // Each class starts again from the same few names, which gzip likes. So a class with private
    // members must not extend another that has some.
    if (!privateNames.has(node.name)) privateNames.set(node.name, `_$own${privateNames.size}`);
    yield [node.start, node.end, privateNames.get(node.name)];
  }
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* plainer(child, privateNames);
  }
}

/**
 * Shortens what a minifier must leave alone: `const`, bare field declarations, `#private` members
 * (which become ordinary ones) and the names of properties that nothing outside the file uses.
 */
export const shorten = () => ({
  name: 'shorten',
  renderChunk(code) {
    for (const [start, end, text] of [...plainer(this.parse(code))].sort(([a], [b]) => b - a)) {
      code = code.slice(0, start) + text + code.slice(end);
    }
    // Lit marks its own private members with `_$`.
    const mangleProps = new RegExp(`^(_\\$.+|${internalNames().join('|')})$`);
    return transformSync(code, { minify: true, mangleProps, charset: 'utf8' }).code;
  },
});
