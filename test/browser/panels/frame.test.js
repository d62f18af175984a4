import { expect } from '@open-wc/testing';
import { english } from '../../../dist/lib/text/english.js';
import { itWith } from '../support/abilities.js';
import { command, commandsIn, DIALOGS, toggleSetting } from '../support/controls.js';
import { useViewport } from '../support/devices.js';
import {
  board,
  button,
  card,
  change,
  DEAL_5_WIN,
  dialog,
  find,
  findAll,
  focused,
  mount,
  NO_WELCOME,
  play,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { middleOf, tap } from '../support/mouse.js';
import { DEAL_5_LOSS, noticeOf, SCREENS } from '../support/screens.js';
import { setDate } from '../support/stubs.js';

const box = (element) => element.getBoundingClientRect();
const toolbarOf = (game) => find(game, '[part=toolbar]');
const isBelow = (game) => box(toolbarOf(game)).top >= box(board(game)).bottom - 1;

const SIZES = [
  [320, 552],
  [667, 359],
  [780, 580],
  [1100, 580],
];
const mountAt = (width, height, attributes) =>
  mount({ deal: 5, style: `width: ${width}px; height: ${height}px`, ...attributes });

describe('the toolbar', () => {
  itWith(
    'viewport',
    'lies at the bottom of an upright phone, and follows it as it turns',
    async () => {
      await useViewport(390, 844);
      const game = await mount();
      expect(isBelow(game)).to.equal(true);
      await command(game, 'settings');
      expect(box(dialog(game)).bottom).to.be.closeTo(box(toolbarOf(game)).top, 1);
      await useViewport(844, 390);
      await until(() => !isBelow(game));
    },
  );

  it('lies where the page says', async () => {
    const game = await mount({ deal: 5, toolbar: 'bottom' });
    expect(isBelow(game)).to.equal(true);
    await change(game, { toolbar: 'top' });
    expect(isBelow(game)).to.equal(false);
    await change(game, { toolbar: 'none' });
    expect(toolbarOf(game)).not.to.exist;
    game.run('rules');
    await settled(game);
    expect(dialog(game)).to.exist;
  });

  it('turns round for a left hand', async () => {
    const game = await mountAt(360, 560, { toolbar: 'bottom' });
    const hintIsRight = () => box(button(game, 'hint')).left > box(button(game, 'new')).left;
    expect(hintIsRight()).to.equal(true);
    await toggleSetting(game, 'leftHanded');
    expect(hintIsRight()).to.equal(false);
  });

  it('has six buttons at any width', async () => {
    const game = await mountAt(320, 552);
    for (const width of [320, 1100]) {
      game.style.width = `${width}px`;
      const shown = findAll(game, '[part=toolbar] button').filter((one) => one.checkVisibility());
      const labels = shown.map(({ textContent }) => textContent.trim());
      expect(labels).to.eql(['New', 'Daily', 'Undo', 'Redo', 'Hint', 'More']);
      expect(box(toolbarOf(game)).width, 'what a background spans').to.equal(width);
    }
  });

  it('has no More where all its buttons fit', async () => {
    const game = await mountAt(320, 552, { controls: 'undo rules settings' });
    expect(commandsIn(game, '[part=toolbar]')).to.eql(['undo', 'rules', 'settings']);
    expect(button(game, 'more')).not.to.exist;
  });

  it('unfolds More for the keyboard, and folds it on Escape', async () => {
    const game = await mountAt(360, 560);
    const first = find(game, '.menu button');
    button(game, 'more').focus();
    await press(game, 'Enter');
    expect(focused(game) === first).to.equal(true);
    await press(game, 'Escape');
    expect(focused(game).dataset.command).to.equal('more');
    expect(first.getClientRects()).to.have.length(0);
  });

  it('unfolds More within the element, wherever it lies', async () => {
    const game = await mount();
    await command(game, 'more');
    for (const toolbar of ['top', 'bottom']) {
      for (const [width, height] of SIZES) {
        await change(game, { toolbar, style: `width: ${width}px; height: ${height}px` });
        const [menu, outer] = [box(find(game, '.menu')), box(game)];
        const room = [menu.left - outer.left, outer.right - menu.right, menu.top - outer.top];
        expect(Math.min(...room, menu.width), `${toolbar}, ${width}`).to.be.above(0);
      }
    }
  });

  it('unfolds More over a sheet', async () => {
    const game = await mountAt(360, 560, { toolbar: 'bottom' });
    await DIALOGS.win(game);
    await tap(game, button(game, 'more'));
    await tap(game, button(game, 'settings'));
    expect(dialog(game).getAttribute('aria-label')).to.equal('Settings');
  });

  it('gives focus back to More after a dialog that was opened from under it', async () => {
    const game = await mountAt(360, 560);
    await tap(game, button(game, 'more'));
    await tap(game, button(game, 'rules'));
    await press(game, 'Escape');
    expect(focused(game).dataset.command).to.equal('more');
  });
});

describe('a click beside a dialog', () => {
  it('closes it, and leaves the keys working', async () => {
    const game = await mountAt(780, 560);
    await play(game, 'deal');
    await tap(game, button(game, 'new'));
    const { left, bottom } = box(game);
    await tap(game, [Math.round(left + 2), Math.round(bottom - 2)]);
    await press(game, 'u');
    expect([dialog(game), game.game.moveCount]).to.eql([null, 0]);
  });
});

describe('a message beside the table', () => {
  function expectWhole(game, message, table) {
    const [outer, more] = [box(message), box(button(game, 'more'))];
    expect(box(board(game)).toJSON()).to.eql(table);
    expect(outer.bottom).to.be.at.most(table.top);
    expect(outer.top >= more.bottom || outer.left >= more.right).to.equal(true);
    for (const part of message.querySelectorAll('p, button')) {
      expect(part.scrollHeight, part.textContent).to.be.at.most(part.clientHeight + 1);
      expect(box(part).top, part.textContent).to.be.at.least(outer.top - 1);
      expect(box(part).bottom, part.textContent).to.be.at.most(outer.bottom + 1);
      expect(box(part).right, part.textContent).to.be.at.most(outer.right + 1);
    }
  }

  for (const [width, height] of SIZES) {
    it(`is whole, clear of the board and the buttons, and moves neither at ${width}×${height}`, async () => {
      const game = await mountAt(width, height);
      const table = box(board(game)).toJSON();
      expectWhole(game, find(game, '.welcome'), table);
      focusBoard(game);
      await press(game, 'd');
      expect(commandsIn(game, '.notice')).to.eql(['dealAnyway', 'stopAsking']);
      expectWhole(game, noticeOf(game), table);
      await SCREENS['the notice of a lost game'](game);
      expectWhole(game, noticeOf(game), table);
    });
  }
});

describe('the first screen', () => {
  const welcomeOf = (game) => find(game, '.welcome');

  it('tells a screen reader the game and its goal, with the button', async () => {
    const game = await mount({ deal: 5 });
    const described = find(game, '.welcome button').ariaDescribedByElements;
    expect(described.map((part) => part.textContent).join(' ')).to.match(/Scorpion[^]*king to ace/);
  });

  it('names the game, its day and its goal, and goes with the first move', async () => {
    setDate(new Date(2027, 0, 15, 12));
    const game = await mount({ deal: 'daily' });
    expect(welcomeOf(game).innerText).to.match(/Scorpion Jan 15, 2027.*one suit, from king/s);
    await play(game, 'deal');
    expect(welcomeOf(game)).not.to.exist;
  });

  it('leads to the lesson, or else to the rules, and is not shown without either', async () => {
    const game = await mount();
    expect(commandsIn(game, '.welcome')).to.eql(['learn']);
    await change(game, { controls: '-learn' });
    expect(commandsIn(game, '.welcome')).to.eql(['rules']);
    await change(game, { controls: '-learn -rules' });
    expect(welcomeOf(game)).not.to.exist;
  });

  it('comes with each deal until the player has won', async () => {
    const game = await mount({ deal: 6 });
    await game.newGame({ deal: 5 });
    await settled(game);
    expect(welcomeOf(game)).to.exist;
    await play(game, DEAL_5_WIN);
    await game.newGame({ deal: 7 });
    await settled(game);
    expect(welcomeOf(game)).not.to.exist;
  });
});

describe('a notice', () => {
  it('is hidden while the game is paused', async () => {
    const game = await mount();
    await game.hint();
    await command(game, 'pause');
    expect(noticeOf(game)).not.to.exist;
    await command(game, 'resume');
    expect(noticeOf(game)).to.exist;
  });

  it('takes its own taps, and closes', async () => {
    const game = await mount();
    await game.hint();
    await settled(game);
    await tap(game, noticeOf(game).querySelector('p'));
    expect([game.game.moveCount, !!noticeOf(game)]).to.eql([0, true]);
    await tap(game, button(game, 'close'));
    expect(noticeOf(game)).not.to.exist;
  });

  it('asks before the solution is shown', async () => {
    const game = await mount();
    await command(game, 'solution');
    expect(game.game.moveCount).to.equal(0);
    await tap(game, noticeOf(game).querySelector('[data-command=solution]'));
    await until(() => game.game.moveCount > 0);
  });
});

describe('an element that runs below the fold', () => {
  it('shows a notice and the win in the window', async () => {
    const game = await mountAt(390, innerHeight * 3, { toolbar: 'bottom' });
    await game.hint();
    await settled(game);
    expect(box(noticeOf(game)).bottom).to.be.within(0, innerHeight);
    await DIALOGS.win(game);
    expect(box(dialog(game)).top).to.be.at.least(0);
    expect(box(dialog(game)).bottom).to.be.at.most(innerHeight + 1);
  });
});

describe('a modal <dialog>', () => {
  itWith('viewport', 'shows the whole toolbar on a phone', async () => {
    await useViewport(390, 664);
    const game = await mount({ deal: 5 }, '<dialog></dialog>');
    const modal = game.parentElement;
    modal.showModal();
    expect(modal.scrollHeight).to.equal(modal.clientHeight);
    expect(box(toolbarOf(game)).bottom).to.be.within(500, box(modal).bottom);
    modal.close();
  });
});

describe('the width', () => {
  it('is generous in a plain <dialog>, and within the window', async () => {
    const game = await mount({ deal: 5 }, '<dialog open></dialog>');
    expect(game.offsetWidth).to.be.above(Math.min(innerWidth - 100, 900));
    expect(box(game).right).to.be.at.most(innerWidth);
  });

  it('does not force a narrow grid wider', async () => {
    const game = await mount({ deal: 5 }, '<div style="display: grid; width: 310px"></div>');
    game.parentElement.appendChild(document.createElement('div')).append(game);
    expect(game.offsetWidth).to.equal(310);
  });
});

describe('Arabic', () => {
  it('runs the panels from the right, and the columns from the left', async () => {
    const game = await mount({ deal: 5, lang: 'ar' });
    game.messages = english;
    await settled(game);
    expect(box(button(game, 'new')).left).to.be.above(box(button(game, 'undo')).left);
    expect(box(card(game, '5H')).left).to.be.below(box(card(game, '9S')).left);
  });
});

describe('the status line', () => {
  it('reads 0% at the deal, and names the grade', async () => {
    const game = await mount({ difficulty: 'medium', ...NO_WELCOME });
    expect(shownText(game)).to.match(/Medium.* 0% done/);
  });

  it('names a deal by its number only where that is short', async () => {
    const game = await mount({ deal: 1234567890 });
    expect(shownText(game)).not.to.contain('1234567890');
    await change(game, { deal: 617 });
    expect(shownText(game)).to.contain('Deal 617');
  });

  it('offers the way back from a game that is not winnable', async () => {
    const game = await mount();
    game.settings = { showWinnable: true };
    await play(game, DEAL_5_LOSS.split(' ').slice(0, 4));
    await until(() => find(game, '.status button'));
    expect(find(game, '.status button').textContent).to.contain('Not winnable');
    await tap(game, middleOf(find(game, '.status button')));
    await until(() => game.game.moveCount < 4);
  });

  it('is all that a move changes around the board', async () => {
    const game = await mount();
    await play(game, 't1:4>t3');
    const observer = new MutationObserver((records) => changed.push(...records));
    const changed = [];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const part of findAll(game, '[part=toolbar], .status p:first-child')) {
      observer.observe(part, everything);
    }
    await play(game, 't3:7>t5');
    expect([...changed, ...observer.takeRecords()]).to.have.length(0);
    expect(shownText(game)).to.contain('2 moves');
  });
});

describe('a height that the page sets', () => {
  for (const height of [300, 900]) {
    it(`is filled exactly at ${height}px, also with display: block`, async () => {
      const game = await mount({ deal: 5, style: `display: block; height: ${height}px` });
      expect(find(game, '.layout').offsetHeight).to.equal(height);
    });
  }
});
