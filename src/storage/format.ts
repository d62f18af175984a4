// A player's data is stored in two parts. Each is `{ version, [collection]: { [key]: entry } }`.
import { isAmount, isObject } from '../rules/record.js';
import { quote } from '../rules/typed-text.js';
import { readEntry, writeEntry, type Collection } from './entries.js';
import { later, NO_DATA, type PlayerData } from './player-data.js';

export const DATA_VERSION = 3;

/** The history grows without end, so a move does not write it. */
export const PARTS = {
  current: ['settings', 'games', 'milestones', 'dataIds', 'dailyDeals'],
  history: ['results', 'totals', 'stars', 'erased'],
} as const satisfies Record<string, readonly Collection[]>;

export type Part = keyof typeof PARTS;

export const itemName = (key: string, part: Part): string =>
  `${key}:v${DATA_VERSION}${part === 'history' ? ':history' : ''}`;

const storedName = (collection: Collection) => (collection === 'dataIds' ? 'marks' : collection);

export type Fields = Readonly<Record<string, unknown>>;

/** Hears what is wrong with some of the data. Reading goes on with the rest unless it throws. */
export type Reject = (fault: string, kind?: 'newer') => void;

/** Where an unknown value lay. With no key, it was a whole field that is not a collection. */
type Place = [name: string, key?: string];

/** The fields of what should be an object of this `version`. */
export function fieldsOf(json: unknown, version: number, reject: Reject): Fields {
  if (!isObject(json)) {
    reject('it is not an object');
    return {};
  }
  if (isAmount(json.version) && json.version > version) {
    reject(`its version is ${json.version}, and this release reads ${version}`, 'newer');
  } else if (json.version !== version) {
    reject(`its version is ${json.version === undefined ? 'missing' : quote(json.version)}`);
  }
  return json;
}

export function parseFields(text: string, version: number, reject: Reject): Fields {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    reject('it is not JSON');
    return {};
  }
  return fieldsOf(json, version, reject);
}

/** Keeps all that can be used, and all that a later release may have written. */
export function readPart(part: Part, fields: Fields, reject: Reject): PlayerData {
  const unknown = new Map<string, unknown>();
  const carry = (place: Place, json: unknown) => unknown.set(JSON.stringify(place), json);
  const data: Record<string, Map<string, unknown>> = { [`${part}Unknown`]: unknown };
  for (const [name, entries] of Object.entries(fields)) {
    const collection = PARTS[part].find((known) => storedName(known) === name);
    if (!isObject(entries)) {
      if (collection) reject(`${name} is not an object`);
      else if (name !== 'version') carry([name], entries);
      continue;
    }
    const read = new Map<string, unknown>();
    for (const [key, json] of Object.entries(entries)) {
      const reading = collection ? readEntry(collection, key, json) : 'unknown';
      if (reading === 'unknown') carry([name, key], json);
      else if ('fault' in reading) reject(`${quote(key)} in ${name} ${reading.fault}`);
      else read.set(key, reading.entry);
    }
    if (collection) data[collection] = read;
  }
  return { ...NO_DATA, ...data };
}

const sortedObject = (entries: Iterable<[string, unknown]>): Fields =>
  Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

/** Equal data gives equal JSON. */
export function writePart(part: Part, data: PlayerData): Fields {
  const fields = new Map<string, unknown>();
  const collections = new Map<string, Map<string, unknown>>();
  const put = (name: string, key: string, json: unknown) => {
    const entries = collections.get(name) ?? new Map<string, unknown>();
    collections.set(
      name,
      entries.set(key, entries.has(key) ? later(entries.get(key), json) : json),
    );
  };
  for (const name of PARTS[part]) {
    for (const [key, entry] of data[name]) put(storedName(name), key, writeEntry(name, entry));
  }
  for (const [place, json] of data[`${part}Unknown`]) {
    const [name, key] = JSON.parse(place) as Place;
    if (key === undefined) fields.set(name, json);
    else put(name, key, json);
  }
  for (const [name, entries] of collections) fields.set(name, sortedObject(entries));
  return { version: DATA_VERSION, ...sortedObject(fields) };
}

const namesIn = (part: Part) => [...PARTS[part], `${part}Unknown` as const];

/** Whether a part of two states of the data is the very same. */
export const isSamePart = (part: Part, a: PlayerData, b: PlayerData): boolean =>
  namesIn(part).every((name) => a[name] === b[name]);

/** The data, with one part of `other` in place of its own. */
export const withPart = (data: PlayerData, part: Part, other: PlayerData): PlayerData => ({
  ...data,
  ...Object.fromEntries(namesIn(part).map((name) => [name, other[name]])),
});
