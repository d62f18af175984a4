import { idItemName } from './data-id.js';
import { itemName, type Part } from './format.js';
import { checkText } from './item-storage.js';
import { Outbox } from './outbox.js';
import {
  setAsideName,
  StoredItems,
  WRITE_ORDER,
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
 * writes only over data that it has read, and tries again after a failure.
 */
export class ServerCopy {
  readonly #options: CopyOptions;
  #items: StoredItems;
  #outbox: Outbox;
  #wantsRead = true;
  #round: Promise<void> | undefined;
  #failures = 0;
  #isHidden = false;
  #isStopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #firstReadTimer: ReturnType<typeof setTimeout>;

  constructor(options: CopyOptions) {
    this.#options = options;
    this.#items = new StoredItems(options);
    this.#outbox = new Outbox(options.environment.localStorage, options.key);
    const tooSlow = () => this.#fail(new Error('The storage has not answered in 3 s.'));
    this.#firstReadTimer = setTimeout(tooSlow, FIRST_READ_MILLIS);
  }

  get hasRead(): boolean {
    return this.#items.hasRead;
  }

  /** No later visit could tell that the changes on the device are this account's. */
  get isInMemoryOnly(): boolean {
    return !this.hasRead || this.#options.store.dataId?.isStored === false;
  }

  get #wantsWrite(): boolean {
    return WRITE_ORDER.some((part) => this.#items.isBehind(part));
  }

  save(): void {
    this.#keepOnDevice();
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
      const hasWork = this.#failures > 0 || this.#wantsRead || this.#wantsWrite;
      if (this.#isStopped || hasGivenUp || !hasWork) return;
      const retry = RETRY_MILLIS[Math.min(this.#failures, RETRY_MILLIS.length) - 1];
      this.#timer = setTimeout(() => this.#sync(), retry ?? GATHER_MILLIS);
    });
  }

  async #readAndWrite(): Promise<void> {
    try {
      // With no current item, only a whole read can tell that the account is still the same.
      if (this.#wantsRead || !this.#items.texts.current) await this.#readAnew();
      await this.#setAside();
      if (this.#wantsWrite) await this.#write();
      await this.#removeOldItems();
      this.#failures = 0;
      this.#options.saved();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    clearTimeout(this.#firstReadTimer);
    this.#failures++;
    this.#options.failed(error);
  }

  /** A refresh that comes during the read calls for another. */
  async #readAnew(): Promise<void> {
    this.#wantsRead = false;
    try {
      await this.#read();
    } catch (error) {
      this.#wantsRead = true;
      throw error;
    }
  }

  async #read(): Promise<void> {
    const { key, store, environment } = this.#options;
    const items = this.#items;
    const isFirst = !items.hasRead;
    const waitingIds = isFirst ? this.#outbox.ids : [];
    const getAll = (names: string[]) => Promise.all(names.map((name) => this.#get(name)));
    const [texts, idItems] = await Promise.all([
      getAll(items.namesToRead),
      getAll(waitingIds.map((id) => idItemName(key, id))),
    ]);
    const isItemRemoved = items.isItemRemoved(texts);
    const id = isItemRemoved ? store.dataId?.name : items.idInDoubt(texts[0]);
    const isIdGone = !!id && !(await this.#get(idItemName(key, id)));
    if (this.#isStopped) return;
    if (isItemRemoved || isIdGone) {
      // Without the id, this may be another account, and the changes wait in the outbox for theirs.
      if (id && !isIdGone) this.#outbox.drop(id);
      store.forget();
      this.#items = new StoredItems(this.#options);
      this.#outbox = new Outbox(environment.localStorage, key);
      return this.#read();
    }
    items.take(texts);
    const { dataIds } = store.data;
    this.#takeFromDevice(waitingIds.filter((id, index) => idItems[index] || dataIds.has(id)));
    this.#keepOnDevice();
    clearTimeout(this.#firstReadTimer);
    if (isFirst) this.#options.read();
  }

  /** Takes up what earlier visits left for this account, and lets go of it if the server has it all. */
  #takeFromDevice(ids: string[]): void {
    const { store } = this.#options;
    for (const name of ids) {
      store.dataId ??= { name, isStored: true };
      if (!store.adopt(this.#outbox.take(name))) this.#outbox.drop(name);
    }
  }

  /** Before a read has worked, nothing says whose the changes are. */
  #keepOnDevice(): void {
    const { store } = this.#options;
    if (!this.hasRead || !this.#wantsWrite) return;
    // Not in a round, as the page may close before one is over. The next round tries again.
    if (!store.dataId) this.#storeId().catch(() => {});
    this.#outbox.keep(store.idForWriting().name, store.changes);
  }

  async #storeId(): Promise<void> {
    const { key, storage, store } = this.#options;
    const id = store.idForWriting();
    if (id.isStored) return;
    await this.#call(() => storage.setItem(idItemName(key, id.name), '1'));
    id.isStored = true;
  }

  async #write(): Promise<void> {
    await this.#storeId();
    // A history that the server refuses must not stop the game in play from being saved.
    await this.#writeHistory().finally(() => this.#writeItem('current'));
  }

  /** It has no id in it, and another account's may be the same, so the current item is asked. */
  async #writeHistory(): Promise<void> {
    if (!this.#items.isBehind('history')) return;
    const current = await this.#get(itemName(this.#options.key, 'current'));
    if (current === this.#items.texts.current) await this.#writeItem('history');
    else this.#wantsRead = true;
  }

  /** Writes only over the text that was last read. Any other calls for a new read. */
  async #writeItem(part: Part): Promise<void> {
    const { key, storage } = this.#options;
    const [items, name] = [this.#items, itemName(key, part)];
    let draft: Draft | undefined = items.draft(part);
    const change = (text: string | null): string => {
      const isAsRead = (text || null) === items.texts[part];
      this.#wantsRead ||= !isAsRead;
      draft = isAsRead ? items.draft(part) : undefined;
      return draft?.text ?? text ?? '';
    };
    if (!draft) return;
    if (storage.updateItem) await this.#call(() => storage.updateItem!(name, change));
    else {
      const text = change(await this.#get(name));
      if (draft) await this.#call(() => storage.setItem(name, text));
    }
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
    if (!oldNames.length || this.#wantsWrite) return;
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
