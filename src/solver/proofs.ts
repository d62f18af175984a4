import { applyMove } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { usefulMoves } from '../rules/sensible-moves.js';
import { FULL_BUDGET } from './deals.js';
import type { Solution } from './engine.js';
import { search } from './engines.js';
import { meterFor, type Task } from './tasks.js';

/** Each of the many searches of a bisection gets the budget divided by this. */
const BISECTION_DIVISOR = 10;
const MAX_REMEMBERED = 3000;
/** How often a bisection looks later in the game than a position that it could not decide. */
const SECOND_LOOKS = 4;

/** Where a game's positions change from winnable to lost. Any between the two are undecided. */
export interface Boundary {
  /** The index of the last position proven winnable, or -1. */
  lastWinnable: number;
  /** The index of the first position proven lost, or the number of positions. */
  firstLost: number;
}

/** What the solver has found out about the positions of one game. */
export class Proofs {
  /**
   * The rest of the line from each position on it. A new line replaces every entry that it passes,
   * so following the entries leads only to newer lines, and cannot go round in a circle.
   */
  readonly #lines = new Map<string, readonly Move[]>();
  /** The searches that found no win, with their budgets. */
  readonly #failures = new Map<string, { solution: Solution; budget: number }>();

  /** `budget` is the most that is spent on one position. */
  constructor(readonly budget = FULL_BUDGET) {}

  *solve(position: Position, budget = this.budget): Task<Solution> {
    const key = formatPosition(position);
    const line = this.#lines.get(key);
    if (line) return { verdict: 'winnable', moves: [...line], positions: 0 };
    const failure = this.#failures.get(key);
    if (failure && (failure.solution.verdict === 'unwinnable' || failure.budget >= budget)) {
      return failure.solution;
    }
    const solution = yield* search(position, meterFor(budget));
    if (solution.verdict === 'winnable') {
      yield* this.remember(position, solution.moves);
    } else {
      if (this.#failures.size > MAX_REMEMBERED) this.#failures.clear();
      this.#failures.set(key, { solution, budget });
    }
    return solution;
  }

  /** Keeps a winning line. All of it is kept or none, so an abort cannot leave a circle. */
  *remember(position: Position, line: readonly Move[]): Task<void> {
    const keys: string[] = [];
    for (const move of line) {
      keys.push(formatPosition(position));
      position = applyMove(position, move).position;
      yield;
    }
    if (this.#lines.size > MAX_REMEMBERED) this.#lines.clear();
    keys.forEach((key, index) => this.#lines.set(key, line.slice(index)));
  }

  /** A win carries back to every earlier position of a game, and a loss on to every later one. */
  *findBoundary(positions: readonly Position[]): Task<Boundary> {
    const boundary = { lastWinnable: -1, firstLost: positions.length };
    for (;;) {
      yield* this.#bisect(positions, boundary);
      // A short search may have given up on the next position, so that one gets the full budget.
      const next = boundary.lastWinnable + 1;
      if (next === boundary.firstLost) return boundary;
      if (next) yield* this.#carryForward(positions[next - 1], positions[next]);
      const { verdict } = yield* this.solve(positions[next]);
      if (verdict === 'unwinnable') boundary.firstLost = next;
      if (verdict !== 'winnable') return boundary;
      boundary.lastWinnable = next;
    }
  }

  /** Narrows the boundary with short searches. */
  *#bisect(positions: readonly Position[], boundary: Boundary): Task<void> {
    let secondLooks = SECOND_LOOKS;
    const spans = [[0, positions.length - 1]];
    for (let span; (span = spans.pop());) {
      const first = Math.max(span[0], boundary.lastWinnable + 1);
      const last = Math.min(span[1], boundary.firstLost - 1);
      if (first > last) continue;
      const middle = (first + last) >> 1;
      const { verdict } = yield* this.solve(positions[middle], this.budget / BISECTION_DIVISOR);
      if (verdict === 'winnable') boundary.lastWinnable = middle;
      if (verdict === 'unwinnable') boundary.firstLost = middle;
      spans.push([first, middle - 1]);
      if (verdict !== 'unknown' || secondLooks-- > 0) spans.push([middle + 1, last]);
    }
  }

  /** A move that can be taken straight back keeps the win, with no search. */
  *#carryForward(winnable: Position, next: Position): Task<void> {
    const key = formatPosition(winnable);
    const line = this.#lines.get(key);
    if (!line || this.#lines.has(formatPosition(next))) return;
    const back = usefulMoves(next).find(
      (move) => formatPosition(applyMove(next, move).position) === key,
    );
    if (back) yield* this.remember(next, [back, ...line]);
  }
}
