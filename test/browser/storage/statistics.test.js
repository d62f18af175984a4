import { expect } from '@open-wc/testing';
import { DEAL_5_WIN, mount, play } from '../support/game.js';
import { VARIANT_IDS } from '../support/rules.js';
import { stub } from '../support/stubs.js';
import { openTab, reload } from '../support/tab.js';

const BLANK = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: null,
  fewestMoves: null,
  bestScore: null,
};

async function winDeal5(game) {
  await game.newGame({ deal: 5 });
  await play(game, DEAL_5_WIN);
}

describe('statistics', () => {
  it('start blank for every variant', async () => {
    expect((await mount()).statistics).to.eql(
      Object.fromEntries(VARIANT_IDS.map((id) => [id, BLANK])),
    );
  });

  it('can be backed up and assigned, and share no object with the page', async () => {
    const [game, other] = [await mount(), await mount()];
    await winDeal5(game);
    const backup = JSON.parse(JSON.stringify(game.statistics));
    other.statistics = backup;
    backup.scorpion.won = other.statistics.scorpion.won = 99;
    expect(other.statistics).to.eql(game.statistics);
  });

  it('refuse bad data by name, and stay as they were', async () => {
    const game = await mount();
    await play(game, 'deal');
    expect(() => (game.statistics = { wasp: { won: 'many' } })).to.throw(TypeError, 'wasp.won');
    expect(game.statistics.scorpion.played).to.equal(1);
  });
});

describe('the log of results', () => {
  it('is parsed once at the start, and not again for a move or a question', async () => {
    const first = await openTab({});
    await winDeal5(first);
    await first.newGame({ deal: 6 });
    const log = localStorage['scorpion-solitaire:v3:history'];
    const parsed = [];
    const game = await reload(first, (view) =>
      stub(view.JSON, 'parse', { value: (text) => (parsed.push(text), JSON.parse(text)) }),
    );
    await play(game, 'deal');
    expect(game.history).to.have.length(1);
    expect(parsed.filter((text) => text === log)).to.have.length(1);
  });
});
