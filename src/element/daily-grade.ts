import { findGrade } from '../game/daily.js';
import type { Game } from '../game/game.js';
import type { Difficulty } from '../rules/difficulty.js';

/** Works out the grade of an ungraded daily deal, which is only ever shown. */
export class DailyGrade {
  grade: Difficulty | undefined;
  readonly #changed: () => void;
  #gameId: string | undefined;
  #search = new AbortController();

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Without a game, it stops. */
  follow(game: Game | undefined): void {
    if (game?.id === this.#gameId) return;
    this.#gameId = game?.id;
    this.grade = undefined;
    this.#search.abort();
    if (!game?.opening.date || game.opening.difficulty) return;
    const { signal } = (this.#search = new AbortController());
    const show = (grade: Difficulty) => {
      if (signal.aborted) return;
      this.grade = grade;
      this.#changed();
    };
    findGrade(game, signal).then(show, () => {});
  }
}
