import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatMove, replay, variants } from 'scorpion-solitaire/rules';
import { solve, verifyWin } from 'scorpion-solitaire/solver';
import { run, withRest } from '../support/positions.js';

/** The score after each move, from a set position. */
function scores(variant, piles, moves, more) {
  const words = moves.split(' ');
  const record = { version: 1, variant, startPosition: withRest(piles), ...more };
  return words.map((_, index) => {
    const [played, undone] = [words.slice(0, index + 1), words.slice(index + 1)];
    return replay({ ...record, moves: played.join(' '), redo: undone.join(' ') }).score;
  });
}

test('Klondike scores cards that leave the waste, turn over and go up, and charges for those that return', () => {
  const piles = 't1: <9D> AH; t2: 3S; t3: ... TS; t4: 3C; stock: 2H AS';
  const moves = 't1>f3 deal waste>t2 t2>t4 t4>f3 f3>t2 deal waste>f2 t1>t3';
  assert.deepEqual(scores('klondike', piles, moves), [15, 15, 20, 20, 30, 15, 15, 25, 25]);
});

test('turning the waste back costs 100 in draw one, and the score stays at 0 or more', () => {
  const piles = `t1: ... KS; t2: ${run('H', 'Q', 'A')}; t3: AC; stock: 5C`;
  const moves = `${'t2>f3 '.repeat(12)}deal deal deal deal t3>f1`;
  assert.deepEqual(scores('klondike', piles, moves).slice(-5), [120, 20, 20, 0, 10]);
});

test('in draw three it costs 20 from the third time on', () => {
  const piles = `t1: ... KS; t2: ${run('H', '5', 'A')}; stock: 5C`;
  const moves = `${'t2>f3 '.repeat(5)}${'deal '.repeat(8)}`.trim();
  assert.deepEqual(scores('klondike-3', piles, moves).slice(5), [50, 50, 50, 50, 50, 30, 30, 10]);
});

test('Spiderette charges for each move, and counts the runs that are finished now', () => {
  const piles = `t1: ${run('H', 'K', '2')}; t2: AH; t3: ... 2S`;
  assert.deepEqual(scores('spiderette', piles, 't2>t3 t3>t1'), [499, 598]);
  const stay = { completedRuns: 'stay' };
  assert.deepEqual(scores('spiderette', piles, 't2>t1 t1>t3 t3>t1', stay), [599, 498, 597]);
});

test('only the Klondikes, the Spiders and Spiderette keep a score', () => {
  const starts = Object.keys(variants)
    .map((variant) => [variant, replay({ version: 1, variant, deal: 1, moves: '' }).score])
    .filter(([, score]) => score !== null);
  assert.deepEqual(Object.fromEntries(starts), {
    spider: 500,
    'spider-2-suits': 500,
    'spider-1-suit': 500,
    spiderette: 500,
    klondike: 0,
    'klondike-3': 0,
  });
});

test('a verified win has its score', () => {
  const game = { variant: 'spider-1-suit', deal: 1 };
  const moves = solve(deal(variants[game.variant], 1)).moves.map(formatMove);
  const { score } = verifyWin({ version: 1, ...game, moves: moves.join(' ') }, game);
  assert.equal(score, 500 - moves.length + 800);
});
