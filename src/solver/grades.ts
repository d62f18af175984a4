import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.js';
import type { Position } from '../rules/position.js';
import type { EaseRange } from './engine.js';
import { engineFor } from './engines.js';
import type { Task } from './tasks.js';

function rangesOf({ rules }: Position): Record<Difficulty, EaseRange> {
  const [medium, easy] = engineFor(rules).dealing(rules).thresholds;
  return { easy: [easy, Infinity], medium: [medium, easy], hard: [-Infinity, medium] };
}

const isWithin = (ease: number, [least, below]: EaseRange) => ease >= least && ease < below;

/** The grade that a deal has, if it is winnable. */
export function* grade(position: Position): Task<Difficulty> {
  const ease = yield* engineFor(position.rules).ease(position);
  const ranges = rangesOf(position);
  return DIFFICULTIES.find((difficulty) => isWithin(ease, ranges[difficulty]))!;
}

/** Whether a deal has this grade. It stops as soon as it cannot. */
export function* hasGrade(position: Position, difficulty: Difficulty): Task<boolean> {
  const wanted = rangesOf(position)[difficulty];
  return isWithin(yield* engineFor(position.rules).ease(position, wanted), wanted);
}
