import { applyMove } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { FULL_BUDGET } from './deals.js';
import { search, type Solution } from './search.js';
import { meterFor, runSliced, type Task } from './tasks.js';

/** For each of the several searches of a rewind. The game's start gets the full budget. */
const SHORT_BUDGET = 3e5;
const MAX_REMEMBERED = 3000;
/** How often a rewind looks later in the game than a position that it could not decide. */
const SECOND_LOOKS = 4;

/** The solver for one game. It remembers its winning lines, so that hints follow one plan. */
export class Adviser {
  /**
   * The rest of the line from each position on it. A new line replaces every entry that it passes,
   * so following the entries leads only to newer lines, and cannot go round in a circle.
   */
  readonly #lines = new Map<string, Move[]>();

  /** Solves within the page's budget, which wins every deal that was dealt as winnable. */
  solve(position: Position, signal?: AbortSignal): Promise<Solution> {
    return runSliced(this.#solve(position, FULL_BUDGET), signal);
  }

  /** The index of the last of a game's positions that can be proven winnable, or -1. */
  lastWinnable(positions: readonly Position[], signal?: AbortSignal): Promise<number> {
    const solveAt = (index: number) =>
      this.#solve(positions[index], index ? SHORT_BUDGET : FULL_BUDGET);
    let secondLooks = SECOND_LOOKS;
    // A win carries back to every earlier position, and a loss on to every later one.
    function* bisect(first: number, last: number): Task<number> {
      if (first > last) return -1;
      const middle = (first + last) >> 1;
      const { verdict } = yield* solveAt(middle);
      const isWinnable = verdict === 'winnable';
      const looksLater = isWinnable || (verdict === 'unknown' && secondLooks-- > 0);
      const later = looksLater ? yield* bisect(middle + 1, last) : -1;
      return later >= 0 ? later : isWinnable ? middle : yield* bisect(first, middle - 1);
    }
    return runSliced(bisect(0, positions.length - 1), signal);
  }

  *#solve(position: Position, budget: number): Task<Solution> {
    const known = this.#lines.get(formatPosition(position));
    if (known) return { verdict: 'winnable', moves: [...known], positions: 0 };
    const solution = yield* search(position, meterFor(budget));
    if (solution.verdict === 'winnable') {
      if (this.#lines.size > MAX_REMEMBERED) this.#lines.clear();
      for (let rest = [...solution.moves]; rest.length; rest = rest.slice(1), yield) {
        this.#lines.set(formatPosition(position), rest);
        position = applyMove(position, rest[0]).position;
      }
    }
    return solution;
  }
}
