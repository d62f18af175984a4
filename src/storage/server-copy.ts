import { randomId } from './environment.js';
import type { Part } from './format.js';
import { checkText } from './item-storage.js';
import { oldItemNames } from './migrations/index.js';
import { markItemName, Outbox } from './outbox.js';
import { NO_DATA } from './player-data.js';
import {
  itemName,
  setAsideName,
  StoredItems,
  type CopyOptions,
  type Draft,
} from './stored-items.js';

/** How long a game waits for the first read. */
const FIRST_READ_MILLIS = 3000;
/** Changes that come this close together go in one write. */
const GATHER_MILLIS = 400;
/** A call that takes longer has failed. */
const CALL_MILLIS = 15_000;
const RETRY_MILLIS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000];

/**
 * The copy in a storage that gives promises, such as a site's server. It syncs one round at a time,
 * never writes before a read has worked, and tries again after a failure.
 */
export class ServerCopy {
  readonly #options: CopyOptions;
  readonly #items: StoredItems;
  readonly #outbox: Outbox;
  /** The account's mark in the outbox, and whether the server has its item. */
  #mark: { name: string; isStored: boolean } | undefined;
  /** Whose visit this is taken to be while every read fails. */
  readonly #presumedMark: string | null;
  #hasRead = false;
  #wantsRead = true;
  #wantsWrite: boolean;
  #round: Promise<void> | undefined;
  #failures = 0;
  #isHidden = false;
  #isStopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #firstReadTimer: ReturnType<typeof setTimeout>;

  constructor(options: CopyOptions) {
    this.#options = options;
    this.#items = new StoredItems(options);
    this.#outbox = new Outbox(options.environment, options.key);
    this.#presumedMark = this.#outbox.lastMark;
    this.#wantsWrite = options.store.ownChanges !== NO_DATA;
    const tooSlow = () => this.#fail(new Error('The storage has not answered in 3 s.'));
    this.#firstReadTimer = setTimeout(tooSlow, FIRST_READ_MILLIS);
  }

