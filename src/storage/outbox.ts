import { isObject } from '../rules/record.js';
import { DATA_VERSION, readParts, writeParts, type Fields } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';

export const outboxName = (key: string): string => `${key}:v${DATA_VERSION}:outbox`;

/** The item that a device leaves on the server, to know the account again. */
export const deviceItemName = (key: string, device: string): string =>
  `${key}:v${DATA_VERSION}:device-${device}`;

/**
 * Changes for a server, kept in `localStorage` until a later visit has seen them there. So neither
 * a page that closes nor another device's slow write loses them.
 *
 * Several accounts may share one key, so the device goes by another random name in each. Its
 * changes under a name belong to the account that holds the item of that name.
 */
export class Outbox {
  readonly #storage: ImmediateStorage;
  readonly #name: string;

  constructor(storage: ImmediateStorage, key: string) {
    this.#storage = storage;
    this.#name = outboxName(key);
  }

  get devices(): string[] {
    return Object.keys(this.#read());
  }

  changesOf(device: string): PlayerData {
    return readParts(Object(this.#read()[device]), () => {});
  }

  add(device: string, changes: PlayerData): void {
    this.#write(device, mergeData(this.changesOf(device), changes));
  }

  empty(device: string): void {
    this.#write(device, NO_DATA);
  }

  // The outbox is only a second copy. Where it is denied, full or damaged, the server's goes on.

  #read(): Fields {
    try {
      const json: unknown = JSON.parse(this.#storage.getItem(this.#name) ?? '{}');
      return isObject(json) ? json : {};
    } catch {
      return {};
    }
  }

  #write(device: string, changes: PlayerData): void {
    const all = { ...this.#read(), [device]: writeParts(changes) };
    try {
      this.#storage.setItem(this.#name, JSON.stringify(all));
    } catch {
      // As above.
    }
  }
}
