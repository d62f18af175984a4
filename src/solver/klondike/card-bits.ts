// Red goes on black one rank down, so the deck falls into two halves that never meet in a run:
// odd black and even red cards, and the others. Each half is one 32-bit word, with thirteen bits
// for clubs and diamonds and, sixteen places higher, thirteen for their twins in spades and hearts.
import { isRed, rankOf, suitOf, type Card } from '../../rules/cards.js';

/** A card by its place in the two words: `32 × half + 16 × twin + rank − 1`. */
export type Bit = number;

/** The places in a word that stand for cards. */
export const CARDS = 0x1fff1fff;

export const bitOf = (card: Card): Bit =>
  32 * ((rankOf(card) + Number(isRed(card))) & 1) + 16 * (suitOf(card) >> 1) + rankOf(card) - 1;

export const halfOf = (bit: Bit): number => bit >> 5;

export const rankAt = (bit: Bit): number => (bit & 15) + 1;

/** The next card up in the same suit. */
export const nextInSuit = (bit: Bit): Bit => (bit ^ 32) + 1;

/** The lowest card in a word of one half. */
export const lowestIn = (word: number, half: number): Bit =>
  32 * half + 31 - Math.clz32(word & -word);

/** A word with each card in its twin's place. */
export const twinsOf = (word: number): number => (word << 16) | (word >> 16);
