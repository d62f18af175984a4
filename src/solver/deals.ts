import { deal, MAX_DEAL } from '../rules/deal.js';
import { quote, readDate } from '../rules/typed-text.js';
import type { Rules } from '../rules/variants.js';
import { search } from './search.js';
import { run, runSliced, type Task } from './tasks.js';

/** Any deal, winnable or not. */
export const randomDeal = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

/** The first deal from `number` on that is won within a fixed budget, or 0 if none is in reach. */
function* firstWinnable(rules: Rules, number: number): Task<number> {
  for (let spent = 0; spent < 1e7; number = (number % MAX_DEAL) + 1) {
    const { verdict, positions } = yield* search(deal(rules, number), 1e5 * rules.decks);
    if (verdict === 'winnable') return number;
    spent += positions + 100;
    yield;
  }
  return 0;
}

/** A random deal that is proven winnable or, where the rules leave none in reach, any deal. */
export async function chooseWinnableDeal(
  rules: Rules,
  signal?: AbortSignal,
): Promise<{ deal: number; proven: boolean }> {
  const number = await runSliced(firstWinnable(rules, randomDeal()), signal);
  return { deal: number || randomDeal(), proven: number > 0 };
}

function* findDaily(rules: Rules, date: string): Task<number> {
  const day = readDate(date);
  if (!day) throw new RangeError(`A date is a day such as 2027-01-15, not ${quote(date)}.`);
  // Multiplying by a large odd number sends neighbouring days far apart.
  const first = Math.imul(+day.replaceAll('-', ''), 0x9e3779b1) & MAX_DEAL;
  const number = yield* firstWinnable(rules, first);
  if (!number) throw new Error(`No winnable deal was found for ${day} under these rules.`);
  return number;
}

/**
 * The winnable deal for a day such as `2027-01-15`: the same on every device. Throws a `RangeError`
 * for a bad date, and an `Error` if the house rules leave no proven deal in reach.
 */
export const dailyDeal = (rules: Rules, date: string): number => run(findDaily(rules, date));

/** `dailyDeal`, in slices. */
export const dailyDealAsync = (rules: Rules, date: string, signal?: AbortSignal): Promise<number> =>
  runSliced(findDaily(rules, date), signal);
