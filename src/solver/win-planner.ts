import { applyMove } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { progress } from '../rules/progress.js';
import type { Solution } from './engine.js';
import { fairPlans } from './fair/advise.js';
import { hiddenCount } from './fair/mask.js';
import { Proofs } from './proofs.js';
import { runSliced, type Task } from './tasks.js';

/** How many of the fair player's plans a hint tries to prove, and the budget for each and deck. */
const PLANS_TRIED = 4;
const PLAN_BUDGET = 3e4;

/** The solver for one game. It remembers its winning lines, so that hints follow one plan. */
export class WinPlanner {
  readonly #proofs = new Proofs();
  /** The positions whose hint has been chosen. Their remembered line is the hint from then on. */
  readonly #settled = new Set<string>();

  /** Solves within the page's budget, which wins every deal that was dealt as winnable. */
  solve(position: Position, signal?: AbortSignal): Promise<Solution> {
    return runSliced(this.#proofs.solve(position), signal);
  }

  /**
   * A move that keeps the win, if the position is winnable: the fair player's where that can be
   * proven, or else the solver's. Following these moves always ends in the win.
   */
  bestMove(
    position: Position,
    visited: readonly Position[],
    signal?: AbortSignal,
  ): Promise<{ solution: Solution; move: Move | undefined }> {
    return runSliced(this.#bestMove(position, visited), signal);
  }

  /** The index of the last of a game's positions that can be proven winnable, or -1. */
  async lastWinnable(positions: readonly Position[], signal?: AbortSignal): Promise<number> {
    return (await runSliced(this.#proofs.findBoundary(positions), signal)).lastWinnable;
  }

  *#bestMove(position: Position, visited: readonly Position[]) {
    let solution = yield* this.#proofs.solve(position);
    const key = formatPosition(position);
    if (solution.verdict === 'winnable' && !this.#settled.has(key)) {
      yield* this.#adoptFairPlan(position, visited);
      this.#settled.add(key);
      solution = yield* this.#proofs.solve(position);
    }
    return { solution, move: solution.verdict === 'winnable' ? solution.moves.at(0) : undefined };
  }

  /**
   * Looks for a winning line that begins with a plan of the fair player's, and remembers it. The
   * plan must show a hidden card or take the game further than it has been. That can happen only so
   * often, and between such plans each hint shortens the line, so hints cannot wander.
   */
  *#adoptFairPlan(position: Position, visited: readonly Position[]): Task<void> {
    const hidden = hiddenCount(position);
    const sinceLastTurn = [...visited, position].filter((other) => hiddenCount(other) === hidden);
    const furthest = sinceLastTurn.reduce((most, other) => Math.max(most, progress(other)), 0);
    const plans = yield* fairPlans(position, visited);
    for (const plan of plans.slice(0, PLANS_TRIED)) {
      const passed: string[] = [];
      let end = position;
      for (const move of plan) {
        passed.push(formatPosition(end));
        end = applyMove(end, move).position;
      }
      if (hiddenCount(end) === hidden && progress(end) <= furthest) continue;
      const rest = yield* this.#proofs.solve(end, PLAN_BUDGET * position.rules.decks ** 2);
      if (rest.verdict !== 'winnable') continue;
      yield* this.#proofs.remember(position, [...plan, ...rest.moves]);
      for (const key of passed) this.#settled.add(key);
      return;
    }
  }
}
