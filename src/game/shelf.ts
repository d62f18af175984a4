import { messageOf, type GameRecord } from '../rules/record.js';
import { Game } from './game.js';
import type { PreviousGame, Saved, SavedGame } from './saved-format.js';
import type { Store } from './store.js';

const MAX_GAMES = 10;

const secondsOf = ({ record }: SavedGame) => Number(record.seconds) || 0;

/** The stored place of the current setup: its game, and the game before that. */
export class Shelf {
  previous: PreviousGame | undefined;
  readonly #store: Store;
  #setup = '';
  /** The revision of the stored game that this tab last read or wrote. */
  #revision: number | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A setup's unfinished game. */
  peek(setup = this.#setup): Game | undefined {
    this.#store.refresh();
    const entry = this.#find(setup);
    return entry && !entry.finished ? this.read(entry.record) : undefined;
  }

  /** Turns to a setup's place. */
  open(setup = this.#setup): void {
    const entry = this.#find(setup);
    this.#setup = setup;
    this.#revision = entry?.revision;
    this.previous = entry?.previous;
  }

  /** Files the game under another setup, which has come to describe it. */
  refile(game: Game, setup: string): void {
    const old = this.#setup;
    if (old === setup) return;
    this.#setup = setup;
    this.#store.change((saved) => {
      const entry = this.#find(old);
      saved.games = saved.games.filter((other) => other !== entry);
      return !!entry;
    });
    if (game.started || this.previous) this.keep(game);
  }

  /** Turns to what another tab has stored, and gives its game if that should replace `current`. */
  takeNewer(current: Game): Game | undefined {
    this.#store.refresh();
    const entry = this.#find();
    if (!entry) return undefined;
    if (entry.revision === this.#revision) {
      if (!entry.finished) current.clock.catchUp(secondsOf(entry));
      return undefined;
    }
    this.open();
    return current.started || !entry.finished ? this.read(entry.record) : undefined;
  }

  /** Opens a stored record. One that cannot be played is reported and set aside. */
  read(record: GameRecord): Game | undefined {
    try {
      return Game.fromRecord(record);
    } catch (error) {
      this.#store.setAside('damaged', `damaged (${messageOf(error)})`);
      return undefined;
    }
  }

  /** Stores the game, together with any other change, in one write. */
  keep(game: Game, alsoChange?: (saved: Saved) => void): void {
    this.#store.change((saved) => {
      alsoChange?.(saved);
      const entry = this.#find();
      const unfinished = entry && !entry.finished;
      if (!this.#store.key || !(game.started || unfinished || this.previous)) return !!alsoChange;
      // Moves that this tab never saw are not overwritten: they become the previous game.
      if (unfinished && entry.revision !== this.#revision) {
        this.previous = { record: entry.record, streak: 0 };
      }
      this.#revision = Math.random();
      const others = saved.games.filter((other) => other !== entry);
      saved.games = [
        {
          setup: this.#setup,
          revision: this.#revision,
          finished: game.won,
          record: game.toRecord(),
          previous: this.previous,
        },
        ...others.sort((a, b) => +a.finished - +b.finished),
      ].slice(0, MAX_GAMES);
      return true;
    });
  }

  /** Stores only the time, and only if no other tab has gone further. */
  keepTime({ clock }: Game): void {
    this.#store.change(() => {
      const entry = this.#find();
      const later =
        !!entry && entry.revision === this.#revision && clock.seconds > secondsOf(entry);
      if (later) entry.record.seconds = clock.seconds;
      return later;
    });
  }

  #find(setup = this.#setup): SavedGame | undefined {
    return this.#store.saved.games.find((entry) => entry.setup === setup);
  }
}
