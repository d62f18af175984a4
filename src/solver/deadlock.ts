import { formatCard } from '../rules/cards.js';
import type { Board } from './board.js';
import { createOutline, FINISH } from './outline.js';
import type { Meter, Task } from './tasks.js';

/** More cards than this are no explanation. */
const MAX_BLOCKERS = 8;

// What the work of a check counts as, in positions.
const CHECK_COST = 3;
const KNOT_COST = 30;

/** Proves the board's position lost from its outline alone, without making any move. */
export function createDeadlockCheck(board: Board, meter: Meter) {
  const { rules, faces, under } = board;
  const hasOutline = rules.lifts === 'any' && !(rules.cellCount && rules.cellKind === 'free');
  const [read, playOut, learnKnot] = createOutline(board);

  /**
   * First pretends that moves never obstruct each other. If that wins, it plays the outline in
   * earnest up to `tries` times, each time avoiding the knots of the earlier failures, until a knot
   * blames no move at all. `false` says nothing about the position.
   */
  function* isDead(tries: number): Task<boolean> {
    if (!hasOutline) return false;
    meter.positions += CHECK_COST;
    read();
    if (!playOut(false)) return true;
    while (tries-- && meter.positions < meter.limit && !playOut(true)) {
      meter.positions += KNOT_COST;
      if (Math.min(...learnKnot()) > 0) return true;
      yield;
    }
    return false;
  }

  /** After `isDead` has said yes: the smallest circle of cards that proves it, if there is one. */
  function explain(): { blockers: string[] } | false {
    if (playOut(false)) return false;
    const circle = new Set(learnKnot().map((milestone) => milestone % FINISH));
    // A card that waits for itself lies on its own face-down parent.
    if (circle.size < 2) circle.add(under[[...circle][0]]);
    const blockers = [...circle].map((slot) => formatCard(faces[slot]));
    return circle.size <= MAX_BLOCKERS && { blockers };
  }

  return [isDead, explain] as const;
}
