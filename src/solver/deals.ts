// FROZEN. Daily deals follow from the budgets, the starting numbers and the order of candidates
// here, and are promised for all later releases: test/solver/pins.js.
import { deal, MAX_DEAL } from '../rules/deal.js';
import { DIFFICULTIES, gradeOn, type Difficulty } from '../rules/difficulty.js';
import type { Position } from '../rules/position.js';
import { isObject } from '../rules/record.js';
import { quote, readDate, readKeyword } from '../rules/typed-text.js';
import type { Rules } from '../rules/variants.js';
import { decide, engineFor } from './engines.js';
import { grade, hasGrade } from './grades.js';
import { meterFor, run, runSliced, type Task } from './tasks.js';

// Budgets count positions and not time, so that every device comes to the same answer.

/** The most that the page spends on one position. It repeats every win of a smaller budget. */
export const FULL_BUDGET = 3e6;

const dealingOf = (rules: Rules) => engineFor(rules).dealing(rules);

/** The most that it took to prove a new game winnable, the daily deals of decidable games aside. */
export const quickBudget = (rules: Rules): number => dealingOf(rules).quickBudget;

/** Stop looking for a winnable deal after this many budgets in all. */
const PATIENCE = 50;
/** What dealing counts as, in positions. */
const DEAL_COST = 50;
/** Stop looking for a deal of one grade after this many candidates. */
const MAX_CANDIDATES = 5000;

/** Any deal, winnable or not. `random` gives numbers from 0 up to 1, as `Math.random` does. */
export const randomDeal = (random: () => number): number => 1 + Math.floor(random() * MAX_DEAL);

const dealAfter = (number: number): number => (number % MAX_DEAL) + 1;

/** The first deal after `number` that is won within the budget, if one is in reach. */
function* nextWinnable(rules: Rules, number: number, budget: number): Task<number | undefined> {
  for (let spent = 0; spent < PATIENCE * budget;) {
    number = dealAfter(number);
    const meter = meterFor(budget);
    if ((yield* decide(deal(rules, number), meter)) === 'winnable') return number;
    spent += meter.positions + DEAL_COST;
    yield;
  }
  return undefined;
}

function* isQuicklyWon(position: Position): Task<boolean> {
  const verdict = yield* decide(position, meterFor(quickBudget(position.rules)));
  return verdict === 'winnable';
}

/** Whether a deal has the grade and is quickly won. The cheapest test comes first. */
function* qualifies(position: Position, difficulty: Difficulty): Task<boolean> {
  const isPlainlyLost = (yield* decide(position, meterFor(1))) === 'unwinnable';
  return (
    !isPlainlyLost && (yield* hasGrade(position, difficulty)) && (yield* isQuicklyWon(position))
  );
}

/** The first deal after `number` that has the grade and is quickly won, if one is in reach. */
function* nextGraded(
  rules: Rules,
  number: number,
  difficulty: Difficulty,
): Task<number | undefined> {
  for (let tried = 0; tried < MAX_CANDIDATES; tried++) {
    number = dealAfter(number);
    if (yield* qualifies(deal(rules, number), difficulty)) return number;
    yield;
  }
  return undefined;
}

function* rate(position: Position): Task<Difficulty | 'unwinnable' | 'unknown'> {
  const verdict = yield* decide(position, meterFor(FULL_BUDGET));
  return verdict === 'winnable' ? yield* grade(position) : verdict;
}

/**
 * The grade of a deal that is proven winnable, or else the solver's verdict: the same on every
 * device and in every release. Throws a `RangeError` for a number that is not a deal.
 */
export const rateDeal = (rules: Rules, number: number): Difficulty | 'unwinnable' | 'unknown' =>
  run(rate(deal(rules, number)));

export interface ChosenDeal {
  deal: number;
  /** Whether it is known to be winnable. */
  proven: boolean;
  difficulty: Difficulty | null;
}

function* choose(
  rules: Rules,
  difficulty: Difficulty | null,
  random: () => number,
): Task<ChosenDeal> {
  const start = randomDeal(random);
  const graded = difficulty && (yield* nextGraded(rules, start, difficulty));
  if (graded) return { deal: graded, proven: true, difficulty };
  const winnable = yield* nextWinnable(rules, start, quickBudget(rules));
  return { deal: winnable ?? start, proven: winnable !== undefined, difficulty: null };
}

/**
 * A random winnable deal of a grade, or of any if that is `null`. Where the rules leave none in
 * reach it settles for an ungraded deal, and then for an unproven one.
 */
export const chooseDeal = (
  rules: Rules,
  options: { difficulty: Difficulty | null; random: () => number; signal?: AbortSignal },
): Promise<ChosenDeal> =>
  runSliced(choose(rules, options.difficulty, options.random), options.signal);

interface DailyOptions {
  /**
   * Without one, or with `any`, the deal is winnable and ungraded. With `week` it is easy from
   * Monday to Wednesday, medium from Thursday to Saturday, and hard on Sunday.
   */
  difficulty?: Difficulty | 'week' | 'any' | null;
}

/** The day that a caller meant. Throws a `RangeError` if it is none. */
export function readDay(date: unknown): string {
  const day = readDate(date);
  if (!day) throw new RangeError(`A date is a day such as 2027-01-15, not ${quote(date)}.`);
  return day;
}

/** The grade that a caller meant, or `null` for any. Throws a `RangeError` for another word. */
export function readDifficulty(value: unknown): Difficulty | 'week' | null {
  const word = readKeyword([...DIFFICULTIES, 'week', 'any'], value ?? 'any');
  if (!word) {
    throw new RangeError(`A difficulty is easy, medium, hard, week or any, not ${quote(value)}.`);
  }
  return word === 'any' ? null : word;
}

/** The number that a day's search starts from. The multiplier sends neighbouring days far apart. */
export const dayStart = (day: string): number =>
  Math.imul(Number(day.replaceAll('-', '')), 0x9e3779b1) & MAX_DEAL;

function* findDaily(rules: Rules, date: string, options: DailyOptions): Task<number> {
  if (!isObject(options)) {
    throw new TypeError(`The options are such as { difficulty: 'easy' }, not ${quote(options)}.`);
  }
  const day = readDay(date);
  const difficulty = gradeOn(day, readDifficulty(options.difficulty));
  const start = dayStart(day);
  const { isDecidable } = dealingOf(rules);
  const number = difficulty
    ? yield* nextGraded(rules, start, difficulty)
    : yield* nextWinnable(rules, start, isDecidable ? FULL_BUDGET : quickBudget(rules));
  if (number) return number;
  throw new Error(`No ${difficulty ?? 'winnable'} deal was found for ${day} under these rules.`);
}

/**
 * The winnable deal for a day such as `2027-01-15`: the same on every device and in every release.
 * Throws a `RangeError` for a bad date or difficulty, and an `Error` if the house rules leave no
 * such deal in reach.
 */
export const dailyDeal = (rules: Rules, date: string, options: DailyOptions = {}): number =>
  run(findDaily(rules, date, options));

/** `dailyDeal`, in slices. */
export const dailyDealAsync = (
  rules: Rules,
  date: string,
  options: DailyOptions & { signal?: AbortSignal } = {},
): Promise<number> => runSliced(findDaily(rules, date, options), options.signal);
