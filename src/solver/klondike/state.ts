import { bothTwins, CARDS, eitherTwin, halfOf, suitAt, type Bit } from './card-bits.js';

/**
 * A position, less what makes no difference. Twins take the same cards, and a run can move from one
 * to the other, so it does not say which column a run is in. Each set of cards is two words.
 */
export type State = readonly number[];

/** The cards in the run on top of each column. */
export const SHOWN = 0;
/** The first card of each such run, unless it is a King that begins its column. */
export const HEADS = 2;
/** The card that each foundation takes next. */
export const WANTED = 4;
/** The cards in the stock and the waste. */
export const STOCK = 6;
/** Those of them that dealing can bring to the top of the waste. */
export const IN_REACH = 8;
/** Not a set, but a count. */
export const SPACES = 10;
/** How many cards each foundation has, in four bits for each suit. */
export const HEIGHTS = 11;

/**
 * A card, plus `UP` if it goes to its foundation in place of a column. A play stands for all the
 * moves that it takes: the deals that reach the card, or the shift of a run that uncovers it.
 */
export type Play = number;
export const UP = 64;

export const playedBit = (play: Play): Bit => play & (UP - 1);

export const has = (state: State, set: number, bit: Bit): boolean =>
  (state[set + halfOf(bit)] & (1 << bit)) !== 0;

/** The height of the card's foundation or, with `other` from 1 to 3, of its twin's and the rest. */
export const heightFor = (state: State, bit: Bit, other = 0): number =>
  (state[HEIGHTS] >> (4 * (suitAt(bit) ^ other))) & 15;

export const comesBack = (state: State, play: Play): boolean =>
  play < UP && !has(state, SHOWN, play) && !has(state, STOCK, play);

/** The pairs of twins of which one is uncovered: more of them show than cards lie on them. */
export function openTwins(state: State, half: number): number {
  const shown = state[SHOWN + half];
  const covered = ((shown & ~state[HEADS + half]) << 1) & CARDS;
  return (bothTwins(shown) & ~bothTwins(covered)) | (eitherTwin(shown) & ~eitherTwin(covered));
}

/** Puts a card on its foundation, or takes it off again. Where else it is, is left as it was. */
export function toggleFoundation(state: number[], bit: Bit): void {
  state[HEIGHTS] += (has(state, WANTED, bit) ? 1 : -1) << (4 * suitAt(bit));
  state[WANTED + halfOf(bit)] ^= 1 << bit;
  state[WANTED + 1 - halfOf(bit)] ^= 2 << bit;
}
