import type { Move, Position } from '../../rules/position.js';
import { engineFor } from '../engines.js';
import { run, type Task } from '../tasks.js';
import { hiddenCount, mask } from './mask.js';
import { reasonFor, type ReasonCode } from './reasons.js';

/** A move, and what it is good for. */
export interface Advice {
  move: Move;
  reason: ReasonCode;
}

/** The fair player's plans, best first. This is where the hidden cards are taken away. */
export function fairPlans(position: Position, visited: readonly Position[]): Task<Move[][]> {
  const hidden = hiddenCount(position);
  const inReach = visited.filter(
    (other) => other.piles.length === position.piles.length && hiddenCount(other) <= hidden,
  );
  return engineFor(position.rules).plans(mask(position), inReach.map(mask));
}

/**
 * The move of a good player who sees no face-down card, nor any stock but Klondike's, or `null` if
 * no move is worth making. It never leads to a `visited` position, except in Klondike by dealing
 * on or by putting back a safe card. Positions that look alike get the same answer.
 */
export function advise(
  position: Position,
  { visited = [] }: { visited?: readonly Position[] } = {},
): Advice | null {
  if (!position?.piles) throw new TypeError('A position comes from deal, play or parsePosition.');
  if (!Array.isArray(visited) || !visited.every((other) => other?.piles)) {
    throw new TypeError('visited is an array of positions.');
  }
  const [line] = run(fairPlans(position, visited));
  return line ? { move: line[0], reason: reasonFor(mask(position), line, visited).code } : null;
}
