import type { Difficulty } from '../rules/difficulty.js';
import type { ReadRecord } from '../rules/record.js';
import type { Environment } from '../storage/environment.js';
import type { DealDescription } from '../storage/results.js';
import { Saving, type SavingOptions } from '../storage/saving.js';
import type { ChangeStream } from './change-stream.js';
import { CoreView, type CoreState } from './core-view.js';
import { dayAt } from './days.js';
import type { DealLink } from './deal-link.js';
import { requestAgain, requestFor, type DealRequest, type FreshDeal } from './deal-selection.js';
import { Dealer } from './dealer.js';
import { Player } from './player.js';
import { dateOf, setupName, type Setup } from './setup.js';
import type { GameOnTable } from './game-on-table.js';
import { findUnfinished, whichGame, type Cause } from './which-game.js';

export interface CoreOptions {
  readonly environment: Environment;
  /** What the page and the player want of a fresh deal, at the time of asking. */
  readonly freshDeal: () => FreshDeal;
}

/** What is absent stays as it is, and by default the deal is a fresh one. */
interface NewGameOptions extends Pick<Setup, 'variant' | 'deal'> {
  readonly difficulty?: Difficulty | 'any' | 'week';
}

/** Follows the page, the player and the storage, and tells the dealer which game each calls for. */
export class GameCore extends CoreView {
  readonly player: Player;
  readonly #freshDeal: () => FreshDeal;
  readonly #saving: Saving;
  readonly #dealer: Dealer;
  #ignoresNews = false;

