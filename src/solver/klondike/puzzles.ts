import { cardMoves } from '../../rules/legality.js';
import { applyMove } from '../../rules/play.js';
import {
  DEAL,
  findPile,
  pilesOf,
  stockOf,
  wasteOf,
  type Move,
  type Position,
} from '../../rules/position.js';
import { findPuzzles as findInColumns } from '../columns/puzzles.js';
import { createDice } from '../dice.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import type { Meter, Task } from '../tasks.js';
import { playCasually } from './grades.js';
import { Layout } from './layout.js';
import { positionsAlong } from './lines.js';

/** With fewer first moves than this, there is hardly a way to go wrong. */
const MIN_CHOICES = 3;
/** A longer column would not fit a phone. */
const MAX_LENGTH = 13;

/** The positions of a casual game in which a card has just left the waste, with the rest put back. */
export function* puzzleStarts(dealt: Position, maxChoices: number): Generator<Position> {
  const layout = new Layout(dealt);
  let inStock = layout.order.length;
  for (let position of positionsAlong(dealt, layout, playCasually(layout, createDice()).plays)) {
    while (wasteOf(position).length) position = applyMove(position, DEAL).position;
    if (stockOf(position).length === inStock) continue;
    inStock--;
    const choices = cardMoves(position).length;
    const fits = pilesOf(position, 'column').every(({ cards }) => cards.length <= MAX_LENGTH);
    if (fits && choices >= MIN_CHOICES && choices <= maxChoices) yield position;
  }
}

/** A puzzle leaves the stock alone and has no waste, so it is a game of columns. */
export function* findPuzzles(position: Position, maxPar: number, meter: Meter): Task<Puzzle[]> {
  const piles = position.piles.filter(({ kind }) => kind !== 'waste');
  const found = yield* findInColumns({ ...position, piles }, maxPar, meter);
  // To send up one card after another is no puzzle.
  const builds = ({ to }: Move) => findPile(position, to)!.kind === 'column';
  return found
    .filter(({ solution }) => solution.some(builds))
    .map((puzzle) => ({ ...puzzle, position }));
}
