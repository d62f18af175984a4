// An easier game, in which every card of the stock is in reach, and a card that has gone up can be
// used in a column while it still counts on its foundation. Such spare cards lie in the columns only
// while they hold others. Every real win is a win here, so a loss here is a proof, and there are so
// few states that it comes quickly. docs/solver.md gives the argument.
import { KING } from '../../rules/cards.js';
import { pilesOf, type Position } from '../../rules/position.js';
import type { Meter, Task } from '../tasks.js';
import { bitOf, cardsIn, halfOf, type Bit } from './card-bits.js';
import { Layout } from './layout.js';
import {
  has,
  HEADS,
  playedBit,
  SHOWN,
  SPACES,
  STOCK,
  UP,
  WANTED,
  type Play,
  type State,
} from './state.js';

const POSITIONS_PER_PAUSE = 16;

/** The spare cards are kept with the stock's. */
const SPARE = STOCK;

/** How many of the two twins of a rank are in a word. */
const countAt = (word: number, rank: number) =>
  ((word >> (rank - 1)) & 1) + ((word >> (rank + 15)) & 1);

/** Whether, once the card has gone, each card in a run has something to lie on. */
function holdsUp(state: State, play: Play): boolean {
  const bit = playedBit(play);
  let spaces = state[SPACES];
  for (let half = 0; half < 2; half++) {
    const moved = half === halfOf(bit) ? 1 << bit : 0;
    const gone = play >= UP ? moved : 0;
    const heads = state[HEADS + half] & ~moved;
    const inRuns = state[SHOWN + half] & ~heads & ~gone;
    const usable = (inRuns | state[SPARE + half]) & ~gone;
    let needParents = 0;
    for (let rank = 1; rank <= KING; rank++) {
      needParents = Math.max(needParents - countAt(heads, rank), countAt(inRuns, rank));
      if (needParents > countAt(usable, rank)) return false;
    }
    spaces += countAt(state[SHOWN + half] & ~state[HEADS + half], KING) - needParents;
  }
  return spaces >= 0;
}

function withSpare(state: State, bit: Bit): State {
  return state.with(SPARE + halfOf(bit), state[SPARE + halfOf(bit)] | (1 << bit));
}

/** The plays worth trying. Going up loses nothing here, unless it is a head that goes. */
function playsIn(state: State): Play[] {
  const goesUp = (bit: Bit) => has(state, WANTED, bit) && holdsUp(state, UP + bit);
  const isAtHand = (bit: Bit) =>
    has(state, SPARE, bit) || (has(state, SHOWN, bit) && !has(state, HEADS, bit));
  const free = cardsIn(state, WANTED).find((bit) => isAtHand(bit) && goesUp(bit));
  if (free !== undefined) return [UP + free];
  return cardsIn(state, HEADS).flatMap((bit) => {
    if (goesUp(bit)) return UP + bit;
    return holdsUp(state, bit) ? bit : [];
  });
}

/** Proves a position lost by playing the easier game. `false` says nothing about it. */
export function* losesEasierGame(position: Position, meter: Meter): Task<boolean> {
  const layout = new Layout({ ...position, rules: { ...position.rules, draw: 1 } });
  const goneUp = pilesOf(position, 'foundation').flatMap(({ cards }) => cards.map(bitOf));
  const seen = new Set<string>();
  const stack = [goneUp.reduce(withSpare, layout.start)];
  for (let state; (state = stack.pop());) {
    if (layout.isWon(state) || meter.positions >= meter.limit) return false;
    const key = `${state.slice(HEADS, SPARE)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (++meter.positions % POSITIONS_PER_PAUSE === 0) yield;
    for (const play of playsIn(state)) {
      const next = layout.after(state, play);
      stack.push(play < UP ? next : withSpare(next, playedBit(play)));
    }
  }
  return true;
}
