import { expect, nextFrame } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { usePhone } from '../support/devices.js';
import {
  board,
  button,
  card,
  cardsOf,
  DEAL_5_WIN,
  dialog,
  find,
  marked,
  mount,
  movesHeard,
  pile,
  play,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { gripOf, middleOf } from '../support/mouse.js';
import { afterClick, canTouch, fling, swipe, tapAt, touch } from '../support/gestures.js';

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

/** Drags a card straight up, and expects it to follow the finger with the page at rest. */
async function expectUpwardDrag(game, name) {
  const [x, y] = middleOf(card(game, name));
  const finger = await touch([x, y]);
  await finger.slide([x, y - 70]);
  await until(() => marked(game, 'carried').length);
  await finger.lift();
  expect([scrollY, board(game).scrollTop]).to.eql([0, 0]);
}

describe('on an article page', () => {
  itWith('devtools', 'every swipe scrolls the page until the game has a move in it', async () => {
    const game = await onArticle({ deal: 5 }, 390, 664);
    await tapAt(game, card(game, '8H'));
    for (const start of [card(game, '5H'), card(game, '8H'), pile(game, 'stock')]) {
      await expectPageToScroll(game, start);
    }
    // Back up the article, and leaning towards the card's place.
    scrollTo(0, 100);
    await nextFrame();
    await swipe(game, middleOf(card(game, '5H')), 100, 120);
    await until(() => scrollY < 50);
    expect(movesHeard(game)).to.eql([]);
  });

  itWith('devtools', 'and then every swipe does but one from a card with a move', async () => {
    const first = await onArticle({ deal: 5 }, 390, 664);
    await play(first, DEAL_5_WIN[0]);
    first.parentElement.remove();
    const game = await mount({ deal: 5 }, ARTICLE);
    for (const start of [card(game, '8H'), cardsOf(game, 't2')[2], pile(game, 'stock')]) {
      await expectPageToScroll(game, start);
    }
    await expectUpwardDrag(game, 'JC');
    expect(game.game.moveCount).to.equal(1);
  });

  itWith('devtools', 'a touch that stops a coasting page plays no card', async () => {
    const game = await onArticle({ deal: 5 }, 390, 664);
    // The game stays put while the page coasts, so that the touch finds its card.
    game.style.cssText = 'position: sticky; top: 0';
    game.parentElement.style.cssText += 'padding: 0; height: 20000px';
    await fling([2, 500], -300);
    await (await touch(card(game, '5H'), { millisAfterLast: 0 })).lift(50);
    await afterClick(game);
    expect(movesHeard(game)).to.eql([]);
    await tapAt(game, card(game, '5H'));
    expect(movesHeard(game)).to.eql([DEAL_5_WIN[0]]);
  });

  itWith('devtools', 'nor does a tap that closes the More menu', async () => {
    const game = await onArticle({ deal: 5 }, 390, 664);
    await tapAt(game, middleOf(button(game, 'more')));
    await tapAt(game, card(game, '5H'));
    expect([movesHeard(game), button(game, 'more').ariaExpanded]).to.eql([[], 'false']);
  });

  itWith('devtools', 'a swipe on the win message scrolls the page', async () => {
    const game = await onArticle({ deal: 5 }, 390, 420);
    await play(game, DEAL_5_WIN);
    for (let swipes = 0; swipes < 4 && !scrollY; swipes++) {
      await swipe(game, middleOf(dialog(game)), 0, -100);
    }
    expect(scrollY).to.be.above(0);
  });
});

itWith('devtools', 'where nothing can scroll, the first drag may go in any direction', async () => {
  await usePhone(390, 664);
  const game = await mount({ deal: 5 }, '<div style="position: fixed; inset: 0"></div>');
  await expectUpwardDrag(game, '5H');
});

describe('a table that must scroll', () => {
  const arrow = (game, side) => find(game, `scorpion-board .more.${side}`);
  const arrows = (game) => ['above', 'below'].filter((side) => arrow(game, side).checkVisibility());
  const isAtEnd = (game) => !arrows(game).includes('below');

  async function underWay() {
    const game = await onArticle(LONG, 750, 342);
    await play(game, 't3:45>t2');
    game.undo();
    await settled(game);
    return game;
  }

  itWith(
    'devtools',
    'shows where there is more, and gives the page a swipe past its end',
    async () => {
      const game = await onArticle(LONG, 750, 342);
      const middle = middleOf(board(game));
      expect(arrows(game)).to.eql(['below']);
      await swipe(game, middle, 0, -60);
      await until(() => arrows(game).includes('above'));
      for (let swipes = 0; swipes < 9 && !isAtEnd(game); swipes++)
        await swipe(game, middle, 0, -150);
      expect([isAtEnd(game), canTouch(game, card(game, '2S')), scrollY]).to.eql([true, true, 0]);
      await swipe(game, middle, 0, -150);
      await expectPageToScroll(game, board(game));
      await game.newGame({ deal: 5 });
      await settled(game);
      expect(arrows(game)).to.eql([]);
    },
  );

  itWith('devtools', 'scrolls with a swipe from a card that has no move', async () => {
    const game = await underWay();
    expect(marked(game, 'movable')).to.include('7C').and.not.include('4C');
    await swipe(game, middleOf(card(game, '4C')), -50, -80);
    await until(() => board(game).scrollTop > 30);
    expect([game.game.moveCount, marked(game, 'aria-selected')]).to.eql([0, []]);
  });

  itWith('devtools', 'takes a drag that sets off straight down, at once', async () => {
    const game = await underWay();
    const [x, y] = middleOf(card(game, '7C'));
    const finger = await touch([x, y]);
    await finger.slide([x, y + 60]);
    await finger.slide([middleOf(card(game, '8C'))[0], y + 100]);
    await finger.lift();
    expect(game.save().moves).to.equal('t3:45>t2');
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
