import { randomId, type Environment } from './environment.js';
import { mergeData, NO_DATA, stampOf, type PlayerData } from './player-data.js';
import { isStarted, type Edits } from './saved-game.js';

/**
 * One player's data, in memory. The game reads and changes only this, so play never waits for a
 * storage, and no failure of one loses anything here.
 */
export class PlayerStore {
  data = NO_DATA;
  /** All that this visit has changed. */
  ownChanges = NO_DATA;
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
    this.#add(change, 'here');
  }

  /** Merges in what was stored elsewhere, and says whether any of it was new. */
  receive(data: PlayerData): boolean {
    return this.#add(data, 'elsewhere');
  }

  #add(addition: Partial<PlayerData>, source: 'here' | 'elsewhere'): boolean {
    const merged = mergeData(this.data, addition);
    if (merged === this.data) return false;
    this.data = merged;
    this.#noteStamps(addition);
    this.#changed(source);
    return true;
  }

  #noteStamps(addition: Partial<PlayerData>): void {
    for (const entries of Object.values(addition)) {
      for (const entry of entries.values()) {
        this.#latestStamp = Math.max(this.#latestStamp, stampOf(entry));
      }
    }
  }
}
