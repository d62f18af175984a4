import type { Position } from '../rules/position.js';
import { quote } from '../rules/typed-text.js';
import type { Solution } from './engine.js';
import { search } from './engines.js';
import { meterFor, run, runSliced, type Task } from './tasks.js';

export type { Difficulty } from '../rules/difficulty.js';
export { dailyDeal, rateDeal } from './deals.js';
export { verifyWin } from './verify.js';
export { advise, type Advice } from './fair/advise.js';
export { reviewGame, type Review } from './review.js';
export { dailyPuzzles } from './puzzles/daily.js';
export type { Puzzle } from './puzzles/puzzle.js';
export type { Solution };

interface Budget {
  /** Give up after looking at about this many positions. */
  maxPositions?: number;
  /** Give up after about this long. */
  maxMillis?: number;
}

function* start(
  position: Position,
  { maxPositions = 1e7, maxMillis = Infinity }: Budget,
): Task<Solution> {
  if (!position?.piles) throw new TypeError('A position comes from deal, play or parsePosition.');
  for (const [name, value] of Object.entries({ maxPositions, maxMillis })) {
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new RangeError(`${name} is a number, 0 or more, not ${quote(value)}.`);
    }
  }
  const deadline = performance.now() + maxMillis;
  const meter = meterFor(maxPositions);
  const task = search(position, meter);
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    if (performance.now() > deadline) meter.limit = 0;
    yield;
  }
}

/** Finds a winning line, or proves that there is none, or runs out of budget. It sees every card. */
export const solve = (position: Position, options: Budget = {}): Solution =>
  run(start(position, options));

/** `solve` in slices of about 4 ms. Rejects with the signal's reason if it is aborted. */
export const solveAsync = async (
  position: Position,
  options: Budget & { signal?: AbortSignal } = {},
): Promise<Solution> => runSliced(start(position, options), options.signal);
