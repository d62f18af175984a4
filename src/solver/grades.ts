import type { Difficulty } from '../rules/difficulty.js';
import type { Position } from '../rules/position.js';
import { engineFor } from './engines.js';
import type { Task } from './tasks.js';

/** The grade that a deal has, if it is winnable. */
export function* grade(position: Position): Task<Difficulty> {
  const engine = engineFor(position.rules);
  const ease = yield* engine.ease(position);
  const [medium, easy] = engine.dealing(position.rules).thresholds;
  if (ease >= easy) return 'easy';
  return ease >= medium ? 'medium' : 'hard';
}
