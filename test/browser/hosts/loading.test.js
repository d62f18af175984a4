import { expect } from '@open-wc/testing';
import { card, listen } from '../support/game.js';
import {
  addScript,
  BUILT_FILE,
  expectAllInside,
  expectDrag,
  GAME,
  openGame,
  openPage,
  SCRIPT,
  shown,
  snippetOf,
} from './support/page.js';

const OTHER_ORIGIN = `http://127.0.0.1:${location.port}`;

describe('the built file', () => {
  for (const [how, head, tail = ''] of [
    ['before the element', SCRIPT],
    ['after the element', '', SCRIPT],
    ['deferred', `<script defer src="${BUILT_FILE}"></script>`],
    ['async', `<script async src="${BUILT_FILE}"></script>`],
    ['as a module', `<script type="module" src="${BUILT_FILE}"></script>`],
    ['from another origin', `<script src="${OTHER_ORIGIN}${BUILT_FILE}"></script>`],
    ['twice', SCRIPT, `<script type="module" src="${BUILT_FILE}?again"></script>`],
  ]) {
    it(`deals when loaded ${how}`, async () => {
      const { page, game } = await openGame(GAME + tail, { head });
      expectAllInside(game);
      expect(page.heard.map(({ type }) => type)).to.eql(['start']);
      expect(page.warnings).to.eql([]);
    });
  }

  it('leaves a game in progress alone when it is loaded again', async () => {
    const { page, game } = await openGame();
    await expectDrag(game);
    await addScript(page);
    await expectDrag(game, 't3:7>t5');
    expect(page.heard.map(({ type }) => type)).to.eql(['start', 'move', 'move']);
  });

  it('requests nothing else', async () => {
    const { page, game } = await openGame();
    await game.hint();
    await expectDrag(game);
    const files = page.performance
      .getEntriesByType('resource')
      .map(({ name }) => name.split('/').pop());
    // WebKit does not list a script that it has in memory from an earlier test.
    expect(files.filter((name) => name !== 'scorpion-solitaire.js')).to.eql(['witness.js']);
  });
});

describe('an element that is there before the script', () => {
  it('takes up the properties that were set on it', async () => {
    const page = await openPage('<scorpion-solitaire></scorpion-solitaire>', { head: '' });
    const game = page.document.querySelector('scorpion-solitaire');
    const heard = listen(game);
    Object.assign(game, { variant: 'wasp', deal: 5, messages: { undo: 'Oops' } });
    await addScript(page);
    await shown(game);

    expect(heard).to.eql([
      { type: 'start', variant: 'wasp', deal: 5, date: null, difficulty: null, reason: 'new' },
    ]);
    expect(game.shadowRoot.textContent).to.contain('Oops');
    await expectDrag(game);
    game.variant = 'yukon';
    await shown(game);
    expect(game.game.variant).to.equal('yukon');
  });

  it('takes up statistics that were assigned to it, and goes on counting', async () => {
    const page = await openPage(GAME, { head: '' });
    const game = page.document.querySelector('scorpion-solitaire');
    game.statistics = { scorpion: { played: 7, won: 3 } };
    await addScript(page);
    await shown(game);
    await expectDrag(game);
    expect(game.statistics.scorpion).to.include({ played: 8, won: 3 });
  });

  for (const width of [110, 200, 700]) {
    it(`keeps its size at ${width} px, with the style that the docs give`, async () => {
      const head = `<style>${await snippetOf('/docs/frameworks.md', 'css')}</style>`;
      const page = await openPage(`<div style="width: ${width}px">${GAME}</div>`, { head });
      const game = page.document.querySelector('scorpion-solitaire');
      const reserved = game.getBoundingClientRect();
      await addScript(page);
      await shown(game);
      expect(card(game, '5H')).to.exist;
      expect(game.offsetWidth).to.be.closeTo(reserved.width, 1);
      expect(game.offsetHeight).to.be.closeTo(reserved.height, 1);
    });
  }
});
