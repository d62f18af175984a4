import { applyMove } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { search, type Solution } from './search.js';
import { runSliced, type Task } from './tasks.js';

/** The solver for one game. It remembers its winning lines, so that hints follow one plan. */
export class Adviser {
  readonly #lines = new Map<string, Move[]>();

  *#solve(position: Position, budget: number): Task<Solution> {
    const moves = this.#lines.get(formatPosition(position));
    if (moves) return { verdict: 'winnable', moves: [...moves], positions: 0 };
    const solution = yield* search(position, budget);
    if (solution.verdict === 'winnable') {
      if (this.#lines.size > 5000) this.#lines.clear();
      solution.moves.forEach((move, index) => {
        this.#lines.set(formatPosition(position), solution.moves.slice(index));
        position = applyMove(position, move).position;
      });
    }
    return solution;
  }

  *#lastWinnable(positions: readonly Position[]): Task<number> {
    let won = -1;
    for (let notWon = positions.length; notWon - won > 1;) {
      const index = (won + notWon) >> 1;
      if ((yield* this.#solve(positions[index], 1e6)).verdict === 'winnable') won = index;
      else notWon = index;
    }
    return won;
  }

  solve(position: Position, signal?: AbortSignal): Promise<Solution> {
    return runSliced(this.#solve(position, 2e6), signal);
  }

  /** The index of the last of a game's positions that is proven winnable, or -1. */
  lastWinnable(positions: readonly Position[], signal?: AbortSignal): Promise<number> {
    return runSliced(this.#lastWinnable(positions), signal);
  }
}
