import type { Position } from '../rules/position.js';
import { hasWaste, type Rules } from '../rules/variants.js';
import { columnsEngine } from './columns/engine.js';
import type { Engine, Solution } from './engine.js';
import { klondikeEngine } from './klondike/engine.js';
import type { Meter, Task } from './tasks.js';

export const engineFor = (rules: Rules): Engine =>
  hasWaste(rules) ? klondikeEngine : columnsEngine;

/** Solves a position with its game's engine. */
export const search = (position: Position, meter: Meter): Task<Solution> =>
  engineFor(position.rules).search(position, meter);
