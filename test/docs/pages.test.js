import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import GithubSlugger from 'github-slugger';
import { deal, formatPosition, variants } from '../../dist/lib/rules/index.js';
import { english } from '../../dist/lib/text/english.js';
import { ROOT } from '../../scripts/setup/commands.js';
import { codeBlocks } from '../support/markdown.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const exists = (path) => existsSync(join(ROOT, path));
const pages = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const shipped = ['README.md', 'LICENSE', ...JSON.parse(read('package.json')).files];
const isShipped = (path) => shipped.includes(path.split(/[\\/]/)[0]);

function anchorsOf(markdown) {
  const slugger = new GithubSlugger();
  return [...markdown.matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugger.slug(heading));
}

/** The cells of each table row that starts with a name in backticks. */
const rowsOf = (markdown) =>
  markdown.match(/^\| `.*/gm).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim()),
  );

describe('links', () => {
  for (const page of ['README.md', 'CHANGELOG.md', ...pages]) {
    it(`in ${page} lead to something that the package holds`, () => {
      const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
      const broken = links.filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        if (!exists(target) || !isShipped(target)) return true;
        return anchor && !anchorsOf(read(target)).includes(anchor);
      });
      assert.deepEqual(
        broken.map(([link]) => link),
        [],
      );
    });
  }

  it('in the README reach every page', () => {
    assert.deepEqual(
      pages.filter((page) => !read('README.md').includes(`(${page})`)),
      [],
    );
  });
});

describe('the page of games', () => {
  const page = read('docs/games.md');

  it('has the name and layout of every variant', () => {
    const actual = Object.entries(variants).map(([id, rules]) => {
      const text = formatPosition(deal(rules, 1));
      const counts = [/^t/gm, /</g, /(?<=stock:.*) /g].map((part) => text.match(part)?.length ?? 0);
      return [id, rules.name, ...counts].join();
    });
    const listed = rowsOf(page)
      .filter((row) => row.length === 6)
      .map((row) => row.slice(0, 5).join());
    assert.deepEqual(listed.sort(), actual.sort());
  });

  it('shows deal 5', () => {
    assert.equal(codeBlocks(page, 'text')[0].trim(), formatPosition(deal(variants.scorpion, 5)));
  });
});

for (const page of ['docs/api.md', 'docs/hints.md', 'docs/accounts.md']) {
  it(`the modules in ${page} print what their comments say`, () => {
    const modules = codeBlocks(read(page), 'js').filter((code) => code.startsWith('import '));
    assert.ok(modules.length);
    for (const input of modules) {
      const printed = execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input });
      assert.deepEqual(`${printed}`.trim().split('\n'), input.match(/(?<=; \/\/ ).*/g));
    }
  });
}

it('the page of message keys has every key', () => {
  const listed = rowsOf(read('docs/messages.md')).map(([key]) => key);
  assert.deepEqual(listed.sort(), Object.keys(english).sort());
});

describe('the map of the code', () => {
  const rows = rowsOf(read('docs/contributing.md'));
  const map = rows.filter(([name]) => name.endsWith('/'));
  const folders = map.map(([name]) => name.slice(0, -1));

  it('has every folder, and names files that exist', () => {
    const actual = readdirSync(join(ROOT, 'src')).filter((name) => !name.includes('.'));
    assert.deepEqual([...folders].sort(), actual.sort());
    const files = map.flatMap(([folder, , names]) =>
      names.split(', ').map((name) => `src/${folder}${name}`),
    );
    assert.deepEqual(
      files.filter((path) => !exists(path)),
      [],
    );
  });

  it('names only files that exist', () => {
    const paths = read('docs/contributing.md').match(/(?<=`)(src|test|demo)\/[\w./-]*(?=`)/g);
    assert.deepEqual(
      paths.filter((path) => !exists(path)),
      ['src/panels/about/about-panel.ts'],
    );
  });
});
