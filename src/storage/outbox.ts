import { isObject } from '../rules/record.js';
import { isSamePart, readPart, writePart, type Fields, type Part } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';
import { itemName, WRITE_ORDER } from './stored-items.js';

/** The item that is left on the server, by which a device knows the account again. */
export const markItemName = (key: string, mark: string): string =>
  `${itemName(key, 'current')}:mark-${mark}`;

/**
 * Changes for a server, kept in `localStorage` until a later visit has seen them there. So neither
 * a page that closes nor another device's slow write loses them.
 *
 * Several accounts may share one key, so each is given a random mark. The changes under a mark
 * belong to the account that holds the item of that mark.
 *
 * It is only a second copy. Where it is denied, full or damaged, the server's goes on.
 */
export class Outbox {
  readonly #storage: ImmediateStorage;
  readonly #key: string;
  #lastAdded: PlayerData | undefined;

  constructor(storage: ImmediateStorage, key: string) {
    this.#storage = storage;
    this.#key = key;
  }

  get marks(): string[] {
    return Object.keys(this.#read('current'));
  }

  changesOf(mark: string): PlayerData {
    return mergeData(this.#partOf('current', mark), this.#partOf('history', mark));
  }

  add(mark: string, changes: PlayerData): void {
    for (const part of WRITE_ORDER) {
      if (isSamePart(part, this.#lastAdded, changes)) continue;
      this.#write(part, mark, mergeData(changes, this.#partOf(part, mark)));
    }
    this.#lastAdded = changes;
  }

  empty(mark: string): void {
    for (const part of WRITE_ORDER) this.#write(part, mark, NO_DATA);
  }

  remove(): void {
    for (const part of WRITE_ORDER) {
      if (Object.keys(this.#read(part)).length) this.#storage.removeItem(this.#name(part));
    }
  }

  #name(part: Part): string {
    return `${itemName(this.#key, part)}:outbox`;
  }

  #partOf(part: Part, mark: string): PlayerData {
    return readPart(part, Object(this.#read(part)[mark]), () => {});
  }

  #read(part: Part): Fields {
    try {
      const json: unknown = JSON.parse(this.#storage.getItem(this.#name(part)) ?? '{}');
      return isObject(json) ? json : {};
    } catch {
      return {};
    }
  }

  #write(part: Part, mark: string, changes: PlayerData): void {
    const all = { ...this.#read(part), [mark]: writePart(part, changes) };
    try {
      this.#storage.setItem(this.#name(part), JSON.stringify(all));
    } catch {
      // The server is still written.
    }
  }
}
