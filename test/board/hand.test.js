import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, legalMoves, parseMove } from '../../dist/lib/rules/index.js';
import { findPile } from '../../dist/lib/rules/position.js';
import { spotLabel } from '../../dist/lib/text/readings.js';
import { at } from '../rules/support.js';
import { DEAL_5, table, texts } from './support.js';

describe('a tap', () => {
  for (const [best, variant, position, name, move] of [
    ['a parent before a space', 'wasp', 't1: ... 7C; t5: 8C', '7C', 't1>t5'],
    ['a parent before a free cell', 'scorpion-head', 't1: ... 7C; t5: 8C', '7C', 't1>t5'],
    ['a free cell when there is nothing else', 'scorpion-head', 't1: ... 7C', '7C', 't1>c1'],
    ['a foundation for an Ace', 'russian', 't1: ... AC; t2: 2C', 'AC', 't1>f1'],
    ['any space once the stock is gone', 'scorpion', 't1: ... KC', 'KC', 't1>t2'],
  ]) {
    it(`chooses ${best}`, () => {
      const { tap, heard } = table(at(variant, position));
      tap(name);
      assert.deepEqual(heard.moves, [move]);
    });
  }

  it('on a marked card makes the marked move, though it is not the best', () => {
    const marks = { move: parseMove('t1>c3') };
    const { tap, heard } = table(at('scorpion-head', 't1: ... 7C; t5: 8C'), { marks });
    tap('7C');
    assert.deepEqual(heard.moves, ['t1>c3']);
  });

  it('never gives away a parent that is face down', () => {
    const { tap, heard } = table(DEAL_5);
    tap('7S');
    assert.deepEqual([heard.notice, heard.marked], ['The 7♠ goes only on the 8♠.', []]);
  });

  it('that selects can do what a drag does, even to a place that is not the best', () => {
    const { tap, heard } = table(at('scorpion-head', 't1: ... 7C; t5: 8C'), { tapSelects: true });
    tap('7C', 'c3');
    assert.deepEqual(heard.moves, ['t1>c3']);
  });
});

describe('a real choice', () => {
  it('between two spaces is the player’s until the stock is dealt', () => {
    const { tap, held, places, heard } = table(
      at('scorpion', 't1: ... KC; t2: 2H; t4: 4H; t5: 6H; t6: 8H; stock: AC AD AH'),
    );
    tap('KC');
    assert.deepEqual([held(), places()], ['KC', ['t3', 't7']]);
    tap('t7');
    assert.deepEqual(heard.moves, ['t1>t7']);
  });

  for (const [ending, end, options] of [
    ['is tapped again', ({ tap }) => tap('7C')],
    ['is put back with Escape', ({ press }) => press('Escape')],
    ['is dragged', ({ hand, spotOf }) => hand.lift(spotOf('7C'))],
    ['gives way to a dragged one', ({ hand, spotOf }) => hand.lift(spotOf('8D'))],
    ['is played', ({ tap }) => tap('8H')],
    ['is played, and the move is declined', ({ tap }) => tap('8H'), { declines: true }],
  ]) {
    it(`is no longer asked for once the card ${ending}`, () => {
      const player = table(at('yukon', 't1: ... 7C; t3: 8H; t4: 8D'), options);
      player.tap('7C');
      assert.equal(player.heard.notice, 'Choose a place for the 7♣.');
      end(player);
      assert.equal(player.heard.notice, undefined);
    });
  }

  it('never plays the card that is named as the place', () => {
    const { tap, held, heard } = table(at('yukon', 't1: ... 7C; t3: 8H; t4: 8D; t5: TH; t6: JS'));
    tap('7C', 'TH');
    assert.deepEqual([heard.moves, held()], [[], '7C']);
    assert.match(heard.notice, /7♣ goes only on the 8♦, on the 8♥/);
    tap('8H');
    assert.deepEqual(heard.moves, ['t1>t3']);
  });
});

describe('with only some of the legal moves', () => {
  const only = (wanted) => ({
    movesOf: (position) => legalMoves(position).filter((move) => formatMove(move) === wanted),
  });

  it('a tap takes the move that is given, and asks nothing', () => {
    const { tap, heard } = table(at('yukon', 't1: ... 7C; t3: 8H; t4: 8D'), only('t1>t4'));
    tap('7C');
    assert.deepEqual(heard.moves, ['t1>t4']);
  });

  it('another card, another place and the stock are each refused truly', () => {
    const { tap, hand, spotOf, heard } = table(
      at('wasp', 't1: ... 7C; t2: 8C; t3: 2H 4D; t4: 5D; stock: AC AD AH'),
      only('t1>t2'),
    );
    tap('4D');
    assert.equal(heard.notice, 'That move is allowed in a game, but not here.');
    tap('stock');
    assert.equal(heard.notice, 'The stock is not dealt here.');
    hand.lift(spotOf('7C'));
    hand.putDown('t5');
    assert.equal(heard.notice, 'That move is allowed in a game, but not here.');
    assert.deepEqual(heard.moves, []);
  });

  it('or none, a tap or a key plays nothing and refuses nothing', () => {
    const { tap, press, held, heard } = table(DEAL_5, { movesOf: () => [] });
    tap('5H', '8H', 'stock');
    press('5 5 Enter Space d');
    assert.deepEqual([heard.moves, heard.notice, held()], [[], undefined, undefined]);
  });
});

describe('on a new table', () => {
  const position = at('wasp', 't3: ... 7C; t5: 8C; stock: AC AD AH');

  it('the hand rests on the first column that has cards', () => {
    assert.equal(table(position).hand.cursor.pile, 't3');
  });

  it('or on the stock, if a deal is the only move', () => {
    const movesOf = () => [parseMove('deal')];
    assert.equal(table(position, { movesOf }).hand.cursor.pile, 'stock');
  });
});

describe('a blank', () => {
  const withBlank = (name) => {
    const { rules, piles } = at('scorpion', `t1: ... 7C; t2: ${name}; t3: 5D; t4: 2H 4D`);
    return {
      rules,
      piles: piles.map((pile) => (pile.id === 't2' ? { ...pile, faceDown: 1 } : pile)),
    };
  };
  const movesOf = (position) => legalMoves(position).filter(({ to }) => to !== 't2');

  for (const name of ['8C', 'KH']) {
    it(`does not give away that it is the ${name}`, () => {
      const position = withBlank(name);
      const { tap, hand, spotOf, heard } = table(position, { movesOf });
      const label = spotLabel(texts, position.rules, findPile(position, 't2'), 0);
      assert.equal(label, '1 face-down card, column 2');
      tap('t2');
      assert.equal(heard.notice, 'A face-down card cannot move.');
      tap('7C');
      assert.deepEqual([heard.notice, heard.marked], ['The 7♣ goes only on the 8♣.', []]);
      hand.lift(spotOf('7C'));
      hand.putDown('t2');
      assert.equal(heard.notice, 'Nothing goes on a face-down card.');
    });
  }
});

describe('a move that is declined', () => {
  it('leaves nothing in hand, and the cursor on its card', () => {
    const { press, held, heard } = table(DEAL_5, { declines: true });
    assert.equal(press('5 5 Space ArrowRight ArrowRight Space'), '5S 5H 5H 6D 6H 5H');
    assert.deepEqual([heard.moves, held(), heard.notice], [['t1:4>t3'], undefined, undefined]);
  });
});
