import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  parseMove,
  parsePosition,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { solve, solveAsync } from 'scorpion-solitaire/solver';
import { wins } from './plain-search.js';

const run = (suit, ranks = 'KQJT98765432A') => [...ranks].map((rank) => rank + suit).join(' ');
const threeRuns = `t5: ${run('C')}; t6: ${run('D')}; t7: ${run('S')}`;
const hearts = (rules, text) => parsePosition(rules, `${text}; ${threeRuns}`);
const hardPosition = deal(variants.spider, 2);

test('a game that is won needs no moves', () => {
  const { verdict, moves } = solve(hearts(variants.scorpion, `t1: ${run('H')}`), {
    maxPositions: 0,
  });
  assert.deepEqual([verdict, moves], ['winnable', []]);
});

test('cards that cover each other’s parents are named as the blockers', () => {
  const position = hearts(
    variants.scorpion,
    `t1: ${run('H', 'KQJT98')}; t2: 7H 3H 2H AH; t3: 4H 6H 5H`,
  );
  const { verdict, blockers } = solve(position);
  assert.deepEqual([verdict, blockers.sort()], ['unwinnable', ['3H', '6H']]);
});

test('a card on its own face-down parent is lost, unless a space takes it', () => {
  const text = `t1: ${run('H', 'KQJT987')}; t2: <6H> ${run('H', '5432A')}`;
  assert.deepEqual(solve(hearts(variants.scorpion, text)).blockers, ['5H', '6H']);
  assert.equal(solve(hearts(variants.wasp, text)).moves.length, 3);
});

test('blockers are a few different cards that are still in play', () => {
  for (const id of ['scorpion', 'russian', 'yukon']) {
    let named = 0;
    for (let number = 1; number <= 50; number++) {
      const position = deal(variants[id], number);
      const { blockers } = solve(position, { maxPositions: 100 });
      if (!blockers) continue;
      named++;
      assert.ok(blockers.length >= 2 && blockers.length <= 10, `${id} ${number}: ${blockers}`);
      assert.equal(new Set(blockers).size, blockers.length);
      for (const card of blockers) assert.ok(formatPosition(position).includes(card), card);
    }
    if (id === 'scorpion') assert.ok(named > 33);
  }
});

test('the house rule for the stock can decide the game', () => {
  const verdicts = (number) =>
    ['any-time', 'when-stuck']
      .map((stockDeal) => solve(deal({ ...variants.scorpion, stockDeal }, number)).verdict)
      .join(' ');
  const found = new Set(Array.from({ length: 300 }, (_, index) => verdicts(index + 1)));
  assert.deepEqual([...found].sort(), [
    'unwinnable unwinnable',
    'winnable unwinnable',
    'winnable winnable',
  ]);
});

test('a win that has to split a run is still found', () => {
  const spare = [3, 4, 5, 6, 7, 8].map((number) => `f${number}: ${run('C')}`).join(';');
  // The stock waits until all ten columns are filled, and these are only nine runs.
  const pieces = ['KQJT9', '876', '543', '2', 'KQJ', 'T98', '76', '543', '2'];
  const columns = pieces.map((ranks, index) => `t${index + 1}: ${run('C', ranks)}`).join(';');
  const position = parsePosition(variants['spider-1-suit'], `${columns}; ${spare}; stock: AC AC`);
  const { moves } = solve(position);
  assert.ok(wins(position, moves));
});

test('a finished run is held back where its King keeps the spaces open', () => {
  const unfinished = [...'CHS'].map((suit, index) => `t${index + 1}: ${run(suit, 'KQJT98765432')}`);
  const position = parsePosition(
    { ...variants['scorpion-towers'], completedRuns: 'clear' },
    `${unfinished.join(';')}; t4: KD; t5: AH AS ${run('D', 'QT8642A3579J')}; c1: AC`,
  );
  assert.equal(solve(play(position, parseMove('c1>t1'))).verdict, 'unwinnable');
  assert.ok(wins(position, solve(position).moves));
});

test('no move of a winning line can simply be left out', () => {
  for (const id of ['wasp', 'scorpion-head', 'curds-and-whey']) {
    const start = deal(variants[id], 1);
    const { moves } = solve(start);
    const visited = new Set([formatPosition(start)]);
    moves.reduce((position, move, index) => {
      let stillWins = false;
      try {
        stillWins = wins(position, moves.slice(index + 1));
      } catch (error) {
        assert.equal(error.name, 'IllegalMoveError');
      }
      assert.ok(!stillWins, `${id}: ${formatMove(move)}`);
      const next = play(position, move);
      visited.add(formatPosition(next));
      return next;
    }, start);
    assert.equal(visited.size, moves.length + 1);
  }
});

test('a search stops at its budget, and says that it does not know', () => {
  const { verdict, positions } = solve(hardPosition, { maxPositions: 1000 });
  assert.equal(verdict, 'unknown');
  assert.ok(positions >= 1000 && positions < 1200, `${positions}`);
  assert.equal(solve(hardPosition, { maxMillis: 0 }).verdict, 'unknown');
});

test('a larger budget gives the same line', () => {
  const position = deal(variants['curds-and-whey'], 2);
  const solution = solve(position);
  assert.deepEqual(solve(position, { maxPositions: solution.positions }), solution);
});

test('bad arguments are refused by name', async () => {
  for (const value of [-1, NaN, '5', null]) {
    assert.throws(() => solve(hardPosition, { maxPositions: value }), /^RangeError: maxPositions/);
    await assert.rejects(solveAsync(hardPosition, { maxMillis: value }), /^RangeError: maxMillis/);
  }
  assert.throws(() => solve('t1: KH'), /^TypeError: A position/);
});

test('searches that run at once give what each gives alone', async () => {
  const positions = [1, 2, 3].map((number) => deal(variants['spider-2-suits'], number));
  assert.deepEqual(
    await Promise.all(positions.map((position) => solveAsync(position))),
    positions.map((position) => solve(position)),
  );
});

test('an async search lets timers run, and rejects with the reason it was aborted for', async () => {
  const controller = new AbortController();
  const reason = new Error('The position changed.');
  setTimeout(() => controller.abort(reason));
  const { signal } = controller;
  await assert.rejects(solveAsync(hardPosition, { signal }), (error) => error === reason);
  await assert.rejects(
    solveAsync(deal(variants.scorpion, 1), { signal }),
    (error) => error === reason,
  );
});

test('an async search leaves nothing that keeps Node alive', () => {
  const script = `
    import { deal, variants } from 'scorpion-solitaire/rules';
    import { solveAsync } from 'scorpion-solitaire/solver';
    console.log((await solveAsync(deal(variants.spider, 2), { maxPositions: 5000 })).verdict);`;
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8', timeout: 120_000 };
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], options),
    'unknown\n',
  );
});

test('a game with more piles or cards than the solver can number is refused', () => {
  // With four foundations and a stock, 27 columns make 32 piles.
  const withColumns = (count) =>
    deal({ ...variants.wasp, completedRuns: 'clear', rounds: [[1, 'u'.repeat(count)]] }, 1);
  assert.ok(wins(withColumns(27), solve(withColumns(27)).moves));
  assert.throws(() => solve(withColumns(28)), /^RangeError: .* at most 32 piles, not 33\./);
  assert.throws(
    () => solve(deal({ ...variants.spider, decks: 5 }, 1)),
    /^RangeError: .* at most 255 cards, not 260\./,
  );
});
