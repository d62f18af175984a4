import { findPile, isFanned, pilesOf, type Position } from '../../rules/position.js';
import { firstStop, sameSpot, topSpot, type Spot } from '../spots.js';

/** The stock, waste, cells and foundations, in the order that they are shown. */
const otherPiles = (position: Position) =>
  (['stock', 'waste', 'cell', 'foundation'] as const).flatMap((kind) => pilesOf(position, kind));

/** The top of the next pile to the left or right, going round the columns or round the other piles. */
export function sideways(position: Position, from: Spot, step: 1 | -1): Spot {
  const row = isFanned(findPile(position, from.pile)!)
    ? pilesOf(position, 'column')
    : otherPiles(position);
  const index = row.findIndex(({ id }) => id === from.pile);
  return topSpot(row.at((index + step) % row.length)!);
}

/**
 * The next stop up or down a ring: the other piles, then the cards of `column`, which is the
 * column that the cursor is in or was last in.
 */
export function lengthways(position: Position, from: Spot, step: 1 | -1, column: string): Spot {
  const pile = findPile(position, column) ?? position.piles[0];
  const ring = otherPiles(position).map(topSpot);
  for (let index = firstStop(pile); index < pile.cards.length; index++) {
    ring.push({ pile: pile.id, index });
  }
  return ring.at((ring.findIndex((spot) => sameSpot(spot, from)) + step) % ring.length)!;
}

/** The spot after `from` among `spots`, which are in reading order, going round at the end. */
export function nextAmong(
  position: Position,
  spots: readonly Spot[],
  from: Spot,
): Spot | undefined {
  const order = ({ pile, index }: Spot) =>
    1000 * position.piles.findIndex(({ id }) => id === pile) + index;
  return spots.find((spot) => order(spot) > order(from)) ?? spots[0];
}