  save(): void {
    this.#wantsWrite = true;
    this.#keepOnDevice();
    if (this.#mark) this.#outbox.lastMark = this.#mark.name;
    if (!this.#round) this.#timer ??= setTimeout(() => this.#sync(), GATHER_MILLIS);
  }

  refresh(): void {
    this.#isHidden = false;
    this.#wantsRead = true;
    this.#sync();
  }

  /** Writes without delay, as the page may be about to go. From now on, retries come to an end. */
  flush(): void {
    this.#isHidden = true;
    if (this.#wantsWrite) this.#sync();
  }

  /** Another player comes, whose changes must not be taken for this account's. */
  leave(): void {
    this.#outbox.lastMark = null;
  }

  /** Makes no more calls, and resolves when the one under way has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#firstReadTimer);
    await this.#round;
  }

  #sync(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#round ??= this.#readAndWrite().then(() => {
      this.#round = undefined;
      const hasGivenUp = this.#isHidden && this.#failures > RETRY_MILLIS.length;
      if (this.#isStopped || hasGivenUp || !(this.#wantsRead || this.#wantsWrite)) return;
      const retry = RETRY_MILLIS[Math.min(this.#failures, RETRY_MILLIS.length) - 1];
      this.#timer = setTimeout(() => this.#sync(), retry ?? GATHER_MILLIS);
    });
  }

  async #readAndWrite(): Promise<void> {
    try {
      if (this.#wantsRead) await this.#read();
      if (this.#wantsWrite) await this.#write();
      this.#failures = 0;
      this.#options.saved();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    clearTimeout(this.#firstReadTimer);
    this.#failures++;
    this.#keepOnDevice();
    this.#options.failed(error);
  }

  async #read(): Promise<void> {
    const { key, store } = this.#options;
    const oldNames = this.#hasRead ? [] : oldItemNames(key);
    const marks = this.#hasRead ? [] : this.#outbox.marks;
    const getAll = (names: string[]) => Promise.all(names.map((name) => this.#get(name)));
    const [[current, history], oldTexts, markItems] = await Promise.all([
      getAll([itemName(key, 'current'), itemName(key, 'history')]),
      getAll(oldNames),
      getAll(marks.map((mark) => markItemName(key, mark))),
    ]);
    if (this.#isStopped) return;
    this.#wantsRead = false;
    this.#items.take('current', current);
    this.#items.take('history', history);
    // Another device's write may have overtaken one of ours. Items that were removed stay so.
    this.#wantsWrite ||=
      !!this.#items.unreadable.size || (!!current && store.ownChanges !== NO_DATA);
    if (this.#hasRead) return;

    this.#takeFromDevice(marks.filter((_, index) => markItems[index]));
    this.#items.takeOld(oldTexts);
    this.#wantsWrite ||= this.#items.oldNames.length > 0;
    this.#hasRead = true;
    this.#keepOnDevice();
    clearTimeout(this.#firstReadTimer);
    this.#options.read();
  }

  /** Takes up what earlier visits left under this account's marks, and the server still lacks. */
  #takeFromDevice(ownMarks: string[]): void {
    const { store } = this.#options;
    for (const name of ownMarks) {
      this.#mark ??= { name, isStored: true };
      if (store.receive(this.#outbox.changesOf(name))) this.#wantsWrite = true;
      else this.#outbox.drop(name);
    }
    if (this.#presumedMark && !ownMarks.includes(this.#presumedMark)) this.leave();
  }

  #keepOnDevice(): void {
    const { ownChanges } = this.#options.store;
    if (ownChanges === NO_DATA || this.#isStopped) return;
    if (this.#hasRead) this.#outbox.keep(this.#ownMark(), ownChanges);
    else if (this.#failures && this.#presumedMark) {
      // Only a read can tell which games assigned totals stand for.
      this.#outbox.keep(this.#presumedMark, { ...ownChanges, totals: NO_DATA.totals });
    }
  }

  #ownMark(): string {
    const { store, environment } = this.#options;
    if (!this.#mark) {
      // A mark that the account has already holds good even if no write of this visit works.
      const [name = randomId(environment)] = store.data.marks.keys();
      this.#mark = { name, isStored: false };
      // Not in a round, as the page may close before one is over. The next round tries again.
      this.#storeMark().catch(() => {});
    }
    store.receive({ ...NO_DATA, marks: new Map([[this.#mark.name, 1]]) });
    return this.#mark.name;
  }

  async #storeMark(): Promise<void> {
    const { key, storage } = this.#options;
    const mark = this.#mark;
    if (!mark || mark.isStored) return;
    await this.#call(() => storage.setItem(markItemName(key, mark.name), '1'));
    mark.isStored = true;
  }

  async #write(): Promise<void> {
    this.#wantsWrite = false;
    try {
      await this.#storeMark();
      // A history that the server refuses must not stop the game in play from being saved.
      await this.#writeItem('history').finally(() => this.#writeItem('current'));
      await this.#removeOldItems();
    } catch (error) {
      this.#wantsWrite = true;
      throw error;
    }
  }

  async #writeItem(part: Part): Promise<void> {
    const { key, storage } = this.#options;
    const [items, name] = [this.#items, itemName(key, part)];
    let draft: Draft | undefined = items.draft(part);
    const change = (text: string | null): string => {
      // Another device has written, perhaps to the other item too.
      if (items.take(part, text || null)) this.#wantsRead = true;
      draft = items.draft(part);
      if (items.unreadable.size) draft = undefined;
      return draft?.text ?? text ?? '';
    };
    if (!draft && !items.unreadable.size) return;
    do {
      await this.#setAside();
      if (storage.updateItem) await this.#call(() => storage.updateItem!(name, change));
      else {
        const text = change(await this.#get(name));
        if (draft) await this.#call(() => storage.setItem(name, text));
      }
    } while (items.unreadable.size);
    if (draft) items.wrote(part, draft);
  }

  async #setAside(): Promise<void> {
    const { key, storage } = this.#options;
    const { unreadable } = this.#items;
    for (const text of unreadable) {
      for (let number = 1; unreadable.has(text); number++) {
        const name = setAsideName(key, number);
        const held = await this.#get(name);
        if (!held) await this.#call(() => storage.setItem(name, text));
        if (!held || held === text) unreadable.delete(text);
      }
    }
  }

  /** Only once the new items read back. If they do not, a later visit migrates again. */
  async #removeOldItems(): Promise<void> {
    const { key, storage } = this.#options;
    const { oldNames, texts } = this.#items;
    if (!oldNames.length) return;
    const readsBack = async (part: Part) => (await this.#get(itemName(key, part))) === texts[part];
    if ((await readsBack('current')) && (await readsBack('history'))) {
      await Promise.all(oldNames.map((name) => this.#call(() => storage.removeItem(name))));
    }
    this.#items.oldNames = [];
  }

  async #get(name: string): Promise<string | null> {
    return checkText(await this.#call(() => this.#options.storage.getItem(name)));
  }

  async #call(request: () => unknown): Promise<unknown> {
    if (this.#isStopped) throw new Error('Saving has been turned off.');
    const answer = Promise.resolve(request());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error('The storage does not answer.'));
        // A write that lands this late may undo a newer one, which the next read then mends.
        answer.then(
          () => this.refresh(),
          () => {},
        );
      }, CALL_MILLIS);
    });
    return Promise.race([answer, timeout]).finally(() => clearTimeout(timer));
  }
}
