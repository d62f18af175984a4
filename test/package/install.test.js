import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { startExample } from '../support/example-server.js';
import { snippet } from './support/docs.js';
import { Site } from './support/site.js';
import { Visitor, WIN } from './support/visitor.js';

const INSTALLED = 'node_modules/scorpion-solitaire';

const pageWith = (scripts, lang = 'en') =>
  `<!doctype html><html lang="${lang}">${scripts.map((src) => `<script src="${src}"></script>`).join('')}
  <scorpion-solitaire deal="5"></scorpion-solitaire>`;

describe('the package, installed from its tarball', () => {
  const site = new Site();
  const visitor = new Visitor();

  before(async () => {
    await site.install('tarball', ['@lit-labs/ssr']);
    await visitor.arrive(site);
  });

  after(async () => {
    await visitor.leave();
    site.remove();
  });

  async function bundle(name, code) {
    const entryPoints = [site.write(`${name}.js`, code)];
    const outfile = join(site.folder, `${name}.bundle.js`);
    const { metafile } = await build({
      entryPoints,
      outfile,
      bundle: true,
      minify: true,
      metafile: true,
    });
    return Object.keys(Object.values(metafile.outputs)[0].inputs);
  }

  async function assertWins(address) {
    await visitor.open(address);
    const win = await visitor.win();
    assert.equal(win?.record.moves, WIN.moves);
    assert.deepEqual(visitor.errors, []);
    return win;
  }

  async function assertGerman(scripts) {
    site.write('german.html', pageWith(scripts, 'de'));
    await visitor.open('german.html');
    assert.match(await visitor.withGame((game) => game.shadowRoot.textContent), /Zurück/);
  }

  it('holds the build, the example and its papers, and nothing else', () => {
    assert.deepEqual(readdirSync(join(site.folder, INSTALLED)).sort(), [
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'dist',
      'docs',
      'example',
      'package.json',
    ]);
  });

  it('plays by script tag, and a server checks the win', async () => {
    site.write('tag.html', pageWith([`${INSTALLED}/dist/scorpion-solitaire.js`]));
    const { record } = await assertWins('tag.html');
    const verdicts = await site.evaluate(`
        import { replay } from 'scorpion-solitaire/rules';
        const record = ${JSON.stringify(record)};
        const short = { ...record, moves: record.moves.replace(/ [^ ]+$/, '') };
        console.log(replay(record).won, replay(short).won);`);
    assert.equal(verdicts, 'true false');
  });

  it('plays from file://', async () => {
    const path = site.write('file.html', pageWith([`${INSTALLED}/dist/scorpion-solitaire.js`]));
    await assertWins(pathToFileURL(path).href);
  });

  for (const [how, code] of Object.entries({
    'a bare import': `import 'scorpion-solitaire';`,
    'an import of the class': `import { ScorpionSolitaire } from 'scorpion-solitaire'; window.Game = ScorpionSolitaire;`,
    'an import of the one file': `import 'scorpion-solitaire/dist/scorpion-solitaire.js';`,
  })) {
    it(`plays through a bundler, from ${how}`, async () => {
      await bundle('app', code);
      site.write('app.html', pageWith(['app.bundle.js']));
      await assertWins('app.html');
    });
  }

  it('plays through a bundler from the lazy entry, which leaves the game to a later chunk', async () => {
    const { metafile } = await build({
      entryPoints: [site.write('lazy.js', `import 'scorpion-solitaire/lazy';`)],
      outdir: join(site.folder, 'chunks'),
      bundle: true,
      splitting: true,
      format: 'esm',
      metafile: true,
    });
    const [, first] = Object.entries(metafile.outputs).find(([path]) => path.endsWith('/lazy.js'));
    assert.deepEqual(
      Object.keys(first.inputs).filter((path) => !/lazy|box/.test(path)),
      [],
    );
    const languages = first.imports.flatMap(
      ({ path }) => /\/(\w\w)-\w+\.js$/.exec(path)?.[1] ?? [],
    );
    assert.deepEqual(
      languages.map((tag) => `${tag}.js`),
      readdirSync(join(site.folder, INSTALLED, 'dist/locales')),
    );

    site.write(
      'lazy.html',
      `${pageWith([], 'de')}<script type="module" src="chunks/lazy.js"></script>`,
    );
    await assertWins('lazy.html');
    await visitor.untilShown('Zurück');
  });

  it("is written as the bare tag by Lit's server renderer", async () => {
    const printed = await site.evaluate(`
        import { render } from '@lit-labs/ssr';
        import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
        import { html } from 'lit';
        import 'scorpion-solitaire';
        console.log(await collectResult(render(html\`<scorpion-solitaire deal="5"></scorpion-solitaire>\`)));`);
    assert.match(printed, /<scorpion-solitaire deal="5"><\/scorpion-solitaire>/);
  });

  it('bundles the rules and the solver without Lit or the elements', async () => {
    const inputs = await bundle(
      'server',
      `export * from 'scorpion-solitaire/rules'; export * from 'scorpion-solitaire/solver';`,
    );
    const others = inputs.filter((path) => !/dist\/lib\/(rules|solver)\//.test(path));
    assert.deepEqual(
      others.map((path) => path.split('/').at(-1)),
      ['server.js'],
    );
  });

  it('takes a language as a script', () =>
    assertGerman([`${INSTALLED}/dist/scorpion-solitaire.js`, `${INSTALLED}/dist/locales/de.js`]));

  for (const entry of ['locales/de', 'locales/de.js']) {
    it(`takes a language as an import of ${entry}`, async () => {
      await bundle('german', `import 'scorpion-solitaire/${entry}'; import 'scorpion-solitaire';`);
      await assertGerman(['german.bundle.js']);
    });
  }

  it('imports every entry in Node', async () => {
    const printed = await site.evaluate(`
        import { ScorpionSolitaire } from 'scorpion-solitaire';
        import 'scorpion-solitaire/jsx';
        import 'scorpion-solitaire/lazy';
        import 'scorpion-solitaire/locales/de';
        import { deal, variants } from 'scorpion-solitaire/rules';
        import { solve } from 'scorpion-solitaire/solver';
        console.log(typeof ScorpionSolitaire, solve(deal(variants.scorpion, 5)).verdict);`);
    assert.equal(printed, 'function winnable');
  });

  for (const condition of ['worker', 'workerd', 'edge-light']) {
    it(`imports every entry under the ${condition} condition, with no DOM and no Node`, async () => {
      const entry = site.write(
        'worker.js',
        `import { ScorpionSolitaire } from 'scorpion-solitaire';
          import 'scorpion-solitaire/lazy';
          import 'scorpion-solitaire/locales/de';
          import { verifyWin } from 'scorpion-solitaire/solver';
          const { valid } = verifyWin(${JSON.stringify(WIN)}, { variant: 'scorpion', deal: 5 });
          globalThis.answer = typeof ScorpionSolitaire + ' ' + valid;`,
      );
      const { outputFiles } = await build({
        entryPoints: [entry],
        bundle: true,
        write: false,
        platform: 'neutral',
        conditions: [condition, 'browser'],
      });
      assert.doesNotMatch(outputFiles[0].text, /customElements/);
      const scope = {};
      runInNewContext(outputFiles[0].text, scope);
      assert.equal(scope.answer, 'function true');
    });
  }

  it('runs the example, and a win reaches its leaderboard', async (context) => {
    const example = await startExample(`${INSTALLED}/example/server.js`, site.folder);
    context.after(example.stop);
    await visitor.open(example.url);
    await visitor.page.locator('#player').fill('Player');
    await visitor.page.keyboard.press('Enter');
    await visitor.page.waitForSelector('#sign-out:not([hidden])');
    await visitor.withGame(async (game) => {
      for (const move of (await game.solve()).moves.split(' ')) game.move(move);
    });
    await visitor.page.waitForSelector('#scores td::-p-text(Player)');
    assert.deepEqual(visitor.errors, []);
  });

  it("runs the API page's example", async () => {
    assert.equal(await site.evaluate(snippet('docs/api.md', 'The rules', 'js')), 'true');
  });

  it('points CDNs and editors at files that it has', async () => {
    const printed = await site.evaluate(`
        import { existsSync, readFileSync } from 'node:fs';
        const read = (path) => JSON.parse(readFileSync('${INSTALLED}/' + path));
        const { unpkg, jsdelivr, customElements } = read('package.json');
        const paths = [unpkg, jsdelivr, read(customElements).modules[0].path];
        console.log(paths.map((path) => existsSync('${INSTALLED}/' + path)).join());`);
    assert.equal(printed, 'true,true,true');
  });
});
