import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMove, formatPosition, legalMoves, play, variants } from 'scorpion-solitaire/rules';
import { Attempt } from '../../dist/lib/exercises/attempt.js';
import { reachesGoal } from '../../dist/lib/exercises/exercise.js';
import { lessonFor } from '../../dist/lib/exercises/lesson.js';
import { freshCards } from '../../dist/lib/rules/deal.js';
import { houseRules } from '../solver/positions.js';

const namesOf = (rules) =>
  lessonFor(rules)
    .map(({ name }) => name)
    .join(' ');

const cardsIn = ({ piles }) => piles.flatMap(({ cards }) => cards);

/** Follows the pointer to the step's end, by the public rules, and gives the cards that it moved. */
function follow(step) {
  let attempt = Attempt.atLessonStep(step);
  while (!attempt.solved) {
    assert.equal(attempt.pointer, undefined);
    const { pointer } = attempt.miss();
    assert.ok(pointer, `${step.name} has no way on`);
    const expected = play(attempt.position, pointer);
    attempt = attempt.play(pointer);
    assert.equal(formatPosition(attempt.position), formatPosition(expected));
  }
  assert.equal(attempt.moveCount, step.par, step.name);
  return attempt.outcomes.map(({ cards }) => cards[0]);
}

for (const id of Object.keys(variants)) {
  test(`the lesson of ${id} is played to its end in a few moves, under any house rules`, () => {
    for (const rules of houseRules(id)) {
      const lesson = lessonFor(rules);
      assert.ok(lesson.reduce((moves, { par }) => moves + par, 0) <= 9);
      for (const step of lesson) {
        const { name, position, par, names } = step;
        const deck = freshCards(rules);
        for (const card of cardsIn(position)) {
          assert.ok(deck.includes(card), `${name} has a card that the game does not`);
          deck.splice(deck.indexOf(card), 1);
        }
        assert.ok(cardsIn(position).length <= 20);
        for (const card of names) assert.ok(cardsIn(position).includes(card), name);

        const moved = follow(step);
        if (names.length) assert.ok(moved.includes(names[0]), `${name} names another card`);
        const isShortcut = (move) => reachesGoal(step, position, play(position, move));
        assert.equal(legalMoves(position).some(isShortcut), par === 1, name);
      }
    }
  });
}

test('a lesson has only the steps that its rules call for', () => {
  const expected = {
    scorpion: 'build-suit lift-any uncover-and-turn space-king deal-once finish-stay',
    wasp: 'build-suit lift-any turn space-any deal-once finish-stay',
    'three-blind-mice': 'build-suit lift-any uncover-and-turn space-king reserve finish-stay',
    'scorpion-head': 'build-suit lift-any turn space-king cell finish-clear',
    'curds-and-whey': 'build-suit-or-rank build-rank lift-run lift-set space-king finish-stay',
    yukon: 'build-alternate lift-any uncover-and-turn space-king foundation finish-suit',
    spider: 'build-any lift-run turn space-any deal finish-clear',
    'spider-1-suit': 'build-one-suit lift-run turn space-any deal finish-clear',
    'scorpion-towers': 'build-suit lift-run space-king space-opened cell finish-stay',
    chelicera: 'build-suit lift-any refill space-king finish-stay',
    'simple-simon': 'build-any lift-run space-any finish-clear',
  };
  for (const [id, names] of Object.entries(expected)) assert.equal(namesOf(variants[id]), names);
  assert.match(namesOf({ ...variants.scorpion, completedRuns: 'clear' }), /finish-clear$/);
});

test('a lesson offers every way that keeps to par, and no other move', () => {
  const offered = (step) => Attempt.atLessonStep(step).moves.map(formatMove);
  const lesson = lessonFor(variants.wasp);
  assert.deepEqual(offered(lesson[0]), ['t4>t5']);
  assert.ok(legalMoves(lesson[0].position).length > 1);
  assert.deepEqual(offered(lesson.at(-1)), ['t4:4>t3', 't5:4>t4']);
});
