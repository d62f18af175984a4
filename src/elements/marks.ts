import type { Notice } from '../view/feedback.js';
import type { Hand } from '../view/hand.js';
import { parentsOf, type Spot } from '../view/spots.js';

/** A spot, and an attribute for its element. */
export type Mark = [spot: Spot, name: string, value?: string];

/**
 * The tab stop, selection, targets and hints. They change on most input and span many piles, so
 * the board sets them directly: no pile renders for them, and a drag never does.
 */
export function marksFor(hand: Hand, notice: Notice | undefined, aim: string | undefined): Mark[] {
  const { held, cursor, position } = hand;
  const moves = held ? hand.movesFrom(held) : notice?.move?.to ? [notice.move] : [];
  const hinted = held && !moves.length ? parentsOf(position, held) : (notice?.spots ?? []);
  return [
    [cursor, 'tabindex', '0'],
    ...(held ? [[held, 'aria-selected', 'true'] satisfies Mark] : []),
    ...moves.map(({ to }): Mark => [{ pile: to!, index: -1 }, 'target', to === aim ? 'aim' : '']),
    ...hinted.map((spot): Mark => [spot, 'hinted']),
  ];
}
