import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { afterFrames, DEAL_5_WIN, dialog, mount, play, settled } from '../support/game.js';
import { clickTool, closeDialog } from '../support/controls.js';
import { stub } from '../support/stubs.js';

/** Gives Android's Back button, which says whether the page kept the press to itself. */
function backButton() {
  const watching = [];
  stub(window, 'CloseWatcher', {
    value: class extends CloseWatcher {
      constructor() {
        super();
        watching.push(this);
      }
    },
  });
  return async (game) => {
    let closed = false;
    for (const watcher of watching.toReversed()) {
      watcher.addEventListener('close', () => (closed = true));
      if (!closed) watcher.requestClose();
    }
    await settled(game);
    return closed;
  };
}

const titleOf = (game) => dialog(game)?.ariaLabel;

describe('the Back button', () => {
  it('closes one layer at each press, and only then leaves the page', async () => {
    const back = backButton();
    const game = await mount();
    await play(game, DEAL_5_WIN);
    await clickTool(game, 'stats');
    expect(titleOf(game)).to.equal('Statistics');
    expect([await back(game), titleOf(game)]).to.eql([true, 'You won!']);
    expect([await back(game), titleOf(game)]).to.eql([true, undefined]);
    expect(await back(game)).to.equal(false);
  });

  for (const [how, close] of Object.entries({
    'the dialog is closed': closeDialog,
    'the game is removed': (game) => game.remove(),
  })) {
    it(`leaves the page once ${how}`, async () => {
      const back = backButton();
      const game = await mount();
      await clickTool(game, 'rules');
      await close(game);
      expect(await back(game)).to.equal(false);
    });
  }

  for (const [how, leave] of Object.entries({
    'focus is in the page': (game, field) => field.focus(),
    'the game is hidden': (game) => (game.hidden = true),
  })) {
    it(`leaves Escape to the page’s own modal while ${how}`, async () => {
      const game = await mount({ deal: 5 }, '<dialog><input /></dialog>');
      const modal = game.parentElement;
      modal.showModal();
      await settled(game);
      await clickTool(game, 'rules');
      leave(game, modal.querySelector('input'));
      await afterFrames();
      await sendKeys({ press: 'Escape' });
      await settled(game);
      expect([modal.open, titleOf(game)]).to.eql([false, 'How to play Scorpion']);
    });
  }

  it('is not missed in a browser that has no CloseWatcher', async () => {
    stub(window, 'CloseWatcher', { value: undefined });
    const game = await mount();
    await clickTool(game, 'rules');
    expect(dialog(game)).to.exist;
    await closeDialog(game);
    expect(dialog(game)).not.to.exist;
  });
});
