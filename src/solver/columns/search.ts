// FROZEN, with the files that it imports from this folder, but for shorten.ts. Daily deals and grades
// depend on which deals it wins within a budget, so on its order of moves and its count of
// positions. A better search goes beside this one. test/solver/pins.js holds it to that.
import type { Position } from '../../rules/position.js';
import { buildsOnlyToPark, type Rules } from '../../rules/variants.js';
import type { Solution, Verdict } from '../engine.js';
import { Appraiser, type Weights } from './appraise.js';
import { Board, movesAreFinal, type PackedMove } from './board.js';
import { explain, isDead } from './deadlock.js';
import { Round } from './explore.js';
import { createOutline, hasOutline, type Outline } from './outline.js';
import { shorten } from './shorten.js';
import type { Meter, Task } from '../tasks.js';

/** Positions in a shortest one-deck round, a pass's width, and weights fitted on unmeasured deals. */
// prettier-ignore
const TUNING: Record<Rules['builds'] | 'parking', [shortestRound: number, width: number, Weights]> = {
  suit: [3000, 1,
    { faceDown: 6, misplaced: 16, offRun: 0, notKing: 2, covering: 9, inPlay: 7, firstBreaks: 6 }],
  alternate: [5000, 1,
    { faceDown: 13, misplaced: 37, offRun: 0, notKing: 24, covering: 0, inPlay: 8, firstBreaks: 2 }],
  any: [8000, 1,
    { faceDown: 16, misplaced: 73, offRun: 90, notKing: 8, covering: 16, inPlay: 0, firstBreaks: 3 }],
  'suit-or-rank': [8000, 1,
    { faceDown: 0, misplaced: 53, offRun: 53, notKing: 8, covering: 0, inPlay: 15, firstBreaks: -8 }],
  parking: [10_000, 6,
    { faceDown: 0, misplaced: 45, offRun: 0, notKing: 32, covering: 0, inPlay: 28, firstBreaks: -9 }],
};

// How many knots a deadlock check may learn.
const FEW_TRIES = 50;
const MANY_TRIES = 1000;

function triesBefore(round: number): number {
  if (round === 1) return FEW_TRIES;
  return round === 4 ? MANY_TRIES : 0;
}

/** The largest bias for or against a card, in misplaced cards. */
const BIAS = 1.25;

function prepare(position: Position): [Board, Outline | undefined] {
  const board = new Board(position, buildsOnlyToPark(position.rules));
  return [board, hasOutline(position.rules) ? createOutline(board) : undefined];
}

/**
 * Solves a position in rounds, each a fresh search with other preferences. Many short rounds find
 * the wins that one set of preferences would miss, and the rare long ones finish the proofs. The
 * rounds depend on the position alone, so a larger budget repeats every win of a smaller one.
 */
function* findLine(
  board: Board,
  outline: Outline | undefined,
  meter: Meter,
): Task<PackedMove[] | 'deadlock' | 'unwinnable' | 'unknown'> {
  const { rules, stock, tops, faces } = board;
  const [shortestRound, width, weights] =
    TUNING[buildsOnlyToPark(rules) ? 'parking' : rules.builds];
  board.collect();
  if (board.isWon()) return [];
  const start = board.words.slice();
  // Where only runs lift, most moves split one and few of those help. They are the last resort.
  let keepRuns = rules.lifts !== 'any';
  for (let round = 1, seed = 1; ; round++) {
    board.load(start);
    if (outline && (yield* isDead(outline, meter, triesBefore(round)))) return 'deadlock';
    if (meter.positions >= meter.limit) return 'unknown';

    // After the first round each card is more or less urgent to move, by a fixed random draw.
    const bias = Int32Array.from(faces, () => {
      seed = (seed * 48271) % 0x7fffffff;
      return round > 1 ? (seed / 2 ** 30 - 1) * weights.misplaced * BIAS : 0;
    });
    // 1, 2, 1, 4, 1, 2, 1, 8, …
    const scale = round & -round;
    const budget = Math.min(shortestRound * (rules.decks * scale) ** 2, meter.limit);
    // Learning pays after every move only where the outline is the whole game. It speeds up proofs
    // but slows the hunt for a rare win, so every other size of round (2, 8, 32) goes without.
    const learns = movesAreFinal(rules) && scale % 3 === 1;
    const isDeadEnd =
      outline && (() => isDead(outline, meter, learns && !tops[stock] ? MANY_TRIES : 0));
    const appraiser = new Appraiser(board, weights, bias);
    const line = yield* new Round(board, appraiser, keepRuns, meter, budget).explore(
      width,
      isDeadEnd,
    );
    if (line) return line;
    if (line === false) {
      if (!keepRuns) return 'unwinnable';
      keepRuns = false;
    }
  }
}

/** The verdict of `search`, without the work of tidying a line or explaining a loss. */
export function* decide(position: Position, meter: Meter): Task<Verdict> {
  const found = yield* findLine(...prepare(position), meter);
  if (Array.isArray(found)) return 'winnable';
  return found === 'deadlock' ? 'unwinnable' : found;
}

export function* search(position: Position, meter: Meter): Task<Solution> {
  const [board, outline] = prepare(position);
  const start = board.words.slice();
  const found = yield* findLine(board, outline, meter);
  const { positions } = meter;
  if (found === 'deadlock')
    return { verdict: 'unwinnable', ...explain(board, outline!), positions };
  if (!Array.isArray(found)) return { verdict: found, positions };
  board.load(start);
  return { verdict: 'winnable', moves: yield* shorten(position, board.playOut(found)), positions };
}
