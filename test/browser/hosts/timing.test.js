import { expect } from '@open-wc/testing';
import { create, mount, place, settled } from '../support/game.js';
import { watchConsole } from '../support/stubs.js';
import { addScript, BUILT_FILE, openGame, openPage, SCRIPT, shown } from './support/page.js';

const LISTEN = `window.late = [];
  for (const type of ['start', 'error']) {
    document.querySelector('scorpion-solitaire').addEventListener('scorpion-' + type, () => late.push(type));
  }`;

describe('a script that comes after the element', () => {
  const game = '<scorpion-solitaire deal="5" deck="marked"></scorpion-solitaire>';
  for (const [how, head, body] of [
    ['inline', SCRIPT, `${game}<script>${LISTEN}</script>`],
    ['after the game’s own', '', `${game}${SCRIPT}<script>${LISTEN}</script>`],
    [
      'as a module',
      `<script type="module" src="${BUILT_FILE}"></script>`,
      `${game}<script type="module">${LISTEN}</script>`,
    ],
  ]) {
    it(`${how} hears the first error and the start`, async () => {
      const page = await openPage(body, { head });
      expect(page.late).to.eql(['error', 'start']);
    });
  }
});

describe('properties that were set before the upgrade', () => {
  for (const [name, call] of Object.entries({
    load: (game) => game.load({ version: 1, variant: 'yukon', deal: 3, moves: '' }),
    newGame: (game) => game.newGame({ variant: 'yukon', deal: 3 }),
    'later properties': (game) => Object.assign(game, { variant: 'yukon', deal: 3 }),
  })) {
    it(`give way to ${name}`, async () => {
      const page = await openPage('<scorpion-solitaire></scorpion-solitaire>', { head: '' });
      const game = page.document.querySelector('scorpion-solitaire');
      Object.assign(game, {
        variant: 'wasp',
        deal: 5,
        game: 'spider',
        statistics: { wasp: { played: 2 } },
      });
      const { define } = page.customElements;
      page.customElements.define = (tag, element) => {
        define.call(page.customElements, tag, element);
        if (tag === game.localName) call(game);
      };
      await addScript(page);
      await shown(game);
      expect(game.game).to.include({ variant: 'yukon', deal: 3 });
      expect([page.heard.length, game.statistics.wasp.played]).to.eql([1, 2]);
    });
  }
});

describe('a change and a call in one go', () => {
  it('take effect in that order', async () => {
    const game = await mount({ deal: 1 });
    game.deal = 5;
    expect(game.move('deal')).to.equal(true);
    await settled(game);
    expect(game.game).to.include({ deal: 5, moveCount: 1 });
  });

  it('make no move in the old game while the new one is being chosen', async () => {
    const game = await mount({ deal: 1 });
    game.deal = 'daily';
    expect(game.move('deal')).to.equal(false);
  });
});

describe('reading a property', () => {
  it('deals no game', async () => {
    const game = (await place()).appendChild(create({ deal: 5 }));
    const read = () => [
      game.statistics,
      game.settings,
      game.history,
      game.exportData(),
      game.save(),
    ];
    read();
    expect([game.game, game.heard]).to.eql([null, []]);
    await settled(game);
    game.deal = 6;
    read();
    expect([game.game.deal, game.heard.length]).to.eql([5, 1]);
  });
});

describe('assigning to a read-only member', () => {
  it('changes nothing, and warns in place of throwing', async () => {
    const logged = watchConsole();
    const game = await mount();
    Object.assign(game, { game: 'spider', history: 'long', updateComplete: false });
    expect([game.game.variant, game.history, await game.updateComplete]).to.eql([
      'scorpion',
      [],
      true,
    ]);
    expect(logged.warn).to.have.length(3);
  });
});

describe('a game that is won through one script tag', () => {
  it('is found again after a reload', async () => {
    const markup = '<scorpion-solitaire deal="2027-01-15" storage-key="won"></scorpion-solitaire>';
    const { game } = await openGame(markup);
    for (const move of (await game.solve()).moves.split(' ')) game.move(move);
    const { game: again } = await openGame(markup);
    expect(again.game).to.include({ status: 'won', moveCount: game.game.moveCount });
    expect(again.statistics.scorpion).to.include({ played: 1, won: 1 });
  });
});
