import { idsListedIn } from './data-id.js';
import type { Environment } from './environment.js';
import {
  DATA_VERSION,
  isSamePart,
  itemName,
  parseFields,
  readPart,
  withPart,
  writePart,
  type Part,
  type Reject,
} from './format.js';
import type { ItemStorage, StorageProblem } from './item-storage.js';
import { isV1Item } from './migrations/from-v1.js';
import { migrateItems, oldItemNames } from './migrations/index.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';
import type { PlayerStore } from './player-store.js';

/** What a copy of the player's data, in the browser or on a server, works with. */
export interface CopyOptions {
  readonly key: string;
  readonly storage: ItemStorage;
  readonly store: PlayerStore;
  readonly environment: Environment;
  /** A first read has worked. */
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

export const setAsideName = (key: string, number: number): string => `${key}:set-aside-${number}`;

/** An item's next text, and the data that it was made from. */
export interface Draft {
  readonly text: string;
  readonly data: PlayerData;
}

/** What a read gives: the texts of `namesToRead`. */
type Texts = readonly (string | null)[];

/** The history comes first, as a game is not stored as ended before its result is. */
export const WRITE_ORDER = ['history', 'current'] as const;

/** Turns the items' texts into data in the store, and back. It calls no storage itself. */
export class StoredItems {
  hasRead = false;
  /** As last read or written. */
  readonly texts: Record<Part, string | null> = { current: null, history: null };
  /** Texts with a fault in them. Nothing is overwritten until each has been set aside. */
  readonly unreadable = new Set<string>();
  /** The items of earlier releases that were found, to be removed once the new ones read back. */
  oldNames: string[] = [];
  /** They have to stay, for want of room. Their results are then not written a second time. */
  keepsOldItems = false;
  readonly #options: CopyOptions;
  /** The data in `texts`. */
  #stored = NO_DATA;
  #migrated = NO_DATA;
  #oldTexts: Texts = [];
  readonly #damaged = new Set<Part>();

  constructor(options: CopyOptions) {
    this.#options = options;
  }

  get namesToRead(): string[] {
    const { key } = this.#options;
    const oldNames = !this.hasRead || this.oldNames.length ? oldItemNames(key) : [];
    return [itemName(key, 'current'), itemName(key, 'history'), ...oldNames];
  }

  /** Whether a read lacks an item that was there. Old items may have made way for a current one. */
  isItemRemoved([current, history, ...old]: Texts): boolean {
    const isOldRemoved = this.oldNames.length > 0 && !old.some(Boolean);
    return (
      (!current && (!!this.texts.current || isOldRemoved)) || (!history && !!this.texts.history)
    );
  }

  /** The id of the store's data, unless the text of a current item shows that it is still there. */
  idInDoubt(current: string | null): string | undefined {
    const { dataId } = this.#options.store;
    if (!dataId?.isStored || (current && current === this.texts.current)) return undefined;
    return idsListedIn(current).includes(dataId.name) ? undefined : dataId.name;
  }

  /** Gives the store what a read has found. */
  take([current, history, ...old]: Texts): void {
    const { store } = this.#options;
    const news = [
      this.#takeItem('current', current),
      this.#takeItem('history', history),
      this.#takeOld(old),
    ];
    store.changesSinceRead = NO_DATA;
    if (!this.hasRead || news.includes(true)) store.takeRead(this.#found());
    this.hasRead = true;
  }

  /** Whether there may be something to write. Reading alone leaves nothing, so tabs fall silent. */
  isBehind(part: Part): boolean {
    const { data, changes } = this.#options.store;
    const hasChanges = changes !== NO_DATA || this.oldNames.length > 0;
    return this.#damaged.has(part) || (hasChanges && !isSamePart(part, this.#stored, data));
  }

  /** What to write, if the item lacks anything. */
  draft(part: Part): Draft | undefined {
    if (!this.isBehind(part)) return undefined;
    const data = this.select(this.#options.store.data, part);
    const draft = { text: JSON.stringify(writePart(part, data)), data };
    if (draft.text !== (this.texts[part] ?? JSON.stringify(writePart(part, NO_DATA)))) return draft;
    this.#stored = withPart(this.#stored, part, data);
    return undefined;
  }

  wrote(part: Part, { text, data }: Draft): void {
    this.texts[part] = text;
    this.#stored = withPart(this.#stored, part, data);
    this.#damaged.delete(part);
  }

  /** The data, without what does not belong in a part's item yet. */
  select(data: PlayerData, part: Part): PlayerData {
    const stored = this.#stored;
    const isWhole = part === 'history' ? !this.keepsOldItems : data.results === stored.results;
    if (isWhole) return data;
    const results = [...data.results].filter(([key]) => !this.#migrated.results.has(key));
    if (part === 'history') return { ...data, results: new Map(results) };
    // While its result cannot be stored, a game stays stored as it was, and can be ended again.
    const games = new Map(data.games);
    for (const [key, { id }] of results) {
      const [game, before] = [games.get(id), stored.games.get(id)];
      const hasEnded = game && (game.state !== 'playing' || game.record.wonBefore);
      if (!hasEnded || stored.results.has(key)) continue;
      if (before) games.set(id, before);
      else games.delete(id);
    }
    return { ...data, games };
  }

  #found(): PlayerData {
    return mergeData(this.#stored, this.#migrated);
  }

  #takeItem(part: Part, text: string | null): boolean {
    if (text === this.texts[part]) return false;
    this.texts[part] = text;
    this.#damaged.delete(part);
    let data = NO_DATA;
    if (text) {
      const reject = this.#rejectIn(itemName(this.#options.key, part), text);
      data = readPart(part, parseFields(text, DATA_VERSION, reject), reject);
      if (this.unreadable.has(text)) this.#damaged.add(part);
    }
    // Damage removes nothing that had been read.
    const kept = this.#damaged.has(part) ? this.#stored : NO_DATA;
    this.#stored = withPart(this.#stored, part, mergeData(kept, data));
    return true;
  }

  #takeOld(found: Texts): boolean {
    if (found.every((text, index) => text === this.#oldTexts[index])) return false;
    this.#oldTexts = found;
    const { key, environment } = this.#options;
    const names = oldItemNames(key);
    const items = found.map((text, index) => {
      const name = names[index];
      return text && !isForeign(name, text)
        ? { text, reject: this.#rejectIn(name, text) }
        : undefined;
    });
    this.oldNames = names.filter((_, index) => items[index]);
    const now = environment.now();
    this.#migrated = migrateItems(items, { endedAt: now, zone: environment.zone(now) });
    return true;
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
