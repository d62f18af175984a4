import { foundationTakes, liesOnParent } from './building.js';
import { legalMoves } from './legality.js';
import { isDeal, moveParts, pilesOf, type Move, type Position } from './position.js';
import { gain, isPointless } from './sensible-moves.js';

/**
 * Whether a card move is worth pointing out to a newcomer. Parking a card, taking one off a
 * foundation and splitting a run for nothing are sometimes needed, but only as part of a plan.
 */
export function isPromising(position: Position, move: Move): boolean {
  if (isDeal(move) || isPointless(position, move)) return false;
  const { rules } = position;
  const { from, to, index } = moveParts(position, move);
  if (from.kind === 'foundation' || to.kind === 'cell') return false;
  if (from.kind !== 'column' || !liesOnParent(rules, from, index)) return true;
  const freesCard = pilesOf(position, 'foundation').some((pile) =>
    foundationTakes(rules, pile, from.cards[index - 1]),
  );
  return freesCard || gain(position, move) > 0;
}

/** Whether the stock can be dealt, and no card has a promising move. */
export const onlyDealIsLeft = (
  position: Position,
  moves: readonly Move[] = legalMoves(position),
): boolean => moves.some(isDeal) && !moves.some((move) => isPromising(position, move));
