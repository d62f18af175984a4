/** A card is `4 × (rank − 1) + suit`. The copies of a card in several decks are the same number. */
export type Card = number;

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
export const SUIT_SIGNS = '♣♦♥♠';
export const ACE = 1;
export const KING = 13;

export const makeCard = (rank: number, suit: number): Card => 4 * (rank - 1) + suit;

/** From 1 for an Ace to 13 for a King. */
export const rankOf = (card: Card): number => (card >> 2) + 1;

/** An index into `SUIT_LETTERS`. */
export const suitOf = (card: Card): number => card & 3;

export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

export const formatCard = (card: Card): string =>
  RANK_LETTERS[rankOf(card) - 1] + SUIT_LETTERS[suitOf(card)];

/** `[0, 1, … length − 1]`. */
export const range = (length: number): number[] => [...Array(length).keys()];
