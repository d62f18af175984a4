import { expect } from '@open-wc/testing';
import { LAST_THREE, THREE_FROM_WIN } from '../../support/positions.js';
import { closeDialog, toggleSetting } from '../support/controls.js';
import {
  dialog,
  heardOf,
  mount,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { setVisible, stopTime } from '../support/stubs.js';

describe('the clock', () => {
  let game, pass;

  beforeEach(async () => {
    game = await mount({ 'start-position': THREE_FROM_WIN });
    pass = stopTime();
  });

  it('stands still while Finish plays, and goes on if that is stopped', async () => {
    await play(game, LAST_THREE[0]);
    pass(5);
    expect(game.run('finish')).to.equal(true);
    pass(30);
    game.run('stop');
    pass(2);
    expect(game.game).to.include({ status: 'playing', seconds: 7 });
  });

  it('starts at the first move, and stops at the win', async () => {
    pass(30);
    await play(game, LAST_THREE[0]);
    pass(12);
    await play(game, LAST_THREE.slice(1));
    pass(30);
    expect([game.game.seconds, heardOf(game, 'win')[0].seconds]).to.eql([12, 12]);
  });

  it('adds nothing for ten minutes hidden', async () => {
    await play(game, LAST_THREE[0]);
    pass(5);
    setVisible(document, false);
    pass(600);
    setVisible(document, true);
    pass(2);
    expect(game.game.seconds).to.equal(7);
  });

  it('adds nothing while the element is detached', async () => {
    const { parentElement } = game;
    await play(game, LAST_THREE[0]);
    pass(5);
    game.remove();
    pass(600);
    parentElement.append(game);
    pass(2);
    await settled(game);
    expect(game.game).to.include({ seconds: 7, moveCount: 1 });
  });

  for (const [how, hide, show] of [
    [
      'the Rules are open',
      () => game.run('rules') && until(() => dialog(game)),
      () => closeDialog(game),
    ],
    ['it is paused', () => game.run('pause'), () => game.run('resume')],
    [
      'its parent is hidden',
      () => (game.parentElement.hidden = true),
      () => (game.parentElement.hidden = false),
    ],
    [
      'its parent is invisible',
      () => (game.parentElement.style.visibility = 'hidden'),
      () => (game.parentElement.style.visibility = ''),
    ],
    [
      'it is scrolled out of view',
      () => (game.parentElement.style.marginTop = '3000px'),
      () => (game.parentElement.style.marginTop = ''),
    ],
    [
      'it is in a closed dialog',
      () => game.parentElement.appendChild(document.createElement('dialog')).append(game),
      () => game.parentElement.show(),
    ],
  ]) {
    it(`stands still while ${how}`, async () => {
      const runs = () => {
        const { seconds } = game.game;
        pass(1);
        return game.game.seconds > seconds;
      };
      await play(game, LAST_THREE[0]);
      await hide();
      await until(() => !runs());
      const { seconds } = game.game;
      pass(600);
      await show();
      await until(runs);
      expect(game.game.seconds).to.equal(seconds + 1);
    });
  }

  it('carries on through undo and restart, and not into a new game', async () => {
    await play(game, LAST_THREE[0]);
    game.undo();
    pass(5);
    game.restart();
    pass(5);
    expect(game.game.seconds).to.equal(10);
    await game.newGame({ deal: 5 });
    pass(5);
    expect(game.game.seconds).to.equal(0);
  });

  it('ticks in the status line, and never speaks', async () => {
    await play(game, LAST_THREE[0]);
    const said = spoken(game);
    pass(3725);
    await until(() => shownText(game).includes('1:02:05'));
    expect(spoken(game)).to.equal(said);
  });

  it('can be hidden, and still runs', async () => {
    await play(game, LAST_THREE[0]);
    expect(shownText(game)).to.contain('0:00');
    await toggleSetting(game, 'hideClock');
    pass(9);
    expect(shownText(game)).not.to.match(/\d:\d\d/);
    expect(game.game.seconds).to.equal(9);
  });
});
