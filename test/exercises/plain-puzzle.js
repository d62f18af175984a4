import assert from 'node:assert/strict';
import {
  formatMove,
  formatPosition,
  legalMoves,
  parsePosition,
  play,
} from 'scorpion-solitaire/rules';
import { Attempt } from '../../dist/lib/exercises/attempt.js';

const SOURCE = /^(\w+)(?::\d+)?>(\w+)$/;

/** Each pile's cards as they are written, by its id. */
const pilesIn = (text) =>
  Object.fromEntries(
    text.split('\n').map((line) => {
      const [id, cards] = line.split(': ');
      return [id, cards.split(' ')];
    }),
  );

const columnsOf = (piles) => Object.keys(piles).filter((id) => id.startsWith('t'));
const countFaceDown = (cards = []) => cards.filter((card) => card.startsWith('<')).length;

/** The columns that show a card which was out of sight before the move. */
function columnsWithNewCards(before, after, move) {
  const refilled = before.stock?.length !== after.stock?.length;
  const [, from, to] = SOURCE.exec(formatMove(move));
  const wasRefilled = (id) => refilled && before.stock.includes(after[id][0]);
  return [from, to].filter(
    (id) => after[id] && (countFaceDown(after[id]) < countFaceDown(before[id]) || wasRefilled(id)),
  );
}

/**
 * The fewest moves that solve a puzzle, if that is at most `limit`. It is a breadth-first search on
 * the public rules and notation alone, and never touches a column that has shown a new card.
 */
export function fewestMoves({ position, goal, card }, limit) {
  const start = pilesIn(formatPosition(position));
  const isSolved = {
    'turn-card': (piles) =>
      columnsOf(start).some((id) => countFaceDown(piles[id]) < countFaceDown(start[id])),
    'empty-column': (piles) => columnsOf(piles).length < columnsOf(start).length,
    'uncover-card': (piles) => columnsOf(piles).some((id) => piles[id].at(-1) === card),
  }[goal];

  const seen = new Set();
  let level = [{ position, piles: start, closed: [] }];
  for (let depth = 1; depth <= limit; depth++) {
    const next = [];
    for (const node of level) {
      for (const move of legalMoves(node.position)) {
        const ends = SOURCE.exec(formatMove(move))?.slice(1);
        if (!ends || ends.some((id) => node.closed.includes(id))) continue;
        const after = play(node.position, move);
        const text = formatPosition(after);
        if (seen.has(text)) continue;
        seen.add(text);
        const piles = pilesIn(text);
        if (isSolved(piles)) return depth;
        const closed = [...node.closed, ...columnsWithNewCards(node.piles, piles, move)];
        next.push({ position: after, piles, closed });
      }
    }
    level = next;
  }
  return undefined;
}

/** Checks all that is promised of a day's puzzles. */
export function checkPuzzles(rules, puzzles) {
  const pars = puzzles.map(({ par }) => par);
  assert.equal(pars.length, 3);
  assert.ok([2, 3].includes(pars[0]) && pars[1] > pars[0] && pars[2] >= 5, `pars ${pars}`);

  for (const puzzle of puzzles) {
    const { position, goal, card, par, solution } = puzzle;
    const text = formatPosition(position);
    const about = `${goal} ${card ?? ''} in ${par}\n${text}`;
    assert.equal(formatPosition(parsePosition(rules, text)), text);
    if (goal === 'uncover-card') {
      const inView = text.replace(/\nstock.*/, '').split(/\s/);
      assert.equal(inView.filter((word) => word === card).length, 1, about);
    } else {
      assert.ok(!('card' in puzzle), about);
    }

    assert.equal(fewestMoves(puzzle, par - 1), undefined, about);
    assert.equal(solution.length, par, about);
    assert.doesNotThrow(() => solution.reduce(play, position), about);
    const attempt = solution.reduce((so, move) => so.play(move), Attempt.atPuzzle(puzzle));
    assert.deepEqual([attempt.moveCount, attempt.stars], [par, 3], about);
  }
}
