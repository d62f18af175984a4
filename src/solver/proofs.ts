import { deal } from '../rules/deal.js';
import { applyMove } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { usefulMoves } from '../rules/sensible-moves.js';
import { FULL_BUDGET } from './deals.js';
import type { Solution } from './engine.js';
import { engineFor, search } from './engines.js';
import { meterFor, type Meter, type Task } from './tasks.js';

const USUAL_PATIENCE = 5e5;
/** The shares of the budget that each search gets, in one bisection after another. */
const BISECTION_SHARES = [0.07, 0.3];
const MAX_REMEMBERED = 3000;
/** How often a bisection looks later in the game than a position that it could not decide. */
const SECOND_LOOKS = 4;

/** Whether the piles are as high as in a new game. */
const looksDealt = ({ rules, piles }: Position): boolean =>
  deal(rules, 1).piles.every(({ cards }, index) => cards.length === piles[index].cards.length);

/**
 * How many positions a player is asked to wait for at once. It is more than what proved any deal
 * that starts like this, as the daily deal of a decidable game may have taken the full budget.
 */
export function patienceFor(position: Position): number {
  const { rules } = position;
  const engine = engineFor(rules);
  const { quickBudget, isDecidable } = engine.dealing(rules);
  const proof = isDecidable && looksDealt(position) ? FULL_BUDGET : quickBudget;
  return Math.max(engine.patience?.(rules) ?? USUAL_PATIENCE, 2 * proof);
}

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

  /** `budgetFor` gives the most that is spent on a position, where no meter is given. */
  constructor(readonly budgetFor = patienceFor) {}

  *solve(position: Position, meter: Meter = meterFor(this.budgetFor(position))): Task<Solution> {
    const key = formatPosition(position);
    const line = this.#lines.get(key);
    if (line) return { verdict: 'winnable', moves: [...line], positions: 0 };
    const failure = this.#failures.get(key);
    if (failure && (failure.solution.verdict === 'unwinnable' || failure.budget >= meter.limit)) {
      return failure.solution;
    }
    const solution = yield* search(position, meter);
    if (solution.verdict === 'winnable') {
      yield* this.remember(position, solution.moves);
    } else {
      if (this.#failures.size > MAX_REMEMBERED) this.#failures.clear();
      this.#failures.set(key, { solution, budget: meter.limit });
    }
    return solution;
  }

  hasLine(position: Position): boolean {
    return this.#lines.has(formatPosition(position));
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

  /**
   * A win carries back to every earlier position of a game, and a loss on to every later one.
   * `report` hears of each step by which the boundary narrows.
   */
  *findBoundary(
    positions: readonly Position[],
    report?: (boundary: Boundary) => void,
  ): Task<Boundary> {
    const boundary = { lastWinnable: -1, firstLost: positions.length };
    const note = (index: number, { verdict }: Solution) => {
      if (verdict === 'winnable') boundary.lastWinnable = index;
      if (verdict === 'unwinnable') boundary.firstLost = index;
      if (verdict !== 'unknown') report?.(boundary);
    };
    for (;;) {
      for (const share of BISECTION_SHARES) yield* this.#bisect(positions, boundary, share, note);
      // A short search may have given up on the next position, so that one gets the whole budget.
      const next = boundary.lastWinnable + 1;
      if (next === boundary.firstLost) return boundary;
      if (next) yield* this.#carryForward(positions[next - 1], positions[next]);
      note(next, yield* this.solve(positions[next]));
      if (boundary.lastWinnable < next) return boundary;
    }
  }

  /** Searches inside the boundary, each time with a `share` of the budget, for `note` to narrow it. */
  *#bisect(
    positions: readonly Position[],
    boundary: Boundary,
    share: number,
    note: (index: number, solution: Solution) => void,
  ): Task<void> {
    let secondLooks = SECOND_LOOKS;
    const spans = [[0, positions.length - 1]];
    for (let span; (span = spans.pop());) {
      const first = Math.max(span[0], boundary.lastWinnable + 1);
      const last = Math.min(span[1], boundary.firstLost - 1);
      if (first > last) continue;
      const middle = (first + last) >> 1;
      const position = positions[middle];
      const solution = yield* this.solve(position, meterFor(share * this.budgetFor(position)));
      note(middle, solution);
      spans.push([first, middle - 1]);
      if (solution.verdict !== 'unknown' || secondLooks-- > 0) spans.push([middle + 1, last]);
    }
  }

  /** A move that can be taken straight back keeps the win, with no search. */
  *#carryForward(winnable: Position, next: Position): Task<void> {
    const key = formatPosition(winnable);
    const line = this.#lines.get(key);
    if (!line || this.hasLine(next)) return;
    const back = usefulMoves(next).find(
      (move) => formatPosition(applyMove(next, move).position) === key,
    );
    if (back) yield* this.remember(next, [back, ...line]);
  }
}
