import { formatPosition } from '../rules/position-text.js';
import type { Move, Position } from '../rules/position.js';
import { FULL_BUDGET } from './deals.js';
import type { Solution } from './engine.js';
import { fairPlans } from './fair/advise.js';
import { naturalLine, stretchOf } from './hint-lines.js';
import { patienceFor, Proofs } from './proofs.js';
import { meterFor, runSliced, type Meter, type Task } from './tasks.js';

export interface WinningHint {
  solution: Solution;
  move: Move | undefined;
  /** The moves that the hints will give, from this one on, as far as they are settled. */
  line?: Move[];
}

/** Files what is left of a line, until it shows a card, under each position on the way. */
function settle(stretches: Map<string, Move[]>, start: Position, line: readonly Move[]): void {
  const { passed } = stretchOf(start, line);
  passed.forEach((position, index) => {
    stretches.set(formatPosition(position), line.slice(index, passed.length));
  });
}

/** The solver for one game. Its hints keep to one plan until a hidden card shows. */
export class WinPlanner {
  readonly #proofs = new Proofs();
  /** Each ends by showing a card or winning, and replaces those that it passes. So hints never circle. */
  readonly #winningStretches = new Map<string, Move[]>();
  readonly #fairStretch = new Map<string, Move[]>();
  /** The search of the position last asked about. Asking again goes on from where it paused. */
  #latest: { key: string; meter: Meter; task: Task<Solution> } | undefined;

  /** Solves within the page's full budget. */
  solve(position: Position, signal?: AbortSignal): Promise<Solution> {
    return runSliced(this.#searchOn(position, FULL_BUDGET), signal);
  }

  /**
   * A move that keeps the win, if the position is winnable: the fair player's where that can be
   * proven, or else the solver's. Following these moves always ends in the win. The verdict is
   * `unknown` once the player has waited long enough, and asking again searches as long again.
   */
  bestMove(
    position: Position,
    visited: readonly Position[],
    signal?: AbortSignal,
  ): Promise<WinningHint> {
    return runSliced(this.#bestMove(position, visited), signal);
  }

  /** The fair player's plan, or the rest of one that it gave before. It uses no hidden card. */
  fairLine(
    position: Position,
    visited: readonly Position[],
    signal?: AbortSignal,
  ): Promise<Move[] | undefined> {
    return runSliced(this.#fairLine(position, visited), signal);
  }

  /** The index of the last of a game's positions that can be proven winnable, or -1. */
  async lastWinnable(positions: readonly Position[], signal?: AbortSignal): Promise<number> {
    return (await runSliced(this.#proofs.findBoundary(positions), signal)).lastWinnable;
  }

  /** Searches a position for so many `more` positions than it has been. */
  *#searchOn(position: Position, more: number): Task<Solution> {
    const key = formatPosition(position);
    if (this.#latest?.key !== key || this.#proofs.hasLine(position)) {
      const meter = meterFor(Infinity);
      this.#latest = { key, meter, task: this.#proofs.solve(position, meter) };
    }
    const { meter, task } = this.#latest;
    const limit = meter.positions + more;
    while (meter.positions < limit) {
      const { done, value } = task.next();
      // A task gives its result only once, and several questions may share it.
      if (done) return value ?? (yield* this.#proofs.solve(position));
      yield;
    }
    return { verdict: 'unknown', positions: meter.positions };
  }

  *#bestMove(position: Position, visited: readonly Position[]): Task<WinningHint> {
    const limit = patienceFor(position);
    let solution = yield* this.#searchOn(position, limit);
    if (solution.verdict !== 'winnable') return { solution, move: undefined };
    const key = formatPosition(position);
    if (!this.#winningStretches.has(key)) {
      const meter = { positions: solution.positions, limit };
      const moves = yield* naturalLine(this.#proofs, position, visited, solution.moves, meter);
      yield* this.#proofs.remember(position, moves);
      settle(this.#winningStretches, position, moves);
      solution = { ...solution, moves };
    }
    const line = this.#winningStretches.get(key)?.slice();
    return { solution, move: line?.[0], line };
  }

  *#fairLine(position: Position, visited: readonly Position[]): Task<Move[] | undefined> {
    const key = formatPosition(position);
    if (!this.#fairStretch.has(key)) {
      const [plan = []] = yield* fairPlans(position, visited);
      // Some plans show no card, so older ones could lead round in a circle.
      this.#fairStretch.clear();
      settle(this.#fairStretch, position, plan);
    }
    return this.#fairStretch.get(key)?.slice();
  }
}
