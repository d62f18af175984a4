import { messageOf, readRecord, type ReadRecord } from '../rules/record.js';
import { randomId, type Environment } from '../storage/environment.js';
import { isUnfinished, type SavedGame } from '../storage/saved-game.js';
import type { Saving } from '../storage/saving.js';
import { ChangeStream } from './change-stream.js';
import type { Change, StartChange } from './changes.js';
import type { CoreState } from './core-view.js';
import {
  dailyKey,
  dailyOpening,
  rulesRequested,
  selectDeal,
  type DealRequest,
  type SelectedDeal,
} from './deal-selection.js';
import { Game } from './game.js';
import type { Player } from './player.js';
import { differences, isTrueOf, type Setup } from './setup.js';
import { summarize } from './summary.js';
import { GameOnTable, type Arrival } from './game-on-table.js';
import { findEarlierState, findUnfinished, whichGame, type Cause } from './which-game.js';

export interface DealerOptions {
  readonly environment: Environment;
  readonly saving: Saving;
  readonly player: Player;
  readonly today: () => string;
}

/**
 * Puts a game on the table when asked, and tells of it. The latest request always wins.
 * Nothing else changes the core's state.
 */
export class Dealer {
  readonly changes = new ChangeStream();
  #state: CoreState = { kind: 'empty', setup: {} };
  #watched = false;
  readonly #environment: Environment;
  readonly #saving: Saving;
  readonly #player: Player;
  readonly #today: () => string;

  constructor({ environment, saving, player, today }: DealerOptions) {
    this.#environment = environment;
    this.#saving = saving;
    this.#player = player;
    this.#today = today;
  }

  get state(): CoreState {
    return this.#state;
  }

  /** Whether the player can see the cards. */
  get watched(): boolean {
    return this.#watched;
  }

