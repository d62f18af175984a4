import { expect } from '@open-wc/testing';
import { run, THREE_FROM_WIN, withRest } from '../../support/positions.js';
import { command, showSolution } from '../support/controls.js';
import {
  button,
  dialog,
  find,
  heardOf,
  mount,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { stopTimers } from '../support/stubs.js';

const MINUTE = 60_000;

describe('Finish', () => {
  it('is offered once every card is face up, and plays to a win that counts', async () => {
    const position = withRest(
      `t1: ${run('C', 'K', '3')}; t2: ${run('D')}; t3: ${run('H')}; t4: ${run('S', 'K', '2')}; t5: <AC> AS; t6: 2C`,
    );
    const game = await mount({ 'start-position': position });
    expect(button(game, 'finish')).not.to.exist;
    await play(game, 't5>t4');
    expect(getComputedStyle(find(game, '.status')).opacity).to.equal('1');
    expect(spoken(game)).to.contain('The rest is routine. The Finish button');
    const pass = stopTimers();
    await command(game, 'finish');
    pass(MINUTE);
    await settled(game);
    expect(heardOf(game, 'win')[0]).to.include({
      moveCount: 3,
      assisted: false,
      autoplayed: false,
    });
    expect(game.statistics.scorpion.won).to.equal(1);
  });

  it('plays Ace-up foundations out', async () => {
    const position = withRest(
      `t1: ${run('C', 'K', 'J')}; t2: KS; f1: AC 2C 3C 4C 5C 6C 7C 8C 9C TC; f2: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS; f3: ${run('H').split(' ').reverse().join(' ')}; f4: ${run('D').split(' ').reverse().join(' ')}`,
    );
    const game = await mount({ variant: 'russian', 'start-position': position });
    const pass = stopTimers();
    await command(game, 'finish');
    pass(MINUTE);
    expect(game.game).to.include({ status: 'won', moveCount: 4 });
  });
});

describe('Show solution', () => {
  it('first warns of what it costs, and costs nothing until that is confirmed', async () => {
    const game = await mount();
    await command(game, 'solution');
    await command(game, 'solution');
    expect(shownText(game)).to.contain('not count as a win').and.not.contain('streak');
    // A search that was already under way would end before this one.
    await game.solve();
    expect(game.save()).to.include({ moves: '', assisted: false, autoplayed: false });
  });

  it('names the streak of wins that it would end', async () => {
    const game = await mount();
    game.statistics = { scorpion: { played: 3, won: 3, streak: 3, bestStreak: 3 } };
    await command(game, 'solution');
    expect(shownText(game)).to.contain('streak of 3 wins will end');
  });

  it('plays to a win that is marked, and is not counted', async () => {
    const game = await mount({ 'start-position': THREE_FROM_WIN });
    const pass = stopTimers();
    await showSolution(game);
    await until(() => game.game.moveCount);
    pass(MINUTE);
    await settled(game);
    expect(dialog(game)).to.exist;
    expect(heardOf(game, 'win')[0]).to.include({ assisted: true, autoplayed: true });
    expect(game.statistics.scorpion).to.include({ won: 0, streak: 0, bestSeconds: null });
  });

  for (const [how, stop] of Object.entries({
    Stop: (game) => command(game, 'stop'),
    Escape: (game) => press(game, 'Escape'),
    'an undo': (game) => game.undo(),
    'a new game': (game) => game.newGame({ deal: 5 }),
  })) {
    it(`is stopped by ${how}`, async () => {
      const game = await mount();
      const pass = stopTimers();
      focusBoard(game);
      await showSolution(game);
      await until(() => game.game.moveCount);
      pass(2000);
      await settled(game);
      expect(game.game.moveCount).to.be.above(1);
      await stop(game);
      const { moveCount } = game.game;
      pass(MINUTE);
      await settled(game);
      expect(game.game.moveCount).to.equal(moveCount);
      expect(button(game, 'stop')).not.to.exist;
    });
  }

  it('says so when there is none', async () => {
    const game = await mount({ deal: 1 });
    await showSolution(game);
    await until(() => /No win is left/.test(shownText(game)));
    expect(game.save()).to.include({ moves: '', autoplayed: false });
  });
});
