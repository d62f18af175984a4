import { expect } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { devtools, useViewport } from '../support/devices.js';
import {
  card,
  cardsOf,
  faces,
  marked,
  movesHeard,
  picture,
  pile,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { press } from '../support/keys.js';
import {
  boxesOf,
  click,
  drag,
  dragWithoutDrop,
  gripOf,
  mouseUp,
  moveMouse,
  nudged,
} from '../support/mouse.js';
import { mount } from './mount.js';

const TWO_PARENTS = {
  variant: 'yukon',
  'start-position': withRest('t1: ... 7C; t3: 8H; t4: 8D; t5: AH'),
};

describe('dragging with the mouse', () => {
  it('takes the whole group along, and nothing else', async () => {
    const game = await mount();
    const cards = cardsOf(game, 't1');
    const before = boxesOf(cards);
    await dragWithoutDrop(card(game, '8H'), nudged(card(game, '8H'), 150, 40));
    const shifts = boxesOf(cards).map(([x, y], index) => [
      x - before[index][0],
      y - before[index][1],
    ]);
    await mouseUp();
    expect(getSelection().toString()).to.equal('');
    expect(shifts).to.eql([...Array(4).fill([0, 0]), ...Array(3).fill([150, 40])]);
  });

  it('lights up where the card can go, until it is dropped', async () => {
    const game = await mount(TWO_PARENTS);
    await dragWithoutDrop(card(game, '7C'), nudged(card(game, '7C'), 20, 20));
    const targets = marked(game, 'target');
    await moveMouse(card(game, '8D'));
    await mouseUp();
    await settled(game);
    expect(targets).to.have.members(['8H', '8D']);
    expect([movesHeard(game), marked(game, 'target')]).to.eql([['t1>t4'], []]);
  });

  it('goes on through a click that comes in the middle of it', async () => {
    const game = await mount(TWO_PARENTS);
    await dragWithoutDrop(card(game, '7C'), nudged(card(game, '7C'), 20, 20));
    card(game, '7C').click();
    await moveMouse(card(game, '8D'));
    await mouseUp();
    expect(movesHeard(game)).to.eql(['t1>t4']);
  });

  it('counts a near miss, between two piles', async () => {
    const game = await mount();
    const apart = gripOf(card(game, '6H'))[0] - gripOf(card(game, '6D'))[0];
    await drag(card(game, '5H'), nudged(card(game, '6D'), Math.round(apart / 2), 0));
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  it('goes to the pile that it is dropped on, and not to a neighbour that would take it', async () => {
    const game = await mount();
    await drag(card(game, '5H'), nudged(card(game, '6D'), 24, 0));
    await settled(game);
    expect(movesHeard(game)).to.eql([]);
    expect(shownText(game)).to.match(/5♥ goes only on the 6♥/);
  });

  it('from the stock deals only if it ends on the stock', async () => {
    const game = await mount();
    await drag(pile(game, 'stock'), card(game, 'QC'));
    expect(movesHeard(game)).to.eql([]);
    await drag(pile(game, 'stock'), nudged(pile(game, 'stock'), 0, 30));
    expect(movesHeard(game)).to.eql(['deal']);
  });

  it('moves the same elements, with the same drawings', async () => {
    const game = await mount();
    const partsOf = () =>
      ['5H', 'TH'].map((name) => card(game, name)).flatMap((one) => [one, ...one.children]);
    const before = partsOf();
    await drag(card(game, '5H'), card(game, '6H'));
    await settled(game);
    expect(card(game, '5H').parentElement.getAttribute('pile')).to.equal('t3');
    expect(partsOf().map((part) => before.indexOf(part))).to.eql([0, 1, 2, 3, 4]);
  });

  for (const [share, move] of [
    [0.4, 't1>t3'],
    [0.6, 't1>t4'],
  ]) {
    it(`goes to the legal pile that it overlaps most: ${move}`, async () => {
      const game = await mount(TWO_PARENTS);
      const apart = gripOf(card(game, '8D'))[0] - gripOf(card(game, '8H'))[0];
      await drag(card(game, '7C'), nudged(card(game, '8H'), Math.round(share * apart), 0));
      expect(movesHeard(game)).to.eql([move]);
    });
  }

  it('counts anywhere on the foundations for the right one', async () => {
    const game = await mount(TWO_PARENTS);
    await drag(card(game, 'AH'), pile(game, 'f1'));
    expect(movesHeard(game)).to.eql(['t5>f3']);
  });

  const ENDINGS = {
    'is refused': (game) => moveMouse(card(game, 'QC')),
    'ends outside the game': () => moveMouse([2, 2]),
    'is brought home': (game, start) => moveMouse(start),
    'is cancelled by Escape': (game) => press(game, 'Escape'),
  };
  for (const [ending, end] of Object.entries(ENDINGS)) {
    it(`springs back when it ${ending}`, async () => {
      const game = await mount();
      const before = boxesOf(cardsOf(game, 't1'));
      const start = gripOf(card(game, '5H'));
      await dragWithoutDrop(start, card(game, '6H'));
      await end(game, start);
      await mouseUp();
      await settled(game);
      expect(boxesOf(cardsOf(game, 't1'))).to.eql(before);
      expect([movesHeard(game), marked(game, 'target'), marked(game, 'aria-selected')]).to.eql([
        [],
        [],
        [],
      ]);
    });
  }

  const LOST_RELEASES = {
    'the window loses focus': () => dispatchEvent(new Event('blur')),
    'the mouse comes back with its button up': () =>
      devtools('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 400, y: 400, buttons: 0 }),
  };
  for (const [sign, show] of Object.entries(LOST_RELEASES)) {
    itWith('devtools', `does not wait for a release once ${sign}`, async () => {
      const game = await mount();
      const before = boxesOf(cardsOf(game, 't1'));
      await dragWithoutDrop(card(game, '5H'), card(game, '6H'));
      await show();
      await settled(game);
      const after = boxesOf(cardsOf(game, 't1'));
      await mouseUp();
      expect([after, movesHeard(game)]).to.eql([before, []]);
    });
  }

  it('says why a drop was refused', async () => {
    const game = await mount();
    await drag(card(game, '5H'), card(game, 'QC'));
    await settled(game);
    expect(shownText(game)).to.match(/5♥.* only .*6♥/);
  });

  it('lifts no face-down card, and no group that cannot move together', async () => {
    const game = await mount({
      variant: 'spider',
      'start-position': withRest('t1: ... 7C 9H; t2: 8C', 'CDHSCDHS'),
    });
    for (const source of [cardsOf(game, 't1')[0], card(game, '7C')]) {
      const before = boxesOf([source]);
      await dragWithoutDrop(source, card(game, '8C'));
      const during = boxesOf([source]);
      await mouseUp();
      expect(during).to.eql(before);
    }
    expect(movesHeard(game)).to.eql([]);
  });

  itWith('devtools', 'ignores the right button', async () => {
    const game = await mount();
    game.addEventListener('contextmenu', (event) => event.preventDefault());
    const [x, y] = gripOf(card(game, '5H'));
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools('Input.dispatchMouseEvent', { type, x, y, button: 'right', clickCount: 1 });
    }
    expect(movesHeard(game)).to.eql([]);
  });

  for (const [what, interrupt] of [
    ['a move', (game) => game.move('t3:3>t5')],
    ['a new game', (game) => game.newGame({ variant: 'spider', deal: 1 })],
  ]) {
    it(`is dropped harmlessly when the page makes ${what} meanwhile`, async () => {
      const game = await mount();
      await dragWithoutDrop(card(game, '5H'), card(game, '6H'));
      await interrupt(game);
      const { position } = game.game;
      await mouseUp();
      await settled(game);
      expect(game.game.position).to.equal(position);
      expect(picture(game)).to.eql(faces(game));
      expect(new Set(boxesOf(cardsOf(game, 't1')).map(([x]) => x)).size).to.equal(1);
    });
  }

  it('does not make a click that follows it count twice', async () => {
    const game = await mount();
    await drag(card(game, '5H'), card(game, '6H'));
    await settled(game);
    await click(card(game, 'JC'));
    expect(movesHeard(game)).to.eql(['t1:4>t3', 't3:7>t5']);
  });

  itWith('viewport', 'scrolls the board to a place that is out of view', async () => {
    await useViewport(844, 300);
    const game = await mount({
      'start-position': withRest('t1: 7C; t2: ... 8C').replace(/<([^>]+)>/g, '$1'),
    });
    const board = game.shadowRoot.querySelector('[part=board]');
    const { bottom } = board.getBoundingClientRect();
    await dragWithoutDrop(card(game, '7C'), [gripOf(card(game, '8C'))[0], Math.round(bottom - 10)]);
    await until(() => card(game, '8C').getBoundingClientRect().bottom <= bottom);
    await mouseUp();
    expect(movesHeard(game)).to.eql(['t1>t2']);
  });
});
