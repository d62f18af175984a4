import { continuesRun } from '../../rules/building.js';
import { KING, range } from '../../rules/cards.js';
import { pilesOf, stockOf, wasteOf, type Position } from '../../rules/position.js';
import { isSafeRank } from '../../rules/safe-cards.js';
import { placesInReach } from '../../rules/stock.js';
import type { Rules } from '../../rules/variants.js';
import { bitOf, CARDS, halfOf, KINGS, lowestIn, rankAt, type Bit } from './card-bits.js';
import {
  comesBack,
  has,
  HEADS,
  heightFor,
  HEIGHTS,
  IN_REACH,
  openTwins,
  playedBit,
  SHOWN,
  SPACES,
  STOCK,
  toggleFoundation,
  UP,
  WANTED,
  type Play,
  type State,
} from './state.js';

/** Cards of a column that can move together. Each face-down card is a run of its own. */
interface Run {
  /** As a word. */
  cards: number;
  readonly head: Bit;
  /** How many cards lie beneath it. */
  readonly depth: number;
  readonly beneath: Run | undefined;
  readonly turnsCard: boolean;
}

/** What stays the same through a search: the order of the stock, and what each head covers. */
export class Layout {
  readonly rules: Rules;
  readonly start: State;
  /** The waste from its bottom, and then the stock. */
  readonly order: readonly Bit[];
  /** By their heads. */
  readonly runs = Array<Run>(UP);

  constructor(position: Position) {
    const { rules } = position;
    const state = range(HEIGHTS + 1).fill(0);
    this.rules = rules;
    this.start = state;
    for (const { cards, faceDown } of pilesOf(position, 'column')) {
      let run: Run | undefined;
      for (const [depth, card] of cards.entries()) {
        const bit = bitOf(card);
        if (run && depth > faceDown && continuesRun(rules, card, cards[depth - 1])) {
          run.cards |= 1 << bit;
          continue;
        }
        const turnsCard = depth > 0 && depth <= faceDown;
        run = this.runs[bit] = { cards: 1 << bit, head: bit, depth, beneath: run, turnsCard };
      }
      uncover(state, run);
    }
    // The first four cards are the Aces.
    for (const ace of range(4).map(bitOf)) state[WANTED + halfOf(ace)] |= 1 << ace;
    for (const { cards } of pilesOf(position, 'foundation')) {
      for (const card of cards) toggleFoundation(state, bitOf(card));
    }
    this.order = [...wasteOf(position), ...stockOf(position)].map(bitOf);
    for (const bit of this.order) state[STOCK + halfOf(bit)] |= 1 << bit;
    this.#findReach(state, wasteOf(position).length);
  }

  /** Works out which cards are in reach while the waste ends before this place in the `order`. */
  #findReach(state: number[], cut: number): void {
    const { order, rules } = this;
    const dealsSingly = rules.draw === 1;
    state[IN_REACH] = dealsSingly ? state[STOCK] : 0;
    state[IN_REACH + 1] = dealsSingly ? state[STOCK + 1] : 0;
    if (dealsSingly) return;
    const left: Bit[] = [];
    let dealt = 0;
    for (let index = 0; index < order.length; index++) {
      if (has(state, STOCK, order[index])) left.push(order[index]);
      if (index < cut) dealt = left.length;
    }
    for (const place of placesInReach(rules, dealt, left.length)) {
      state[IN_REACH + halfOf(left[place])] |= 1 << left[place];
    }
  }

  isSafe(state: State, bit: Bit): boolean {
    const otherColor = Math.min(heightFor(state, bit, 2), heightFor(state, bit, 3));
    return isSafeRank(this.rules, rankAt(bit), otherColor, heightFor(state, bit, 1));
  }

  /** Whether the play sends a card up that can be sent without trying anything else. */
  isSafePlay(state: State, play: Play): boolean {
    const bit = playedBit(play);
    return (
      play >= UP && (this.rules.draw === 1 || has(state, SHOWN, bit)) && this.isSafe(state, bit)
    );
  }

  legalPlays(state: State): Play[] {
    const plays: Play[] = [];
    for (let half = 0; half < 2; half++) {
      const open = openTwins(state, half);
      const inReach = state[IN_REACH + half];
      const fitting = ((open >> 1) & CARDS) | (state[SPACES] ? KINGS : 0);
      const foundationTops = this.rules.cardsComeBack ? state[WANTED + 1 - half] >> 1 : 0;
      let up = state[WANTED + half] & ((state[SHOWN + half] & open) | inReach);
      let down = fitting & (state[HEADS + half] | inReach | foundationTops);
      for (; up; up &= up - 1) plays.push(UP + lowestIn(up, half));
      for (; down; down &= down - 1) plays.push(lowestIn(down, half));
    }
    return plays;
  }

  /** The plays that a search must try: a safe one alone, and none that takes a safe card back. */
  usefulPlays(state: State): Play[] {
    const plays: Play[] = [];
    for (const play of this.legalPlays(state)) {
      if (this.isSafePlay(state, play)) return [play];
      if (!comesBack(state, play) || !this.isSafe(state, play)) plays.push(play);
    }
    return plays;
  }

  after(before: State, play: Play): State {
    const state = before.slice();
    const bit = playedBit(play);
    const half = halfOf(bit);
    const isKing = rankAt(bit) === KING;
    if (has(before, HEADS, bit)) {
      state[HEADS + half] ^= 1 << bit;
      uncover(state, this.runs[bit].beneath);
    } else if (has(before, STOCK, bit)) {
      state[STOCK + half] ^= 1 << bit;
      this.#findReach(state, this.order.indexOf(bit));
    } else if (play < UP) toggleFoundation(state, bit);
    else if (isKing) state[SPACES]++;

    if (play < UP) {
      state[SHOWN + half] |= 1 << bit;
      if (isKing) state[SPACES]--;
    } else {
      state[SHOWN + half] &= ~(1 << bit);
      toggleFoundation(state, bit);
    }
    return state;
  }

  turnsCard(state: State, play: Play): boolean {
    return has(state, HEADS, playedBit(play)) && this.runs[playedBit(play)].turnsCard;
  }

  /** The state after these plays, or `undefined` if one of them is illegal. */
  afterAll(state: State, plays: readonly Play[]): State | undefined {
    for (const play of plays) {
      if (!this.legalPlays(state).includes(play)) return undefined;
      state = this.after(state, play);
    }
    return state;
  }

  /** Whether the lowest card that is left can always go up, so that the game is as good as won. */
  isWon(state: State): boolean {
    const isStockEasy = this.rules.draw === 1 || !(state[STOCK] | state[STOCK + 1]);
    return isStockEasy && !(state[HEADS] | state[HEADS + 1]);
  }
}

/** Makes a run the top of its column. With none, the column is a space. */
function uncover(state: number[], run: Run | undefined): void {
  if (!run) {
    state[SPACES]++;
    return;
  }
  const { cards, head, depth } = run;
  state[SHOWN + halfOf(head)] |= cards;
  if (depth || rankAt(head) < KING) state[HEADS + halfOf(head)] |= 1 << head;
}
