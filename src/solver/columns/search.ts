// FROZEN, with the files that it imports from this folder. Daily deals and grades depend on which
// deals it wins within a budget, so on its order of moves and its count of positions. A better
// search goes beside this one. test/solver/pins.js holds it to that.
import type { Position } from '../../rules/position.js';
import type { Rules } from '../../rules/variants.js';
import type { Solution } from '../engine.js';
import { createAppraiser, type Weights } from './appraise.js';
import { createBoard, movesAreFinal, type PackedMove } from './board.js';
import { explain, isDead } from './deadlock.js';
import { explore } from './explore.js';
import { createOutline } from './outline.js';
import { shorten } from './shorten.js';
import type { Meter, Task } from '../tasks.js';

/** Positions in a shortest one-deck round, and weights fitted on deals that the benchmark skips. */
const TUNING: Record<Rules['builds'], [shortestRound: number, ...Weights]> = {
  suit: [3000, 6, 16, 0, 2, 9, 7, 6],
  alternate: [5000, 13, 37, 0, 24, 0, 8, 2],
  any: [8000, 16, 73, 90, 8, 16, 0, 3],
  'suit-or-rank': [8000, 0, 53, 53, 8, 0, 15, -8],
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

/**
 * Solves a position in rounds, each a fresh search with other preferences. Many short rounds find
 * the wins that one set of preferences would miss, and the rare long ones finish the proofs. The
 * rounds depend on the position alone, so a larger budget repeats every win of a smaller one.
 */
export function* search(position: Position, meter: Meter): Task<Solution> {
  const board = createBoard(position);
  const { rules, stock, tops, faces, words } = board;
  const start = [...words];
  const outline = createOutline(board);
  const check = (tries: number) => isDead(board, outline, meter, tries);
  const [shortestRound, ...weights] = TUNING[rules.builds];

  let line: PackedMove[] | false | undefined = board.isWon() ? [] : undefined;
  // Where only runs lift, most moves split one and few of those help. They are the last resort.
  let keepRuns = rules.lifts !== 'any';
  for (let round = 1, seed = 1; !line; round++) {
    if (yield* check(triesBefore(round))) {
      return { verdict: 'unwinnable', ...explain(board, outline), positions: meter.positions };
    }
    if (meter.positions >= meter.limit) return { verdict: 'unknown', positions: meter.positions };

    // After the first round each card is more or less urgent to move, by a fixed random draw.
    const bias = faces.map(() => {
      seed = (seed * 48271) % 0x7fffffff;
      return round > 1 ? ((seed / 2 ** 30 - 1) * weights[1] * BIAS) | 0 : 0;
    });
    const appraiser = createAppraiser(board, weights, bias);
    // 1, 2, 1, 4, 1, 2, 1, 8, …
    const scale = round & -round;
    const budget = Math.min(shortestRound * (rules.decks * scale) ** 2, meter.limit);
    // Learning pays after every move only where the outline is the whole game. It speeds up proofs
    // but slows the hunt for a rare win, so every other size of round (2, 8, 32) goes without.
    const learns = movesAreFinal(rules) && scale % 3 === 1;
    const isDeadEnd = () => check(learns && !tops[stock] ? MANY_TRIES : 0);
    line = yield* explore(board, appraiser, isDeadEnd, keepRuns, meter, budget);
    words.set(start);
    if (line === false) {
      if (!keepRuns) return { verdict: 'unwinnable', positions: meter.positions };
      keepRuns = false;
    }
  }

  line = yield* shorten(board, line);
  words.set(start);
  const moves = line.map((move) => {
    const unpacked = board.unpack(move);
    board.apply(move);
    return unpacked;
  });
  return { verdict: 'winnable', moves, positions: meter.positions };
}
