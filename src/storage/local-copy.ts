import { idItemName } from './data-id.js';
import { itemName, writePart, type Part } from './format.js';
import { checkText, isFull } from './item-storage.js';
import { mergeData, type PlayerData } from './player-data.js';
import { setAsideName, StoredItems, WRITE_ORDER, type CopyOptions } from './stored-items.js';

/** An import must leave this many characters for the games that follow. */
const SPARE_ROOM = 20_000;

/** Another tab's removal reaches this one well within this time. */
const LATE_MILLIS = 2000;

/** The storage gave a promise, so it needs a `ServerCopy`. */
export class NotImmediate extends Error {}

function immediate(answer: unknown): unknown {
  if (typeof Object(answer).then !== 'function') return answer;
  Promise.resolve(answer).catch(() => {});
  throw new NotImmediate();
}

/**
 * The copy in `localStorage`, or in any storage that answers at once. A change is written before
 * it returns. Tabs that write in the same instant overwrite each other, so each read is followed by
 * a write if the items lack any of this visit's changes.
 */
export class LocalCopy {
  readonly #options: CopyOptions;
  #items: StoredItems;
  /** The item of the data's id, once it has been seen. */
  #idItem: string | undefined;
  readonly #lastWrites = new Map<Part, { text: string; at: number }>();

  constructor(options: CopyOptions) {
    this.#options = options;
    this.#items = new StoredItems(options);
  }

  get hasRead(): boolean {
    return this.#items.hasRead;
  }

  get isInMemoryOnly(): boolean {
    return !this.hasRead;
  }

  save(): void {
    this.refresh();
  }

  flush(): void {
    this.refresh();
  }

  refresh(): void {
    try {
      this.#read();
      if (this.#items.oldNames.length && !this.#items.keepsOldItems) this.#replaceOldItems();
      this.#write();
      this.#options.saved();
    } catch (error) {
      this.#options.failed(error);
    }
  }

  /** Tries it with blanks, as another tab would take up any data that it saw. */
  hasRoomFor(addition: PlayerData): boolean {
    this.refresh();
    if (!this.hasRead) return true;
    const data = this.#items.select(mergeData(this.#options.store.data, addition), 'history');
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
    const { key, store } = this.#options;
    if (this.#idItem && !this.#get(this.#idItem)) this.#takeBackLateWrites();
    const items = this.#items;
    const texts = items.namesToRead.map((name) => this.#get(name));
    const id = items.idInDoubt(texts[0]);
    if (items.isItemRemoved(texts) || (id && !this.#get(idItemName(key, id)))) {
      // The change that led to this read was made after the removal.
      store.forget(store.changesSinceRead);
      this.#items = new StoredItems(this.#options);
      return this.#read();
    }
    const isFirst = !items.hasRead;
    items.take(texts);
    if (isFirst) this.#options.read();
  }

  /** A tab hears of a removal a moment late, and a write in that moment has put the item back. */
  #takeBackLateWrites(): void {
    for (const [part, { text, at }] of this.#lastWrites) {
      const isLate = this.#options.environment.uptime() - at < LATE_MILLIS;
      if (isLate && this.#get(this.#name(part)) === text) this.#set(this.#name(part), null);
    }
    this.#idItem = undefined;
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
      items.keepsOldItems = true;
    }
  }

  #write(): void {
    const { key, store } = this.#options;
    for (const text of this.#items.unreadable) this.#setAside(text);
    if (!WRITE_ORDER.some((part) => this.#items.isBehind(part))) return;
    const id = store.idForWriting();
    try {
      this.#writeItem('history');
    } finally {
      // A history that has no room must not stop the game in play from being saved.
      this.#writeItem('current');
      id.isStored = true;
      const name = idItemName(key, id.name);
      if (!this.#get(name)) this.#set(name, '1');
      if (this.#get(name)) this.#idItem = name;
    }
  }

  #writeItem(part: Part): void {
    const draft = this.#items.draft(part);
    if (!draft) return;
    this.#set(this.#name(part), draft.text);
    this.#items.wrote(part, draft);
    this.#lastWrites.set(part, { text: draft.text, at: this.#options.environment.uptime() });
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
