import { findPile, type Move, type Position } from '../rules/position.js';
import type { Hand } from './hand.js';
import { parentsOf, sourceOf, topSpot, type Spot } from './spots.js';
import type { Table } from './table.js';

/** What the board is asked to point out. */
export interface Marks {
  /** A suggested move. A tap on its card makes it. */
  readonly move?: Move;
  readonly cards?: readonly Spot[];
  /** The ids of piles. Each is marked at its top card, or at its outline if it is empty. */
  readonly piles?: readonly string[];
  /** The cards that can move are not marked beside these, as a message speaks of "the marked cards". */
  readonly alone?: boolean;
}

/** An attribute for an element, and the value that it has without the mark, if any. */
type Mark = [element: Element, name: string, value: string, otherwise?: string];

/** The top of each of these piles that the position has. */
const topsOf = (position: Position, ids: readonly (string | null | undefined)[]): Spot[] =>
  position.piles.filter(({ id }) => ids.includes(id)).map(topSpot);

/** The spots that are ringed as a hint, less any in a pile that the position does not have. */
function hintedSpots(position: Position, { move, cards = [], piles = [] }: Marks): Spot[] {
  return [
    ...(move && findPile(position, move.from) ? [sourceOf(position, move)] : []),
    ...cards.filter(({ pile }) => findPile(position, pile)),
    ...topsOf(position, piles),
  ];
}

/** All that the marks point at, the most important first. */
export const markedSpots = (position: Position, marks: Marks): Spot[] => [
  ...hintedSpots(position, marks),
  ...topsOf(position, [marks.move?.to]),
];

function marksFor(table: Table, hand: Hand, given: Marks): Mark[] {
  const { held, cursor, position, aim } = hand;
  const suggested = given.move && findPile(position, given.move.to) ? [given.move] : [];
  const moves = held ? hand.movesFrom(held) : suggested;
  const hinted = held && !moves.length ? parentsOf(position, held) : hintedSpots(position, given);
  const marks: Mark[] = [[table.elementAt(cursor), 'tabindex', '0', '-1']];
  if (held) marks.push([table.elementAt(held), 'aria-selected', 'true', 'false']);
  for (const { to } of moves) {
    marks.push([table.elementAt({ pile: to!, index: -1 }), 'target', to === aim ? 'aim' : '']);
    marks.push([table.pile(to!), 'holds-target', '']);
  }
  for (const spot of hinted) marks.push([table.elementAt(spot), 'hinted', '']);
  return marks;
}

/**
 * Shows the tab stop, the card in hand, its places and the hints. They change on most input and
 * span many piles, so they are set directly: no pile renders for them, and a drag never does.
 */
export class Marker {
  #marked: Mark[] = [];

  clear(): void {
    for (const [element, name, , otherwise] of this.#marked.splice(0)) {
      if (otherwise) element.setAttribute(name, otherwise);
      else element.removeAttribute(name);
    }
  }

  paint(table: Table, hand: Hand, given: Marks): void {
    this.clear();
    this.#marked = marksFor(table, hand, given);
    for (const [element, name, value] of this.#marked) element.setAttribute(name, value);
  }
}
