// Red goes on black one rank down, so the deck falls into two halves that never meet in a run: odd
// black and even red cards, and the others. A set of cards is one word for each half, with thirteen
// bits for clubs and diamonds and, sixteen places higher, thirteen for their twins: the spades and
// hearts of the same rank. So a card's parents are one bit higher, in the same word.
import { isRed, rankOf, suitOf, type Card } from '../../rules/cards.js';

/** A card by its place in the two words: `32 × half + 16 × twin + rank − 1`. */
export type Bit = number;

/** The places in a word that stand for cards. */
export const CARDS = 0x1fff1fff;
export const ACES = 0x00010001;
export const KINGS = 0x10001000;

export const bitOf = (card: Card): Bit =>
  32 * ((rankOf(card) + Number(isRed(card))) & 1) + 16 * (suitOf(card) >> 1) + rankOf(card) - 1;

export const halfOf = (bit: Bit): number => bit >> 5;

export const rankAt = (bit: Bit): number => (bit & 15) + 1;

/** From 0 to 3. Twins differ in the lower bit, and colours in the higher. */
export const suitAt = (bit: Bit): number => ((bit >> 4) ^ (bit << 1)) & 3;

export const twinOf = (bit: Bit): Bit => bit ^ 16;

export const nextInSuit = (bit: Bit): Bit => (bit ^ 32) + 1;

/** The lowest card in a word of one half. */
export const lowestIn = (word: number, half: number): Bit =>
  32 * half + 31 - Math.clz32(word & -word);

const twinsOf = (word: number) => (word << 16) | (word >> 16);

/** The cards that are in a word or whose twins are. */
export const eitherTwin = (word: number): number => word | twinsOf(word);

/** The cards that are in a word together with their twins. */
export const bothTwins = (word: number): number => word & twinsOf(word);

/** The cards of the set that begins at this index of some words. */
export function cardsIn(words: readonly number[], set: number): Bit[] {
  const bits: Bit[] = [];
  for (let half = 0; half < 2; half++) {
    for (let word = words[set + half]; word; word &= word - 1) bits.push(lowestIn(word, half));
  }
  return bits;
}
