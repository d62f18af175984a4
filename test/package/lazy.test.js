import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';
import { Publisher } from './support/publisher.js';
import { WIN } from './support/visitor.js';

const GAME = '<scorpion-solitaire deal="5"></scorpion-solitaire>';
const FAR = '<div style="height: 5000px"></div>';

describe('the lazy script, from another origin', () => {
  const publisher = new Publisher();
  const { visitor } = publisher;
  const script = (attributes = '') =>
    `<script ${attributes} src="${publisher.origin}/lazy/scorpion-solitaire.js"></script>`;
  const frames = () =>
    visitor.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  const scrollToEnd = () => visitor.page.evaluate(() => scrollTo(0, 1e6));

  before(() => publisher.start());
  after(() => publisher.stop());

  for (const [how, source] of Object.entries({
    'its origin': () => publisher.origin,
    'a nonce': () => "'nonce-abc'",
  })) {
    it(`plays to a win under a strict policy that allows ${how}`, async () => {
      const policy = `default-src 'none'; script-src ${source()}; require-trusted-types-for 'script'; trusted-types lit-html`;
      await publisher.show(script('nonce="abc"') + GAME, { policy });
      await visitor.untilDealt();
      assert.equal((await visitor.win())?.record.moves, WIN.moves);
      await visitor.untilShown('You won');
      assert.deepEqual(visitor.errors, []);
    });
  }

  it('also runs as a module, and twice', async () => {
    await publisher.show(script('type="module"') + script() + GAME);
    await visitor.untilDealt();
    assert.deepEqual(visitor.errors, []);
    assert.equal(publisher.requests.filter((path) => path.includes('whole-game')).length, 1);
  });

  it('asks for nothing until the game is near, and keeps what was set meanwhile', async () => {
    await publisher.show(`<html lang="de-AT">${script()}${FAR}${GAME}`);
    await visitor.page.$eval('scorpion-solitaire', (game) => (game.variant = 'wasp'));
    await frames();
    assert.deepEqual(publisher.requests, ['/lazy/scorpion-solitaire.js']);

    await scrollToEnd();
    await visitor.untilDealt();
    await visitor.untilShown('Zurück');
    assert.equal(await visitor.withGame(({ game }) => game.variant), 'wasp');
    await visitor.withGame((game) => game.hint());
    await visitor.withGame((game) => game.run('settings'));
    await visitor.untilFound('dialog input');
    assert.deepEqual(publisher.requests.slice(1).sort(), [
      '/lazy/locales/de.js',
      '/lazy/whole-game.js',
    ]);
  });

  it('fetches a game far down the page for a link to it, and shows it', async () => {
    await publisher.show(script() + FAR + GAME, { fragment: '#scorpion=wasp/617' });
    await visitor.untilDealt();
    const seen = await visitor.withGame((game) => [
      game.game.deal,
      game.getBoundingClientRect().top < innerHeight / 2,
    ]);
    assert.deepEqual(seen, [617, true]);
  });

  it('has a head start inside a scrolling container', async () => {
    const before = '<div style="height: 700px"></div>';
    await publisher.show(`${script()}<main style="height: 300px; overflow: auto">${before}${GAME}`);
    await visitor.untilDealt();
    assert.equal(await visitor.page.$eval('main', ({ scrollTop }) => scrollTop), 0);
  });

  it('fetches each language that is needed later, and none that it lacks', async () => {
    await publisher.show(script() + GAME);
    await visitor.untilDealt();
    const tags = readdirSync(join(ROOT, 'dist/locales')).map((name) => basename(name, '.js'));
    await visitor.withGame((game) => (game.lang = 'sv'));
    for (const tag of tags) {
      await visitor.page.$eval('scorpion-solitaire', (game, tag) => (game.lang = tag), tag);
      await visitor.untilFound(`[lang="${tag}"]`);
    }
    assert.deepEqual(
      publisher.requests.filter((path) => path.includes('locales')),
      tags.map((tag) => `/lazy/locales/${tag}.js`),
    );
  });

  it('finds a game that a component defined later puts in its shadow root', async () => {
    await publisher.show(`${script()}<games-page></games-page>`);
    await visitor.page.evaluate((html) => {
      class GamesPage extends HTMLElement {
        root = this.attachShadow({ mode: 'open' });
        connectedCallback() {
          setTimeout(() => (this.root.innerHTML = html));
        }
      }
      customElements.define('games-page', GamesPage);
    }, GAME);
    await visitor.until(() => document.querySelector('games-page').root.firstChild?.game);
  });

  it('reserves the very box that the game takes, wherever a page puts it', async () => {
    const places = [
      GAME,
      `<div style="width: 200px">${GAME}</div>`,
      `<div style="width: 100px">${GAME}</div>`,
      `<div style="display: flex; height: 333px">${GAME}<p>Beside</p></div>`,
      `<div style="display: grid; grid-template-columns: 1fr 2fr">${GAME}${GAME}</div>`,
      `<div style="width: fit-content">${GAME}</div>`,
      `<dialog open style="position: static">${GAME}</dialog>`,
      `<div class="layered">${GAME}</div>`,
      '<scorpion-solitaire style="max-height: 300px; padding: 9px"></scorpion-solitaire>',
      '<scorpion-solitaire hidden></scorpion-solitaire>',
      '<scorpion-solitaire toolbar="none"><p slot="win">Well done</p></scorpion-solitaire>',
    ];
    const styles = '<style>@layer site { .layered > * { width: 50%; height: 444px } }</style>';
    await publisher.show(script() + styles + FAR + places.join(''));
    const boxes = () =>
      visitor.page.$$eval('scorpion-solitaire', (games) =>
        games.map((game) => [game.offsetTop, game.offsetWidth, game.offsetHeight].join(' ')),
      );
    const reserved = await boxes();
    await scrollToEnd();
    await visitor.untilDealt();
    await frames();
    assert.deepEqual(await boxes(), reserved);
  });

  for (const path of ['lazy/scorpion-solitaire.js', 'scorpion-solitaire.js']) {
    it(`moves nothing on the page, with ${path} in its head, under a strict policy`, async () => {
      await publisher.show(
        `<script src="${publisher.origin}/${path}"></script><h1>Today</h1>
        <table width="200"><td><scorpion-solitaire></scorpion-solitaire></table><p>${'After. '.repeat(500)}</p>`,
        { policy: `default-src 'none'; script-src ${publisher.origin}` },
      );
      await visitor.untilDealt();
      await frames();
      const shift = await visitor.page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((total, { value }) => total + value, 0);
      });
      assert.ok(shift < 0.01, `The layout shift was ${shift}.`);
    });
  }
});
