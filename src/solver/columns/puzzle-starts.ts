import { applyMove } from '../../rules/play.js';
import { pilesOf, type Position } from '../../rules/position.js';
import { Board } from './board.js';
import { movesOn } from './moves.js';
import { chooseMove } from './casual-player.js';
import { PACKED_DEAL } from './packed-move.js';

/** With fewer first moves than this, there is hardly a way to go wrong. */
const MIN_CHOICES = 3;
/** How much longer than in a fresh deal the longest column may be, so that it fits a phone. */
const GROWTH_PER_DECK = 6;
/** Positions that are closer than this many moves hold much the same puzzles. */
const MOVES_APART = 3;
const MOVES_PER_DECK = 60;

const longestColumn = (position: Position): number =>
  Math.max(...pilesOf(position, 'column').map(({ cards }) => cards.length));

/** Of the positions that the casual player passes through, those that could start a puzzle. */
export function* positionsAlong(start: Position, maxChoices: number): Generator<Position> {
  const board = new Board(start);
  const maxLength = longestColumn(start) + GROWTH_PER_DECK * start.rules.decks;
  let position = start;
  let previous = PACKED_DEAL;
  for (let moves = 1; moves <= MOVES_PER_DECK * start.rules.decks; moves++) {
    const choice = chooseMove(board, () => 0, { previous, mayDetour: true });
    if (!choice) return;
    position = applyMove(position, board.unpack(choice.move)).position;
    board.apply(choice.move);
    previous = choice.move;
    if (moves % MOVES_APART || longestColumn(position) > maxLength) continue;
    const choices = movesOn(board).filter((move) => move !== PACKED_DEAL).length;
    if (choices >= MIN_CHOICES && choices <= maxChoices) yield position;
  }
}
