import { messageOf, readRecord, type ReadRecord } from '../rules/record.js';
import { randomId, type Environment } from '../storage/environment.js';
import { describeRecord, type DealDescription } from '../storage/results.js';
import { isUnfinished, type SavedGame } from '../storage/saved-game.js';
import { Saving, type SavingOptions } from '../storage/saving.js';
import { ChangeStream } from './change-stream.js';
import type { Change, StartChange } from './changes.js';
import { CoreView, type CoreState } from './core-view.js';
import { dayAt } from './days.js';
import type { DealLink } from './deal-link.js';
import {
  freshDealFor,
  requestAgain,
  requestFor,
  rulesRequested,
  selectAtOnce,
  selectDeal,
  setupFor,
  type DealRequest,
  type FreshDeal,
  type NewGameOptions,
} from './deal-selection.js';
import { Game } from './game.js';
import { keepEqual } from './memo.js';
import { Player } from './player.js';
import { couldDeal, differences, isTrueOf, rulesOf, setupName, type Setup } from './setup.js';
import { summarize } from './summary.js';
import { Table, type Arrival } from './table.js';
import { findEarlierState, whichGame, wouldGiveUp, type Cause } from './which-game.js';

export type { CoreState };

export interface CoreOptions {
  readonly environment: Environment;
  /** What the page and the player want of a fresh deal, at the time of asking. */
  readonly freshDeal: () => FreshDeal;
}

export interface SavingStatus {
  readonly key: string;
  readonly isOn: boolean;
  readonly isFailing: boolean;
}

/** Puts games on the table, for the page and for the player. The latest request always wins. */
export class GameCore extends CoreView {
  readonly changes = new ChangeStream();
  readonly player: Player;
  readonly #freshDeal: () => FreshDeal;
  readonly #saving: Saving;
  readonly #savingStatus = keepEqual<SavingStatus>();
  #state: CoreState = { kind: 'empty', setup: {} };
  #watched = false;

  constructor({ environment, freshDeal }: CoreOptions) {
    super(environment);
    this.#freshDeal = freshDeal;
    this.#saving = new Saving(environment, {
      // News can come in the middle of a move or a render, so it waits until that is over.
      news: () => queueMicrotask(() => this.#followStore()),
      report: (problem) => queueMicrotask(() => this.#tell({ type: 'problem', problem })),
    });
    this.player = new Player({
      saving: this.#saving,
      now: () => ({ endedAt: environment.now(), zone: this.zone }),
      changed: () => this.#followStore(),
    });
  }

  get state(): CoreState {
    return this.#state;
  }

  /** Whether a game, or the first read of the storage, is still to come. */
  get isBusy(): boolean {
    return this.#saving.isReading || ['reading', 'dealing'].includes(this.#state.kind);
  }

  get saving(): SavingStatus {
    const { key, isOn, isFailing } = this.#saving;
    return this.#savingStatus({ key, isOn, isFailing });
  }

