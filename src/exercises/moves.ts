import { legalMoves } from '../rules/legality.js';
import { applyMove, type Outcome } from '../rules/play.js';
import { findPile, topCard, type Move, type Pile, type Position } from '../rules/position.js';
import { mask, UNSEEN } from '../solver/fair/mask.js';
import { reachesGoal, type Exercise } from './exercise.js';

/** What a move in an exercise did. */
export interface ExerciseOutcome extends Outcome {
  readonly solved: boolean;
}

/** A blank is a card that would have come into view, and stays face down on top of its column. */
const endsInBlank = (pile?: Pile): boolean =>
  pile !== undefined && pile.faceDown > 0 && pile.faceDown === pile.cards.length;

/** The legal moves, less those onto a blank. */
export const movesInView = (position: Position): Move[] =>
  legalMoves(position).filter(({ to }) => !endsInBlank(findPile(position, to)));

/** Makes a move. Only the one that reaches the goal brings new cards into view. */
export function playInView(exercise: Exercise, before: Position, move: Move): ExerciseOutcome {
  const outcome = applyMove(before, move);
  // A card that turns over is not the one that the goal names, even if it is its twin.
  const masked = applyMove(mask(before), move).position;
  if (reachesGoal(exercise, before, masked)) return { ...outcome, solved: true };

  const piles = outcome.position.piles.map((pile, index) => {
    const showsNewCard =
      pile.kind === 'column' && !endsInBlank(pile) && topCard(masked.piles[index]) === UNSEEN;
    return showsNewCard ? { ...pile, faceDown: pile.cards.length } : pile;
  });
  return { ...outcome, position: { rules: before.rules, piles }, revealed: [], solved: false };
}

/**
 * The moves that begin a way to the goal in at most `limit` moves, for a lesson's few cards. Most
 * of its table is empty, so a way that parks cards in a space is not followed.
 */
export function movesToGoal(exercise: Exercise, position: Position, limit: number): Move[] {
  return movesInView(position).filter((move) => {
    const outcome = playInView(exercise, position, move);
    if (outcome.solved) return true;
    const to = findPile(position, move.to);
    const parks = to?.kind === 'column' && !to.cards.length;
    return limit > 1 && !parks && movesToGoal(exercise, outcome.position, limit - 1).length > 0;
  });
}
