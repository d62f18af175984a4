import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { ONE_FILE } from '../../scripts/build/sizes.js';
import { ROOT } from '../../scripts/setup/commands.js';

const scriptsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .map((path) => join(folder, path));

/** Each tagged template of a script, with the text that its tag is given. */
function templatesOf(path) {
  const found = [];
  const visit = (node) => {
    if (node?.type === 'TaggedTemplateExpression') {
      const text = node.quasi.quasis.map(({ value }) => value.cooked).join('');
      found.push({ path, tag: node.tag.name, text });
    }
    if (node && typeof node === 'object') Object.values(node).forEach(visit);
  };
  visit(parseAst(readFileSync(join(ROOT, path), 'utf8')));
  return found;
}

/** The braces and colons of a sheet: its rules, their nesting, and the declarations in each. */
const outlineOf = ({ text }) => text.replace(/\/\*.*?\*\/|[^{}:]/gs, '');

it('every style sheet keeps all its rules and declarations in the one file', () => {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['dist/lib/register.js'],
    packages: 'external',
    bundle: true,
    write: false,
    metafile: true,
  });
  const sheets = Object.keys(metafile.inputs)
    .flatMap(templatesOf)
    .filter(({ tag }) => tag === 'css');

  const built = templatesOf(ONE_FILE).map(outlineOf);
  const damaged = sheets.filter((sheet) => {
    const index = built.indexOf(outlineOf(sheet));
    if (index >= 0) built.splice(index, 1);
    return index < 0;
  });
  assert.ok(sheets.length > 0);
  assert.deepEqual(
    damaged.map(({ path }) => path),
    [],
  );
});

it('every built script is ASCII, which a page in any encoding reads right', () => {
  const scripts = [ONE_FILE, ...['dist/locales', 'dist/lazy'].flatMap(scriptsIn)];
  assert.deepEqual(
    scripts.filter((path) => !isAscii(readFileSync(join(ROOT, path)))),
    [],
  );
});
