import { DEAL_RANGE } from '../rules/deal.js';
import { gradeOn, type Difficulty } from '../rules/difficulty.js';
import { isWon } from '../rules/legality.js';
import { isObject, openRecord, playAll, type Opening } from '../rules/record.js';
import { scoreAfter } from '../rules/score.js';
import { quote, readDealNumber, readKeyword, readVariant } from '../rules/typed-text.js';
import {
  clearsRuns,
  COMPLETED_RUNS,
  hasDeal,
  STOCK_DEALS,
  VARIANT_IDS,
  withHouseRules,
  type CompletedRuns,
  type Rules,
  type StockDeal,
  type VariantId,
} from '../rules/variants.js';
import { dailyDeal, readDay, readDifficulty } from './deals.js';

/** The game that a server set. It has either `deal` or `date`. */
interface Puzzle {
  variant: VariantId;
  deal?: number | null;
  /** Stands for that day's daily deal. */
  date?: string | null;
  /** The grade of the daily deal. A numbered deal needs none. */
  difficulty?: Difficulty | 'week' | 'any' | null;
  stockDeal?: StockDeal | null;
  completedRuns?: CompletedRuns | null;
}

type Refusal =
  | 'bad-record'
  | 'illegal-move'
  | 'set-position'
  | 'wrong-variant'
  | 'wrong-house-rules'
  | 'wrong-deal'
  | 'not-won';

type Verification =
  { valid: true; moveCount: number; score: number | null } | { valid: false; reason: Refusal };

const MAX_REMEMBERED_DAYS = 500;

/** Daily deals that have been searched for, the least recently used first. */
const dailyDeals = new Map<string, number>();

/** The same text for rules that play alike: a game with no deal ignores `stockDeal`. */
const rulesKey = (rules: Rules): string =>
  [rules.id, hasDeal(rules) ? rules.stockDeal : '', clearsRuns(rules)].join(' ');

function rememberedDailyDeal(rules: Rules, day: string, difficulty: Difficulty | null): number {
  const key = `${rulesKey(rules)} ${day} ${difficulty}`;
  const number = dailyDeals.get(key) ?? dailyDeal(rules, day, { difficulty });
  dailyDeals.delete(key);
  dailyDeals.set(key, number);
  if (dailyDeals.size > MAX_REMEMBERED_DAYS) {
    const [oldest] = dailyDeals.keys();
    dailyDeals.delete(oldest);
  }
  return number;
}

function rulesOf(puzzle: Puzzle): Rules {
  const id = readVariant(puzzle.variant);
  if (!id) {
    const ids = VARIANT_IDS.join(', ');
    throw new RangeError(`A variant is one of ${ids}, not ${quote(puzzle.variant)}.`);
  }
  function houseRule<Word extends string>(name: keyof Puzzle, words: readonly Word[]) {
    if (puzzle[name] == null) return undefined;
    const word = readKeyword(words, puzzle[name]);
    if (!word)
      throw new RangeError(`${name} is ${words.join(' or ')}, not ${quote(puzzle[name])}.`);
    return word;
  }
  return withHouseRules(
    id,
    houseRule('stockDeal', STOCK_DEALS),
    houseRule('completedRuns', COMPLETED_RUNS),
  );
}

/** Checks the puzzle's deal or day at once. A daily deal is searched for only when it is needed. */
function dealFinder(puzzle: Puzzle, rules: Rules): () => number {
  const difficulty = readDifficulty(puzzle.difficulty);
  if (puzzle.date != null) {
    const day = readDay(puzzle.date);
    return () => rememberedDailyDeal(rules, day, gradeOn(day, difficulty));
  }
  const number = readDealNumber(puzzle.deal);
  if (!number) throw new RangeError(`A deal is ${DEAL_RANGE}, not ${quote(puzzle.deal)}.`);
  return () => number;
}

function faultOfOpening(opening: Opening, rules: Rules, findDeal: () => number) {
  if (opening.deal === null) return 'set-position';
  if (opening.position.rules.id !== rules.id) return 'wrong-variant';
  if (rulesKey(opening.position.rules) !== rulesKey(rules)) return 'wrong-house-rules';
  return opening.deal === findDeal() ? undefined : 'wrong-deal';
}

/** The result of the work, or `undefined` if it throws. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const refusal = (reason: Refusal): Verification => ({ valid: false, reason });

/**
 * Whether a record, or its JSON text, wins the game that was set. Omitted house rules are the
 * variant's. It throws for a bad `puzzle`, which is the caller's fault, and never for a bad record.
 * The moves are read last, and only if the record is of the right game.
 */
export function verifyWin(record: unknown, puzzle: Puzzle): Verification {
  if (!isObject(puzzle) || (puzzle.deal == null) === (puzzle.date == null)) {
    throw new TypeError('verifyWin needs a variant, and exactly one of deal and date.');
  }
  const rules = rulesOf(puzzle);
  const findDeal = dealFinder(puzzle, rules);

  const game = attempt(() => openRecord(record));
  if (!game) return refusal('bad-record');
  const fault = faultOfOpening(game.opening, rules, findDeal);
  if (fault) return refusal(fault);
  const moves = attempt(game.readMoves);
  if (!moves) return refusal('bad-record');
  const start = game.opening.position;
  const outcomes = attempt(() => playAll(start, moves.played));
  if (!outcomes) return refusal('illegal-move');
  if (!isWon(outcomes.at(-1)?.position ?? start)) return refusal('not-won');
  // No move can follow a win, so there can be none to redo.
  if (moves.undone.length) return refusal('illegal-move');
  return { valid: true, moveCount: outcomes.length, score: scoreAfter(start, outcomes) };
}
