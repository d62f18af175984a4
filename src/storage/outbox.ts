import { itemName, readPart, writePart, isSamePart, type Part } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import { changedSince, mergeData, NO_DATA, type PlayerData } from './player-data.js';
import { WRITE_ORDER } from './stored-items.js';

/** One part of the changes for the data whose id is `mark`. It is checked only as it is used. */
interface Entry {
  readonly mark?: unknown;
  readonly changes?: unknown;
}

/**
 * Changes for a server, kept in `localStorage` until a later visit has seen them there. So neither a
 * page that closes nor another device's slow write loses them. Several accounts may share one key,
 * so changes are kept by the id of their data.
 *
 * It is only a second copy. Where it is denied, full or damaged, the server's goes on.
 */
export class Outbox {
  readonly #storage: ImmediateStorage;
  readonly #key: string;
  /** What has been in it. If that is removed, it stays removed. */
  #kept = NO_DATA;

  constructor(storage: ImmediateStorage, key: string) {
    this.#storage = storage;
    this.#key = key;
  }

  get ids(): string[] {
    const entries = WRITE_ORDER.flatMap((part) => Object.values(this.#read(part)));
    return [...new Set(entries.map(({ mark }) => mark))].filter((id) => typeof id === 'string');
  }

  /** Adds those of the changes that have not been in it. */
  keep(id: string, changes: PlayerData): void {
    const news = changedSince(this.#kept, changes);
    for (const part of WRITE_ORDER) {
      if (isSamePart(part, NO_DATA, news)) continue;
      const { waiting, others } = this.#split(part, id);
      const entry = { mark: id, changes: writePart(part, mergeData(waiting, news)) };
      // An ended game must not be kept without its result.
      if (!this.#write(part, { ...others, [id]: entry })) return;
    }
    this.#kept = changes;
  }

  take(id: string): PlayerData {
    const changes = WRITE_ORDER.map((part) => this.#split(part, id).waiting).reduce(mergeData);
    this.#kept = mergeData(this.#kept, changes);
    return changes;
  }

  drop(id: string): void {
    for (const part of WRITE_ORDER) this.#write(part, this.#split(part, id).others);
  }

  remove(): void {
    for (const part of WRITE_ORDER) this.#write(part, {});
    // An earlier release noted there which account had last played.
    this.#set(`${itemName(this.#key, 'current')}:account`, null);
  }

  #name(part: Part): string {
    return `${itemName(this.#key, part)}:outbox`;
  }

  #split(part: Part, id: string): { waiting: PlayerData; others: Record<string, Entry> } {
    const entries = Object.entries(this.#read(part));
    const waiting = entries
      .filter(([, { mark }]) => mark === id)
      .map(([, { changes }]) => readPart(part, Object(changes), () => {}))
      .reduce(mergeData, NO_DATA);
    return { waiting, others: Object.fromEntries(entries.filter(([, { mark }]) => mark !== id)) };
  }

  #read(part: Part): Record<string, Entry> {
    try {
      const entries = Object.entries(JSON.parse(this.#storage.getItem(this.#name(part)) ?? '{}'));
      return Object.fromEntries(entries.map(([name, entry]) => [name, Object(entry)]));
    } catch {
      return {};
    }
  }

  #write(part: Part, entries: Record<string, Entry>): boolean {
    return this.#set(
      this.#name(part),
      Object.keys(entries).length ? JSON.stringify(entries) : null,
    );
  }

  #set(name: string, text: string | null): boolean {
    try {
      if (text === null) this.#storage.removeItem(name);
      else this.#storage.setItem(name, text);
      return true;
    } catch {
      return false;
    }
  }
}
