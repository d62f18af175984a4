import { writePart, type Part } from './format.js';
import { checkText, isFull } from './item-storage.js';
import { oldItemNames } from './migrations/index.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';
import {
  itemName,
  setAsideName,
  StoredItems,
  WRITE_ORDER,
  type CopyOptions,
} from './stored-items.js';

/** An import must leave this many characters for the games that follow. */
const SPARE_ROOM = 20_000;

/** The storage gave a promise, so it needs a `ServerCopy`. */
export class NotImmediate extends Error {}

function immediate(answer: unknown): unknown {
  if (typeof Object(answer).then !== 'function') return answer;
  Promise.resolve(answer).catch(() => {});
  throw new NotImmediate();
}

/**
 * The copy in `localStorage`, or in any storage that answers at once. A change is written before
 * it returns, and each write first merges what is stored. Reading alone writes nothing, so two
 * tabs never keep answering each other.
 */
export class LocalCopy {
  /** It has found its items removed, and has written since. */
  hasWrittenBack = false;
  readonly #options: CopyOptions;
  readonly #items: StoredItems;
  #hasRead = false;
  #hasChanges: boolean;
  #wasRemoved = false;
  #migrated = NO_DATA;
  /** Old items had to stay, for want of room. Their results are then not written a second time. */
  #keepsOldItems = false;

  constructor(options: CopyOptions) {
    this.#options = options;
    this.#items = new StoredItems(options);
    this.#hasChanges = options.store.ownChanges !== NO_DATA;
  }

  save(): void {
    this.#hasChanges = true;
    this.refresh();
  }

  /** Takes up what other tabs have written, and writes what is still to be written. */
  refresh(): void {
    const items = this.#items;
    try {
      this.#read();
      if (items.oldNames.length) this.#replaceOldItems();
      if (this.#hasChanges || items.unreadable.size) this.#write();
      this.#options.saved();
    } catch (error) {
      this.#options.failed(error);
    }
  }

  flush(): void {
    if (this.#hasChanges) this.refresh();
  }

  /** Tries it with blanks, as another tab would take up any data that it saw. */
  hasRoomFor(addition: PlayerData): boolean {
    this.refresh();
    if (!this.#hasRead) return true;
    const data = this.#select(mergeData(this.#options.store.data, addition));
    const growth = (part: Part) =>
      JSON.stringify(writePart(part, data)).length - (this.#items.texts[part]?.length ?? 0);
    const needed = SPARE_ROOM + Math.max(0, growth('current') + growth('history'));
    const name = `${this.#name('current')}:room`;
    try {
      this.#set(name, ' '.repeat(needed));
      this.#set(name, null);
      return true;
    } catch (error) {
      return !isFull(error);
    }
  }

  #name(part: Part): string {
    return itemName(this.#options.key, part);
  }

  #get(name: string): string | null {
    return checkText(immediate(this.#options.storage.getItem(name)));
  }

  #set(name: string, text: string | null): void {
    const { storage } = this.#options;
    immediate(text === null ? storage.removeItem(name) : storage.setItem(name, text));
  }

  #read(): void {
    const current = this.#get(this.#name('current'));
    if (this.#items.take('current', current) && !current) this.#wasRemoved = true;
    this.#items.take('history', this.#get(this.#name('history')));
    if (this.#hasRead) return;
    const oldTexts = oldItemNames(this.#options.key).map((name) => this.#get(name));
    this.#migrated = this.#items.takeOld(oldTexts);
    this.#hasRead = true;
    this.#options.read();
  }

  #replaceOldItems(): void {
    const items = this.#items;
    try {
      this.#write();
      if (WRITE_ORDER.every((part) => this.#get(this.#name(part)) === items.texts[part])) {
        for (const name of items.oldNames) this.#set(name, null);
      }
    } catch (error) {
      if (!isFull(error)) throw error;
      this.#keepsOldItems = true;
      items.redraft();
      this.#hasChanges = true;
    }
    items.oldNames = [];
  }

  readonly #select = (data: PlayerData): PlayerData => {
    if (!this.#keepsOldItems) return data;
    const results = [...data.results].filter(([key]) => !this.#migrated.results.has(key));
    return { ...data, results: new Map(results) };
  };

  #write(): void {
    try {
      this.#writeItem('history');
    } finally {
      // A history that has no room must not stop the game in play from being saved.
      this.#writeItem('current');
    }
    this.#hasChanges = false;
  }

  #writeItem(part: Part): void {
    const draft = this.#items.draft(part, this.#select);
    for (const text of this.#items.unreadable) this.#setAside(text);
    if (!draft) return;
    this.#set(this.#name(part), draft.text);
    this.#items.wrote(part, draft);
    this.hasWrittenBack = this.#wasRemoved;
  }

  #setAside(text: string): void {
    for (let number = 1; this.#items.unreadable.has(text); number++) {
      const name = setAsideName(this.#options.key, number);
      const held = this.#get(name);
      if (!held) this.#set(name, text);
      if (!held || held === text) this.#items.unreadable.delete(text);
    }
  }
}
