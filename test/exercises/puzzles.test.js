import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatMove, formatPosition, variants } from 'scorpion-solitaire/rules';
import { dailyPuzzles } from 'scorpion-solitaire/solver';
import { layoutsOf, mask } from '../../dist/lib/solver/fair/mask.js';
import { findDailyPuzzles } from '../../dist/lib/solver/puzzles/daily.js';
import { findPuzzles } from '../../dist/lib/solver/columns/puzzles.js';
import { meterFor, run, runSliced } from '../../dist/lib/solver/tasks.js';
import { checkPuzzles, fewestMoves } from './plain-puzzle.js';

const { scorpion, wasp } = variants;

const summary = ({ goal, card, par, solution }) => [goal, card, par, solution.map(formatMove)];
const written = (puzzles) => puzzles.map((one) => [formatPosition(one.position), ...summary(one)]);

for (const id of ['scorpion', 'yukon', 'chelicera']) {
  test(`a day's puzzles of ${id} rise in par, and no shorter way solves one`, () => {
    checkPuzzles(variants[id], dailyPuzzles(variants[id], '2027-01-15'));
  });
}

test('a day has the same puzzles in slices, and the next day has others', async () => {
  const puzzles = written(dailyPuzzles(scorpion, '2027-03-01'));
  assert.deepEqual(written(await runSliced(findDailyPuzzles(scorpion, ' 2027-03-01 '))), puzzles);
  const positions = [...puzzles, ...written(dailyPuzzles(scorpion, '2027-03-02'))];
  assert.equal(new Set(positions.map(([position]) => position)).size, 6);
});

test('a date that is none is refused by name', () => {
  assert.throws(() => dailyPuzzles(scorpion, '2027-02-30'), /RangeError.*2027-02-30/);
  assert.throws(() => dailyPuzzles(scorpion), RangeError);
});

test('the search finds each goal that a plain one does, in as few moves', () => {
  for (const [rules, number] of [
    [scorpion, 5],
    [wasp, 2],
    [variants['three-blind-mice'], 3],
  ]) {
    const position = deal(rules, number);
    const puzzles = run(findPuzzles(position, 3, meterFor(1e4)));
    assert.ok(puzzles.length > 2);
    for (const puzzle of puzzles) assert.equal(fewestMoves(puzzle, 3), puzzle.par);
    for (const goal of ['turn-card', 'empty-column']) {
      const found = puzzles.find((puzzle) => puzzle.goal === goal);
      assert.equal(found?.par, fewestMoves({ position, goal }, 3));
    }
  }
});

test('the cards out of sight change no puzzle', () => {
  for (const rules of [wasp, variants.chelicera]) {
    const position = deal(rules, 7);
    const [real, shuffled] = [position, layoutsOf(mask(position))()].map((layout) =>
      run(findPuzzles(layout, 5, meterFor(5000))).map(summary),
    );
    assert.ok(real.length > 2);
    assert.deepEqual(shuffled, real);
  }
});
