import { expect } from '@open-wc/testing';
import { chooseNewGame, command } from './support/controls.js';
import { button, DEAL_5_WIN, dialog, mount, play } from './support/game.js';
import { VARIANT_IDS } from './support/rules.js';
import { stopTime } from './support/stubs.js';

const BLANK = { played: 0, won: 0, streak: 0, bestStreak: 0, bestSeconds: null, fewestMoves: null };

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

  it('count a game once, from its first move, through undo and restart', async () => {
    const game = await mount({ deal: 6 });
    await game.newGame({ deal: 5 });
    expect(game.statistics.scorpion.played).to.equal(0);
    await play(game, 'deal');
    game.undo();
    await play(game, 't1:4>t3');
    game.restart();
    game.load(game.save());
    await play(game, 'deal');
    expect(game.statistics).to.deep.include({ scorpion: { ...BLANK, played: 1 }, wasp: BLANK });
  });

  it('keep the best time and the fewest moves', async () => {
    const game = await mount();
    const pass = stopTime();
    game.statistics = { scorpion: { played: 1, won: 1, bestSeconds: 100, fewestMoves: 60 } };
    for (const seconds of [200, 50, 70]) {
      await game.newGame({ deal: 5 });
      game.move(DEAL_5_WIN[0]);
      pass(seconds);
      await play(game, DEAL_5_WIN.slice(1));
    }
    expect(game.statistics.scorpion).to.eql({
      played: 4,
      won: 4,
      streak: 3,
      bestStreak: 3,
      bestSeconds: 50,
      fewestMoves: DEAL_5_WIN.length,
    });
  });

  it('end a streak when a started game is left, and not for one that was only seen', async () => {
    const game = await mount();
    await winDeal5(game);
    await game.newGame({ deal: 6 });
    await winDeal5(game);
    await game.newGame({ deal: 6 });
    await play(game, 'deal');
    await winDeal5(game);
    expect(game.statistics.scorpion).to.include({ played: 4, won: 3, streak: 1, bestStreak: 2 });
  });

  it('give back the game and its streak with Back to previous game', async () => {
    const game = await mount();
    await winDeal5(game);
    await game.newGame({ deal: 5 });
    await play(game, DEAL_5_WIN.slice(0, 4));
    const { position } = game.game;
    await chooseNewGame(game, { variant: 'wasp', number: 6 });
    expect(game.statistics.scorpion.streak).to.equal(0);
    await command(game, 'previous');
    expect(game.game).to.include({ variant: 'scorpion', position, moveCount: 4 });
    expect(button(game, 'previous')).not.to.exist;
    await play(game, DEAL_5_WIN.slice(4));
    expect(game.statistics.scorpion).to.include({ played: 2, won: 2, streak: 2 });
  });

  it('keep the way back through a second slip', async () => {
    const game = await mount();
    await play(game, 't1:4>t3');
    await chooseNewGame(game, { number: 6 });
    await chooseNewGame(game, { number: 7 });
    await command(game, 'previous');
    expect(game.game).to.include({ deal: 5, moveCount: 1 });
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

  it('are shown in their dialog', async () => {
    const game = await mount();
    game.statistics = {
      scorpion: {
        played: 1200,
        won: 7,
        streak: 2,
        bestStreak: 4,
        bestSeconds: 251,
        fewestMoves: 47,
      },
    };
    await command(game, 'stats');
    const figures = [...dialog(game).querySelectorAll('dd')].map(({ textContent }) =>
      textContent.trim(),
    );
    expect(figures).to.include.members(['1,200', '7', '2', '4', '4:11', '47']);
  });
});
