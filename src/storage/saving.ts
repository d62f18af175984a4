import { clearItems } from './clear-items.js';
import type { Environment } from './environment.js';
import { isFull, type ItemStorage, type StorageProblem } from './item-storage.js';
import { LocalCopy, NotImmediate } from './local-copy.js';
import { Outbox } from './outbox.js';
import { NO_DATA, type PlayerData } from './player-data.js';
import { PlayerStore } from './player-store.js';
import { ServerCopy } from './server-copy.js';
import { DEFAULT_KEY } from './stored-items.js';

export interface SavingOptions {
  /** The page's own key, if it has one. */
  readonly key?: string;
  /** Takes the place of `localStorage`, but only under a key of the page's own. */
  readonly storage?: ItemStorage;
  readonly enabled: boolean;
}

export interface SavingListener {
  /** The store or `isReading` or `isFailing` has changed, and not by a change made here. */
  news(): void;
  report(problem: StorageProblem): void;
}

/** Holds the player's store, listens to it, and keeps a copy wherever the page asks. */
export class Saving {
  store: PlayerStore;
  /** The first read is still awaited. */
  isReading = false;
  /** A failure has been reported, and nothing has been saved since. */
  isFailing = false;
  readonly #environment: Environment;
  readonly #listener: SavingListener;
  #options: SavingOptions = { enabled: false };
  #copy: LocalCopy | ServerCopy | undefined;
  /** What waits for the first read that works. It is gone once one has. */
  #afterRead: Map<string, () => void> | undefined = new Map();
  #clearing: Promise<void> | undefined;

  constructor(environment: Environment, listener: SavingListener) {
    this.#environment = environment;
    this.#listener = listener;
    this.store = this.#newStore();
  }

  get key(): string {
    return this.#options.key ?? DEFAULT_KEY;
  }

  get isOn(): boolean {
    return this.#options.enabled;
  }

  /** Whether the store is known to hold all that is stored under the key. */
  get hasRead(): boolean {
    return !this.#afterRead;
  }

  /** Saving is on, but not even the device keeps the changes for a later visit. */
  get isInMemoryOnly(): boolean {
    return !!this.#copy?.isInMemoryOnly;
  }

  get #storage(): ItemStorage {
    const { key, storage } = this.#options;
    return (key && storage) || this.#environment.localStorage;
  }

  isAnotherAccount({ key, storage }: SavingOptions): boolean {
    const own = this.#options;
    return key !== own.key || (!!key && storage !== own.storage);
  }

  /** What another key would take along. */
  get handover(): PlayerData | undefined {
    return this.#options.key ? undefined : this.store.begunThisVisit;
  }

  set(options: SavingOptions): void {
    const isAnotherAccount = this.isAnotherAccount(options);
    if (!isAnotherAccount && options.enabled === this.isOn) return;
    const { handover } = this;
    // Writes that are still waiting go to the old storage, unless saving has been turned off.
    if (options.enabled) this.flush();
    else void this.#stop();
    this.#copy = undefined;
    this.#options = options;
    if (isAnotherAccount) this.#changeAccount(handover);
    this.#start();
  }

  /** Runs `action` once the stored data is known, unless it is already. The latest of a name stands. */
  afterFirstRead(name: string, action: () => void): void {
    this.#afterRead?.set(name, action);
  }

  refresh(): void {
    this.#copy?.refresh();
  }

  /** Like `refresh`, where that costs no request. No event tells a page of its own removals. */
  refreshIfLocal(): void {
    if (this.#copy instanceof LocalCopy) this.#copy.refresh();
  }

  flush(): void {
    this.#copy?.flush();
  }

  hasRoomFor(addition: PlayerData): boolean {
    return !(this.#copy instanceof LocalCopy) || this.#copy.hasRoomFor(addition);
  }

  /** Removes all that is stored under the key. Other tabs find it gone, and forget it too. */
  clear(): Promise<void> {
    const { key } = this;
    const [storage, stopped, earlier] = [this.#storage, this.#stop(), this.#clearing];
    const outbox = new Outbox(this.#environment.localStorage, key);
    const { dataId } = this.store;
    const ids = [...outbox.ids, ...(dataId ? [dataId.name] : [])];
    outbox.remove();
    const clearing = Promise.allSettled([stopped, earlier])
      .then(() => clearItems(storage, key, ids))
      .finally(() => {
        if (this.#clearing !== clearing) return;
        this.#clearing = undefined;
        this.#start();
      });
    this.#clearing = clearing;
    this.#changeAccount();
    return clearing;
  }

  #newStore(): PlayerStore {
    const store: PlayerStore = new PlayerStore(this.#environment, (source) => {
      if (store !== this.store) return;
      if (source === 'here') this.#copy?.save();
      else this.#listener.news();
    });
    return store;
  }

  #changeAccount(handover = NO_DATA): void {
    const store = (this.store = this.#newStore());
    const { totals } = handover;
    store.change({ ...handover, totals: NO_DATA.totals });
    // Totals that were assigned to nobody in particular must not replace a player's own.
    const keepTotals = () => totals.size && !this.#hasStoredHistory() && store.change({ totals });
    this.#afterRead = new Map([['totals', keepTotals]]);
    this.#listener.news();
  }

  #hasStoredHistory(): boolean {
    const { data, ownChanges } = this.store;
    return data.totals.size > 0 || data.results.size > ownChanges.results.size;
  }

  #start(Copy: typeof LocalCopy | typeof ServerCopy = LocalCopy): void {
    this.isFailing = false;
    this.isReading = this.isOn && !this.#clearing;
    this.#listener.news();
    if (!this.isReading) return;
    // A copy that was left may still be writing to its own storage.
    const ifInUse = (action: () => void) => {
      if (this.#copy === copy) action();
    };
    const copy: LocalCopy | ServerCopy = new Copy({
      key: this.key,
      storage: this.#storage,
      store: this.store,
      environment: this.#environment,
      read: () => ifInUse(() => this.#onRead()),
      saved: () => ifInUse(() => this.#onSaved()),
      failed: (error) => ifInUse(() => this.#onFailure(error)),
      report: (problem) => ifInUse(() => this.#listener.report(problem)),
    });
    this.#copy = copy;
    copy.refresh();
  }

  #stop(): Promise<void> | undefined {
    const copy = this.#copy;
    this.#copy = undefined;
    this.isReading = false;
    return copy instanceof ServerCopy ? copy.stop() : undefined;
  }

  #onRead(): void {
    const actions = this.#afterRead?.values() ?? [];
    this.#afterRead = undefined;
    this.isReading = false;
    this.isFailing = false;
    for (const action of actions) action();
    this.#listener.news();
  }

  #onSaved(): void {
    if (!this.isFailing) return;
    this.isFailing = false;
    this.#listener.news();
  }

  /** A spell of failures is reported once. */
  #onFailure(error: unknown): void {
    if (error instanceof NotImmediate) return this.#start(ServerCopy);
    if (this.isFailing) return;
    this.isFailing = true;
    this.isReading = false;
    this.#listener.report({
      code: isFull(error) ? 'storage-full' : 'storage-blocked',
      message: `Games cannot be saved: ${String(Object(error).message ?? error)}`,
    });
    this.#listener.news();
  }
}
