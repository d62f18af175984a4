import type { Engine } from '../engine.js';
import { rankPlans } from './fair-player.js';
import { measureEase } from './grades.js';
import { findPuzzles, puzzleStarts } from './puzzles.js';
import { decide, search } from './search.js';

/** The engine of the games whose stock is dealt onto a waste. */
export const klondikeEngine: Engine = {
  search,
  decide,
  // FROZEN.
  dealing: ({ draw }) => ({
    quickBudget: 1e4,
    isDecidable: false,
    thresholds: draw === 1 ? [20, 80] : [10, 60],
  }),
  ease: measureEase,
  plans: rankPlans,
  puzzleStarts,
  puzzles: findPuzzles,
};
