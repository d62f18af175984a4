import { KING } from '../../rules/cards.js';
import { RUN, type Board } from './board.js';
import { lowestBit, MAX_PILES, type Slot } from './packed-move.js';

/** What each flaw of a position costs. They only order the search, and never decide a verdict. */
export interface Weights {
  readonly faceDown: number;
  /** A card on one that it does not build on, or in a cell. */
  readonly misplaced: number;
  /** A card on one that it builds on, but not in a run. */
  readonly offRun: number;
  /** Any card but a King at the foot of a column. */
  readonly notKing: number;
  /** Extra, for each break in a column that has face-down cards. */
  readonly covering: number;
  /** A card that is not on a foundation. */
  readonly inPlay: number;
  /** Extra, for each of a column's first three breaks: it favours clean columns. */
  readonly firstBreaks: number;
}

const LOW_FACTOR = 0x2c1b3c6d;
const HIGH_FACTOR = 0x297a2d39;

function mix(hash: number, factor: number) {
  hash = Math.imul(hash, factor);
  return hash ^ (hash >>> 15);
}

// The parts of a tally. It is of a position, a pile, or a card together with all those beneath it.
export const LOW_HASH = 0;
export const HIGH_HASH = 1;
export const COST = 2;
const CARDS = 3;
const BREAKS = 4;
/** Which pile the card was in, and at which `readAll`. */
const PLACE = 5;
const PARTS = 8;

/** Each card has a tally as it lay at the last `readAll`, and another for while it is face down. */
const shownTally = (slot: Slot) => 2 * slot * PARTS;
const hiddenTally = (slot: Slot) => (2 * slot + 1) * PARTS;
/** For cards that have moved since. No card has slot 0. */
const SPARE_TALLY = 0;

/**
 * Hashes the board's position and estimates how far it is from a win. The hash is a sum over the
 * piles, so positions that differ only in the order of interchangeable piles, or of copies of a
 * card, hash alike.
 */
export class Appraiser {
  /** The tally of the position last read. */
  readonly sums = new Int32Array(3);
  readonly #board: Board;
  readonly #weights: Weights;
  readonly #bias: Int32Array;
  // The tallies of the position last given to `readAll`, and of its piles and cards.
  readonly #base = new Int32Array(3);
  readonly #piles = new Int32Array(PARTS * MAX_PILES);
  readonly #cards: Int32Array;
  #firstPlace = 0;

  /** `bias` is, for each slot, an extra cost while the card is not in a run. */
  constructor(board: Board, weights: Weights, bias: Int32Array) {
    this.#board = board;
    this.#weights = weights;
    this.#bias = bias;
    this.#cards = new Int32Array(2 * PARTS * board.faces.length);
    const readHidden = (slot: Slot): number =>
      slot
        ? this.#addCard(slot, 0, readHidden(board.under[slot]), hiddenTally(slot))
        : hiddenTally(0);
    board.hidden.forEach(readHidden);
  }

  /** Appraises the board's position from scratch. */
  readAll(): void {
    const { sums } = this;
    this.#firstPlace += MAX_PILES;
    sums[LOW_HASH] = sums[HIGH_HASH] = sums[COST] = 0;
    for (let pile = 0; pile <= this.#board.stock; pile++) this.#addPile(pile, true);
    for (let part = 0; part <= COST; part++) this.#base[part] = sums[part];
  }

  /** Appraises a position that is one move on from the one last given to `readAll`. */
  readChanges(): void {
    const { sums } = this;
    for (let part = 0; part <= COST; part++) sums[part] = this.#base[part];
    for (let changed = this.#board.changed; changed; changed &= changed - 1) {
      const pile = lowestBit(changed);
      for (let part = 0; part <= COST; part++) sums[part] -= this.#piles[PARTS * pile + part];
      this.#addPile(pile, false);
    }
  }

  /** Writes at `at` the tally of a card that has the link `held` with those tallied at `from`. */
  #addCard(slot: Slot, held: number, from: number, at: number): number {
    const { faces, ranks } = this.#board;
    const weights = this.#weights;
    const tallies = this.#cards;
    const beneath = tallies[from + CARDS];
    let cost = tallies[from + COST];
    let breaks = tallies[from + BREAKS];
    if (held !== RUN) {
      cost += this.#bias[slot];
      if (beneath) {
        cost += held ? weights.offRun : weights.misplaced;
        breaks++;
      } else if (ranks[slot] < KING) cost += weights.notKing;
    }
    tallies[at + LOW_HASH] = mix(tallies[from + LOW_HASH] ^ (faces[slot] + 1), LOW_FACTOR);
    tallies[at + HIGH_HASH] = mix(tallies[from + HIGH_HASH] ^ (faces[slot] + 1), HIGH_FACTOR);
    tallies[at + COST] = cost;
    tallies[at + CARDS] = beneath + 1;
    tallies[at + BREAKS] = breaks;
    return at;
  }

  /** Finds the tally of a card. A move on, only the cards that its pile has gained are read. */
  #tally(slot: Slot, lastHidden: Slot, place: number, isBase: boolean): number {
    if (slot === lastHidden) return hiddenTally(slot);
    const at = shownTally(slot);
    if (this.#cards[at + PLACE] === place) return at;
    if (isBase) this.#cards[at + PLACE] = place;
    const below = this.#board.under[slot];
    const held = below === lastHidden ? 0 : this.#board.link(slot, below);
    const from = this.#tally(below, lastHidden, place, isBase);
    return this.#addCard(slot, held, from, isBase ? at : SPARE_TALLY);
  }

  #addPile(pile: number, isBase: boolean): void {
    const board = this.#board;
    const weights = this.#weights;
    const tallies = this.#cards;
    // The stock's order is fixed, so its size says all.
    const top = pile < board.stock ? board.tops[pile] : 0;
    const lastHidden = pile < board.columns ? board.hidden[pile] : 0;
    const at = this.#tally(top, lastHidden, this.#firstPlace + pile, isBase);
    const faceDown = tallies[hiddenTally(lastHidden) + CARDS];
    const breaks = tallies[at + BREAKS];

    let cost = 0;
    if (pile < board.columns) {
      cost = tallies[at + COST] + tallies[at + CARDS] * weights.inPlay;
      cost += Math.min(breaks, 3) * weights.firstBreaks;
      if (faceDown) cost += faceDown * weights.faceDown + breaks * weights.covering;
    } else if (top && pile < board.firstFoundation) {
      cost = weights.inPlay + weights.misplaced + this.#bias[top];
    }
    const seal = (this.#kindOf(pile) << 8) | faceDown;
    // With less mixing, swapping the top cards of two piles would too often keep the sum.
    const low = mix(mix(tallies[at + LOW_HASH] ^ seal, HIGH_FACTOR), LOW_FACTOR);
    const high = mix(mix(tallies[at + HIGH_HASH] ^ seal, LOW_FACTOR), HIGH_FACTOR);
    this.sums[LOW_HASH] += low;
    this.sums[HIGH_HASH] += high;
    this.sums[COST] += cost;
    if (!isBase) return;
    this.#piles[PARTS * pile + LOW_HASH] = low;
    this.#piles[PARTS * pile + HIGH_HASH] = high;
    this.#piles[PARTS * pile + COST] = cost;
  }

  /** A number that only interchangeable piles share. */
  #kindOf(pile: number): number {
    const board = this.#board;
    if (pile < board.columns) return pile < board.dealtTo() ? pile + 4 : 1;
    if (pile < board.firstFoundation) return 2;
    return pile < board.stock ? 3 : 2 * MAX_PILES + board.stockSize();
  }
}
