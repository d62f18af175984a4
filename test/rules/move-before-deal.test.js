import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatMove, variants } from 'scorpion-solitaire/rules';
import { moveBeforeDeal } from '../../dist/lib/rules/sensible-moves.js';
import { after, at, movesOf } from './support.js';

const advice = (position) => moveBeforeDeal(position) && formatMove(moveBeforeDeal(position));
const stock = 'stock: 2C 2D 2H';

test('a move that turns a card over comes before one that only builds', () => {
  const piles = `t1: 9C 5H; t2: 6H; t4: 8S; t5: ... AS; t6: AC; t7: AD; ${stock}`;
  assert.equal(advice(at('scorpion', `t3: 9D 7S; ${piles}`)), 't1>t2');
  assert.equal(advice(at('scorpion', `t3: <9D> 7S; ${piles}`)), 't3>t4');
});

test('moves that gain nothing are not named', () => {
  const run = (suit) => [...'KQJT9876543A'].map((rank) => rank + suit).join(' ');
  const piles = `t1: ${run('C')}; t2: ${run('D')}; t3: ${run('H')}; t4: ${run('S').replace('AS', '2S AS')}; ${stock}`;
  for (const [variant, idle] of [
    ['scorpion', 't1:12>t5'],
    ['wasp', 't1:5>t5'],
  ]) {
    const position = at(variant, piles);
    assert.ok(movesOf(position).includes(idle));
    assert.equal(advice(position), undefined);
  }
});

test('there is none unless the one deal can be made', () => {
  const start = deal(variants.scorpion, 5);
  assert.ok(advice(start));
  assert.equal(advice(after(start, 'deal')), undefined);
  assert.equal(advice(deal({ ...variants.scorpion, stockDeal: 'when-stuck' }, 5)), undefined);
  assert.equal(advice(deal(variants['spider-1-suit'], 5)), undefined);
  assert.equal(advice(deal(variants.yukon, 5)), undefined);
});
