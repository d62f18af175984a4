import type { Rules } from '../../rules/variants.js';
import type { Dealing, Engine } from '../engine.js';
import { movesAreFinal } from './board.js';
import { rankPlans } from './fair-player.js';
import { measureEase, THRESHOLDS } from './grades.js';
import { hasOutline } from './outline.js';
import { positionsAlong } from './puzzle-starts.js';
import { findPuzzles } from './puzzles.js';
import { decide, search } from './search.js';
import { shorten } from './shorten.js';

const dealing = (rules: Rules): Dealing => ({
  quickBudget: 1e4 * rules.decks ** 2,
  isDecidable: movesAreFinal(rules) && !rules.cellCount && !rules.refill,
  thresholds: THRESHOLDS[rules.id]!,
});

/** The engine of every game whose cards are all played from columns and cells. */
export const columnsEngine: Engine = {
  search,
  decide,
  shorten,
  // Checking the outline makes each position slower.
  patience: (rules) => (hasOutline(rules) ? 3e5 : 4e5),
  dealing,
  ease: measureEase,
  plans: rankPlans,
  puzzleStarts: positionsAlong,
  puzzles: findPuzzles,
};
