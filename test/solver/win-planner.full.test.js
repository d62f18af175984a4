import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, isWon, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { patienceFor } from '../../dist/lib/solver/proofs.js';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';
import { followHints, HINT_KINDS } from './detours.js';

test('a hint gives up when its patience ends, and the next goes on from there', async () => {
  const start = deal(variants.spider, 13);
  const planner = new WinPlanner();
  const first = await planner.bestMove(start, []);
  assert.deepEqual([first.solution.verdict, first.move], ['unknown', undefined]);
  assert.ok(Math.abs(first.solution.positions - patienceFor(start)) < 1000);

  // The search takes more than one hint's patience, so it cannot have started again.
  const { solution, move } = await planner.bestMove(start, []);
  assert.deepEqual([solution.verdict, move], ['winnable', solution.moves[0]]);
  assert.equal(solution.positions, solve(start).positions);
});

test('hints win a Scorpion that only the daily deal’s budget proves', async () => {
  const start = deal(variants.scorpion, 45614);
  assert.equal(solve(start, { maxPositions: 4e5 }).verdict, 'unknown');
  const { end } = await followHints(start, HINT_KINDS.winning(new WinPlanner()));
  assert.ok(isWon(end));
});
