import type { Position } from '../rules/position.js';
import { hasWaste, type Rules } from '../rules/variants.js';
import { columnsEngine } from './columns/engine.js';
import type { Engine, Solution, Verdict } from './engine.js';
import { klondikeEngine } from './klondike/engine.js';
import type { Meter, Task } from './tasks.js';

export const engineFor = (rules: Rules): Engine =>
  hasWaste(rules) ? klondikeEngine : columnsEngine;

/** Solves a position with its game's engine. */
export const search = (position: Position, meter: Meter): Task<Solution> =>
  engineFor(position.rules).search(position, meter);

/** Only the verdict of `search`. */
export function* decide(position: Position, meter: Meter): Task<Verdict> {
  const engine = engineFor(position.rules);
  if (engine.decide) return yield* engine.decide(position, meter);
  return (yield* engine.search(position, meter)).verdict;
}
