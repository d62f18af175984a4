import type { Board, Step } from './board.js';
import type { Task } from './tasks.js';

/** A move as `slot << 8 | target`, which still means the same after earlier moves have changed. */
type Aim = number;

/** Targets from here up are kinds of empty pile. Those below are cards. */
const EMPTY = 200;

/**
 * A winning line from the board's position, without the moves that the win does not need: a card
 * that goes somewhere and back, or in two moves where one would do.
 */
export function* shorten(
  { columns, firstFoundation, under, tops, dealtTo, words, steps, apply, isWon }: Board,
  line: Step[],
): Task<Step[]> {
  function aimOf(step: Step): Aim {
    const to = step & 31;
    const kind = to < dealtTo() ? to + 3 : +(to >= columns) + +(to >= firstFoundation);
    return step && ((step >> 10) << 8) | (tops[to] || EMPTY + kind);
  }

  /** The steps that carry out the aims, if they win. Aims that are already met are passed over. */
  function replay(aims: Aim[]): Step[] | false {
    const played: Step[] = [];
    for (const aim of aims) {
      if (isWon()) break;
      const step = steps().find((legal) => aimOf(legal) === aim);
      const target = aim & 255;
      if (step !== undefined) {
        apply(step);
        played.push(step);
      } else if (under[aim >> 8] !== (target < EMPTY ? target : 0)) return false;
    }
    return isWon() && played;
  }

  const start = [...words];
  const goTo = (length: number) => {
    words.set(start);
    line.slice(0, length).forEach(apply);
  };
  // Going backwards, a move is tried once the later moves that depended on it have gone.
  for (let index = line.length; index--;) {
    const slot = line[index] >> 10;
    if (!slot || line.findLastIndex((step) => step >> 10 === slot) === index) continue;
    goTo(index + 1);
    const aims = line.slice(index + 1).map((step) => {
      const aim = aimOf(step);
      apply(step);
      return aim;
    });
    goTo(index);
    const rest = replay(aims);
    if (rest) line = [...line.slice(0, index), ...rest];
    yield;
  }
  return line;
}
