import { applyMove } from '../../rules/play.js';
import { DEAL, wasteOf, type Position } from '../../rules/position.js';
import { findPuzzles } from '../columns/puzzles.js';
import { createDice, type Dice } from '../dice.js';
import type { Engine } from '../engine.js';
import { layoutsOf } from '../fair/mask.js';
import { appeal, isWon, Layout, type Play, type State } from './layout.js';
import { toMoves } from './lines.js';
import { search } from './search.js';

const PLAYS = 24;

function favourite(layout: Layout, state: State, dice: Dice): Play | undefined {
  const plays = layout.plays(state).filter((play) => appeal(state, play));
  return plays
    .map((play) => [4 * appeal(state, play) + dice(6), play])
    .sort((a, b) => b[0] - a[0])[0]?.[1];
}

function playOnce(layout: Layout, dice: Dice) {
  const plays: Play[] = [];
  let state = layout.start;
  for (let play; (play = favourite(layout, state, dice)) !== undefined;) {
    plays.push(play);
    state = layout.after(state, play);
  }
  return { plays, won: isWon(state) };
}

/** The engine of the games whose stock is dealt onto a waste. */
export const klondikeEngine: Engine = {
  search,
  dealing: ({ draw }) => ({
    quickBudget: 1e4,
    isDecidable: false,
    isMostlyLost: false,
    thresholds: draw > 1 ? [400, 900] : [800, 2000],
  }),
  *ease(position) {
    const layout = new Layout(position);
    const dice = createDice();
    let ease = 0;
    for (let game = 0; game < PLAYS; game++) {
      const { plays, won } = playOnce(layout, dice);
      ease += won ? 100 : plays.length;
      yield;
    }
    return ease;
  },
  *plans(view) {
    yield;
    const guess = layoutsOf(view)();
    const layout = new Layout(guess);
    const play = favourite(layout, layout.start, () => 0);
    return play === undefined ? [] : [toMoves(guess, [play])];
  },
  *puzzleStarts(position: Position) {
    for (const move of toMoves(position, playOnce(new Layout(position), createDice()).plays)) {
      position = applyMove(position, move).position;
      if (move.from !== 'waste') continue;
      let start = position;
      while (wasteOf(start).length) start = applyMove(start, DEAL).position;
      yield start;
    }
  },
  *puzzles(position, maxPar, meter) {
    const piles = position.piles.filter(({ kind }) => kind !== 'waste');
    const found = yield* findPuzzles({ ...position, piles }, maxPar, meter);
    return found.map((puzzle) => ({ ...puzzle, position }));
  },
};
