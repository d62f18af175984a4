import { expect, nextFrame } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { usePhone } from '../support/devices.js';
import {
  board,
  card,
  cardsOf,
  find,
  marked,
  mount,
  movesHeard,
  pile,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { gripOf, middleOf } from '../support/mouse.js';
import { canTouch, engage, swipe, tapAt, touch } from '../support/gestures.js';

const ARTICLE = '<div style="padding-bottom: 2000px; --scorpion-move-duration: 0s"></div>';
const LONG = { 'start-position': withRest('t1: 9D; t2: 8C; t3: ... 2S').replace(/[<>]/g, '') };

async function onArticle(attributes, ...size) {
  await usePhone(...size);
  return mount(attributes, ARTICLE);
}

/** Swipes up from an element, waits until the page has scrolled, and scrolls it back. */
async function expectPageToScroll(game, element) {
  await swipe(game, middleOf(element), 8, -70);
  await until(() => scrollY > 30);
  scrollTo(0, 0);
  await nextFrame();
}

describe('on an article page', () => {
  itWith('devtools', 'every swipe scrolls the page until the player has begun', async () => {
    const game = await onArticle({ deal: 5 }, 390, 664);
    for (const start of [card(game, '5H'), card(game, '8H'), pile(game, 'stock')]) {
      await expectPageToScroll(game, start);
    }
    expect([movesHeard(game), marked(game, 'hinted')]).to.eql([[], []]);
  });

  itWith('devtools', 'and then every swipe does but one from a card with a move', async () => {
    const game = await onArticle({ deal: 5 }, 390, 664);
    await tapAt(game, card(game, '8H'));
    for (const start of [card(game, '8H'), cardsOf(game, 't2')[2], pile(game, 'stock')]) {
      await expectPageToScroll(game, start);
    }
    const [x, y] = middleOf(card(game, '5H'));
    const finger = await touch([x, y]);
    await finger.slide([x, y - 70]);
    await until(() => marked(game, 'carried').length);
    await finger.lift();
    expect([scrollY, movesHeard(game)]).to.eql([0, []]);
  });

  itWith('devtools', 'a table that could scroll leaves the first swipes to the page', async () => {
    const game = await onArticle(LONG, 750, 342);
    await expectPageToScroll(game, card(game, '4C'));
    expect(board(game).scrollTop).to.equal(0);
  });
});

describe('a table that must scroll', () => {
  const arrow = (game, side) => find(game, `scorpion-board .more.${side}`);
  const arrows = (game) => ['above', 'below'].filter((side) => arrow(game, side).checkVisibility());
  const isAtEnd = (game) => !arrows(game).includes('below');

  async function begun() {
    const game = await onArticle(LONG, 750, 342);
    await engage(game);
    return game;
  }

  itWith('devtools', 'shows where there is more, and keeps a swipe past its end', async () => {
    const game = await begun();
    const middle = middleOf(board(game));
    expect(arrows(game)).to.eql(['below']);
    await swipe(game, middle, 0, -60);
    await until(() => arrows(game).includes('above'));
    for (let swipes = 0; swipes < 7; swipes++) await swipe(game, middle, 0, -150);
    expect([isAtEnd(game), canTouch(game, card(game, '2S')), scrollY]).to.eql([true, true, 0]);
    await game.newGame({ deal: 5 });
    await settled(game);
    expect(arrows(game)).to.eql([]);
  });

  itWith('devtools', 'scrolls with a swipe that leans, and moves no card', async () => {
    const game = await begun();
    expect(marked(game, 'movable')).to.include('7C').and.not.include('4C');
    // The place of the 7♣ is to the left, and 20 in 80 is 14°.
    for (const [name, right] of [
      ['4C', -50],
      ['7C', -20],
      ['7C', 50],
    ]) {
      board(game).scrollTop = 0;
      await nextFrame();
      await swipe(game, middleOf(card(game, name)), right, -80);
      await until(() => board(game).scrollTop > 30);
    }
    expect([movesHeard(game), marked(game, 'aria-selected')]).to.eql([[], []]);
  });

  itWith('devtools', 'still takes a steep drag to the next column', async () => {
    const game = await begun();
    const start = middleOf(card(game, '7C'));
    const finger = await touch(start);
    await finger.slide([middleOf(card(game, '8C'))[0], start[1] + 130], 8);
    await finger.lift();
    expect(movesHeard(game)).to.eql(['t3:45>t2']);
  });

  itWith('devtools', 'takes a drag in any direction from a card that is held first', async () => {
    const game = await begun();
    const [x, y] = middleOf(card(game, '7C'));
    const finger = await touch([x, y]);
    finger.rest(350);
    await finger.slide([x, y + 40], 2);
    await until(() => marked(game, 'aria-selected').length);
    await finger.lift();
    expect(board(game).scrollTop).to.equal(0);
  });

  itWith('devtools', 'scrolls at a tap on its arrow, which never reaches a card', async () => {
    // The long column lies in the middle, under the arrow.
    const position = withRest('t1: 9D; t2: 8C; t4: ... 7C').replace(/[<>]/g, '');
    const game = await onArticle({ 'start-position': position }, 750, 342);
    const [middle, y] = gripOf(arrow(game, 'below'));
    const x = middle + 20 * Math.sign(gripOf(card(game, '7C'))[0] - middle);
    const words = shownText(game).replace(/\d:\d\d/, '');
    for (let taps = 0; !isAtEnd(game); taps++) {
      expect(taps).to.be.below(10);
      await tapAt(game, [x, y]);
      await nextFrame();
    }
    expect(game.shadowRoot.elementFromPoint(x, y).getAttribute('card')).to.equal('7C');
    await tapAt(game, [x, y], { millisAfterLast: 350 });
    expect([movesHeard(game), shownText(game).replace(/\d:\d\d/, '')]).to.eql([[], words]);
    await tapAt(game, [x, y]);
    expect(movesHeard(game)).to.eql(['t4>t2']);
  });
});
