import { isObject } from '../rules/record.js';
import { isSamePart, readPart, writePart, type Fields, type Part } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';
import { itemName, WRITE_ORDER } from './stored-items.js';

/** The item that a device leaves on the server, to know the account again. */
export const deviceItemName = (key: string, device: string): string =>
  `${itemName(key, 'current')}:device-${device}`;

/**
 * Changes for a server, kept in `localStorage` until a later visit has seen them there. So neither
 * a page that closes nor another device's slow write loses them.
 *
 * Several accounts may share one key, so the device goes by another random name in each. Its
 * changes under a name belong to the account that holds the item of that name.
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

  get devices(): string[] {
    return Object.keys(this.#read('current'));
  }

  changesOf(device: string): PlayerData {
    return mergeData(this.#partOf('current', device), this.#partOf('history', device));
  }

  add(device: string, changes: PlayerData): void {
    for (const part of WRITE_ORDER) {
      if (isSamePart(part, this.#lastAdded, changes)) continue;
      this.#write(part, device, mergeData(changes, this.#partOf(part, device)));
    }
    this.#lastAdded = changes;
  }

  empty(device: string): void {
    for (const part of WRITE_ORDER) this.#write(part, device, NO_DATA);
  }

  remove(): void {
    for (const part of WRITE_ORDER) {
      if (Object.keys(this.#read(part)).length) this.#storage.removeItem(this.#name(part));
    }
  }

  #name(part: Part): string {
    return `${itemName(this.#key, part)}:outbox`;
  }

  #partOf(part: Part, device: string): PlayerData {
    return readPart(part, Object(this.#read(part)[device]), () => {});
  }

  #read(part: Part): Fields {
    try {
      const json: unknown = JSON.parse(this.#storage.getItem(this.#name(part)) ?? '{}');
      return isObject(json) ? json : {};
    } catch {
      return {};
    }
  }

  #write(part: Part, device: string, changes: PlayerData): void {
    const all = { ...this.#read(part), [device]: writePart(part, changes) };
    try {
      this.#storage.setItem(this.#name(part), JSON.stringify(all));
    } catch {
      // The server is still written.
    }
  }
}