  constructor({ environment, freshDeal }: CoreOptions) {
    super(environment);
    this.#freshDeal = freshDeal;
    this.#saving = new Saving(environment, {
      // News can come in the middle of a move or a render, so it waits until that is over.
      news: () => this.#ignoresNews || queueMicrotask(() => this.#followStore()),
      report: (problem) => queueMicrotask(() => this.#dealer.tell({ type: 'problem', problem })),
    });
    this.player = new Player({
      saving: this.#saving,
      now: () => ({ endedAt: environment.now(), zone: this.zone }),
      changed: () => this.#followStore(),
    });
    this.#dealer = new Dealer({
      environment,
      saving: this.#saving,
      player: this.player,
      today: () => this.today,
    });
  }

  get changes(): ChangeStream {
    return this.#dealer.changes;
  }

  get state(): CoreState {
    return this.#dealer.state;
  }

  /** Whether a game, or the first read of the storage, is still to come. */
  get isBusy(): boolean {
    return this.#saving.isReading || ['reading', 'dealing'].includes(this.state.kind);
  }

  get saving(): Readonly<Pick<Saving, 'key' | 'isOn' | 'isFailing' | 'isInMemoryOnly'>> {
    return this.#saving;
  }

  /** Another key or storage is another account, whose table is empty. */
  setSaving(options: SavingOptions): void {
    const saving = this.#saving;
    if (!saving.isAnotherAccount(options)) return saving.set(options);
    const { table } = this.state;
    saving.refreshIfLocal();
    table?.session.setWatched(false);
    const { handover } = saving;
    const comesAlong = handover && (!table?.saved || handover.games.has(table.game.id));
    if (!comesAlong) this.#dealer.clearTable();
    saving.set(options);
    if (comesAlong) table?.session.setWatched(this.#dealer.watched);
    else this.changes.tell({ type: 'account' });
  }

  clearData(): Promise<void> {
    return this.#saving.clear();
  }

  setSetup(setup: Setup): void {
    this.#dealer.setSetup(setup);
  }

  /** Gives the setup its game, if it has none. */
  open(): void {
    if (this.state.kind === 'empty') this.#openSetup();
  }

  /** Stops dealing, for a page that no longer shows the game. `open` takes it up again. */
  suspend(): void {
    this.#dealer.suspend();
  }

  setWatched(watched: boolean): void {
    this.#dealer.setWatched(watched);
  }

  /** Reads the storage again. */
  refresh(): void {
    this.#saving.refresh();
    this.#followStore();
  }

  /** Reads a storage that answers at once, so that the player's data is up to date on return. */
  refreshIfLocal(): void {
    this.#saving.refreshIfLocal();
  }

  /** For a hidden page: writes again what another tab has overwritten, and leaves the table alone. */
  mendStorage(): void {
    this.#ignoresNews = true;
    this.#saving.refreshIfLocal();
    this.#ignoresNews = false;
  }

  /** On a later day a daily page opens today's deal, unless a game is in play or was just won. */
  pageShown(): void {
    this.refresh();
    const { kind, setup, table } = this.state;
    if (kind !== 'playing' || setup.deal !== 'daily' || !this.isNewDay) return;
    const { started, won } = table.game;
    const playedToday = dayAt(table.saved?.at ?? 0, this.zone) === this.today;
    if (!started || (won && !playedToday)) this.#openSetup();
  }

  pageHidden(): void {
    this.#saving.flush();
  }

  /** Resolves to whether the game came on the table. An unfinished daily deal is resumed. */
  newGame(options: NewGameOptions = {}): Promise<boolean> {
    const { difficulty } = options;
    const setup = this.#setupFor(options);
    const wanted = difficulty && difficulty !== 'week' ? difficulty : this.#freshDeal();
    const request = this.#requestFor(setup, wanted);
    return this.#dealer.dealForPlayer(request, {
      resumes: request.kind === 'daily' ? setup : undefined,
    });
  }

  /** Whether `newGame` would go back to an unfinished game, and deal nothing. */
  wouldResume(options: NewGameOptions): boolean {
    const setup = this.#setupFor(options);
    return !!dateOf(setup, this.today) && !!findUnfinished(this.player.games, setup, this.today);
  }

  playAgain(deal: DealDescription): Promise<boolean> {
    return this.#dealer.dealForPlayer(requestAgain(deal), {});
  }

  /** Opens a friend's cards under the page's house rules. It gives up nothing, and saves nothing yet. */
  openLink({ variant, deal, difficulty }: DealLink): Promise<boolean> {
    const { stockDeal, completedRuns } = this.state.setup;
    const setup = { variant, stockDeal, completedRuns, deal, difficulty: difficulty ?? undefined };
    let request = this.#requestFor(setup, 'any');
    if (request.kind === 'given') {
      request = { ...request, opening: { ...request.opening, difficulty } };
    }
    return this.#dealer.dealForPlayer(request, { resumes: setup, isLink: true });
  }

  load(read: ReadRecord): void {
    this.#dealer.load(read);
  }

  continueGame(id: string): boolean {
    return this.#dealer.continueGame(id);
  }

  #setupFor({ variant, deal, difficulty = this.state.setup.difficulty }: NewGameOptions): Setup {
    const { id, stockDeal, completedRuns } = this.rulesFor(variant);
    const grade = difficulty === 'any' ? undefined : difficulty;
    return { variant: id, stockDeal, completedRuns, deal, difficulty: grade };
  }

  #requestFor(setup: Setup, wanted: FreshDeal): DealRequest {
    return requestFor(setup, this.today, wanted, this.environment.random);
  }

  #openSetup(): void {
    const { setup, table } = this.state;
    this.#saving.refreshIfLocal();
    if (this.#saving.isReading) return this.#dealer.waitForRead();
    const cause = table ? 'attribute' : 'load';
    const { game, other } = whichGame(this.player.games, setup, cause, this.today);
    if (this.#dealer.resume(game, cause, other)) return;
    this.#dealer.dealForPage(this.#requestFor(setup, this.#freshDeal()), cause, other);
  }

  /** Takes up what has come into the store from another tab, a server or a file. */
  #followStore(): void {
    const { state } = this;
    if (state.kind === 'reading' && !this.#saving.isReading) this.#openSetup();
    else if (state.kind === 'playing' && state.table.saved) this.#followCopy(state.table);
    else if (state.kind === 'playing') this.#preferPlayedGame(state.table);
    else if (state.kind === 'dealing') this.#preferPlayedGame(state);
    this.#dealer.tell();
  }

  /** A game from the page or a link, which nobody has touched, gives way to one that has been played. */
  #preferPlayedGame({ cause, resumes }: { cause: Cause; resumes?: Setup }): void {
    const { games } = this.player;
    if (resumes) this.#dealer.resume(findUnfinished(games, resumes, this.today), cause);
    else if (cause !== 'player') {
      const { game, other } = whichGame(games, this.state.setup, cause, this.today);
      this.#dealer.resume(game, cause, other);
    }
  }

  #followCopy(table: GameOnTable): void {
    const newer = table.newerCopy;
    if (!newer) return table.catchUp();
    if (newer.state === 'playing' || newer.state === 'won')
      return void this.#dealer.resume(newer, table.cause);
    // A game that was given up elsewhere makes way for the one that took its place on this page.
    if (newer.setup !== setupName(table.setup)) return this.#openSetup();
    const successor = this.player.games.find(
      ({ state, setup, at }) => state === 'playing' && setup === newer.setup && at > newer.at,
    );
    this.#dealer.resume(successor, table.cause);
  }
}