  /** Another key or storage is another player, whose table is empty. */
  setSaving(options: SavingOptions): void {
    const saving = this.#saving;
    if (!saving.isAnotherPlayer(options)) return saving.set(options);
    const { setup, table } = this.#state;
    table?.session.setWatched(false);
    const { handover } = saving;
    const comesAlong = handover && (!table?.saved || handover.games.has(table.game.id));
    if (!comesAlong) this.#enter({ kind: 'empty', setup });
    saving.set(options);
    if (comesAlong) table?.session.setWatched(this.#watched);
    else this.changes.tell({ type: 'player' });
  }

  clearData(): Promise<void> {
    return this.#saving.clear();
  }

  /** Notes what the page asks for. A change that is already true of the game starts nothing. */
  setSetup(setup: Setup): void {
    const state = this.#state;
    const { table } = state;
    this.#state = { ...state, setup };
    if (!differences(state.setup, setup).length) {
      if (JSON.stringify(state.setup) === JSON.stringify(setup)) this.#state = state;
      return;
    }
    const parts = table ? differences(table.setup, setup) : [];
    if (
      !table ||
      !parts.every((part) => isTrueOf(setup, part, table.game.description, this.today))
    ) {
      return this.#enter({ kind: 'empty', setup, table });
    }
    table.setup = setup;
    const playerWaits = state.kind === 'dealing' && state.cause === 'player';
    if (!playerWaits) this.#enter({ kind: 'playing', setup, table });
    // Dropping a shared deal must not displace the game that was last played on the plain page.
    const movesPage = parts.some((part) => part !== 'deal' || setup.deal);
    if (movesPage && this.player.savedGame(table.game.id)) table.save();
  }

  /** Gives the setup its game, if it has none. */
  open(): void {
    if (this.#state.kind === 'empty') this.#openSetup();
  }

  /** Stops dealing, for a page that no longer shows the game. `open` takes it up again. */
  suspend(): void {
    const { setup, table } = this.#state;
    const answers = table && !differences(table.setup, setup).length;
    this.#enter(answers ? { kind: 'playing', setup, table } : { kind: 'empty', setup, table });
    this.#tell();
  }

  setWatched(watched: boolean): void {
    this.#watched = watched;
    this.#state.table?.session.setWatched(watched);
  }

  /** Reads the storage again. */
  refresh(): void {
    this.#saving.refresh();
    this.#followStore();
  }

  /** On a later day a daily page opens today's deal, unless a game is in play or was just won. */
  pageShown(): void {
    this.refresh();
    const { kind, setup, table } = this.#state;
    if (kind !== 'playing' || setup.deal !== 'daily' || !this.isNewDay) return;
    const { started, won } = table.game;
    const playedToday = dayAt(table.saved?.at ?? 0, this.zone) === this.today;
    if (!started || (won && !playedToday)) this.#openSetup();
  }

  pageHidden(): void {
    this.#saving.flush();
  }

  /** Resolves to whether the game came on the table. An unfinished daily deal is resumed. */
  async newGame(options: NewGameOptions = {}): Promise<boolean> {
    const setup = setupFor(options, this.rulesFor(options.variant), this.#state.setup);
    const request = requestFor(setup, this.today, freshDealFor(options, this.#freshDeal()));
    return this.#dealForPlayer(request, { resumes: request.kind === 'daily' ? setup : undefined });
  }

  playAgain(deal: DealDescription): Promise<boolean> {
    return this.#dealForPlayer(requestAgain(deal), {});
  }

  /** Opens a friend's cards under the page's house rules. It gives up nothing, and saves nothing yet. */
  openLink({ variant, deal, difficulty }: DealLink): Promise<boolean> {
    const rules = rulesOf(this.#state.setup, variant);
    const setup = setupFor({ deal, difficulty: difficulty ?? 'any' }, rules, {});
    let request = requestFor(setup, this.today, 'any');
    if (request.kind === 'given')
      request = { ...request, opening: { ...request.opening, difficulty } };
    return this.#dealForPlayer(request, { resumes: setup, isLink: true });
  }

  /** A later state of an unfinished game takes that game's place. */
  load(read: ReadRecord): void {
    this.#saving.refreshIfLocal();
    const { seconds } = read.tally;
    const loaded = Game.fromRecord(randomId(this.environment), read);
    const earlierState = (games: readonly SavedGame[]) =>
      loaded.won ? undefined : findEarlierState(games, loaded.toRecord(seconds));
    const earlier = earlierState(this.player.games);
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
      const late = earlierState(this.player.games.filter(({ id }) => id !== game.id));
      if (late && this.#state.table === table) table.replace(late);
    });
    this.#tellStart({ reason: 'load' });
  }

  /** Goes to another saved game. One that was given up is unfinished again, with its streak. */
  continueGame(id: string): boolean {
    const old = this.#state.table;
    const arrival = this.#reopen(this.player.savedGame(id), 'player');
    if (!arrival) return false;
    // Going back and forth must not be a way to lose a game without its counting.
    const givesUpAgain = old && old.game.id !== id && this.player.wasGivenUp(old.game.id);
    const givenUp = givesUpAgain ? this.#giveUpFor(arrival.game) : [];
    this.#lay({ ...arrival, previous: this.#previousFor(id) }).save();
    this.#tellStart({ reason: 'resume' }, ...givenUp);
    return true;
  }

  #enter(state: CoreState): void {
    if (this.#state.kind === 'dealing') this.#state.search.abort();
    this.#state = state;
  }

  #tell(...changes: Change[]): void {
    this.changes.tell(...changes, { type: 'update' });
  }

  #tellStart(start: Omit<StartChange, 'type'>, ...before: Change[]): void {
    const { status } = this;
    const ending: Change[] = status === 'playing' ? [] : [{ type: 'ending', status, opened: true }];
    this.#tell(...before, { type: 'start', ...start }, ...ending);
  }

  #lay(arrival: Arrival): Table {
    const { setup, table: old } = this.#state;
    old?.session.setWatched(false);
    const table = new Table({
      ...arrival,
      setup,
      today: this.today,
      player: this.player,
      uptime: this.environment.uptime,
      tell: (...changes) => this.#tell(...changes),
    });
    table.catchUp();
    table.session.setWatched(this.#watched);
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
      this.player.retire(saved, 'damaged');
      this.changes.tell({ type: 'problem', problem: { code: 'storage-damaged', message } });
      return undefined;
    }
  }

  /** Puts a saved game on the table without writing, so two tabs never answer each other for ever. */
  #resume(saved: SavedGame | undefined, cause: Cause, other?: SavedGame): boolean {
    const arrival = this.#reopen(saved, cause);
    if (!arrival) return false;
    this.#lay({ ...arrival, previous: other?.id });
    this.#tellStart({ reason: 'resume', offers: other && summarize(other) });
    return true;
  }

  /** Where Back to previous game will lead. On an empty table, to the game that would have opened. */
  #previousFor(nextId: string): string | null | undefined {
    const { table, setup } = this.#state;
    if (table) return table.previousFor(nextId);
    const { game } = whichGame(this.player.games, setup, 'load', this.today);
    return game && isUnfinished(game) && game.id !== nextId ? game.id : undefined;
  }

