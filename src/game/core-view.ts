import type { GameRecord } from '../rules/record.js';
import type { Rules, VariantId } from '../rules/variants.js';
import type { Environment } from '../storage/environment.js';
import type { SavedGame } from '../storage/saved-game.js';
import type { GameStatus } from './changes.js';
import type { Clock } from './clock.js';
import { dayAt, GRACE_MILLIS, millisToTomorrow, zoneOf } from './days.js';
import type { GameSession } from './game-session.js';
import type { Game } from './game.js';
import { memo } from './memo.js';
import type { Player } from './player.js';
import { rulesOf, type Setup } from './setup.js';
import { summarize, type GameSummary } from './summary.js';
import type { GameOnTable } from './game-on-table.js';
import { findFurther, type Cause } from './which-game.js';

/**
 * `setup` is what the page asks for. Until the next game comes, the last `table` stays on show.
 *
 * - `empty`: the setup has no game yet.
 * - `reading`: its game waits for the first read of a storage.
 * - `dealing`: a deal is being chosen, for the setup or for the player.
 * - `playing`: the only state in which the game on the table can change.
 */
export type CoreState = { readonly setup: Setup } & (
  | { readonly kind: 'empty' | 'reading'; readonly table?: GameOnTable }
  | {
      readonly kind: 'dealing';
      readonly table?: GameOnTable;
      readonly rules: Rules;
      readonly cause: Cause;
      readonly search: AbortController;
    }
  | { readonly kind: 'playing'; readonly table: GameOnTable }
);

/** What follows from the core's state: the game on the table, and the day. Reading writes nothing. */
export abstract class CoreView {
  abstract readonly state: CoreState;
  abstract readonly player: Player;
  protected readonly environment: Environment;
  readonly #summarize = memo(summarize);
  readonly #further = memo(findFurther);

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
    return this.session?.game.rules ?? rulesOf(this.state.setup);
  }

  get status(): GameStatus {
    return this.state.table?.session.status ?? 'playing';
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
    return canGoBack ? this.#summarize(game) : undefined;
  }

  /** Another game of the cards in play that is further on, or won. */
  get further(): SavedGame | undefined {
    return this.session && this.#further(this.player.games, this.session.game);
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

  /** The rules that a new game of a variant would have. */
  rulesFor(variant?: VariantId): Rules {
    return !variant || variant === this.rules.id ? this.rules : rulesOf(this.state.setup, variant);
  }
}
