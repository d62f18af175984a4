import { expect } from '@open-wc/testing';
import { command, noticeButton } from '../support/controls.js';
import { DEAL_5_WIN, find, mount, play, settled, shownText, spoken } from '../support/game.js';

const SETUP = { deal: 5, controls: '-new', saving: 'off' };

/** A game with one move, into which comes another device's game of the same cards. */
async function meet(movesElsewhere) {
  const other = await mount(SETUP);
  await play(other, movesElsewhere);
  const game = await mount(SETUP);
  await play(game, 'deal');
  game.importData(other.exportData());
  await settled(game);
  return game;
}

describe('another game of the same cards', () => {
  for (const [moves, words] of [
    [DEAL_5_WIN.slice(0, 25), 'further on: 25 moves'],
    [DEAL_5_WIN, 'already won with these cards: 53 moves'],
  ]) {
    it(`is told of as "${words}", outlasts a move, and opens with one press`, async () => {
      const game = await meet(moves);
      expect(spoken(game)).to.contain(words);
      game.undo();
      await settled(game);
      expect(shownText(game)).to.contain(words);
      noticeButton(game).click();
      await settled(game);
      expect([game.game.moveCount, find(game, '.notice')]).to.eql([moves.length, null]);
    });
  }

  it('is not offered again once the player has closed the notice', async () => {
    const game = await meet(DEAL_5_WIN);
    find(game, '.notice [data-command=close]').click();
    game.undo();
    await settled(game);
    expect(find(game, '.notice')).to.equal(null);
  });

  it('is not offered after Play again', async () => {
    const game = await mount({ deal: '2027-01-01', saving: 'off' });
    await play(game, (await game.solve()).moves);
    await command(game, 'again');
    expect([game.game.moveCount, shownText(game).includes('already won')]).to.eql([0, false]);
  });

  it('is declined by the first move of a game that begins again', async () => {
    const game = await mount(SETUP);
    await play(game, DEAL_5_WIN);
    await game.newGame({ deal: 5 });
    await settled(game);
    expect(shownText(game)).to.contain('already won');
    await play(game, 'deal');
    expect(find(game, '.notice')).to.equal(null);
  });
});
