import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { snippet } from './support/docs.js';
import { Site } from './support/site.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

describe('the types, as a strict project that checks its libraries sees them', () => {
  const site = new Site();

  before(async () => {
    await site.install('tarball', ['@types/react']);
    cpSync(new URL('types', import.meta.url), site.folder, { recursive: true });
    site.write('component.tsx', snippet('docs/frameworks.md', 'React', 'tsx'));
    site.write('docs.ts', snippet('docs/frameworks.md', 'TypeScript', 'ts'));
  });

  after(() => site.remove());

  /** Gives what the compiler prints, and throws if it finds an error. */
  function compile(files, options) {
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      noUncheckedSideEffectImports: true,
      skipDefaultLibCheck: true,
      noEmit: true,
      target: 'ES2022',
      module: 'NodeNext',
      jsx: 'react-jsx',
      types: [],
      ...options,
    };
    return site.node(
      TSC,
      '-p',
      site.write('tsconfig.json', JSON.stringify({ files, compilerOptions })),
    );
  }

  it('cover the tag, its members and its events', async () => {
    assert.equal(await compile(['element.ts', 'solver.ts', 'docs.ts']), '');
  });

  it('import no package but Lit', async () => {
    const read = await compile(['element.ts'], { explainFiles: true, noCheck: true });
    const imports = read.matchAll(
      /via ['"]([^.].*?)['"] from file '[^']*scorpion-solitaire\/dist/g,
    );
    const packages = new Set([...imports].map(([, name]) => name));
    assert.deepEqual([...packages], ['lit']);
  });

  it("cover JSX and the manual's React component, under a bundler's resolution", async () => {
    const options = { module: 'ESNext', moduleResolution: 'Bundler' };
    assert.equal(await compile(['jsx.tsx', 'component.tsx', 'element.ts'], options), '');
  });

  it('give JSX every attribute', async () => {
    const { attributes } = JSON.parse(
      readFileSync(new URL('public-interface.json', import.meta.url)),
    );
    site.write(
      'attributes.ts',
      `import 'scorpion-solitaire/jsx';
      import type { JSX } from 'react';
      ${JSON.stringify(attributes)} satisfies (keyof JSX.IntrinsicElements['scorpion-solitaire'])[];`,
    );
    assert.equal(await compile(['attributes.ts'], { skipLibCheck: true }), '');
  });

  it('are found under the `node` resolution that Next.js writes', async () => {
    const options = { module: 'ESNext', moduleResolution: 'Node' };
    assert.equal(await compile(['jsx.tsx', 'lazy.ts', 'solver.ts', 'server.ts'], options), '');
  });

  it('come with the lazy entry alone', async () => {
    assert.equal(await compile(['lazy.ts'], { skipLibCheck: true }), '');
  });

  it('name nothing internal', () => {
    const folder = join(site.folder, 'node_modules/scorpion-solitaire/dist');
    const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.d.ts'));
    const text = files.map((path) => readFileSync(join(folder, path), 'utf8')).join('');
    assert.doesNotMatch(text, /Panel[RN]|IconName|Controller|GameCore|protected /);
    assert.deepEqual(new Set(files.map(dirname)), new Set(['types']));
    assert.deepEqual(text.match(/(?<=class )\w+/g).sort(), [
      'IllegalMoveError',
      'ScorpionSolitaire',
    ]);
    assert.deepEqual(
      new Set(text.match(/(?<=')scorpion-[\w-]+(?=': [A-Z]\w+;)/g)),
      new Set(['scorpion-solitaire']),
    );
  });

  it('cover the rules on a server that has no DOM', async () => {
    assert.equal(await compile(['server.ts'], { lib: ['ES2022'] }), '');
  });
});
