import { deal, DEAL_RANGE } from './deal.js';
import { DIFFICULTIES, type Difficulty } from './difficulty.js';
import { isWon } from './legality.js';
import { parseMoves } from './move-text.js';
import { playMove, type Outcome } from './play.js';
import { parsePosition } from './position-text.js';
import type { Move, Position } from './position.js';
import { scoreAfter } from './score.js';
import {
  quote,
  readDate,
  readDealNumber,
  readKeyword,
  readNumber,
  readVariant,
} from './typed-text.js';
import {
  COMPLETED_RUNS,
  STOCK_DEALS,
  VARIANT_IDS,
  withHouseRules,
  type CompletedRuns,
  type StockDeal,
  type VariantId,
} from './variants.js';

export const RECORD_VERSION = 1;
const MAX_RECORD_LENGTH = 2_000_000;

/** A game as plain data. It has either `deal` or `startPosition`. */
export interface GameRecord {
  version: number;
  variant: VariantId;
  deal?: number;
  startPosition?: string;
  /** Marks a daily deal. */
  date?: string;
  /** The grade that the deal was chosen for. */
  difficulty?: Difficulty;
  stockDeal?: StockDeal;
  completedRuns?: CompletedRuns;
  moves: string;
  /** The moves that were undone, next first. */
  redo?: string;
  seconds?: number;
  undos?: number;
  hints?: number;
  /** Every move that was made, including those undone since. */
  totalMoves?: number;
  /** The solver helped. */
  assisted?: boolean;
  /** Show solution played. */
  autoplayed?: boolean;
  /** The game is in the statistics as played. */
  counted?: boolean;
  /** The game has been won, even if moves were undone since. */
  wonBefore?: boolean;
}

/** What a record comes to. */
export interface Replay {
  variant: VariantId;
  deal: number | null;
  stockDeal: StockDeal;
  completedRuns: CompletedRuns;
  position: Position;
  moveCount: number;
  won: boolean;
  /** It is `null` in a game that has no customary score. */
  score: number | null;
}

/** How a game begins. */
export interface Opening {
  readonly position: Position;
  readonly deal: number | null;
  readonly date: string | null;
  readonly difficulty: Difficulty | null;
}

/** A record that has been checked from end to end. */
export interface ReadRecord {
  readonly opening: Opening;
  /** The moves played, then the moves to redo. */
  readonly outcomes: Outcome[];
  readonly moveCount: number;
  readonly tally: Tally;
}

/** What a record holds beside its cards and moves. */
export type Tally = Required<
  Pick<
    GameRecord,
    | 'seconds'
    | 'undos'
    | 'hints'
    | 'totalMoves'
    | 'assisted'
    | 'autoplayed'
    | 'counted'
    | 'wonBefore'
  >
>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAmount = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER;

export const messageOf = (error: unknown): string => (error as Error).message;

/** Does something, and says where in the input any error came from. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    (error as Error).message = `${place}: ${messageOf(error)}`;
    throw error;
  }
}

function checkLength(text: string): string {
  if (text.length > MAX_RECORD_LENGTH) throw new RangeError('A record is at most 2 MB.');
  return text;
}

type Fields = Readonly<Record<string, unknown>>;

/** What a field may hold. `read` gives `undefined` for anything else. */
interface FieldKind<Value> {
  readonly accepts: string;
  read(value: unknown): Value | undefined;
}

const oneOf = <Keyword extends string>(keywords: readonly Keyword[]): FieldKind<Keyword> => ({
  accepts: keywords.join(' or '),
  read: (value) => readKeyword(keywords, value),
});

const numberThatIs = (accepts: string, fits: (number: number) => boolean): FieldKind<number> => ({
  accepts,
  read(value) {
    const number = readNumber(value);
    return isAmount(number) && fits(number) ? number : undefined;
  },
});

const VERSION = numberThatIs(
  `${RECORD_VERSION} for this release`,
  (number) => number === RECORD_VERSION,
);
const AMOUNT = numberThatIs('a number from 0 up', Number.isFinite);
const COUNT = numberThatIs('a whole number from 0 up', Number.isInteger);
const VARIANT = { accepts: `one of ${VARIANT_IDS.join(', ')}`, read: readVariant };
const DEAL_NUMBER = { accepts: DEAL_RANGE, read: readDealNumber };
const DATE = { accepts: 'a day such as 2027-01-15', read: readDate };

const TEXT: FieldKind<string> = {
  accepts: 'text',
  read: (value) => (typeof value === 'string' ? checkLength(value) : undefined),
};

const FLAG: FieldKind<boolean> = {
  accepts: 'true or false, without quotes',
  read(value) {
    // Many databases keep a flag as 0 or 1.
    const isFlag = typeof value === 'boolean' || value === 0 || value === 1;
    return isFlag ? Boolean(value) : undefined;
  },
};

