import { expect } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { board, card, cardsOf, marked, mount, pile, settled } from '../support/game.js';
import { boxesOf, drag, middleOf, tap } from '../support/mouse.js';
import { formatMove, parseMove, parsePosition, variants } from '../support/rules.js';

const at = (text) => parsePosition(variants.scorpion, text);

/** Puts a board that the test alone gives orders to in the place of a game's. It declines every move. */
async function show(position, moves, height = 500) {
  const game = await mount();
  const own = Object.assign(document.createElement('scorpion-board'), {
    texts: board(game).texts,
    position,
    moves: moves.map(parseMove),
  });
  own.style.height = `${height}px`;
  const heard = [];
  own.addEventListener('board-move', ({ detail }) => heard.push(formatMove(detail.move)));
  own.addEventListener('board-notice', ({ detail }) => {
    if (detail) heard.push(detail.remark(own.texts, own.texts.cardSign));
  });
  board(game).replaceWith(own);
  await own.updateComplete;
  const mark = (marks) => Object.assign(own, { marks }).updateComplete;
  return { game, heard, mark };
}

/** Four cards and a stock, with a blank in the third column. */
function fewCards() {
  const { rules, piles } = at(
    withRest('t1: 7C; t2: 8C; t3: 9C; t4: 6C; t7: ... KS; stock: 2H 3H 4H'),
  );
  const changes = { t3: { faceDown: 1 }, t7: { cards: [], faceDown: 0 } };
  return { rules, piles: piles.map((one) => ({ ...one, ...changes[one.id] })) };
}

describe('a board with few cards and only some of their moves', () => {
  it('draws a blank as a back, and refuses what it was not given', async () => {
    const { game, heard } = await show(fewCards(), ['t1>t2']);
    const [blank] = cardsOf(game, 't3');
    expect([blank.getAttribute('card'), blank.ariaLabel]).to.eql([
      null,
      '1 face-down card, column 3',
    ]);
    expect(marked(game, 'movable')).to.eql(['7C']);
    await drag(card(game, '8C'), blank);
    await tap(game, card(game, '6C'));
    await tap(game, pile(game, 'stock'));
    expect(heard).to.eql([
      'Nothing goes on a face-down card.',
      'That move is allowed in a game, but not here.',
      'The stock is not dealt here.',
    ]);
  });

  it('sends home the card of a move that is declined', async () => {
    const { game, heard } = await show(fewCards(), ['t1>t2']);
    const before = boxesOf([card(game, '7C')]);
    await drag(card(game, '7C'), card(game, '8C'));
    await settled(game);
    expect(heard).to.eql(['t1>t2']);
    expect([boxesOf([card(game, '7C')]), marked(game, 'aria-selected')]).to.eql([before, []]);
  });

  it('marks cards, a move and piles', async () => {
    const { game, mark } = await show(fewCards(), ['t1>t2']);
    const cards = [{ pile: 't4', index: 0 }];
    await mark({ move: parseMove('t1>t2'), cards, piles: ['stock', 't5'] });
    expect(marked(game, 'hinted')).to.have.members(['7C', '6C', 'stock', 't5']);
    expect(marked(game, 'target')).to.eql(['8C']);
  });
});

describe('marks on a table that scrolls', () => {
  const position = at(withRest('t1: 7C; t2: ... 8C').replace(/[<>]/g, ''));
  const isInSight = (game, element) => {
    const { top, bottom } = board(game).getBoundingClientRect();
    return middleOf(element)[1] > top && middleOf(element)[1] < bottom;
  };

  it('are scrolled into sight', async () => {
    const { game, mark } = await show(position, ['t1>t2'], 260);
    expect(isInSight(game, card(game, '8C'))).to.equal(false);
    await mark({ piles: ['t2'] });
    expect(isInSight(game, card(game, '8C'))).to.equal(true);
    await mark({ cards: [{ pile: 't1', index: 0 }] });
    expect(isInSight(game, card(game, '7C'))).to.equal(true);
  });

  it('outline the column of a target that is too far from its card', async () => {
    const { game, mark } = await show(position, ['t1>t2'], 260);
    await mark({ move: parseMove('t1>t2') });
    expect(isInSight(game, card(game, '7C'))).to.equal(true);
    expect(['t1', 't2'].map((id) => getComputedStyle(pile(game, id)).outlineStyle)).to.eql([
      'none',
      'dashed',
    ]);
  });
});
