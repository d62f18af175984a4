import { transformSync } from 'esbuild';
import { edit } from './edit.js';
import { numberProperties } from './property-names.js';

/** Removes what only the source needs: `const`, bare field declarations and the `#` of private members. */
function plainer(code, tree) {
  const privateNames = new Map();
  return edit(code, tree, (node, ancestors) => {
    const { type, start, end } = node;
    if (type === 'PropertyDefinition' && !node.value) return [start, end, ''];
    if (node.kind === 'const') return [start, start + 'const'.length, 'let'];
    if (type !== 'PrivateIdentifier') return undefined;
    // Each class starts again from the same few names. So a class with private members must not
    // extend another that has some.
    const owner = ancestors.find(({ type }) => type === 'ClassBody');
    const names = [...new Set([...(privateNames.get(owner) ?? []), node.name])];
    privateNames.set(owner, names);
    return [start, end, `_$private${names.indexOf(node.name)}`];
  });
}

/** Shortens the property names that nothing outside the file uses, which a minifier must leave alone. */
export const shorten = () => ({
  name: 'shorten',
  renderChunk(code) {
    const numbers = numberProperties();
    const numbered = transformSync(plainer(code, this.parse(code)), {
      mangleProps: new RegExp(`^(${[...numbers.keys()].join('|')})$`),
      mangleCache: Object.fromEntries(
        [...numbers].map(([name, number]) => [name, `_$member${number}`]),
      ),
    });
    // Lit marks its own private members with `_$`.
    return transformSync(numbered.code, { minify: true, mangleProps: /^_\$./ }).code;
  },
});
