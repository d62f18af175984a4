import { formatCard } from '../../rules/cards.js';
import type { Board } from './board.js';
import { FINISH, type Outline } from './outline.js';
import type { Meter, Task } from '../tasks.js';

/** More cards than this are no explanation. */
const MAX_BLOCKERS = 10;

// What the work of a check counts as, in positions.
const CHECK_COST = 3;
const KNOT_COST = 30;

/**
 * Proves a board's position lost from its outline alone, without making any move. First it
 * pretends that moves never obstruct each other. If that wins, it plays the outline in earnest up
 * to `tries` times, each time avoiding the knots of the earlier failures, until a knot blames no
 * move at all. `false` says nothing about the position.
 *
 * As a closure made for each search, a generator would keep that search's memory from being
 * collected young, and V8's pauses would set the solver's 99th percentile.
 */
export function* isDead(
  { read, playOut, learn }: Outline,
  meter: Meter,
  tries: number,
): Task<boolean> {
  meter.positions += CHECK_COST;
  read();
  if (!playOut(false)) return true;
  for (let tried = 0; tried < tries && meter.positions < meter.limit && !playOut(true); tried++) {
    meter.positions += KNOT_COST;
    if (learn()) return true;
    yield;
  }
  return false;
}

/** After `isDead` has said yes: the smallest circle of cards that proves it, if there is one. */
export function explain(
  { under, faces }: Board,
  { playOut, smallestKnot }: Outline,
): { blockers: string[] } | undefined {
  const knot = playOut(false) ? undefined : smallestKnot(MAX_BLOCKERS);
  if (!knot) return undefined;
  // A card that waits only for itself lies on its own face-down parent.
  if (knot.length === 1) knot.push(under[knot[0]]);
  const cards = knot.map((member) => formatCard(faces[member % FINISH]));
  return { blockers: [...new Set(cards)] };
}