function readFields(input: unknown): Fields {
  if (typeof input === 'string') {
    const json = checkLength(input).trim();
    input = within('The record is not JSON', () => JSON.parse(json));
  }
  // Bytes, a Promise and a Response are objects too, and would be said to lack a version.
  if (Object.prototype.toString.call(input) !== '[object Object]') {
    throw new TypeError(`A record is an object, or its JSON text, not ${quote(input)}.`);
  }
  return input as Fields;
}

/** Forms and databases give `null` or empty text for what does not apply. */
const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && !value.trim());

function required<Value>(fields: Fields, name: keyof GameRecord, kind: FieldKind<Value>): Value {
  const given = fields[name];
  const value = kind.read(given);
  if (value !== undefined) return value;
  const found = given === undefined ? 'missing' : quote(given);
  throw new TypeError(`The record's ${name} must be ${kind.accepts}, but is ${found}.`);
}

const optional = <Value>(fields: Fields, name: keyof GameRecord, kind: FieldKind<Value>) =>
  isAbsent(fields[name]) ? undefined : required(fields, name, kind);

function readOpening(fields: Fields): Opening {
  const rules = withHouseRules(
    required(fields, 'variant', VARIANT),
    optional(fields, 'stockDeal', oneOf(STOCK_DEALS)),
    optional(fields, 'completedRuns', oneOf(COMPLETED_RUNS)),
  );
  const date = optional(fields, 'date', DATE) ?? null;
  const difficulty = optional(fields, 'difficulty', oneOf(DIFFICULTIES)) ?? null;
  const startPosition = optional(fields, 'startPosition', TEXT);
  if (startPosition === undefined) {
    const number = required(fields, 'deal', DEAL_NUMBER);
    return { position: deal(rules, number), deal: number, date, difficulty };
  }
  if (!isAbsent(fields.deal)) {
    throw new TypeError('A record has a deal or a startPosition, not both.');
  }
  return { position: parsePosition(rules, startPosition), deal: null, date, difficulty };
}

const readTally = (fields: Fields): Tally => ({
  seconds: optional(fields, 'seconds', AMOUNT) ?? 0,
  undos: optional(fields, 'undos', COUNT) ?? 0,
  hints: optional(fields, 'hints', COUNT) ?? 0,
  totalMoves: optional(fields, 'totalMoves', COUNT) ?? 0,
  assisted: optional(fields, 'assisted', FLAG) ?? false,
  autoplayed: optional(fields, 'autoplayed', FLAG) ?? false,
  counted: optional(fields, 'counted', FLAG) ?? false,
  wonBefore: optional(fields, 'wonBefore', FLAG) ?? false,
});

/** Plays the moves. An error names the one that is illegal. */
export function playAll(position: Position, moves: Move[]): Outcome[] {
  return moves.map((move, index) => {
    const outcome = within(`Move ${index + 1}`, () => playMove(position, move));
    position = outcome.position;
    return outcome;
  });
}

/**
 * Checks a record, or its JSON text, in stages, so that a caller can stop before the costly ones:
 * the opening is read at once, and the moves when `readMoves` is called. None is played.
 */
export function openRecord(input: unknown) {
  const fields = readFields(input);
  required(fields, 'version', VERSION);
  const opening = readOpening(fields);
  const tally = readTally(fields);
  const playedText = required(fields, 'moves', TEXT);
  const undoneText = optional(fields, 'redo', TEXT) ?? '';
  function readMoves() {
    const played = parseMoves(playedText);
    return { played, undone: parseMoves(undoneText, played.length) };
  }
  return { opening, tally, readMoves };
}

/** Checks a record or its JSON text and plays its moves. Errors name the field or the move. */
export function readRecord(input: unknown): ReadRecord {
  const { opening, tally, readMoves } = openRecord(input);
  const { played, undone } = readMoves();
  const outcomes = playAll(opening.position, [...played, ...undone]);
  const totalMoves = Math.max(tally.totalMoves, outcomes.length);
  return { opening, outcomes, moveCount: played.length, tally: { ...tally, totalMoves } };
}

/**
 * Plays a record, or its JSON text, and says what it comes to. Throws for a bad one. To check a
 * claimed win, also compare the variant, deal and house rules with those that were set.
 */
export function replay(record: GameRecord | string): Replay {
  const { opening, outcomes, moveCount } = readRecord(record);
  const { position } = outcomes[moveCount - 1] ?? opening;
  const { id: variant, stockDeal, completedRuns } = position.rules;
  const won = isWon(position);
  const score = scoreAfter(opening.position, outcomes.slice(0, moveCount));
  return { variant, deal: opening.deal, stockDeal, completedRuns, position, moveCount, won, score };
}
