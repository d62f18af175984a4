import { messageOf } from '../rules/record.js';
import type { EventQueue } from './events.js';
import { readSaved, type Saved } from './saved-format.js';

/**
 * Settings, statistics and games: in `localStorage` where there is a key, and in memory regardless.
 * Each change is made to what is stored at that moment, so tabs that share a key add up.
 */
export class Store {
  saved: Saved = readSaved(null)[0];
  key = '';
  readonly #events: EventQueue;
  /** The stored text as this store last saw it. */
  #text: string | null = null;
  /** That text holds something unreadable, and has no copy yet. */
  #unreadable = false;
  #failing = false;

  constructor(events: EventQueue) {
    this.#events = events;
  }

  /** Moves to another key. What was gathered without a key is kept if the new one holds nothing. */
  open(key: string): void {
    if (this.key) [this.saved] = readSaved(null);
    this.key = key;
    this.#text = null;
    this.#unreadable = this.#failing = false;
    this.refresh();
  }

  /** Takes up what another tab has stored. */
  refresh(): void {
    this.#withStorage((storage) => {
      const text = storage.getItem(this.key);
      if (text === this.#text) return;
      const [saved, problem] = readSaved(text);
      this.saved = saved;
      this.#text = text;
      this.#unreadable = false;
      if (problem) this.setAside(problem, problem === 'newer' ? 'from a newer version' : problem);
    });
  }

  /** Makes a change and stores it, unless `edit` finds nothing to change and returns `false`. */
  change(edit: (saved: Saved) => unknown): void {
    this.refresh();
    if (edit(this.saved) === false) return;
    this.#withStorage((storage) => {
      if (this.#unreadable) this.#copyAside(storage);
      const text = JSON.stringify(this.saved);
      storage.setItem(this.key, text);
      this.#text = text;
      this.#failing = false;
    });
  }

  /** Reports that part of the stored text cannot be used. Nothing overwrites it until it has a copy. */
  setAside(problem: 'damaged' | 'newer', cause: string): void {
    this.#unreadable = true;
    this.#events.report(
      `storage-${problem}`,
      `Data in "${this.key}" is ${cause}. It is kept as "${this.key}:set-aside-…".`,
    );
    this.#withStorage((storage) => this.#copyAside(storage));
  }

  #copyAside(storage: Storage): void {
    const text = this.#text!;
    let copy = 1;
    const name = () => `${this.key}:set-aside-${copy}`;
    while ((storage.getItem(name()) ?? text) !== text) copy++;
    storage.setItem(name(), text);
    this.#unreadable = false;
  }

  /** A spell of failures is reported once. */
  #withStorage(use: (storage: Storage) => void): void {
    try {
      if (this.key) use(localStorage);
    } catch (error) {
      const code =
        (error as Error).name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked';
      if (!this.#failing) this.#events.report(code, `Games cannot be saved: ${messageOf(error)}`);
      this.#failing = true;
    }
  }
}
