import type { DataId } from './data-id.js';
import { randomId, type Environment } from './environment.js';
import { mergeData, NO_DATA, stampOf, type PlayerData } from './player-data.js';
import { isStarted, type Edits } from './saved-game.js';

/**
 * One player's data, in memory: what the last read found, with this visit's changes merged in. The
 * game reads and changes only this, so play never waits for a storage.
 */
export class PlayerStore {
  data = NO_DATA;
  /** All that the player and the page have changed in this visit. */
  ownChanges = NO_DATA;
  /** What this visit must see stored: its own changes, and those that it has adopted. */
  changes = NO_DATA;
  changesSinceRead = NO_DATA;
  /** Of the stored data that the changes belong to. */
  dataId: DataId | undefined;
  #found = NO_DATA;
  readonly #environment: Environment;
  readonly #changed: (source: 'here' | 'elsewhere') => void;
  readonly #visit: string;
  /** Games that an earlier visit began, and this one has changed. */
  readonly #resumed = new Set<string>();
  #latestStamp = 0;
  #editCount = 0;

  constructor(environment: Environment, changed: (source: 'here' | 'elsewhere') => void) {
    this.#environment = environment;
    this.#changed = changed;
    this.#visit = randomId(environment);
  }

  /** What a key that is set late takes along. */
  get begunThisVisit(): PlayerData {
    const { games, results } = this.ownChanges;
    const begun = <Entry extends { id: string }>(entries: ReadonlyMap<string, Entry>) =>
      new Map([...entries].filter(([, { id }]) => !this.#resumed.has(id)));
    return { ...this.ownChanges, games: begun(games), results: begun(results), erased: new Map() };
  }

  stamp(): number {
    return (this.#latestStamp = Math.max(this.#environment.now(), this.#latestStamp + 1));
  }

  /** A game's `edits`, and one more by this visit. */
  edit(edits: Edits = {}): Edits {
    return { ...edits, [this.#visit]: ++this.#editCount };
  }

  change(change: Partial<PlayerData>): void {
    for (const id of change.games?.keys() ?? []) {
      const known = this.data.games.get(id);
      if (known && isStarted(known) && !this.ownChanges.games.has(id)) this.#resumed.add(id);
    }
    this.ownChanges = mergeData(this.ownChanges, change);
    this.changesSinceRead = mergeData(this.changesSinceRead, change);
    this.#add(change, 'here');
  }

  /** Takes on changes that the player did not make in this visit, and says whether any was new. */
  adopt(changes: Partial<PlayerData>): boolean {
    return this.#add(changes, 'elsewhere');
  }

  /** The id to write the changes under, which is a new one if the data has none. */
  idForWriting(): DataId {
    const id = (this.dataId ??= { name: randomId(this.#environment), isStored: false });
    if (!this.changes.dataIds.has(id.name)) this.adopt({ dataIds: new Map([[id.name, 1]]) });
    return id;
  }

  /** Puts what a read has found in place of what the last one did. */
  takeRead(found: PlayerData): void {
    this.#found = found;
    const [name] = found.dataIds.keys();
    if (name) this.dataId ??= { name, isStored: true };
    this.#setData(mergeData(found, this.changes), 'elsewhere');
  }

  /** Forgets everything but the changes to `keep`. */
  forget(keep = NO_DATA): void {
    this.ownChanges = this.changes = this.changesSinceRead = keep;
    this.dataId = undefined;
    this.takeRead(NO_DATA);
  }

  #add(changes: Partial<PlayerData>, source: 'here' | 'elsewhere'): boolean {
    this.changes = mergeData(this.changes, changes);
    return this.#setData(mergeData(this.data, changes), source);
  }

  #setData(data: PlayerData, source: 'here' | 'elsewhere'): boolean {
    if (data === this.data) return false;
    this.#noteStamps(data);
    this.data = data;
    this.#followMergedGames();
    this.#changed(source);
    return true;
  }

  /** A changed game may have ended elsewhere, or split into two lines that no read would bring back. */
  #followMergedGames(): void {
    const own = this.changes.games;
    const games = [...this.data.games].filter(([id]) => own.has(id) || !this.#found.games.has(id));
    this.changes = mergeData(this.changes, { games: new Map(games) });
  }

  #noteStamps(data: PlayerData): void {
    for (const name of Object.keys(data) as (keyof PlayerData)[]) {
      if (data[name] === this.data[name]) continue;
      for (const entry of data[name].values()) {
        this.#latestStamp = Math.max(this.#latestStamp, stampOf(entry));
      }
    }
  }
}
