import { isObject } from '../rules/record.js';
import { randomId, type Environment } from './environment.js';
import { isSamePart, readPart, writePart, type Part } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import type { PlayerData } from './player-data.js';
import { itemName, WRITE_ORDER } from './stored-items.js';

/** The item that is left on the server, by which a device knows the account again. */
export const markItemName = (key: string, mark: string): string =>
  `${itemName(key, 'current')}:mark-${mark}`;

/**
 * Each visit's changes for a server, kept in `localStorage` until a later visit has seen them there.
 * So neither a page that closes nor another device's slow write loses them.
 *
 * Several accounts may share one key, so each is given a random mark. Changes that bear a mark
 * belong to the account that holds the item of that mark.
 *
 * It is only a second copy. Where it is denied, full or damaged, the server's goes on.
 */
export class Outbox {
  readonly #storage: ImmediateStorage;
  readonly #key: string;
  readonly #visit: string;
  #kept: { mark: string; changes: PlayerData } | undefined;

  constructor(environment: Environment, key: string) {
    this.#storage = environment.localStorage;
    this.#key = key;
    this.#visit = randomId(environment);
  }

  /** The mark of the account that last played in this browser, unless it has been left since. */
  get lastMark(): string | null {
    return this.#get(this.#lastMarkName);
  }

  set lastMark(mark: string | null) {
    this.#set(this.#lastMarkName, mark);
  }

  /** Of every account that this browser knows. */
  get marks(): string[] {
    const waiting = WRITE_ORDER.flatMap((part) => Object.values(this.#read(part)));
    const marks = new Set([this.lastMark, ...waiting.map((entry) => Object(entry).mark)]);
    return [...marks].filter((mark) => typeof mark === 'string');
  }

  /** Keeps all of this visit's changes, in place of what it kept before. */
  keep(mark: string, changes: PlayerData): void {
    const before = this.#kept?.mark === mark ? this.#kept.changes : undefined;
    for (const part of WRITE_ORDER) {
      if (isSamePart(part, before, changes)) continue;
      const entry = { mark, changes: writePart(part, changes) };
      this.#write(part, { ...this.#read(part), [this.#visit]: entry });
    }
    this.#kept = { mark, changes };
  }

  /** Offers `take` the changes that bear a mark, and lets go of those that it says it had already. */
  deliver(mark: string, take: (changes: PlayerData) => boolean): void {
    for (const part of WRITE_ORDER) {
      const waiting = Object.entries(this.#read(part)).filter(([visit, json]) => {
        const entry = Object(json);
        if (entry.mark !== mark || visit === this.#visit) return true;
        return take(readPart(part, Object(entry.changes), () => {}));
      });
      this.#write(part, Object.fromEntries(waiting));
    }
  }

  remove(): void {
    for (const part of WRITE_ORDER) this.#write(part, {});
    this.lastMark = null;
  }

  get #lastMarkName(): string {
    return `${itemName(this.#key, 'current')}:account`;
  }

  #name(part: Part): string {
    return `${itemName(this.#key, part)}:outbox`;
  }

  /** For each visit, its `mark` and `changes`. */
  #read(part: Part): Record<string, unknown> {
    try {
      const json: unknown = JSON.parse(this.#storage.getItem(this.#name(part)) ?? '{}');
      return isObject(json) ? json : {};
    } catch {
      return {};
    }
  }

  #write(part: Part, visits: Record<string, unknown>): void {
    this.#set(this.#name(part), Object.keys(visits).length ? JSON.stringify(visits) : null);
  }

  #get(name: string): string | null {
    try {
      return this.#storage.getItem(name);
    } catch {
      return null;
    }
  }

  #set(name: string, text: string | null): void {
    try {
      if (text === null) this.#storage.removeItem(name);
      else this.#storage.setItem(name, text);
    } catch {
      // The server is still written.
    }
  }
}