  #withEarlierHelp(game: Game): Game {
    const wasHelped = !game.won && this.player.wasHelpedOn(game.description);
    return wasHelped ? game.withTally({ assisted: true }) : game;
  }

  /** Gives up the game on the table, if `next` replaces it, and gives the change to tell. */
  #giveUpFor(next: Game): Change[] {
    const { table } = this.#state;
    if (!table || next.opening.date || !wouldGiveUp(table.game, next.rules)) return [];
    const game = summarize(table.save('given-up'));
    return table.game.tally.wonBefore ? [] : [{ type: 'give-up', game }];
  }

  #openSetup(): void {
    const { setup, table } = this.#state;
    this.#saving.refreshIfLocal();
    if (this.#saving.isReading) {
      this.#enter({ kind: 'reading', setup, table });
      return this.#tell();
    }
    const cause = table ? 'attribute' : 'load';
    const { game, other } = whichGame(this.player.games, setup, cause, this.today);
    if (this.#resume(game, cause, other)) return;
    void this.#deal(requestFor(setup, this.today, this.#freshDeal()), cause, (game, unproven) => {
      this.#lay({ game, cause, previous: other?.id });
      this.#tellStart({ reason: 'new', unproven, offers: other && summarize(other) });
    });
  }

  /** `resumes` describes an unfinished game that is to be opened in place of a new one. */
  async #dealForPlayer(request: DealRequest, how: { resumes?: Setup; isLink?: boolean }) {
    const { resumes, isLink } = how;
    this.#saving.refreshIfLocal();
    if (this.#saving.isReading) {
      const signal = this.#startDealing(request, 'player');
      await this.changes.until(() => !this.#saving.isReading || signal.aborted);
      if (signal.aborted) return false;
    }
    const waiting = this.player.games.find(
      (game) =>
        resumes &&
        isUnfinished(game) &&
        couldDeal(resumes, describeRecord(game.record), this.today),
    );
    const arrival = this.#reopen(waiting, 'player');
    const start = (arrival: Arrival, start: Omit<StartChange, 'type'>) => {
      const previous = this.#previousFor(arrival.game.id);
      const givenUp = isLink ? [] : this.#giveUpFor(arrival.game);
      const table = this.#lay({ ...arrival, previous });
      if (!isLink) table.save();
      this.#tellStart(start, ...givenUp);
    };
    if (!arrival) {
      return this.#deal(request, 'player', (game, unproven) => {
        start({ game, cause: 'player' }, { reason: 'new', unproven });
      });
    }
    start(arrival, { reason: 'resume' });
    return true;
  }

  #startDealing(request: DealRequest, cause: Cause): AbortSignal {
    const search = new AbortController();
    const { setup, table } = this.#state;
    this.#enter({ kind: 'dealing', setup, table, rules: rulesRequested(request), cause, search });
    this.#tell();
    return search.signal;
  }

  async #deal(request: DealRequest, cause: Cause, start: (game: Game, unproven: boolean) => void) {
    const { random } = this.environment;
    let deal = selectAtOnce(request, random);
    if (!deal) {
      const signal = this.#startDealing(request, cause);
      deal = await selectDeal(request, random, signal);
      if (signal.aborted) return false;
    }
    const game = Game.begin(randomId(this.environment), deal.opening);
    start(this.#withEarlierHelp(game), deal.unproven);
    return true;
  }

  /** Takes up what has come into the store from another tab, a server or a file. */
  #followStore(): void {
    const state = this.#state;
    if (state.kind === 'reading' && !this.#saving.isReading) this.#openSetup();
    else if (state.kind === 'playing' && state.table.saved) this.#followCopy(state.table);
    else if (state.kind === 'playing') this.#preferPlayedGame(state.table.cause);
    else if (state.kind === 'dealing') this.#preferPlayedGame(state.cause);
    this.#tell();
  }

  /** A game that the page dealt, and nobody has touched, gives way to one that has been played. */
  #preferPlayedGame(cause: Cause): void {
    if (cause === 'player') return;
    const { game, other } = whichGame(this.player.games, this.#state.setup, cause, this.today);
    this.#resume(game, cause, other);
  }

  #followCopy(table: Table): void {
    const newer = table.newerCopy;
    if (!newer) return table.catchUp();
    if (newer.state === 'playing' || newer.state === 'won')
      return void this.#resume(newer, table.cause);
    // A game that was given up elsewhere makes way for the one that took its place on this page.
    if (newer.setup !== setupName(table.setup)) return this.#openSetup();
    const successor = this.player.games.find(
      ({ state, setup, at }) => state === 'playing' && setup === newer.setup && at > newer.at,
    );
    this.#resume(successor, table.cause);
  }
}
