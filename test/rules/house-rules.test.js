import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { deal, formatMove, isWon, variants } from 'scorpion-solitaire/rules';
import { alternating, ONE_FROM_WIN, run } from '../support/positions.js';
import { after, at, movesOf, pileOf } from './support.js';

describe('stockDeal', () => {
  const STOCK = 'stock: 4H 6H TH';
  const canDeal = (variant, text) =>
    movesOf(at(variant, `${text}; ${STOCK}`, { stockDeal: 'when-stuck' })).includes('deal');

  test('is when-stuck for Scorpion Tail alone', () => {
    const waiting = Object.keys(variants).filter((id) => variants[id].stockDeal !== 'any-time');
    assert.deepEqual(waiting, ['scorpion-tail']);
  });

  for (const [move, variant, text] of [
    ['a card onto its parent', 'scorpion', 't1: ... 7C; t2: 8C'],
    ['a King with cards under it into a space', 'scorpion', 't1: ... KC'],
    ['a card off a parent that is face down', 'scorpion-tail', 't1: ... <8H> 7C; t2: 8D'],
    ['a whole column onto a parent', 'scorpion', 't1: ... 8C; t2: 7C'],
  ]) {
    test(`when-stuck waits for ${move}`, () => assert.equal(canDeal(variant, text), false));
  }

  for (const [move, variant, text] of [
    ['a whole column into a space', 'scorpion', 't1: ... 2S; t2: KC 5D'],
    ['a card off one parent onto another', 'scorpion-tail', 't1: ... 8H 7C; t2: 8D'],
    ['a card off a foundation', 'scorpion-tail', `t1: ... 2H; f1: ${alternating('C', 'D')}`],
  ]) {
    test(`when-stuck does not wait for ${move}`, () => {
      assert.ok(movesOf(at(variant, `${text}; ${STOCK}`)).some((text) => text !== 'deal'));
      assert.equal(canDeal(variant, text), true);
    });
  }

  test('a refused deal names a move that is still open', () => {
    const position = at('scorpion', `t1: ... 7C; t2: 8C; ${STOCK}`, { stockDeal: 'when-stuck' });
    assert.throws(
      () => after(position, 'deal'),
      ({ openMove }) => formatMove(openMove) === 't1>t2',
    );
  });

  test('a deal fills columns from the left, empty or not', () => {
    const position = after(at('scorpion', `t2: ... 2S; ${STOCK}`), 'deal');
    assert.deepEqual(
      ['t1', 't3', 't4', 'stock'].map((id) => pileOf(position, id)),
      ['4H', 'TH', undefined, undefined],
    );
  });
});

describe('completedRuns', () => {
  const CLEAR = { completedRuns: 'clear' };

  test('stay wins only when each run has a column to itself', () => {
    const stacked = at('scorpion', `t1: ${run('C')} ${run('D')}; t2: ${run('H')}; t3: ${run('S')}`);
    assert.equal(isWon(stacked), false);
    assert.equal(isWon(after(stacked, 't1:13>t7')), true);
    assert.deepEqual(movesOf(after(at('scorpion', ONE_FROM_WIN), 't5>t1')), []);
  });

  test('clear takes a run to the first empty foundation, and turns the card under it', () => {
    const position = after(
      at('scorpion', `t1: ... <5S> ${run('C', 'K', '2')}; t2: AC; f1: ${run('H')}`, CLEAR),
      't2>t1',
    );
    assert.equal(pileOf(position, 'f2'), run('C'));
    assert.match(pileOf(position, 't1'), /> 5S$/);
  });

  test('clear also takes a run that is thereby uncovered, and wins with the last', () => {
    const text = `t1: ${run('D')} ${run('C', 'K', '2')}; t2: ${run('H')} AC; f1: ${run('S')}`;
    const position = after(at('scorpion', text, CLEAR), 't2>t1');
    assert.deepEqual(
      ['f2', 'f3', 'f4'].map((id) => pileOf(position, id)),
      [...'CDH'].map((suit) => run(suit)),
    );
    assert.equal(isWon(position), true);
  });

  test('clear takes the runs that a deal finishes, from the left', () => {
    const text = `t1: ${run('H', 'K', '2')}; t2: ${run('C', 'K', '2')}; t3: ... 5S; stock: AH AC AS`;
    const position = after(at('scorpion', text, CLEAR), 'deal');
    assert.deepEqual([pileOf(position, 'f1'), pileOf(position, 'f2')], [run('H'), run('C')]);
  });

  test('clear leaves a run whose King is face down', () => {
    const position = after(
      at('scorpion', `t1: ... <KC> ${run('C', 'Q', '2')}; t2: AC`, CLEAR),
      't2>t1',
    );
    assert.equal(pileOf(position, 'f1'), undefined);
  });

  test('stay keeps the runs of a game that would clear them', () => {
    const position = after(
      at('scorpion-head', `t1: ${run('C', 'K', '2')}; t2: ... AC`, { completedRuns: 'stay' }),
      't2>t1',
    );
    assert.equal(pileOf(position, 't1'), run('C'));
  });

  test('games of several decks always clear', () => {
    const position = after(
      at('spider', `t1: ${run('C', 'K', '2')}; t2: ... AC`, { completedRuns: 'stay' }),
      't2>t1',
    );
    assert.equal(pileOf(position, 'f1'), run('C'));
  });

  test('games with Ace-up foundations ignore it', () => {
    for (const completedRuns of ['stay', 'clear']) {
      const position = after(at('russian', ONE_FROM_WIN, { completedRuns }), 't5>t1');
      assert.deepEqual([isWon(position), pileOf(position, 't1')], [false, run('C')]);
      assert.ok(movesOf(position).includes('t1>f1'));
    }
  });

  test('neither rule changes the cards that are dealt', () => {
    const plain = deal(variants.scorpion, 5);
    const housed = deal({ ...variants.scorpion, ...CLEAR, stockDeal: 'when-stuck' }, 5);
    for (const id of ['t1', 't7', 'stock']) assert.equal(pileOf(housed, id), pileOf(plain, id));
  });
});
