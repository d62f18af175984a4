import type { VariantId } from '../rules/variants.js';
import type { PlayerData } from '../storage/player-data.js';
import type { Result } from '../storage/results.js';
import type { Statistics } from '../storage/totals.js';
import type { GameCore } from './game-core.js';
import { bestsBefore, type EarlierBests, type Contribution } from './statistics.js';
import { summarize, type GameSummary } from './summary.js';

/** The player's games and days, as a panel reads them. Results are worked out only when asked for. */
export class PlayerView {
  readonly previous: GameSummary | undefined;
  readonly today: string;
  readonly openDay: string;
  readonly zone: number;
  readonly isNewDay: boolean;
  readonly #core: GameCore;
  readonly #data: PlayerData;

  constructor(core: GameCore) {
    this.previous = core.previous;
    this.today = core.today;
    this.openDay = core.openDay;
    this.zone = core.zone;
    this.isNewDay = core.isNewDay;
    this.#core = core;
    this.#data = core.player.data;
  }

  /** Whether a new view would be the same. */
  get isCurrent(): boolean {
    const core = this.#core;
    const parts = ['previous', 'today', 'openDay', 'zone', 'isNewDay'] as const;
    return this.#data === core.player.data && parts.every((part) => this[part] === core[part]);
  }

  get millisToTomorrow(): number {
    return this.#core.millisToTomorrow;
  }

  get unfinished(): readonly GameSummary[] {
    return this.#core.player.unfinished;
  }

  get hasWon(): boolean {
    return this.#core.player.hasWon;
  }

  get lessonsDone(): readonly VariantId[] {
    return this.#core.player.lessonsDone;
  }

  get results(): readonly Result[] {
    return this.#core.player.results;
  }

  get contributions(): readonly Contribution[] {
    return this.#core.player.history.contributions;
  }

  get statistics(): Statistics {
    return this.#core.player.history.statistics;
  }

  /** The bests before the win that is on the table. */
  get lastWin(): EarlierBests | undefined {
    const { game, player } = this.#core;
    return game?.won ? bestsBefore(player.history, game.id) : undefined;
  }

  starsOn(variant: VariantId, date: string): readonly number[] {
    return this.#core.player.starsOn(variant, date);
  }

  /** The game that a new, non-daily game of a variant would give up. */
  wouldGiveUp(variant: VariantId): GameSummary | undefined {
    const { table } = this.#core.state;
    const isAtStake = table?.wouldBeGivenUp(this.#core.rulesFor(variant));
    return isAtStake && table?.saved ? summarize(table.saved) : undefined;
  }
}
