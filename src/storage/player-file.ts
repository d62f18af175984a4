import { isObject, messageOf, readRecord } from '../rules/record.js';
import {
  DATA_VERSION,
  fieldsOf,
  readPart,
  writePart,
  type Fields,
  type Part,
  type Reject,
} from './format.js';
import { migrateV2 } from './migrations/from-v2.js';
import { mergeData, NO_DATA, type PlayerData } from './player-data.js';

const FORMAT = 'scorpion-solitaire';

/** A larger file is refused, and need not be read. */
export const MAX_FILE_BYTES = 20_000_000;

/** All that is stored for a player, as plain JSON data. Its other fields are not public. */
export interface PlayerFile {
  format: typeof FORMAT;
  version: number;
}

export type PlayerFileFault =
  'too-large' | 'not-json' | 'not-ours' | 'newer' | 'damaged' | 'no-room';

export class PlayerFileError extends TypeError {
  readonly code: PlayerFileFault;

  constructor(code: PlayerFileFault, message: string) {
    super(message);
    this.code = code;
  }
}

/** These stay behind, so that a file neither erases anything nor says what a day's deal is. */
const withoutLocalEntries = (data: PlayerData): PlayerData => ({
  ...data,
  erased: NO_DATA.erased,
  dataIds: NO_DATA.dataIds,
  dailyDeals: NO_DATA.dailyDeals,
});

export function writePlayerFile(data: PlayerData): PlayerFile {
  const games = new Map([...data.games].filter(([, { state }]) => state !== 'damaged'));
  const kept = withoutLocalEntries({ ...data, games });
  const parts = { current: writePart('current', kept), history: writePart('history', kept) };
  return structuredClone({ format: FORMAT, version: DATA_VERSION, ...parts });
}

function parse(input: unknown): unknown {
  if (typeof input !== 'string' && !isObject(input)) {
    throw new PlayerFileError(
      'not-ours',
      'The data must be what exportData gave, or its JSON text.',
    );
  }
  try {
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    if (text.length <= MAX_FILE_BYTES) return JSON.parse(text.trim());
  } catch (error) {
    throw new PlayerFileError('not-json', `The data is not JSON: ${messageOf(error)}`);
  }
  throw new PlayerFileError('too-large', 'The data is over 20 MB.');
}

const refuse: Reject = (fault, kind) => {
  throw new PlayerFileError(kind ?? 'damaged', `The data cannot be used: ${fault}.`);
};

function readParts(fields: Fields): PlayerData {
  const read = (part: Part) => readPart(part, fieldsOf(fields[part], DATA_VERSION, refuse), refuse);
  return mergeData(read('current'), read('history'));
}

/** Reads a player's file or its JSON text, whole. Throws an error that names the first fault. */
export function readPlayerFile(input: unknown): PlayerData {
  const json = parse(input);
  if (!isObject(json) || json.format !== FORMAT) {
    const message = `The data is not from this game: its format is not "${FORMAT}".`;
    throw new PlayerFileError('not-ours', message);
  }
  const data =
    json.version === 2
      ? migrateV2([{ fields: json, reject: refuse }])
      : readParts(fieldsOf(json, DATA_VERSION, refuse));
  for (const { id, record } of data.games.values()) {
    try {
      readRecord(record);
    } catch (error) {
      refuse(`game ${id} cannot be played (${messageOf(error)})`);
    }
  }
  return withoutLocalEntries(data);
}
