import { expect } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { useViewport } from '../support/devices.js';
import {
  board,
  button,
  card,
  dialog,
  findAll,
  focused,
  marked,
  movesHeard,
  play,
  settled,
  typesOf,
  until,
} from '../support/game.js';
import { cursor, cursorPile, focusBoard, press } from '../support/keys.js';
import { tap } from '../support/mouse.js';
import { mount } from './mount.js';

async function mountFocused(attributes, markup) {
  const game = await mount(attributes, markup);
  focusBoard(game);
  return game;
}

/** Presses each key, and gives where focus is after each. */
async function trail(game, keys) {
  const stops = [];
  for (const key of keys.split(' ')) {
    await press(game, key);
    stops.push(cursor(game));
  }
  return stops.join(' ');
}

describe('going round the board', () => {
  it('it is one tab stop', async () => {
    const game = await mount({ deal: 5, controls: 'none' }, '<div><input></div>');
    const after = game.parentElement.appendChild(document.createElement('input'));
    game.previousElementSibling.focus();
    await press(game, 'Tab');
    expect(cursor(game)).to.equal('TH');
    await press(game, 'ArrowRight', 'ArrowUp', 'Tab');
    expect(document.activeElement === after).to.equal(true);
    expect(findAll(game, '[tabindex="0"]').map((stop) => stop.getAttribute('card'))).to.eql(['KS']);
  });

  it('arrows, Home, End and P move focus', async () => {
    const game = await mountFocused();
    expect(
      await trail(game, 'ArrowUp ArrowRight ArrowRight ArrowLeft End Home ArrowDown Home p'),
    ).to.equal('9D 6D 6H 6D 9S TH stock TH JH');
  });

  itWith('viewport', 'focus is brought into view in a column that scrolls', async () => {
    await useViewport(600, 300);
    const position = withRest('t1: 7C; t2: ... 8C').replace(/[<>]/g, '');
    const game = await mountFocused({ 'start-position': position });
    await press(game, 'ArrowRight');
    const [stop, view] = [focused(game), board(game)].map((element) =>
      element.getBoundingClientRect(),
    );
    expect(stop.top).to.be.within(view.top, view.bottom - 20);
  });
});

describe('playing with keys', () => {
  it('Enter plays the card, focus follows it, and survives an undo', async () => {
    const game = await mountFocused();
    expect(await trail(game, '5 5 Enter')).to.equal('5S 5H 5H');
    expect([movesHeard(game), cursorPile(game)]).to.eql([['t1:4>t3'], 't3']);
    expect([await trail(game, 'u'), cursorPile(game)]).to.eql(['5H', 't1']);
    expect([await trail(game, 'r'), cursorPile(game)]).to.eql(['5H', 't3']);
  });

  it('Enter on the stock deals, and focus stays in the game', async () => {
    const game = await mountFocused();
    await press(game, 'ArrowDown', 'Enter');
    expect([movesHeard(game), cursorPile(game)]).to.eql([['deal'], 'stock']);
  });

  it('Space picks up, Escape cancels, and Space on another pile puts down', async () => {
    const game = await mountFocused();
    await press(game, '5', '5', ' ');
    expect([marked(game, 'aria-selected'), marked(game, 'target')]).to.eql([['5H'], ['6H']]);
    await press(game, 'Escape');
    expect([marked(game, 'aria-selected'), marked(game, 'target')]).to.eql([[], []]);
    await press(game, ' ', 'ArrowRight', ' ');
    expect(movesHeard(game)).to.eql([]);
    await press(game, 'ArrowRight', ' ');
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  it('D deals, H hints and ? opens the help', async () => {
    const game = await mountFocused();
    await press(game, 'h');
    await until(() => marked(game, 'hinted').length);
    await press(game, 'd', '?');
    expect(movesHeard(game)).to.eql(['deal']);
    expect(dialog(game).textContent).to.match(/how to play/i);
  });

  itWith('heldKeys', 'the usual Ctrl and Cmd forms undo and redo', async () => {
    const game = await mountFocused();
    await play(game, 'deal');
    await press(
      game,
      'Control+z',
      'Control+Shift+Z',
      'Control+z',
      'Control+y',
      'Meta+z',
      'Meta+Shift+Z',
    );
    expect(typesOf(game.heard.slice(2)).join(' ')).to.equal('undo redo undo redo undo redo');
  });

  it('work after a click on a card, and after a click on the toolbar', async () => {
    const game = await mount();
    await tap(game, card(game, '5H'));
    await press(game, 'u');
    await tap(game, button(game, 'redo'));
    await press(game, 'u');
    expect(typesOf(game.heard.slice(1))).to.eql(['move', 'undo', 'redo', 'undo']);
  });

  it('show no focus ring after a click, wherever in the game it was', async () => {
    const game = await mountFocused();
    const hasRing = () => getComputedStyle(focused(game), '::after').content !== 'none';
    await play(game, 't1:4>t3');
    expect(hasRing()).to.equal(true);
    await tap(game, button(game, 'undo'));
    focusBoard(game);
    expect(hasRing()).to.equal(false);
  });

  it('show no focus ring when a click on the page’s own button sends focus to the cards', async () => {
    const game = await mount({ deal: 5 }, '<div><button>Learn</button></div>');
    game.previousElementSibling.addEventListener('click', () => game.run('learn'));
    await tap(game, game.previousElementSibling);
    expect(focused(game).localName).to.equal('scorpion-card');
    expect(getComputedStyle(focused(game), '::after').content).to.equal('none');
    await press(game, 'ArrowRight');
    expect(getComputedStyle(focused(game), '::after').content).not.to.equal('none');
  });

  it('keep focus through a change to a variant with fewer piles', async () => {
    const game = await mountFocused({ variant: 'curds-and-whey', deal: 1 });
    await press(game, 'End');
    await game.newGame({ variant: 'scorpion', deal: 5 });
    await settled(game);
    expect(cursor(game)).to.equal('TH');
  });
});

describe('the page’s own keys and focus', () => {
  it('keys do nothing while focus is elsewhere, and the game never takes it', async () => {
    const game = await mount({ deal: 5 }, '<div><button>Other</button></div>');
    game.previousElementSibling.focus();
    await play(game, 't1:4>t3');
    await press(game, 'u', 'd');
    expect(game.game.moveCount).to.equal(1);
    await game.hint();
    game.undo();
    await game.newGame({ deal: 6 });
    await settled(game);
    expect(document.activeElement === game.previousElementSibling).to.equal(true);
  });

  it('the browser’s shortcuts are left alone', async () => {
    const game = await mountFocused();
    const taken = (key, modifier) =>
      !focused(game).dispatchEvent(
        new KeyboardEvent('keydown', {
          key,
          [modifier]: true,
          bubbles: true,
          composed: true,
          cancelable: true,
        }),
      );
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
      const keys = [...'rhdpscmtu1a0 ', 'ArrowLeft', 'Home', 'Enter'];
      expect(
        keys.filter((key) => taken(key, modifier)),
        modifier,
      ).to.eql([]);
    }
    expect(['F5', 'Tab', 'PageDown', 'Escape', 'd'].filter((key) => taken(key))).to.eql(['d']);
  });
});
