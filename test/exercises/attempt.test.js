import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMove, formatPosition, parseMove, variants } from 'scorpion-solitaire/rules';
import { Attempt } from '../../dist/lib/exercises/attempt.js';
import { lessonFor } from '../../dist/lib/exercises/lesson.js';
import { layOut } from '../../dist/lib/exercises/sketch.js';

const movesIn = (text) => text.split(' ').map(parseMove);
const after = (attempt, text) => movesIn(text).reduce((so, move) => so.play(move), attempt);
const offered = (attempt) => attempt.moves.map(formatMove);
const lineOf = (attempt, pile) =>
  formatPosition(attempt.position)
    .split('\n')
    .find((line) => line.startsWith(pile));

/** In Wasp, with `a` for hearts and `b` for clubs. The last column is empty. */
const position = layOut(variants.wasp, {
  columns: ['<7b> 3b', '4b 8a', '9a', 'Ja Qb 2a', '6b', 'Kb'],
  stock: '5a',
});
const uncoverJack = {
  position,
  goal: 'uncover-card',
  card: 'JH',
  par: 1,
  solution: movesIn('t4:2>t6'),
};
const emptyColumn = {
  position,
  goal: 'empty-column',
  par: 3,
  solution: movesIn('t2>t3 t1>t2 t4:2>t6'),
};

test('par earns three stars, up to two moves more earn two, and any solution earns one', () => {
  const detours = ['t5>t7', 't7>t5', 't5>t7'];
  const stars = [0, 1, 2, 3].map((count) => {
    const moves = [...detours.slice(0, count), 't4:2>t6'].join(' ');
    return after(Attempt.atPuzzle(uncoverJack), moves).stars;
  });
  assert.deepEqual(stars, [3, 2, 2, 1]);
  assert.equal(Attempt.atPuzzle(uncoverJack).stars, 0);
});

test('a solved puzzle offers no move, and moves that were undone do not count', () => {
  const undone = after(Attempt.atPuzzle(uncoverJack), 't2>t3').undo();
  assert.equal(undone.position, position);
  const solved = after(undone, 't4:2>t6');
  assert.deepEqual([solved.stars, solved.moves, solved.stuck], [3, [], false]);
  assert.deepEqual([solved.retry().position, solved.retry().solved], [position, false]);
});

test('a puzzle has no deal, and a card that would turn on the way stays a blank', () => {
  const start = Attempt.atPuzzle(emptyColumn);
  assert.ok(!offered(start).includes('deal'));
  assert.equal(after(start, 'deal'), start);

  const blank = after(start, 't2>t3 t1>t2');
  assert.equal(lineOf(blank, 't1'), 't1: <7C>');
  assert.deepEqual(blank.outcomes.at(-1).revealed, []);
  assert.deepEqual(
    offered(blank).filter((move) => move.includes('t1')),
    [],
  );
});

test('the card that solves a puzzle does turn over', () => {
  const solved = after(Attempt.atPuzzle({ position, goal: 'turn-card', par: 1 }), 't1>t7');
  assert.deepEqual([solved.solved, lineOf(solved, 't1')], [true, 't1: 7C']);
});

test('a refill stays face down, and empties no column', () => {
  const refilling = layOut(variants.chelicera, {
    columns: ['6a', '7a', 'Qb', '2b', '4b', '9b', 'Ja'],
    stock: '3a 5a 8a',
  });
  const start = Attempt.atPuzzle({ position: refilling, goal: 'empty-column', par: 2 });
  const attempt = after(start, 't1>t2');
  assert.equal(lineOf(attempt, 't1'), 't1: <3H> <5H> <8H>');
  assert.deepEqual([attempt.solved, attempt.stuck], [false, true]);
});

test('a column that is filled and emptied again is no new space', () => {
  const attempt = after(Attempt.atPuzzle(emptyColumn), 't2>t7 t7>t3');
  assert.deepEqual([attempt.moveCount, attempt.solved], [2, false]);
});

test('the answer is pointed out move by move, earns no stars, and is put away by a retry', () => {
  const puzzle = { ...uncoverJack, par: 2, solution: movesIn('t2>t3 t4:2>t6') };
  const first = Attempt.atAnswer(puzzle);
  assert.deepEqual([offered(first), formatMove(first.pointer)], [['t2>t3'], 't2>t3']);
  const second = first.play(first.pointer);
  assert.equal(formatMove(second.undo().pointer), 't2>t3');
  const end = second.play(second.pointer);
  assert.deepEqual([end.solved, end.stars, end.pointer], [true, 0, undefined]);
  assert.deepEqual([end.retry().showsAnswer, end.retry().pointer], [false, undefined]);
});

test('a wrong try brings the pointer in a lesson, until the next move, and never in a puzzle', () => {
  const step = Attempt.atLessonStep(lessonFor(variants.scorpion).at(-1));
  const missed = after(step, 't3:5>t1');
  assert.deepEqual([missed.position, formatMove(missed.pointer)], [step.position, 't4:4>t3']);
  assert.equal(missed.play(missed.pointer).pointer, undefined);
  assert.equal(Attempt.atPuzzle(uncoverJack).miss().pointer, undefined);
});

test('a face-down twin of the card to uncover does not solve a puzzle, and stays face down', () => {
  const rules = variants['spider-1-suit'];
  const position = layOut(rules, { columns: ['<7a> Aa', '2a', '7a 4a', '5a'] });
  const attempt = Attempt.atPuzzle({ position, goal: 'uncover-card', card: '7C', par: 1 });
  const wrong = attempt.play(parseMove('t4>t5'));
  assert.deepEqual([wrong.solved, wrong.position.piles[3].faceDown], [false, 1]);
  assert.equal(attempt.play(parseMove('t6>t7')).stars, 3);
});
