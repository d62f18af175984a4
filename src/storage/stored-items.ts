import type { Environment } from './environment.js';
import {
  DATA_VERSION,
  isSamePart,
  parseFields,
  readPart,
  writePart,
  type Part,
  type Reject,
} from './format.js';
import type { ItemStorage, StorageProblem } from './item-storage.js';
import { isV1Item } from './migrations/from-v1.js';
import { migrateItems, oldItemNames } from './migrations/index.js';
import { NO_DATA, type PlayerData } from './player-data.js';
import type { PlayerStore } from './player-store.js';

/** What a copy of the player's data, in the browser or on a server, works with. */
export interface CopyOptions {
  readonly key: string;
  readonly storage: ItemStorage;
  readonly store: PlayerStore;
  readonly environment: Environment;
  /** A read has worked. */
  readonly read: () => void;
  /** All is saved. */
  readonly saved: () => void;
  readonly failed: (error: unknown) => void;
  readonly report: (problem: StorageProblem) => void;
}

export const DEFAULT_KEY = 'scorpion-solitaire';

/** No release chose the default key by itself, so an item of that name may be the site's own. */
export const isForeign = (name: string, text: string | null): boolean =>
  name === DEFAULT_KEY && !!text && !isV1Item(text);

export const itemName = (key: string, part: Part): string =>
  `${key}:v${DATA_VERSION}${part === 'history' ? ':history' : ''}`;

export const setAsideName = (key: string, number: number): string => `${key}:set-aside-${number}`;

/** An item's next text, and the data that it was made from. */
export interface Draft {
  readonly text: string;
  readonly data: PlayerData;
}

/** The history comes first, so that a game is never stored as ended before its result is. */
export const WRITE_ORDER = ['history', 'current'] as const;

/** Turns the items' texts into data in the store, and back. It calls no storage itself. */
export class StoredItems {
  /** As last read or written. */
  readonly texts: Record<Part, string | null> = { current: null, history: null };
  /** Texts with a fault in them. Nothing is overwritten until each has been set aside. */
  readonly unreadable = new Set<string>();
  /** The items of earlier releases that were found, to be removed once the new ones read back. */
  oldNames: string[] = [];
  readonly #options: CopyOptions;
  /** For each part, the store's data when the item was last known to hold it all. */
  readonly #upToDate: Partial<Record<Part, PlayerData>> = {};

  constructor(options: CopyOptions) {
    this.#options = options;
  }

  /** Merges an item's text into the store, and says whether it had changed. */
  take(part: Part, text: string | null): boolean {
    if (text === this.texts[part]) return false;
    this.texts[part] = text;
    delete this.#upToDate[part];
    if (!text) return true;
    const { key, store } = this.#options;
    const reject = this.#rejectIn(itemName(key, part), text);
    const hadNothing = isSamePart(part, NO_DATA, store.data);
    store.receive(readPart(part, parseFields(text, DATA_VERSION, reject), reject));
    if (hadNothing && !this.unreadable.has(text)) this.#upToDate[part] = store.data;
    return true;
  }

  /** Merges in the items of earlier releases, given in the order of their names, and gives their data. */
  takeOld(found: readonly (string | null)[]): PlayerData {
    const { key, store, environment } = this.#options;
    const names = oldItemNames(key);
    const texts = found.map((text, index) => (isForeign(names[index], text) ? null : text));
    this.oldNames = names.filter((_, index) => texts[index]);
    if (!this.oldNames.length) return NO_DATA;
    const now = environment.now();
    const items = texts.map((text, index) => {
      return text ? { text, reject: this.#rejectIn(names[index], text) } : undefined;
    });
    const data = migrateItems(items, { endedAt: now, zone: environment.zone(now) });
    store.receive(data);
    return data;
  }

  /** What to write, if the item lacks anything. `select` chooses what belongs in it. */
  draft(part: Part, select = (data: PlayerData) => data): Draft | undefined {
    const { data } = this.#options.store;
    if (isSamePart(part, this.#upToDate[part], data)) return undefined;
    const text = JSON.stringify(writePart(part, select(data)));
    const stored = this.texts[part] ?? JSON.stringify(writePart(part, NO_DATA));
    if (text !== stored) return { text, data };
    this.#upToDate[part] = data;
    return undefined;
  }

  wrote(part: Part, { text, data }: Draft): void {
    this.texts[part] = text;
    this.#upToDate[part] = data;
  }

  /** Has the history drafted again, though the store has not changed. */
  redraft(): void {
    delete this.#upToDate.history;
  }

  /** Reports the first fault in an item's text. */
  #rejectIn(name: string, text: string): Reject {
    return (fault, kind) => {
      if (this.unreadable.has(text)) return;
      this.unreadable.add(text);
      const { key, report } = this.#options;
      const state = kind === 'newer' ? 'from a newer version' : 'damaged';
      report({
        code: `storage-${kind ?? 'damaged'}`,
        message: `Data in "${name}" is ${state}: ${fault}. It is kept as "${key}:set-aside-…".`,
      });
    };
  }
}
