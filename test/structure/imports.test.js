import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';

/** A folder imports only from itself and from those before it. */
// prettier-ignore
const FOLDERS = [
  'rules', 'solver', 'storage', 'game', 'art', 'text', 'board', 'exercises', 'view', 'panels',
  'element', 'lazy',
];

const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll('\\', '/'));

/** For each source file, those that it names: in imports of code or of types, and in `import()`. */
const imports = new Map(
  sources.map((path) => {
    const text = readFileSync(join(ROOT, 'src', path), 'utf8');
    const names = [...text.matchAll(/\b(?:from |import |import\()'(\.[^']*)\.js'/g)];
    return [path, names.map(([, name]) => posix.join(posix.dirname(path), `${name}.ts`))];
  }),
);

/** A chain of imports that comes back to where it began, if there is one. */
function findCircle(graph) {
  const cleared = new Set();
  const visit = (file, chain) => {
    if (chain.includes(file)) return [...chain.slice(chain.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of graph.get(file) ?? []) {
      const circle = visit(next, [...chain, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return undefined;
  };
  return [...graph.keys()].map((file) => visit(file, [])).find(Boolean);
}

describe('the imports of the source', () => {
  it('run one way from folder to folder', () => {
    const rank = (path) => (path.includes('/') ? FOLDERS.indexOf(path.split('/')[0]) : Infinity);
    const upward = [...imports].flatMap(([file, named]) =>
      named
        .filter((other) => rank(other) > rank(file) && !file.startsWith('lazy/'))
        .map((other) => `${file} imports ${other}`),
    );
    assert.deepEqual(upward, []);
    assert.deepEqual(
      sources.filter((path) => rank(path) < 0),
      [],
    );
  });

  it('make no circle, not even of types', () => {
    assert.ok(imports.get('panels/rows.ts').includes('panels/review/review-panel.ts'));
    assert.deepEqual(findCircle(new Map(Object.entries({ a: ['b'], b: ['a'] }))), ['a', 'b', 'a']);
    assert.equal(findCircle(imports)?.join(' > '), undefined);
  });
});
