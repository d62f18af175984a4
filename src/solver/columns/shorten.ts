import type { Board } from './board.js';
import { slotOf, targetOf, type PackedMove } from './packed-move.js';
import type { Task } from '../tasks.js';

/** Where a move starts is not compared, since that changes when an earlier move is left out. */
const endsAlike = (one: PackedMove, other: PackedMove): boolean =>
  slotOf(one) === slotOf(other) && targetOf(one) === targetOf(other);

/**
 * A winning line from the board's position, without the moves that the win does not need: a card
 * that goes somewhere and back, or in two moves where one would do.
 */
export function* shorten(
  { words, moves, apply, isWon }: Board,
  line: PackedMove[],
): Task<PackedMove[]> {
  const start = [...words];
  // Going backwards, a move is tried once the later moves that depended on it have gone.
  for (let index = line.length - 1; index >= 0; index--) {
    const isSameCard = (move: PackedMove) => slotOf(move) === slotOf(line[index]);
    if (line.findLastIndex(isSameCard) === index) continue;
    const shorter = line.slice(0, index);
    words.set(start);
    shorter.forEach(apply);
    for (const wanted of line.slice(index + 1)) {
      const move = moves().find((legal) => endsAlike(legal, wanted));
      if (move !== undefined) {
        apply(move);
        shorter.push(move);
      } else if (!isSameCard(wanted)) break;
      if (isWon()) {
        line = shorter;
        break;
      }
    }
    yield;
  }
  return line;
}
