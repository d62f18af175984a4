import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseMove } from 'scorpion-solitaire/rules';
import { formatCard } from '../../dist/lib/rules/cards.js';
import { playMove } from '../../dist/lib/rules/play.js';
import { isStuck } from '../../dist/lib/rules/stuck.js';
import { run } from '../support/positions.js';
import { after, at, movesOf, pileOf } from './support.js';

const CLEAR = { completedRuns: 'clear' };

describe('a space in Scorpion Towers', () => {
  const takesAnyCard = (position) => movesOf(position).includes('t5>t10');
  const others = 't2: KD; t3: KH; t5: ... 5S';

  test('takes any card once the fourth King begins a column, until one leaves', () => {
    const closed = at('scorpion-towers', `t1: KC; ${others}; c1: KS; c2: 9D`);
    assert.equal(takesAnyCard(closed), false);
    const open = after(closed, 'c1>t4');
    assert.equal(takesAnyCard(open), true);
    assert.ok(movesOf(open).includes('c2>t10'));
    assert.equal(takesAnyCard(after(open, 't1>c1')), false);
  });

  test('says nothing of a face-down King', () => {
    assert.equal(takesAnyCard(at('scorpion-towers', `t1: <KC> 2H; t4: KS; ${others}`)), false);
  });

  test('closes when a King leaves with its finished run', () => {
    const text = `t1: ${run('C', 'K', '2')}; t4: KS; ${others}; c1: AC`;
    assert.equal(takesAnyCard(after(at('scorpion-towers', text), 'c1>t1')), true);
    assert.equal(takesAnyCard(after(at('scorpion-towers', text, CLEAR), 'c1>t1')), false);
  });
});

describe('an emptied column in Chelicera', () => {
  const others = 't3: AD; t4: AH; t5: AS; t6: 2D; t7: ... 5S';

  test('takes the next three cards, or as many as are left, and then stays empty', () => {
    const start = at('chelicera', `t1: 7C; t2: 8C; ${others}; stock: 6C 5C 4C 3C`);
    const { position, revealed } = playMove(start, parseMove('t1>t2'));
    assert.deepEqual(revealed.map(formatCard), ['6C', '5C', '4C']);
    assert.equal(pileOf(position, 't1'), '6C 5C 4C');
    assert.equal(pileOf(after(position, 't1:3>t2'), 't1'), '3C');
    assert.equal(pileOf(after(position, 't1:3>t2 t1>t2'), 't1'), undefined);
    assert.equal(isStuck(start), false);
  });

  test('is refilled after a run has left it, and after the column that the move emptied', () => {
    const text = `t1: ${run('C', 'K', '2')}; t2: AC; ${others}; stock: 9H 8H 7H 6H`;
    const position = after(at('chelicera', text, CLEAR), 't2>t1');
    assert.deepEqual([pileOf(position, 't2'), pileOf(position, 't1')], ['9H 8H 7H', '6H']);
  });

  test('cannot be written beside a stock', () => {
    assert.throws(
      () => at('chelicera', `t1: 7C; ${others}; stock: 6C`),
      /t2 is empty, but the stock/,
    );
  });
});
