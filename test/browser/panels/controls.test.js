import { expect } from '@open-wc/testing';
import {
  clickTool,
  closeDialog,
  command,
  commandsIn,
  DIALOGS,
  toggleSetting,
} from '../support/controls.js';
import {
  button,
  card,
  change,
  DEAL_5_WIN,
  dialog,
  find,
  marked,
  mount,
  movesHeard,
  NO_WELCOME,
  pile,
  play,
  settled,
  shownText,
  typesOf,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { middleOf, mouseDown, mouseUp, moveMouse, tap } from '../support/mouse.js';
import { stopTimers } from '../support/stubs.js';

describe('the toolbar', () => {
  it('undoes, redoes and restarts by real clicks', async () => {
    const game = await mount();
    await play(game, 't1:4>t3 t3:7>t5');
    const counts = [];
    for (const name of ['undo', 'redo', 'restart', 'redo', 'redo']) {
      await clickTool(game, name);
      counts.push(game.game.moveCount);
    }
    expect(counts).to.eql([1, 2, 0, 1, 2]);
  });

  it('says which buttons have nothing to do', async () => {
    const game = await mount();
    const disabled = () =>
      ['undo', 'redo'].filter((name) =>
        button(game, name).matches(':disabled, [aria-disabled=true]'),
      );
    expect(disabled()).to.eql(['undo', 'redo']);
    await play(game, 'deal');
    expect(disabled()).to.eql(['redo']);
  });
});

describe('the status line', () => {
  it('shows the deal, moves, progress and time', async () => {
    const game = await mount({ deal: 617, controls: 'status' });
    await play(game, 'deal');
    expect(shownText(game)).to.match(
      new RegExp(`617.*\\b1 move\\b.*${game.game.progress}%.*0:\\d\\d`),
    );
  });
});

describe('controls', () => {
  for (const [controls, commands] of [
    ['none', []],
    ['status', []],
    ['variant', ['variant']],
    ['new restart undo redo', ['new', 'restart', 'undo', 'redo']],
    ['learn puzzles', ['learn', 'puzzles']],
    ['hint', ['hint', 'solution', 'review']],
    [
      'daily pause share rules stats settings',
      ['daily', 'pause', 'share', 'rules', 'stats', 'settings'],
    ],
  ]) {
    it(`"${controls}" offers ${commands.join(', ') || 'no button'}`, async () => {
      const game = await mount({ deal: 5, controls });
      expect([...new Set(commandsIn(game))]).to.have.members(commands);
      expect(/0 moves/.test(shownText(game))).to.equal(controls === 'status');
    });
  }

  it('"none" turns off the keys too', async () => {
    const game = await mount({ deal: 5, controls: 'none' });
    await play(game, 't1:4>t3 t3:7>t5');
    game.undo();
    const heard = game.heard.length;
    focusBoard(game);
    await press(game, 'u', 'r', 'h', '?');
    expect(typesOf(game.heard.slice(heard))).to.eql([]);
    expect([marked(game, 'hinted'), game.save().assisted]).to.eql([[], false]);
    expect(dialog(game)).not.to.exist;
  });

  it('"none" leaves moving, dealing and the methods', async () => {
    const game = await mount({ deal: 5, controls: 'none' });
    await tap(game, card(game, '5H'));
    await tap(game, pile(game, 'stock'));
    await command(game, 'dealAnyway');
    expect(movesHeard(game)).to.eql(['t1:4>t3', 'deal']);
    expect([game.undo(), game.redo(), await game.rewind()]).to.eql([true, true, true]);
    expect(await game.hint()).to.be.a('string');
  });

  for (const name of ['no moves left', 'win']) {
    it(`"none" leaves the ${name} dialog no command`, async () => {
      const game = await mount({ deal: 5, controls: 'none' });
      await DIALOGS[name](game);
      expect(dialog(game)).to.exist;
      expect(commandsIn(game)).to.eql([]);
    });
  }

  it('without variant, New Game offers no other variant', async () => {
    const game = await mount({ deal: 5, controls: 'new' });
    await command(game, 'new');
    expect(dialog(game).textContent).not.to.contain('Wasp');
  });

  it('without new, the variant dialog offers no deals', async () => {
    const game = await mount({ deal: 5, controls: 'variant' });
    await command(game, 'variant');
    expect(dialog(game).textContent).to.contain('Wasp');
    expect(dialog(game).textContent).not.to.match(/deal number|daily deal|difficulty/i);
  });

  it('without hint, no help from the solver is left', async () => {
    const game = await mount({ deal: 5, ...NO_WELCOME });
    await toggleSetting(game, 'showWinnable');
    await until(() => /Winnable/.test(shownText(game)));
    await change(game, { controls: 'new undo settings status' });
    expect(shownText(game)).not.to.match(/winnable|thinking/i);
    await command(game, 'settings');
    expect(find(game, '[name=showWinnable]')).not.to.exist;
    await closeDialog(game);
    await DIALOGS['no moves left'](game);
    expect(commandsIn(game, 'dialog')).to.have.members(['undo', 'newGame']);
  });

  it('takes away an open dialog that it no longer offers', async () => {
    const game = await mount();
    await command(game, 'new');
    await change(game, { controls: 'none' });
    expect(commandsIn(game)).to.eql([]);
  });
});

describe('holding Undo or Redo', () => {
  it('repeats it until the button is let go, and the release adds none', async () => {
    const game = await mount();
    await play(game, DEAL_5_WIN.slice(0, 10));
    const pass = stopTimers();
    for (const [name, moveCount] of [
      ['undo', 6],
      ['redo', 10],
    ]) {
      await moveMouse(middleOf(button(game, name)));
      await mouseDown();
      pass(900);
      await mouseUp();
      pass(900);
      await settled(game);
      expect(game.game.moveCount, name).to.equal(moveCount);
    }
    await tap(game, button(game, 'undo'));
    expect(game.game.moveCount).to.equal(9);
  });
});
