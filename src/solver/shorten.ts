import type { Board, Step } from './board.js';
import type { Task } from './tasks.js';

/** The bits of a step that say where it starts, which changes when an earlier move is left out. */
const FROM = 31 << 5;

/**
 * A winning line from the board's position, without the moves that the win does not need: a card
 * that goes somewhere and back, or in two moves where one would do.
 */
export function* shorten({ words, steps, apply, isWon }: Board, line: Step[]): Task<Step[]> {
  const start = [...words];
  // Going backwards, a move is tried once the later moves that depended on it have gone.
  for (let index = line.length; index--;) {
    const isSameCard = (step: Step) => step >> 10 === line[index] >> 10;
    if (line.findLastIndex(isSameCard) === index) continue;
    const shorter = line.slice(0, index);
    words.set(start);
    shorter.forEach(apply);
    for (const wanted of line.slice(index + 1)) {
      const step = steps().find((legal) => (legal | FROM) === (wanted | FROM));
      if (step !== undefined) {
        apply(step);
        shorter.push(step);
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
