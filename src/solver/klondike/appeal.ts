// FROZEN, as the order of the search and the grades follow from it.
import { range } from '../../rules/cards.js';
import type { Dice } from '../dice.js';
import { ACES, CARDS, halfOf, KINGS, nextInSuit, rankAt, twinOf, type Bit } from './card-bits.js';
import type { Layout } from './layout.js';
import {
  has,
  HEADS,
  openTwins,
  playedBit,
  SHOWN,
  SPACES,
  STOCK,
  UP,
  type Play,
  type State,
} from './state.js';

/** What each feature adds to a play's appeal. They were fitted together, so one alone says little. */
const WEIGHTS = {
  // Where the card is, and where it goes.
  headUp: 140,
  headDown: 50,
  runUp: 50,
  stockUp: -42,
  stockDown: -43,
  comesBack: -64,
  /** Each card beneath a head. With none, the space that it leaves, if no King needs that. */
  depth: 30,
  idleSpace: -106,
  /** The play leads to a place for a head, or to a head's going up, and each card between. */
  leadsToPlace: 105,
  leadsUp: 94,
  between: -20,
  /** A card leaves the stock that is safe, or whose twin is a head. */
  safe: 52,
  headTwin: 48,
};

/** For a card that becomes uncovered: whether a head can follow, after cards from the stock. */
function placeAppeal(state: State, bit: Bit): number {
  const half = halfOf(bit);
  const open = openTwins(state, half);
  let twins = (ACES << (rankAt(bit) - 1)) & CARDS;
  for (let appeal = WEIGHTS.leadsToPlace; twins & ~open; appeal += WEIGHTS.between) {
    twins = (twins >> 1) & CARDS;
    if (twins & state[HEADS + half]) return appeal;
    if (!(twins & state[STOCK + half])) break;
  }
  return 0;
}

/** For a card that goes up: whether a head can follow, after cards that are in view. */
function foundationAppeal(state: State, bit: Bit): number {
  for (let appeal = WEIGHTS.leadsUp; ; appeal += WEIGHTS.between) {
    bit = nextInSuit(bit);
    if (has(state, HEADS, bit)) return appeal;
    if (!has(state, SHOWN, bit) && !has(state, STOCK, bit)) return 0;
  }
}

function headAppeal(layout: Layout, state: State, play: Play): number {
  const { depth } = layout.runs[playedBit(play)];
  const kings = (state[HEADS] | state[HEADS + 1] | state[STOCK] | state[STOCK + 1]) & KINGS;
  const isIdle = !depth && (state[SPACES] || !kings);
  const kind = play < UP ? WEIGHTS.headDown : WEIGHTS.headUp;
  return kind + depth * WEIGHTS.depth + (isIdle ? WEIGHTS.idleSpace : 0);
}

function upAppeal(layout: Layout, state: State, bit: Bit): number {
  const own = has(state, STOCK, bit)
    ? WEIGHTS.stockUp + (layout.isSafe(state, bit) ? WEIGHTS.safe : 0)
    : WEIGHTS.runUp + placeAppeal(state, bit + 1);
  return own + foundationAppeal(state, bit);
}

function downAppeal(state: State, bit: Bit): number {
  const own = has(state, STOCK, bit)
    ? WEIGHTS.stockDown + (has(state, HEADS, twinOf(bit)) ? WEIGHTS.headTwin : 0)
    : WEIGHTS.comesBack;
  return own + placeAppeal(state, bit);
}

/** How much a careful player likes a play at first sight. It reads no face-down card. */
export function appeal(layout: Layout, state: State, play: Play): number {
  const bit = playedBit(play);
  if (has(state, HEADS, bit)) return headAppeal(layout, state, play);
  return play < UP ? downAppeal(state, bit) : upAppeal(layout, state, bit);
}

/** For each play, a random liking or dislike of up to `most`. */
export const drawBias = (dice: Dice, most: number): number[] =>
  range(2 * UP).map(() => dice(2 * most) - most);
