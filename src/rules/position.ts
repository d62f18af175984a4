import { range, type Card } from './cards.js';
import { columnCount, foundationCount, stockSize, type Rules } from './variants.js';

/** Column, cell, foundation or stock: the first letter of a pile's id. */
export type PileKind = 't' | 'c' | 'f' | 's';

export interface Pile {
  /** `t1`, `c2`, `f3` or `stock`. */
  readonly id: string;
  readonly kind: PileKind;
  /** Counts from 1 within the kind. */
  readonly number: number;
  /** Bottom card first; the stock is in dealing order. */
  readonly cards: readonly Card[];
  /** How many of a column's cards lie face down. It is 0 for every other pile. */
  readonly faceDown: number;
}

/** Where every card lies, and under which rules. Immutable. */
export interface Position {
  readonly rules: Rules;
  /** @internal Columns, cells, foundations, stock. A pile that a move leaves alone keeps its identity. */
  readonly piles: readonly Pile[];
}

declare const opaque: unique symbol;

/** A move or a deal. `formatMove` gives its stable form. */
export interface Move {
  /** Never present. It keeps other values from passing as moves once the members below are hidden. */
  readonly [opaque]?: never;
  /** @internal */
  readonly from: string;
  /** @internal `null` for a deal. */
  readonly to: string | null;
  /** @internal */
  readonly count: number;
}

export const DEAL: Move = { from: 'stock', to: null, count: 1 };

/** A pile that is still being laid out. */
export interface OpenPile extends Pile {
  cards: Card[];
  faceDown: number;
}

export function emptyPiles(rules: Rules): OpenPile[] {
  const make = (kind: PileKind, count: number) =>
    range(count).map((index) => ({
      id: kind === 's' ? 'stock' : kind + (index + 1),
      kind,
      number: index + 1,
      cards: [],
      faceDown: 0,
    }));
  return [
    ...make('t', columnCount(rules)),
    ...make('c', rules.cellCount),
    ...make('f', foundationCount(rules)),
    ...make('s', stockSize(rules) ? 1 : 0),
  ];
}

export const findPile = (position: Position, id: string | null): Pile | undefined =>
  position.piles.find((pile) => pile.id === id);

export const pilesOf = (position: Position, kind: PileKind): Pile[] =>
  position.piles.filter((pile) => pile.kind === kind);

export const stockOf = (position: Position): readonly Card[] =>
  findPile(position, 'stock')?.cards ?? [];

/** The uncovered card of a pile that has cards. */
export const topCard = ({ cards }: Pile): Card => cards[cards.length - 1];

/** The two piles of a card move, and the place and value of the first card that it lifts. */
export function moveParts(position: Position, move: Move) {
  const from = findPile(position, move.from)!;
  const index = from.cards.length - move.count;
  return { from, to: findPile(position, move.to)!, index, card: from.cards[index] };
}
