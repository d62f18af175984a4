import type { Move, Position } from '../rules/position.js';
import type { Rules } from '../rules/variants.js';
import { createAppraiser, LOW_HASH, PARTS, W, type Weights } from './appraise.js';
import { createBoard, hasOneParent, type Step } from './board.js';
import { createDeadlockCheck } from './deadlock.js';
import { explore } from './explore.js';
import { shorten } from './shorten.js';
import type { Meter, Task } from './tasks.js';

/** What the solver found, and how many positions it looked at. */
export type Solution = { positions: number } & (
  | { verdict: 'winnable'; moves: Move[] }
  | {
      verdict: 'unwinnable';
      /** A few cards, such as `7C`, that block each other in a circle, where that is the proof. */
      blockers?: string[];
    }
  | { verdict: 'unknown' }
);

/** The positions in a shortest round, and weights fitted on deals that the benchmark does not use. */
export const TUNING: Record<Rules['builds'], [shortestRound: number, ...Weights]> = {
  suit: [3000, 6, 14, 0, 5, 2, 9, 7, 6],
  alternate: [5000, 13, 36, 0, 2, 24, 0, 8, 2],
  any: [30000, 16, 73, 90, 0, 8, 16, 0, 3],
  'suit-or-rank': [8000, 0, 52, 53, 1, 8, 0, 15, -8],
};

/** How many knots a thorough deadlock check may learn. */
const TRIES = 2000;

/**
 * Solves a position in rounds, each a fresh search with other preferences. Many short rounds find
 * the wins that one set of preferences would miss, and the rare long ones finish the proofs. The
 * rounds depend on the position alone, so a larger budget repeats every win of a smaller one.
 *
 * `familiar` holds hashes of the columns on earlier winning lines. The search prefers them, and adds
 * those of the line that it finds.
 */
export function* search(
  position: Position,
  meter: Meter,
  familiar?: Set<number>,
  isGuided?: boolean,
): Task<Solution> {
  const { rules } = position;
  const board = createBoard(position);
  const { columns, stock, tops, words } = board;
  const start = [...words];
  const [isDead, explain] = createDeadlockCheck(board, meter);
  const [shortestRound, ...tuned] = TUNING[rules.builds];
  // The outline is at its sharpest without a stock. With two parents it is too slow for every move.
  const isDeadAfter = (step: Step) =>
    isDead(tops[stock] ? 0 : hasOneParent(rules) ? TRIES : step ? 0 : TRIES / 10);

  if (yield* isDead(TRIES / 10)) {
    return { verdict: 'unwinnable', ...explain(), positions: meter.positions };
  }
  let line: Step[] | false | undefined = board.isWon() && [];
  // Where only runs lift, most moves split one and few of those help. They are the last resort.
  let keepRuns = rules.lifts !== 'any';
  let seed = 1;
  for (let round = 1; !line && meter.positions < meter.limit; round++) {
    // 1, 2, 1, 4, 1, 2, 1, 8, …
    const scale = round & -round;
    const jitter = (size: number) =>
      round > 1
        ? Math.round((((seed = (seed * 48271) % 0x7fffffff) / 2 ** 30 - 1) * size) / scale ** W.f)
        : 0;
    const weights = tuned.map(
      (weight) => weight + jitter(weight * W.j + W.a),
    ) as unknown as Weights;
    const appraiser = createAppraiser(
      board,
      weights,
      board.faces.map(() => jitter(tuned[1] * W.n)),
      isGuided ? familiar : undefined,
    );
    const budget = Math.min(shortestRound * scale ** W.e, meter.limit);
    line = yield* explore(board, appraiser, isDeadAfter, keepRuns, meter, budget);
    words.set(start);
    if (line === false) {
      if (!keepRuns) return { verdict: 'unwinnable', positions: meter.positions };
      keepRuns = false;
    }
  }
  if (!line) return { verdict: 'unknown', positions: meter.positions };

  const [appraise, appraisal] = createAppraiser(board, tuned, board.faces);
  line = yield* shorten(board, line);
  words.set(start);
  const moves = line.map((step) => {
    const move = board.toMove(step);
    board.apply(step);
    if (familiar) {
      appraise(true);
      for (let pile = 1; pile <= columns; pile++) familiar.add(appraisal[pile * PARTS + LOW_HASH]);
    }
    return move;
  });
  return { verdict: 'winnable', moves, positions: meter.positions };
}
