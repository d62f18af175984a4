import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { advise, dailyDeal, solve } from 'scorpion-solitaire/solver';
import { patienceFor, Proofs } from '../../dist/lib/solver/proofs.js';
import { FULL_BUDGET, quickBudget } from '../../dist/lib/solver/deals.js';
import { run } from '../../dist/lib/solver/tasks.js';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';
import { wins } from './plain-search.js';
import { playAtRandom, seeded } from './positions.js';

const winnableStart = (id) => deal(variants[id], dailyDeal(variants[id], '2027-03-01'));

/** Follows the hints to the end, and gives the positions on the way. */
async function followHints(planner, position) {
  const visited = [];
  while (!isWon(position)) {
    assert.ok(visited.length < 400, 'the hints wander');
    visited.push(position);
    position = play(position, (await planner.bestMove(position, visited)).move);
  }
  return visited;
}

for (const id of ['scorpion', 'yukon', 'scorpion-towers', 'chelicera']) {
  test(`hints win ${id} without a repeat, after the player has strayed`, async () => {
    const planner = new WinPlanner();
    const random = seeded(1);
    let position = winnableStart(id);
    for (let turn = 0; turn < 12; turn++) {
      const next =
        turn % 3
          ? play(position, (await planner.bestMove(position, [])).move)
          : playAtRandom(position, 1, random);
      if ((await planner.solve(next)).verdict === 'winnable') position = next;
    }
    const visited = await followHints(planner, position);
    assert.equal(new Set(visited.map(formatPosition)).size, visited.length);
  });
}

test('a hint is the fair move where that keeps the win, and another where it does not', async () => {
  for (const [number, fairMoveWins] of [
    [5, true],
    [259, false],
  ]) {
    const start = deal(variants.scorpion, number);
    const fair = advise(start).move;
    assert.notDeepEqual(fair, solve(start).moves[0]);
    assert.equal(solve(play(start, fair)).verdict === 'winnable', fairMoveWins);
    const { move } = await new WinPlanner().bestMove(start, []);
    assert.equal(solve(play(start, move)).verdict, 'winnable');
    assert.equal(formatMove(move) === formatMove(fair), fairMoveWins);
  }
});

test('a hint stays the same when it is asked for again', async () => {
  const planner = new WinPlanner();
  const start = winnableStart('wasp');
  const { move } = await planner.bestMove(start, []);
  assert.deepEqual((await planner.bestMove(start, [start])).move, move);
});

test('a lost position has no hint', async () => {
  const { solution, move } = await new WinPlanner().bestMove(deal(variants.scorpion, 1), []);
  assert.deepEqual([solution.verdict, move], ['unwinnable', undefined]);
});

test('a hint has more patience than what can have proved the deal', () => {
  for (const rules of Object.values(variants)) {
    assert.ok(patienceFor(deal(rules, 1)) > quickBudget(rules), rules.id);
  }
  for (const id of ['scorpion', 'scorpion-ii', 'russian']) {
    const start = deal(variants[id], 5);
    assert.ok(patienceFor(start) > FULL_BUDGET, id);
    assert.ok(patienceFor(play(start, legalMoves(start)[0])) < FULL_BUDGET / 5, id);
  }
});

test('questions that are asked at once share one search', async () => {
  const planner = new WinPlanner();
  const start = deal(variants.spider, 6);
  const answers = await Promise.all([planner.solve(start), planner.solve(start)]);
  assert.deepEqual(answers[0].moves, answers[1].moves);
  assert.equal(answers[0].positions + answers[1].positions, solve(start).positions);
});

test('an abort rejects with its reason', async () => {
  const signal = AbortSignal.abort(new Error('enough'));
  const start = winnableStart('scorpion');
  await assert.rejects(new WinPlanner().bestMove(start, [], signal), /enough/);
  await assert.rejects(new WinPlanner().lastWinnable([start], signal), /enough/);
});

test('a position on a known line needs no search', async () => {
  const planner = new WinPlanner();
  const start = winnableStart('scorpion');
  const { moves } = await planner.solve(start);
  assert.equal((await planner.solve(play(start, moves[0]))).positions, 0);
});

test('a caller cannot spoil a remembered line', async () => {
  const planner = new WinPlanner();
  const start = winnableStart('scorpion');
  const moves = (await planner.solve(start)).moves.splice(0);
  (await planner.solve(start)).moves.pop();
  assert.deepEqual((await planner.solve(start)).moves, moves);
});

test('lastWinnable finds the position before the losing move', async () => {
  const random = seeded(2);
  const found = new Set();
  for (let game = 0; game < 8; game++) {
    const history = [winnableStart('scorpion')];
    for (let moves; history.length < 80 && (moves = legalMoves(history.at(-1))).length;) {
      history.push(play(history.at(-1), moves[random(moves.length)]));
    }
    const expected = history.findLastIndex((position) => solve(position).verdict === 'winnable');
    assert.equal(await new WinPlanner().lastWinnable(history), expected);
    found.add(expected);
  }
  assert.ok(found.size > 3);
});

test('lastWinnable gives -1 for a game that was lost from the start', async () => {
  const start = deal(variants.scorpion, 1);
  assert.equal(await new WinPlanner().lastWinnable([start, play(start, legalMoves(start)[0])]), -1);
  assert.equal(await new WinPlanner().lastWinnable([]), -1);
});

test('lastWinnable reads only a few positions of a long history', async () => {
  const [winnable, lost] = [deal(variants.scorpion, 5), deal(variants.scorpion, 1)];
  let reads = 0;
  const history = new Proxy([], {
    get: (_, key) => (key === 'length' ? 100_000 : (reads++, key <= 61_803 ? winnable : lost)),
  });
  assert.equal(await new WinPlanner().lastWinnable(history), 61_803);
  assert.ok(reads <= 17, `${reads}`);
});

test('the boundary is sought past a position that a short search cannot decide', () => {
  const [winnable, lost] = [deal(variants.scorpion, 5), deal(variants.scorpion, 1)];
  const undecided = deal(variants.spider, 2);
  // It takes more than a bisection's share of the budget.
  const slow = deal(variants.wasp, 2);
  const boundaryOf = (...history) => run(new Proofs(() => 2000).findBoundary(history));
  assert.deepEqual(boundaryOf(winnable, winnable, undecided, winnable, lost), {
    lastWinnable: 3,
    firstLost: 4,
  });
  assert.equal(solve(slow, { maxPositions: 600 }).verdict, 'unknown');
  assert.deepEqual(boundaryOf(winnable, slow, lost), { lastWinnable: 1, firstLost: 2 });
  assert.deepEqual(boundaryOf(winnable, undecided, lost), { lastWinnable: 0, firstLost: 2 });
});

test('a move that can be taken straight back keeps a win that no search finds', () => {
  const start = deal(variants.wasp, 1);
  const { moves } = solve(start);
  const before = moves.slice(0, 20).reduce(play, start);
  const key = formatPosition(before);
  const leadsBack = (position) =>
    legalMoves(position).some((move) => formatPosition(play(position, move)) === key);
  const after = legalMoves(before)
    .map((move) => play(before, move))
    .findLast(leadsBack);
  const proofs = new Proofs(() => 0);
  run(proofs.remember(start, moves));
  assert.equal(run(proofs.solve(after)).verdict, 'unknown');
  assert.equal(run(proofs.findBoundary([before, after])).lastWinnable, 1);
  assert.ok(wins(after, run(proofs.solve(after)).moves));
});
