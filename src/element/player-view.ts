import type { GameCore } from '../game/game-core.js';
import { exportData } from '../game/player-files.js';
import type { VariantId } from '../rules/variants.js';
import type { PlayerView } from '../view/view-state.js';

/**
 * The parts that are worked out only when a panel asks. It is a class because V8 holds on to the
 * getters of an object literal, and with them to a game that has left the page.
 */
class OnRequest {
  readonly #core: GameCore;

  constructor(core: GameCore) {
    this.#core = core;
  }

  get results() {
    return this.#core.results;
  }

  get scores() {
    return this.#core.scores;
  }

  get statistics() {
    return this.#core.statistics;
  }

  get lastWin() {
    return this.#core.lastWin;
  }

  get millisToTomorrow() {
    return this.#core.millisToTomorrow;
  }

  starsOn(variant: VariantId, date: string) {
    return this.#core.starsOn(variant, date);
  }

  rulesFor(variant?: VariantId) {
    return this.#core.rulesFor(variant);
  }

  wouldGiveUp(variant: VariantId) {
    return this.#core.wouldGiveUp(variant);
  }

  exportData() {
    return exportData(this.#core);
  }
}

export function playerView(core: GameCore): PlayerView {
  const { revision, unfinished, previous, hasWon, lessonsDone } = core;
  const { today, openDay, zone, isNewDay } = core;
  const games = { revision, unfinished, previous, hasWon, lessonsDone };
  return Object.assign(new OnRequest(core), games, { today, openDay, zone, isNewDay });
}
