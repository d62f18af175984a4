import { randomId, type Environment } from './environment.js';
import { isSamePart, readPart, writePart, type Part } from './format.js';
import type { ImmediateStorage } from './item-storage.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';
import { itemName, WRITE_ORDER } from './stored-items.js';

/** The item that is left on the server, by which a device knows the account again. */
export const markItemName = (key: string, mark: string): string =>
  `${itemName(key, 'current')}:mark-${mark}`;

/** One part of one visit's changes. It is checked only as it is used. */
interface Entry {
  readonly mark?: unknown;
  readonly changes?: unknown;
}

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
    const waiting = WRITE_ORDER.flatMap((part) => [...this.#read(part).values()]);
    const marks = new Set([this.lastMark, ...waiting.map(({ mark }) => mark)]);
    return [...marks].filter((mark) => typeof mark === 'string');
  }

  /** Keeps all of this visit's changes, in place of what it kept before. */
  keep(mark: string, changes: PlayerData): void {
    const before = this.#kept?.mark === mark ? this.#kept.changes : undefined;
    for (const part of WRITE_ORDER) {
      if (isSamePart(part, before, changes)) continue;
      const entry = { mark, changes: writePart(part, changes) };
      this.#write(part, this.#read(part).set(this.#visit, entry));
    }
    this.#kept = { mark, changes };
  }

  /** What other visits have left under a mark. */
  changesOf(mark: string): PlayerData {
    const parts = WRITE_ORDER.flatMap((part) =>
      this.#leftUnder(mark, part).map(([, { changes }]) =>
        readPart(part, Object(changes), () => {}),
      ),
    );
    return parts.reduce(mergeData, NO_DATA);
  }

  /** Lets go of what other visits have left under a mark. */
  drop(mark: string): void {
    for (const part of WRITE_ORDER) {
      const visits = this.#read(part);
      for (const [visit] of this.#leftUnder(mark, part)) visits.delete(visit);
      this.#write(part, visits);
    }
  }

  remove(): void {
    for (const part of WRITE_ORDER) this.#write(part, new Map());
    this.lastMark = null;
  }

  get #lastMarkName(): string {
    return `${itemName(this.#key, 'current')}:account`;
  }

  #name(part: Part): string {
    return `${itemName(this.#key, part)}:outbox`;
  }

  #leftUnder(mark: string, part: Part): [visit: string, entry: Entry][] {
    const entries = [...this.#read(part)];
    return entries.filter(([visit, entry]) => entry.mark === mark && visit !== this.#visit);
  }

  #read(part: Part): Map<string, Entry> {
    try {
      const visits = Object.entries(JSON.parse(this.#get(this.#name(part)) ?? '{}'));
      return new Map(visits.map(([visit, entry]) => [visit, Object(entry)]));
    } catch {
      return new Map();
    }
  }

  #write(part: Part, visits: Map<string, Entry>): void {
    this.#set(this.#name(part), visits.size ? JSON.stringify(Object.fromEntries(visits)) : null);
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
