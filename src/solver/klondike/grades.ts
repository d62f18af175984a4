// FROZEN. A deal's grade is promised for all later releases: test/solver/klondike-pins.json.
import type { Position } from '../../rules/position.js';
import { createDice, type Dice } from '../dice.js';
import type { Task } from '../tasks.js';
import { drawBias } from './appeal.js';
import { twinOf, type Bit } from './card-bits.js';
import { Dive } from './dive.js';
import { Layout } from './layout.js';
import { comesBack, has, playedBit, SHOWN, STOCK, UP, type Play } from './state.js';

const GAMES = 20;
/** What a win is worth. Deals are easy by the casual player's, and hard by the careful player's. */
const CASUAL_WIN = 4;
const CAREFUL_WIN = 1;
/** The careful player is a fair dive, with so much room and so large a bias. */
const ROOM = 250;
const BIAS = 40;
/** The casual player overlooks one playable card of the stock in so many. */
const OVERSIGHT = 20;

/**
 * The plays of a player who makes any play that the columns offer, and otherwise deals on to the
 * next card that has a place. No run is split, nothing comes back, and nothing is undone.
 */
export function playCasually(layout: Layout, dice: Dice): { plays: Play[]; won: boolean } {
  const { order } = layout;
  const plays: Play[] = [];
  let state = layout.start;
  // Where the waste's top card is in the order.
  let top = 0;
  // The card that each card was put on. A state does not say which twin that was.
  const parents = new Map<Bit, Bit>();
  const isCovered = (bit: Bit) => [...parents.values()].includes(bit);
  while (!layout.isWon(state)) {
    const effort = (play: Play) => {
      const place = order.indexOf(playedBit(play));
      if (!has(state, STOCK, playedBit(play))) return -1 - dice(4);
      const passes = Number(place < top) + Number(!dice(OVERSIGHT));
      return 2 * (place + passes * order.length) + Number(play < UP);
    };
    const [choice] = layout
      .legalPlays(state)
      .filter((play) => (play < UP ? !comesBack(state, play) : !isCovered(playedBit(play))))
      .map((play) => ({ play, effort: effort(play) }))
      .sort((a, b) => a.effort - b.effort);
    if (!choice) break;
    const bit = playedBit(choice.play);
    if (has(state, STOCK, bit)) {
      top = order.slice(0, order.indexOf(bit)).findLastIndex((other) => has(state, STOCK, other));
    }
    const twins = [bit + 1, twinOf(bit + 1)].filter(
      (twin) => has(state, SHOWN, twin) && !isCovered(twin),
    );
    if (choice.play >= UP) parents.delete(bit);
    else if (twins.length) parents.set(bit, twins[dice(twins.length)]);
    plays.push(choice.play);
    state = layout.after(state, choice.play);
  }
  return { plays, won: layout.isWon(state) };
}

/** From 0 to 100: how often a casual player wins the deal and, for a fifth, a careful one. */
export function* measureEase(position: Position): Task<number> {
  const layout = new Layout(position);
  const dice = createDice();
  let ease = 0;
  for (let game = 0; game < GAMES; game++) {
    if (playCasually(layout, dice).won) ease += CASUAL_WIN;
    const careful = new Dive(layout, { room: ROOM, bias: drawBias(dice, BIAS), isFair: true });
    if (careful.run()) ease += CAREFUL_WIN;
    yield;
  }
  return ease;
}
