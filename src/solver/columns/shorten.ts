import type { Move, Position } from '../../rules/position.js';
import { Board } from './board.js';
import { movesOn } from './moves.js';
import { PACKED_DEAL, slotOf, targetOf, type PackedMove, type Slot } from './packed-move.js';
import type { Task } from '../tasks.js';

/** A move as a player would say it, which still makes sense when an earlier move is left out. */
interface Step {
  readonly slot: Slot;
  /** The card that it goes on. With none, it goes to the pile `to`, or to one like it. */
  readonly parent: Slot;
  readonly to: number;
}

function stepsOf(position: Position, line: readonly Move[]): Step[] {
  const board = new Board(position);
  return line.map((move) => {
    const packed = board.pack(move);
    const to = targetOf(packed);
    const step = { slot: slotOf(packed), parent: board.tops[to], to };
    board.apply(packed);
    return step;
  });
}

/**
 * A winning line in which safe cards go up at once, and without the moves that the win does not
 * need: a card that goes somewhere and back, or in two moves where one would do. It looks for such
 * pairs in the first `reach` moves.
 */
export function* shorten(position: Position, line: Move[], reach = line.length): Task<Move[]> {
  const board = new Board(position, true);
  const start = board.words.slice();
  const kindOf = (pile: number) => position.piles[pile].kind;

  function find({ slot, parent, to }: Step): PackedMove | undefined {
    const moves = movesOn(board).filter((move) => slotOf(move) === slot);
    if (slot === PACKED_DEAL) return moves[0];
    const alike = moves.filter(
      (move) => board.tops[targetOf(move)] === parent && kindOf(targetOf(move)) === kindOf(to),
    );
    return alike.find((move) => targetOf(move) === to) ?? alike[0];
  }

  /** Takes steps on the board to the win, if it can. Those of the `spared` card may be left out. */
  function follow(steps: readonly Step[], spared?: Slot) {
    const taken: { step: Step; move: PackedMove; before: Int32Array }[] = [];
    for (const step of steps) {
      if (board.isWon()) break;
      if (board.isHome(step.slot)) continue;
      const move = find(step);
      if (move !== undefined) {
        taken.push({ step, move, before: board.words.slice() });
        board.apply(move);
      } else if (step.slot !== spared) return undefined;
    }
    return board.isWon() ? taken : undefined;
  }

  const given = stepsOf(position, line);
  const inReach = new Set(given.slice(0, reach));
  const goesUp = ({ to }: Step) => board.aceUp && kindOf(to) === 'foundation';
  // The board plays the safe ones among these by itself.
  const collected = given.filter(goesUp);
  board.collect();
  const taken = follow(given);
  if (!taken) return line;
  // Going backwards, a move is tried once the later moves that depended on it have gone.
  for (let index = taken.length - 1; index >= 0; index--) {
    const { step, before } = taken[index];
    if (step.slot === PACKED_DEAL || goesUp(step)) continue;
    const later = taken.slice(index + 1).map((other) => other.step);
    const next = [...later, ...collected].find(({ slot }) => slot === step.slot);
    if (!next || !inReach.has(next)) continue;
    for (const steps of [later, [next, ...later.filter((other) => other !== next)]]) {
      board.load(before);
      const shorter = follow(steps, step.slot);
      if (shorter) {
        taken.splice(index, Infinity, ...shorter);
        break;
      }
    }
    yield;
  }
  board.load(start);
  return board.playOut(taken.map(({ move }) => move));
}
