import { formatCard } from '../../rules/cards.js';
import type { Position } from '../../rules/position.js';
import { Board, type Slot } from './board.js';
import { movesOn } from './moves.js';
import { createHashSet } from '../collections.js';
import { mask, UNSEEN } from '../fair/mask.js';
import { PACKED_DEAL, slotOf, type PackedMove } from './packed-move.js';
import type { Meter, Task } from '../tasks.js';
import type { Puzzle } from '../puzzles/puzzle.js';

type Target = Pick<Puzzle, 'goal' | 'card'>;

/** The moves that lead from the start to a position. */
type Line = readonly PackedMove[];

const EMPTY_COLUMN: Target = { goal: 'empty-column' };
const TURN_CARD: Target = { goal: 'turn-card' };

/** For each covered card, the goal that is reached when it becomes the top of its column. */
function targetsByCard({ columns, tops, under, hidden, faces }: Board): (Target | undefined)[] {
  const targets = Array<Target | undefined>(faces.length).fill(undefined);
  for (let column = 0; column < columns; column++) {
    for (let slot: Slot = under[tops[column]]; slot; slot = under[slot]) {
      const card = faces[slot];
      const showsOnce = card !== UNSEEN && faces.indexOf(card) === faces.lastIndexOf(card);
      if (showsOnce) targets[slot] = { goal: 'uncover-card', card: formatCard(card) };
      if (slot === hidden[column]) targets[slot] = TURN_CARD;
    }
  }
  return targets;
}

function countSpaces({ columns, tops }: Board): number {
  let spaces = 0;
  for (let column = 0; column < columns; column++) if (!tops[column]) spaces++;
  return spaces;
}

/** One half of a position's 64-bit hash. Each half has its own odd multiplier. */
function hash(words: Int32Array, multiplier: number): number {
  let value = 0;
  for (let index = 0; index < words.length; index++) {
    value = Math.imul(value ^ words[index], multiplier);
    value ^= value >>> 15;
  }
  return value;
}

/**
 * The puzzles that a position holds, shortest first: one for each goal that is within `maxPar`
 * moves. The search is breadth first and sees only the cards in view, so each par is the fewest.
 * When the meter runs out it has missed some goals, and is still right about the others.
 */
export function* findPuzzles(position: Position, maxPar: number, meter: Meter): Task<Puzzle[]> {
  const board = new Board(mask(position));
  const { words, tops, faces, columns } = board;
  const start = words.slice();
  const parent = words.slice();
  const spacesAtStart = countSpaces(board);
  const targets = targetsByCard(board);
  const goalCount = new Set([EMPTY_COLUMN, ...targets.filter(Boolean)]).size;
  const addHash = createHashSet(2 * meter.limit);
  const isNew = () => addHash(hash(words, 0x9e3779b1), hash(words, 0x85ebca6b));

  const shortest = new Map<Target, Line>();
  function reach(target: Target | undefined, line: Line) {
    if (target && !shortest.has(target)) shortest.set(target, line);
  }

  isNew();
  const queue: Line[] = [[]];
  for (const line of queue) {
    if (line.length === maxPar || shortest.size === goalCount) break;
    words.set(start);
    for (const move of line) board.apply(move);
    parent.set(words);
    for (const move of movesOn(board)) {
      if (move === PACKED_DEAL || faces[slotOf(move)] === UNSEEN) continue;
      if (++meter.positions > meter.limit) break;
      words.set(parent);
      board.apply(move);
      if (!isNew()) continue;
      const longer = [...line, move];
      queue.push(longer);
      for (let column = 0; column < columns; column++) reach(targets[tops[column]], longer);
      if (countSpaces(board) > spacesAtStart) reach(EMPTY_COLUMN, longer);
    }
    if (meter.positions > meter.limit) break;
    yield;
  }

  return [...shortest].map(([target, line]) => {
    words.set(start);
    return { position, ...target, par: line.length, solution: board.playOut(line) };
  });
}
