import { continuesRun, foundationSuit } from '../../rules/building.js';
import { ACE, KING, makeCard, rankOf } from '../../rules/cards.js';
import { pilesOf, stockOf, topCard, wasteOf, type Position } from '../../rules/position.js';
import {
  bitOf,
  CARDS,
  halfOf,
  lowestIn,
  nextInSuit,
  rankAt,
  twinsOf,
  type Bit,
} from './card-bits.js';

export type State = readonly number[];

export const SHOWN = 0;
export const HEADS = 2;
export const WANTED = 4;
export const STOCK = 6;
export const DEALT = 8;
export const SPACES = 9;

/** A card, plus `UP` if it goes to its foundation in place of a column. */
export type Play = number;
export const UP = 64;

export const has = (state: State, set: number, bit: Bit): boolean =>
  (state[set + halfOf(bit)] & (1 << bit)) !== 0;

export class Layout {
  readonly start: State;
  readonly #draw: number;
  readonly #order: Bit[];
  readonly #runBeneath = Array<number>(64).fill(0);
  readonly #headBeneath = Array<Bit>(64).fill(0);
  readonly #kingsAtFoot = [0, 0];

  constructor(position: Position) {
    const { rules } = position;
    const state = Array<number>(SPACES + 1).fill(0);
    const add = (set: number, bit: Bit) => (state[set + halfOf(bit)] |= 1 << bit);
    for (const { cards, faceDown } of pilesOf(position, 'column')) {
      let run = 0;
      let head = 0;
      cards.forEach((card, index) => {
        const bit = bitOf(card);
        if (index <= faceDown || !continuesRun(rules, card, cards[index - 1])) {
          this.#runBeneath[bit] = run;
          this.#headBeneath[bit] = head;
          head = bit;
          run = 0;
        }
        if (!index && rankOf(card) === KING) this.#kingsAtFoot[halfOf(bit)] |= 1 << bit;
        run |= 1 << bit;
      });
      this.#uncover(state, run, head);
    }
    for (const pile of pilesOf(position, 'foundation')) {
      add(
        WANTED,
        pile.cards.length
          ? nextInSuit(bitOf(topCard(pile)))
          : bitOf(makeCard(ACE, foundationSuit(pile))),
      );
    }
    this.#draw = rules.draw;
    this.#order = [...wasteOf(position), ...stockOf(position)].map(bitOf);
    for (const bit of this.#order) add(STOCK, bit);
    state[DEALT] = wasteOf(position).length;
    this.start = state;
  }

  #uncover(state: number[], run: number, head: Bit): void {
    const half = halfOf(head);
    if (!run) state[SPACES]++;
    state[SHOWN + half] |= run;
    state[HEADS + half] |= run & (1 << head) & ~this.#kingsAtFoot[half];
  }

  plays(state: State): Play[] {
    const left = this.#order.filter((bit) => has(state, STOCK, bit));
    const reach = [0, 0];
    left.forEach((bit, index) => {
      const dealt = state[DEALT];
      const count = index + 1;
      if (
        count % this.#draw === 0 ||
        count === left.length ||
        (count >= dealt && (count - dealt) % this.#draw === 0)
      ) {
        reach[halfOf(bit)] |= 1 << bit;
      }
    });
    const plays: Play[] = [];
    for (let half = 0; half < 2; half++) {
      const shown = state[SHOWN + half];
      const heads = state[HEADS + half];
      const held = ((shown & ~heads) << 1) & CARDS;
      const open =
        (shown & twinsOf(shown) & ~(held & twinsOf(held))) |
        ((shown | twinsOf(shown)) & ~(held | twinsOf(held)));
      const fits = ((open >> 1) & CARDS) | (state[SPACES] ? 0x10001000 : 0);
      const tops = (state[WANTED + 1 - half] >> 1) & CARDS;
      for (let up = state[WANTED + half] & ((shown & open) | reach[half]); up; up &= up - 1)
        plays.push(UP + lowestIn(up, half));
      for (let down = fits & (heads | reach[half] | tops); down; down &= down - 1)
        plays.push(lowestIn(down, half));
    }
    return plays;
  }

  after(before: State, play: Play): State {
    const state = before.slice();
    const bit = play % UP;
    const half = halfOf(bit);
    const card = 1 << bit;
    const isKing = rankAt(bit) === KING;
    const flipFoundation = () => {
      state[WANTED + half] ^= card;
      state[WANTED + 1 - half] ^= card << 1;
    };
    if (has(before, HEADS, bit)) {
      state[HEADS + half] ^= card;
      this.#uncover(state, this.#runBeneath[bit], this.#headBeneath[bit]);
    } else if (has(before, STOCK, bit)) {
      const dealt = this.#order.filter((other) => has(before, STOCK, other)).indexOf(bit);
      state[STOCK + half] ^= card;
      state[DEALT] = dealt % this.#draw ? dealt : 0;
    } else if (play < UP) flipFoundation();
    else if (isKing) state[SPACES]++;
    if (play >= UP) {
      flipFoundation();
      state[SHOWN + half] &= ~card;
    } else {
      state[SHOWN + half] |= card;
      if (isKing) state[SPACES]--;
    }
    return state;
  }
}

export const isWon = (state: State): boolean =>
  !(state[SHOWN] | state[SHOWN + 1] | state[STOCK] | state[STOCK + 1]);

/** How much a player likes a play at first sight. One that comes off a foundation gets 0. */
export function appeal(state: State, play: Play): number {
  const bit = play % UP;
  if (has(state, HEADS, bit)) return 4;
  if (play >= UP) return 3;
  return has(state, STOCK, bit) ? 2 : 0;
}
