import { expect } from '@open-wc/testing';
import { heardOf, mount, play } from '../support/game.js';
import { winByHints } from '../support/hints.js';
import { referenceGames, VARIANT_IDS } from '../support/rules.js';

/** Between them, these have every kind of move, stock and layout. */
const HINTED = [
  'scorpion-head',
  'scorpion-tail',
  'scorpion-towers',
  'chelicera',
  'yukon',
  'spider-1-suit',
  'spiderette',
  'simple-simon',
];

describe('a hint, followed again and again,', () => {
  for (const variant of HINTED) {
    it(`wins ${variant}, and never loops`, async () => {
      const game = await mount({ variant, deal: '2027-01-15' });
      await winByHints(game);
      expect(game.game.moveCount).to.be.at.most(variant.startsWith('spider') ? 400 : 200);
      expect(game.statistics[variant].won).to.equal(1);
    });
  }
});

describe('scorpion-stuck', () => {
  it('never fires on the way to a win', async () => {
    const game = await mount({ deal: 1 });
    for (const variant of VARIANT_IDS) {
      for (const { deal, moves } of (await referenceGames(variant)).filter(({ won }) => won)) {
        game.load({ version: 1, variant, deal, stockDeal: 'any-time', moves: '' });
        await play(game, moves);
        expect(game.game.status, `${variant} ${deal}`).to.equal('won');
      }
    }
    expect(heardOf(game, 'stuck')).to.eql([]);
  });
});