  setWatched(watched: boolean): void {
    // A clock that stops saves its game, and a dialog that opens shows the player's data.
    if (watched !== this.#watched) this.#saving.refreshIfLocal();
    this.#watched = watched;
    this.state.table?.session.setWatched(watched);
  }

  /** Notes what the page asks for. A change that is already true of the game starts nothing. */
  setSetup(setup: Setup): void {
    const { state } = this;
    const { table } = state;
    if (JSON.stringify(state.setup) === JSON.stringify(setup)) return;
    this.#state = { ...state, setup };
    if (!differences(state.setup, setup).length) return;
    const parts = table ? differences(table.setup, setup) : [];
    if (
      !table ||
      !parts.every((part) => isTrueOf(setup, part, table.game.description, this.#today()))
    ) {
      return this.#enter({ kind: 'empty', setup, table });
    }
    table.setup = setup;
    const playerWaits = state.kind === 'dealing' && state.cause === 'player';
    if (!playerWaits) this.#enter({ kind: 'playing', setup, table });
    // Dropping a shared deal must not displace the game that was last played on the plain page.
    const movesPage = parts.some((part) => part !== 'deal' || setup.deal);
    this.#saving.refreshIfLocal();
    if (movesPage && this.#player.savedGame(table.game.id)) table.save();
  }

  clearTable(): void {
    this.#enter({ kind: 'empty', setup: this.state.setup });
  }

  waitForRead(): void {
    const { setup, table } = this.state;
    this.#enter({ kind: 'reading', setup, table });
    this.tell();
  }

  /** Ends any wait or search. The game on the table is in play again, if it answers the setup. */
  suspend(): void {
    const { setup, table } = this.state;
    const answers = table && !differences(table.setup, setup).length;
    this.#enter(answers ? { kind: 'playing', setup, table } : { kind: 'empty', setup, table });
    this.tell();
  }

  /** Deals the page's own game, which is saved only once it is played. `other` is offered beside it. */
  dealForPage(request: DealRequest, cause: Cause, other?: SavedGame): void {
    void this.#deal(request, cause, (game, unproven) => {
      this.#lay({ game, cause, previous: other?.id });
      this.#tellStart({ reason: 'new', unproven, offers: other && summarize(other) });
    });
  }

  /** A later state of an unfinished game takes that game's place. */
  load(read: ReadRecord): void {
    this.#saving.refreshIfLocal();
    const { seconds } = read.tally;
    const loaded = Game.fromRecord(randomId(this.#environment), read);
    const earlierState = (games: readonly SavedGame[]) =>
      loaded.won ? undefined : findEarlierState(games, loaded.toRecord(seconds));
    const earlier = earlierState(this.#player.games);
    const counted = loaded.tally.counted || !!earlier?.record.counted;
    const game = Game.fromRecord(earlier?.id ?? loaded.id, read).withTally({ counted });
    const table = this.#lay({
      game: this.#withEarlierHelp(game),
      cause: 'player',
      seconds,
      saved: earlier && { ...earlier, paused: false },
      previous: this.#previousFor(game.id),
    });
    table.save();
    this.#saving.afterFirstRead('load', () => {
      const late = earlierState(this.#player.games.filter(({ id }) => id !== game.id));
      if (late && this.state.table === table) table.replace(late);
    });
    this.#tellStart({ reason: 'load' });
  }

  /** Goes to another saved game. One that was given up is unfinished again, with its streak. */
  continueGame(id: string): boolean {
    this.#saving.refreshIfLocal();
    const old = this.state.table;
    const arrival = this.#reopen(this.#player.savedGame(id), 'player');
    if (!arrival) return false;
    // Going back and forth must not be a way to lose a game without its counting.
    const givesUpAgain = old && old.game.id !== id && this.#player.wasGivenUp(old.game.id);
    const givenUp = givesUpAgain ? this.#giveUpFor(arrival.game) : [];
    this.#lay({ ...arrival, previous: this.#previousFor(id) }).save();
    this.#tellStart({ reason: 'resume' }, ...givenUp);
    return true;
  }

  /** `resumes` describes an unfinished game that is to be opened in place of a new one. */
  async dealForPlayer(request: DealRequest, how: { resumes?: Setup; isLink?: boolean }) {
    const { resumes, isLink } = how;
    this.#saving.refreshIfLocal();
    if (this.#saving.isReading) {
      const signal = this.#startDealing(request, 'player');
      await this.changes.until(() => !this.#saving.isReading || signal.aborted);
      if (signal.aborted) return false;
    }
    const start = (arrival: Arrival, start: Omit<StartChange, 'type'>) => {
      const previous = this.#previousFor(arrival.game.id);
      const givenUp = isLink ? [] : this.#giveUpFor(arrival.game);
      const table = this.#lay({ ...arrival, previous });
      if (!isLink) table.save();
      this.#tellStart(start, ...givenUp);
    };
    const resume = () => {
      const waiting = resumes && findUnfinished(this.#player.games, resumes, this.#today());
      const arrival = this.#reopen(waiting, 'player');
      if (arrival) start(arrival, { reason: 'resume' });
      return !!arrival;
    };
    if (resume()) return true;
    return this.#deal(request, 'player', (game, unproven) => {
      // Saved games may have come during the search, as when consent turns saving on.
      if (!resume()) start({ game, cause: 'player', resumes }, { reason: 'new', unproven });
    });
  }

  /** Puts a saved game on the table without writing, so two tabs never answer each other for ever. */
  resume(saved: SavedGame | undefined, cause: Cause, other?: SavedGame): boolean {
    const arrival = this.#reopen(saved, cause);
    if (!arrival) return false;
    this.#lay({ ...arrival, previous: other?.id });
    this.#tellStart({ reason: 'resume', offers: other && summarize(other) });
    return true;
  }

  tell(...changes: Change[]): void {
    this.changes.tell(...changes, { type: 'update' });
  }

  #enter(state: CoreState): void {
    if (this.#state.kind === 'dealing') this.#state.search.abort();
    this.#state = state;
  }

  #startDealing(request: DealRequest, cause: Cause): AbortSignal {
    const search = new AbortController();
    const { setup, table } = this.state;
    this.#enter({ kind: 'dealing', setup, table, rules: rulesRequested(request), cause, search });
    this.tell();
    return search.signal;
  }

  async #deal(request: DealRequest, cause: Cause, start: (game: Game, unproven: boolean) => void) {
    const begin = ({ opening, unproven }: SelectedDeal) =>
      start(this.#withEarlierHelp(Game.begin(randomId(this.#environment), opening)), unproven);
    const known = request.kind === 'daily' && this.#player.dailyDeal(dailyKey(request));
    if (request.kind === 'given') begin({ opening: request.opening, unproven: false });
    else if (known) begin({ opening: dailyOpening(request, known), unproven: false });
    else {
      const signal = this.#startDealing(request, cause);
      const deal = await selectDeal(request, this.#environment.random, signal);
      if (signal.aborted) return false;
      if (request.kind === 'daily' && !deal.unproven) {
        this.#saving.refreshIfLocal();
        this.#player.noteDailyDeal(dailyKey(request), deal.opening.deal!);
      }
      begin(deal);
    }
    return true;
  }

  #tellStart(start: Omit<StartChange, 'type'>, ...before: Change[]): void {
    const { status } = this.state.table!.session;
    const ending: Change[] = status === 'playing' ? [] : [{ type: 'ending', status, opened: true }];
    this.tell(...before, { type: 'start', ...start }, ...ending);
  }

  #lay(arrival: Arrival): GameOnTable {
    const { setup, table: old } = this.state;
    old?.session.setWatched(false);
    const table = new GameOnTable({
      ...arrival,
      setup,
      today: this.#today(),
      player: this.#player,
      uptime: this.#environment.uptime,
      tell: (...changes) => this.tell(...changes),
    });
    table.catchUp();
    table.session.setWatched(this.watched);
    this.#enter({ kind: 'playing', setup, table });
    return table;
  }

  /** Plays a saved game through. One that cannot be played is reported, and kept out of the way. */
  #reopen(saved: SavedGame | undefined, cause: Cause): Arrival | undefined {
    if (!saved) return undefined;
    try {
      const read = readRecord(saved.record);
      return { game: Game.fromRecord(saved.id, read), cause, seconds: read.tally.seconds, saved };
    } catch (error) {
      const message = `A saved game is damaged, and cannot be played (${messageOf(error)})`;
      this.#player.retire(saved, 'damaged');
      this.changes.tell({ type: 'problem', problem: { code: 'storage-damaged', message } });
      return undefined;
    }
  }

  /** Where Back to previous game will lead. On an empty table, to the game that would have opened. */
  #previousFor(nextId: string): string | null | undefined {
    const { table, setup } = this.state;
    if (table) return table.previousFor(nextId);
    const { game } = whichGame(this.#player.games, setup, 'load', this.#today());
    return game && isUnfinished(game) && game.id !== nextId ? game.id : undefined;
  }

  #withEarlierHelp(game: Game): Game {
    const wasHelped = !game.won && this.#player.wasHelpedOn(game.description);
    return wasHelped ? game.withTally({ assisted: true }) : game;
  }

  /** Gives up the game on the table, if `next` replaces it, and gives the change to tell. */
  #giveUpFor(next: Game): Change[] {
    const { table } = this.state;
    if (next.opening.date || !table?.wouldBeGivenUp(next.rules)) return [];
    const game = summarize(table.save('given-up'));
    return table.game.tally.wonBefore ? [] : [{ type: 'give-up', game }];
  }
}
