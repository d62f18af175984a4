import { range, type Card } from './cards.js';
import { columnCount, foundationCount, hasWaste, stockSize, type Rules } from './variants.js';

export type PileKind = 'column' | 'cell' | 'foundation' | 'waste' | 'stock';

export interface Pile {
  /** `t1`, `c2`, `f3`, `waste` or `stock`. */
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
  /** @internal Columns, cells, foundations, waste, stock. A pile that a move leaves alone keeps its identity. */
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

/** A move of cards from one pile to another. */
export interface CardMove extends Move {
  /** @internal */
  readonly to: string;
}

/** Deals from the stock or, where that is empty and there is a waste, turns the waste back. */
export const DEAL: Move = { from: 'stock', to: null, count: 1 };

export const isDeal = (move: Move): boolean => move.to === null;

export const isCardMove = (move: Move): move is CardMove => !isDeal(move);

/** Whether the pile is spread out, so that each of its cards shows and can be picked up. */
export const isFanned = ({ kind }: Pile): boolean => kind === 'column';

export const isFaceUp = ({ kind, faceDown }: Pile, index: number): boolean =>
  kind !== 'stock' && index >= faceDown;

export const isSpace = ({ kind, cards }: Pile): boolean => kind === 'column' && !cards.length;

/** A pile that is still being laid out. */
export interface OpenPile extends Pile {
  cards: Card[];
  faceDown: number;
}

export function emptyPiles(rules: Rules): OpenPile[] {
  const make = (kind: PileKind, count: number, letter?: string) =>
    range(count).map((index) => ({
      id: letter ? letter + (index + 1) : kind,
      kind,
      number: index + 1,
      cards: [],
      faceDown: 0,
    }));
  return [
    ...make('column', columnCount(rules), 't'),
    ...make('cell', rules.cellCount, 'c'),
    ...make('foundation', foundationCount(rules), 'f'),
    ...make('waste', hasWaste(rules) ? 1 : 0),
    ...make('stock', stockSize(rules) ? 1 : 0),
  ];
}

export const indexOfPile = (piles: readonly Pile[], id: string): number =>
  piles.findIndex((pile) => pile.id === id);

/** Replaces one of the piles of a position in the making with one that has these cards on top. */
export function putCards(piles: Pile[], index: number, cards: readonly Card[]): void {
  piles[index] = { ...piles[index], cards: [...piles[index].cards, ...cards] };
}

export const findPile = (position: Position, id: string | null): Pile | undefined =>
  position.piles.find((pile) => pile.id === id);

export const pilesOf = (position: Position, kind: PileKind): Pile[] =>
  position.piles.filter((pile) => pile.kind === kind);

export const stockOf = (position: Position): readonly Card[] =>
  findPile(position, 'stock')?.cards ?? [];

export const wasteOf = (position: Position): readonly Card[] =>
  findPile(position, 'waste')?.cards ?? [];

/** The uncovered card of a pile that has cards. */
export const topCard = ({ cards }: Pile): Card => cards[cards.length - 1];

/** The two piles of a card move, and the place and value of the first card that it lifts. */
export function moveParts(position: Position, move: Move) {
  const from = findPile(position, move.from)!;
  const index = from.cards.length - move.count;
  return { from, to: findPile(position, move.to)!, index, card: from.cards[index] };
}

/** A quick key for a search: the same for positions that have the same cards in each pile. */
export const cardsKey = ({ piles }: Position): string => piles.map(({ cards }) => cards).join(';');

/** Whether a card move uncovers a face-down card. */
export function turnsCard(position: Position, move: Move): boolean {
  const { from, index } = moveParts(position, move);
  return index > 0 && index === from.faceDown;
}
