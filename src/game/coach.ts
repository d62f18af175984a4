import { range } from '../rules/cards.js';
import type { Move } from '../rules/position.js';
import { Adviser } from '../solver/adviser.js';
import type { Solution } from '../solver/index.js';
import type { Game } from './game.js';
import { guessMove } from './ranking.js';
import type { Table } from './table.js';

/** How far back a guess looks, so as not to go round in a circle. */
const GUESS_MEMORY = 100;

export interface Hint {
  readonly solution: Solution;
  /** The next move of the winning line or, with no verdict, a guess. */
  readonly move: Move | undefined;
}

/** Asks the solver about the game on the table. A question lapses when the position changes. */
export class Coach {
  /** What is known of the current position. */
  solution: Solution | undefined;
  readonly #table: Table;
  readonly #changed: () => void;
  readonly #advisers = new WeakMap<Game, Adviser>();
  readonly #questions = new Set<AbortController>();
  #watch: AbortController | undefined;

  constructor(table: Table, changed: () => void) {
    this.#table = table;
    this.#changed = changed;
    table.watchers.push(() => {
      this.solution = undefined;
      this.cancel();
    });
  }

  /** Whether somebody is waiting for an answer. */
  get thinking(): boolean {
    return [...this.#questions].some((question) => question !== this.#watch);
  }

  cancel(): void {
    for (const question of this.#questions) question.abort();
    this.#questions.clear();
    this.#watch = undefined;
  }

  /** Keeps `solution` up to date for the still-winnable sign, or stops doing so. */
  watch(wanted: boolean): void {
    if (!wanted) {
      this.#watch?.abort();
      this.#watch = undefined;
    } else if (!this.#watch && this.#table.status !== 'won') {
      this.#watch = new AbortController();
      void this.solve(this.#watch).then((solution) => solution && this.#table.markAssisted());
    }
  }

  async solve(question?: AbortController): Promise<Solution | undefined> {
    return this.#ask(
      async (adviser, game, signal) => this.solution ?? adviser.solve(game.position, signal),
      (solution) => (this.solution = solution),
      question,
    );
  }

  async hint(): Promise<Hint | undefined> {
    const { game } = this.#table;
    const solution = await this.solve();
    if (!game || !solution || solution !== this.solution || game.won) return undefined;
    this.#table.markAssisted();
    const recent = range(Math.min(game.moveCount, GUESS_MEMORY)).map((back) =>
      game.positionAt(game.moveCount - 1 - back),
    );
    if (solution.verdict === 'unknown') return { solution, move: guessMove(game.position, recent) };
    return { solution, move: solution.verdict === 'winnable' ? solution.moves[0] : undefined };
  }

  /** Resolves to whether there was a winnable position, or to `undefined` if the question lapsed. */
  rewind(): Promise<boolean | undefined> {
    return this.#ask(
      (adviser, game, signal) =>
        adviser.lastWinnable(
          range(game.moveCount + 1).map((moveCount) => game.positionAt(moveCount)),
          signal,
        ),
      (moveCount, game) => {
        if (!game.won) this.#table.markAssisted();
        if (moveCount >= 0 && moveCount < game.moveCount)
          this.#table.undo(game.moveCount - moveCount);
        return moveCount >= 0;
      },
    );
  }

  /** Acts on an answer only if the position is still the one that was asked about. */
  async #ask<Answer, Result>(
    think: (adviser: Adviser, game: Game, signal: AbortSignal) => Promise<Answer>,
    act: (answer: Answer, game: Game) => Result,
    question = new AbortController(),
  ): Promise<Result | undefined> {
    const { game } = this.#table;
    if (!game) return undefined;
    const { signal } = question;
    const adviser = this.#advisers.get(game) ?? new Adviser();
    this.#advisers.set(game, adviser);
    this.#questions.add(question);
    this.#changed();
    try {
      const answer = await think(adviser, game, signal);
      return signal.aborted ? undefined : act(answer, game);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#questions.delete(question);
      this.#changed();
    }
  }
}
