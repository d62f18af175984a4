import type { GameRecord } from '../rules/record.js';
import type { Rules, VariantId } from '../rules/variants.js';
import type { Environment } from '../storage/environment.js';
import type { Result } from '../storage/results.js';
import type { Settings } from '../storage/settings.js';
import type { Statistics } from '../storage/totals.js';
import type { GameStatus } from './changes.js';
import type { Clock } from './clock.js';
import { dayAt, GRACE_MILLIS, millisToTomorrow, zoneOf } from './days.js';
import type { GameSession } from './game-session.js';
import type { Game } from './game.js';
import { keepEqual } from './memo.js';
import type { Player } from './player.js';
import { rulesOf, type Setup } from './setup.js';
import { bestsBefore, type EarlierBests, type Score } from './statistics.js';
import { summarize, type GameSummary } from './summary.js';
import type { Table } from './table.js';
import { wouldGiveUp, type Cause } from './which-game.js';

/**
 * `setup` is what the page asks for. Until the next game comes, the last `table` stays on show.
 *
 * - `empty`: the setup has no game yet.
 * - `reading`: its game waits for the first read of a storage.
 * - `dealing`: a deal is being chosen, for the setup or for the player.
 * - `playing`: the only state in which the game on the table can change.
 */
export type CoreState = { readonly setup: Setup } & (
  | { readonly kind: 'empty' | 'reading'; readonly table?: Table }
  | {
      readonly kind: 'dealing';
      readonly table?: Table;
      readonly rules: Rules;
      readonly cause: Cause;
      readonly search: AbortController;
    }
  | { readonly kind: 'playing'; readonly table: Table }
);

/** All that can be read from the core. Reading writes nothing, and equal values keep their identity. */
export abstract class CoreView {
  abstract readonly state: CoreState;
  abstract readonly player: Player;
  protected readonly environment: Environment;
  readonly #previous = keepEqual<GameSummary | undefined>();
  readonly #lastWin = keepEqual<EarlierBests | undefined>();
  readonly #rules = keepEqual<Rules>();

  constructor(environment: Environment) {
    this.environment = environment;
  }

  /** The game on the table. It stays on show while the next one is being chosen. */
  get game(): Game | undefined {
    return this.state.table?.game;
  }

  /** What makes moves in the game on the table, while that is in play. */
  get session(): GameSession | undefined {
    return this.state.kind === 'playing' ? this.state.table.session : undefined;
  }

  /** The rules of the game in play, or else of the one to come. */
  get rules(): Rules {
    if (this.state.kind === 'dealing') return this.state.rules;
    return this.session?.game.rules ?? this.#rules(rulesOf(this.state.setup));
  }

  get status(): GameStatus {
    return this.state.table?.session.status ?? 'playing';
  }

  get progress(): number {
    return this.state.table?.session.progress ?? 0;
  }

  get paused(): boolean {
    return this.state.table?.session.paused ?? false;
  }

  get clock(): Pick<Clock, 'millis' | 'seconds' | 'running'> | undefined {
    return this.state.table?.session.clock;
  }

  get record(): GameRecord | undefined {
    return this.state.table?.record;
  }

  get previous(): GameSummary | undefined {
    const game = this.session && this.player.savedGame(this.state.table?.previous);
    const canGoBack = game?.state === 'playing' || game?.state === 'given-up';
    return this.#previous(canGoBack ? summarize(game) : undefined);
  }

  /** The day has turned since the game came on the table, and it or the page is a daily one. */
  get isNewDay(): boolean {
    const { table, setup } = this.state;
    if (!table || table.day >= this.today) return false;
    const { date } = table.game.opening;
    return date ? date < this.today : setup.deal === 'daily';
  }

  get zone(): number {
    return zoneOf(this.state.setup.timeZone, this.environment)(this.environment.now());
  }

  get today(): string {
    return dayAt(this.environment.now(), this.zone);
  }

  /** The earliest day whose deal can still count toward the streak. */
  get openDay(): string {
    return dayAt(this.environment.now() - GRACE_MILLIS, this.zone);
  }

  get millisToTomorrow(): number {
    const { environment } = this;
    return millisToTomorrow(environment.now(), zoneOf(this.state.setup.timeZone, environment));
  }

  /** It changes whenever any of the player's data does. */
  get revision(): number {
    return this.player.store.revision;
  }

  get settings(): Partial<Settings> {
    return this.player.settings;
  }

  get unfinished(): readonly GameSummary[] {
    return this.player.unfinished;
  }

  get hasWon(): boolean {
    return this.player.hasWon;
  }

  get lessonsDone(): readonly VariantId[] {
    return this.player.lessonsDone;
  }

  get results(): readonly Result[] {
    return this.player.history.results;
  }

  get scores(): readonly Score[] {
    return this.player.history.scores;
  }

  get statistics(): Statistics {
    return this.player.history.statistics;
  }

  get lastWin(): EarlierBests | undefined {
    const { game } = this;
    return this.#lastWin(game?.won ? bestsBefore(this.player.history, game.id) : undefined);
  }

  starsOn(variant: VariantId, date: string): readonly [number, number, number] {
    return this.player.starsOn(variant, date);
  }

  /** The rules that a new game of a variant would have. */
  rulesFor(variant?: VariantId): Rules {
    return !variant || variant === this.rules.id ? this.rules : rulesOf(this.state.setup, variant);
  }

  /** The game that a new, non-daily game of a variant would give up. */
  wouldGiveUp(variant: VariantId): GameSummary | undefined {
    const { table } = this.state;
    const isAtStake = table && wouldGiveUp(table.game, this.rulesFor(variant));
    return isAtStake && table.saved ? summarize(table.saved) : undefined;
  }
}
