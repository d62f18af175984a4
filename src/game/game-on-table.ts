import type { Rules } from '../rules/variants.js';
import type { GameRecord } from '../rules/record.js';
import { gamesById } from '../storage/player-data.js';
import type { Result } from '../storage/results.js';
import { includesEdits, type SavedGame } from '../storage/saved-game.js';
import type { Change } from './changes.js';
import { Clock } from './clock.js';
import { GameSession } from './game-session.js';
import type { Game } from './game.js';
import type { Player } from './player.js';
import { setupName, type Setup } from './setup.js';
import type { Cause } from './which-game.js';
import { wouldGiveUp } from './which-game.js';

/** A game that is about to come on the table. */
export interface Arrival {
  readonly game: Game;
  readonly cause: Cause;
  /** Until it is saved, it gives way to an unfinished game of this setup. */
  readonly resumes?: Setup;
  readonly seconds?: number;
  /** What it was opened from, if it is saved already. */
  readonly saved?: SavedGame;
  /** By default, the saved game's. */
  readonly previous?: string | null;
}

export interface GameOnTableOptions extends Arrival {
  readonly setup: Setup;
  readonly today: string;
  readonly player: Player;
  readonly uptime: () => number;
  readonly tell: (...changes: Change[]) => void;
}

/** The game on the table. It listens to the session, and keeps the player's saved game in step. */
export class GameOnTable {
  readonly session: GameSession;
  readonly cause: Cause;
  readonly resumes: Setup | undefined;
  /** The day on which the game came on the table. */
  readonly day: string;
  /** The setup that the game answers. */
  setup: Setup;
  /** The game that Back to previous game returns to. */
  previous: string | null;
  /** As it was opened or last saved. A game that the page dealt is not saved until it is played. */
  saved: SavedGame | undefined;
  readonly #player: Player;
  #countedElsewhere: boolean;

  constructor(options: GameOnTableOptions) {
    const { game, saved, player, tell, previous = saved?.previous ?? null } = options;
    this.cause = options.cause;
    this.resumes = options.resumes;
    this.day = options.today;
    this.setup = options.setup;
    this.previous = previous;
    this.saved = saved;
    this.#player = player;
    this.#countedElsewhere =
      saved?.countedElsewhere ?? (game.tally.counted || game.tally.wonBefore);
    const clock = new Clock(options.uptime);
    clock.catchUp(options.seconds ?? 0);
    this.session = new GameSession(game, clock, !!saved?.paused && !game.won, {
      changed: (changes) => {
        this.#saveChanges(changes);
        tell(...changes);
      },
      clockStopped: () => this.#saveTime(),
      wasHelped: () => player.wasHelpedOn(game.description),
    });
  }

  get game(): Game {
    return this.session.game;
  }

  get record(): GameRecord {
    return this.game.toRecord(this.session.clock.seconds);
  }

  /** One that has outlasted a clearing or another account is not this player's to give up. */
  wouldBeGivenUp(next: Rules): boolean {
    return wouldGiveUp(this.game, next) && !!this.#player.savedGame(this.game.id);
  }

  /** The saved game, if it has been changed elsewhere. */
  get newerCopy(): SavedGame | undefined {
    const latest = this.#player.savedGame(this.game.id);
    return latest && !includesEdits(this.saved?.edits ?? {}, latest.edits) ? latest : undefined;
  }

  /** Where Back to previous game leads once this game is left, for the one with `nextId`. */
  previousFor(nextId: string): string | null {
    const { id, started, won } = this.game;
    // A game that was only looked at, or is over, passes on its own previous game.
    const previous = started && !won && id !== nextId ? id : this.previous;
    return previous === nextId ? null : previous;
  }

  /** Saves the game, and its result if it has just come to that `outcome`. */
  save(outcome?: Result['outcome']): SavedGame {
    const { game, record } = this;
    const { store } = this.#player;
    const setup = setupName(this.setup);
    const saved: SavedGame = {
      ...this.saved,
      id: game.id,
      state: outcome === 'given-up' ? outcome : game.won ? 'won' : 'playing',
      at: store.stamp(),
      edits: store.edit(this.saved?.edits),
      setup,
      firstSetup: this.saved?.firstSetup ?? setup,
      previous: this.previous,
      paused: this.session.paused,
      countedElsewhere: this.#countedElsewhere,
      moveCount: game.moveCount,
      progress: game.headway,
      record,
    };
    this.saved = saved;
    // A game that was won once has its result.
    const isNews = outcome && (outcome !== 'given-up' || !record.wonBefore);
    this.#player.saveGame(saved, isNews ? { outcome, score: game.score } : undefined);
    // Where these moves have prevailed over another tab's, there is nothing to take up.
    const merged = this.newerCopy;
    if (merged?.record.moves === record.moves && merged.record.redo === record.redo) {
      this.saved = merged;
      this.previous = merged.previous;
    }
    return saved;
  }

  /** Takes the place of an earlier state of this game, which was saved under another identity. */
  replace(earlier: SavedGame): void {
    this.#countedElsewhere = earlier.countedElsewhere;
    if (this.previous === earlier.id) this.previous = null;
    this.#player.retire(earlier, 'replaced');
    this.save();
  }

  /** Takes up the time that another tab has saved. */
  catchUp(): void {
    const seconds = this.#player.savedGame(this.game.id)?.record.seconds;
    if (seconds && !this.game.tally.wonBefore) this.session.clock.catchUp(seconds);
  }

  #saveChanges(changes: readonly Change[]): void {
    const { started, tally } = this.game;
    const isIdleRestart = !started && changes[0]?.type === 'start';
    if (isIdleRestart && !this.saved) return;
    if (!changes.some(({ type }) => type === 'win')) return void this.save();
    // After a win it is too late to take back the giving up of the game before.
    if (this.#player.savedGame(this.previous)?.state !== 'playing') this.previous = null;
    this.save(tally.autoplayed ? 'shown' : 'won');
  }

  /** Time alone is no edit: it must not outrank moves that another tab has made. */
  #saveTime(): void {
    const latest = this.#player.savedGame(this.game.id);
    const { seconds } = this.session.clock;
    if (!latest || this.newerCopy || seconds <= (latest.record.seconds ?? 0)) return;
    const games = gamesById({ ...latest, record: { ...latest.record, seconds } });
    this.#player.store.change({ games });
  }
}
