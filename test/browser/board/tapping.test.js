import { expect } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { devtools, pressRepeatedly } from '../support/devices.js';
import {
  button,
  card,
  findAll,
  marked,
  movesHeard,
  pile,
  settled,
  shownText,
} from '../support/game.js';
import { drag, gripOf, nudged, tap } from '../support/mouse.js';
import { mount } from './mount.js';

const from = (variant, position) => mount({ variant, 'start-position': withRest(position) });

describe('a click', () => {
  it('plays the card with those on it, and deals from the stock', async () => {
    const game = await mount();
    await tap(game, card(game, '5H'));
    await tap(game, pile(game, 'stock'));
    expect(movesHeard(game)).to.eql(['t1:4>t3', 'deal']);
  });

  it('may drift a few pixels', async () => {
    const game = await mount();
    await drag(card(game, '5H'), nudged(card(game, '5H'), 4, 3));
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  itWith('devtools', 'may be slow', async () => {
    const game = await mount();
    const [x, y] = gripOf(card(game, '5H'));
    const press = { x, y, button: 'left', clickCount: 1 };
    const timestamp = Date.now() / 1000;
    await devtools('Input.dispatchMouseEvent', {
      ...press,
      type: 'mousePressed',
      timestamp: timestamp - 2,
    });
    await devtools('Input.dispatchMouseEvent', { ...press, type: 'mouseReleased', timestamp });
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  it('on a card that cannot move points to its parent, and says why', async () => {
    const game = await mount();
    await tap(game, card(game, '8H'));
    expect([movesHeard(game), marked(game, 'hinted')]).to.eql([[], ['9H']]);
    expect(shownText(game)).to.match(/8♥.*9♥/);
  });

  it('on a stock that cannot be dealt names the move that is still open', async () => {
    const game = await mount({ deal: 5, 'stock-deal': 'when-stuck' });
    await tap(game, pile(game, 'stock'));
    expect(movesHeard(game)).to.eql([]);
    expect(shownText(game)).to.match(/5♥ can go to the 6♥/);
  });
});

describe('a double click', () => {
  const doubleClick = (element) => pressRepeatedly('mouse', element);

  itWith(
    'devtools',
    'plays one card, though another that can move is now under the pointer',
    async () => {
      const game = await from('scorpion', 't1: 4D 7C; t2: 8C; t3: 5D; t4: ... AS');
      await doubleClick(card(game, '7C'));
      expect(movesHeard(game)).to.eql(['t1>t2']);
    },
  );

  itWith('devtools', 'deals once', async () => {
    const game = await mount({ variant: 'spider', deal: 1 });
    await doubleClick(pile(game, 'stock'));
    expect(movesHeard(game)).to.eql(['deal']);
  });

  itWith('devtools', 'does not answer the question that its first click brought up', async () => {
    const game = await mount();
    game.settings = { ...game.settings, askBeforeDeal: true };
    await pressRepeatedly('mouse', pile(game, 'stock'), { millisApart: 300 });
    expect(movesHeard(game)).to.eql([]);
    expect(shownText(game)).to.contain('You can deal only once');
  });

  itWith('devtools', 'is not what four deliberate clicks on the stock are', async () => {
    const game = await mount({ variant: 'spider', deal: 1 });
    await pressRepeatedly('mouse', pile(game, 'stock'), { times: 4, millisApart: 250 });
    expect(movesHeard(game)).to.eql(Array(4).fill('deal'));
  });

  itWith('devtools', 'on a card with a choice asks, and does not play it', async () => {
    const game = await from('yukon', 't1: 2D 7C; t3: 8H; t4: 8D; t5: ... 3S');
    await doubleClick(card(game, '7C'));
    expect([movesHeard(game), marked(game, 'aria-selected')]).to.eql([[], ['7C']]);
  });
});

describe('a real choice', () => {
  const PARENTS = ['yukon', 't1: ... 7C; t3: 8H; t4: 8D'];

  it('is made without dragging', async () => {
    const game = await from(...PARENTS);
    await tap(game, card(game, '7C'));
    expect([marked(game, 'aria-selected'), marked(game, 'target')]).to.eql([['7C'], ['8H', '8D']]);
    await tap(game, pile(game, 't4'));
    expect(movesHeard(game)).to.eql(['t1>t4']);
  });

  it('is no longer asked for once the card has been dragged and put back', async () => {
    const game = await from(...PARENTS);
    await tap(game, card(game, '7C'));
    expect(shownText(game)).to.contain('Choose a place');
    await drag(card(game, '7C'), nudged(card(game, '7C'), 0, 30));
    await settled(game);
    expect(shownText(game)).not.to.contain('Choose a place');
  });

  it('is called off by a click on the bare table', async () => {
    const game = await from(...PARENTS);
    await tap(game, card(game, '7C'));
    const { left, top } = game.shadowRoot.querySelector('[part=board]').getBoundingClientRect();
    await tap(game, [Math.round(left + 3), Math.round(top + 3)]);
    expect([movesHeard(game), marked(game, 'target')]).to.eql([[], []]);
  });
});

describe('the settings for finding cards', () => {
  it('let a tap select, so that the player names the place', async () => {
    const game = await mount();
    game.settings = { ...game.settings, tapSelects: true };
    await settled(game);
    await tap(game, card(game, 'JC'));
    await tap(game, card(game, '5H'));
    expect([movesHeard(game), marked(game, 'aria-selected'), marked(game, 'target')]).to.eql([
      [],
      ['5H'],
      ['6H'],
    ]);
    await tap(game, card(game, '6H'));
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  it('mark all the cards that can move', async () => {
    const game = await mount();
    const choose = (markMovable) => {
      game.settings = { ...game.settings, markMovable };
      return settled(game);
    };
    await choose(false);
    const lookOf = (element) =>
      [element, ...element.children].map((part) => getComputedStyle(part).background).join();
    const cards = findAll(game, '[card]');
    const before = cards.map(lookOf);
    await choose(true);
    const changed = cards.filter((element, index) => lookOf(element) !== before[index]);
    expect(changed.map((element) => element.getAttribute('card'))).to.eql(['5H', 'JC', '9H']);
    game.move('t1:4>t3');
    await settled(game);
    expect(marked(game, 'movable')).to.have.members(['JC', '9H', '2C']);
  });

  it('mark only the blocked cards while a hint speaks of those', async () => {
    const game = await mount({ variant: 'three-blind-mice', deal: 1 });
    const tinted = () =>
      findAll(game, '[card]').filter((one) => getComputedStyle(one).backgroundImage !== 'none');
    const movable = tinted();
    expect(movable).not.to.be.empty;
    await game.hint();
    await settled(game);
    expect(shownText(game)).to.include('blocked');
    expect(tinted()).to.have.members(findAll(game, '[hinted]'));
    await tap(game, button(game, 'close'));
    expect(tinted()).to.have.members(movable);
  });
});
