import { deal, MAX_DEAL } from '../rules/deal.js';
import { quote, readDate } from '../rules/typed-text.js';
import type { Rules } from '../rules/variants.js';
import { movesAreFinal } from './board.js';
import { search } from './search.js';
import { meterFor, run, runSliced, type Task } from './tasks.js';

// Budgets count positions and not time, so that every device comes to the same answer.

/** The most that the page spends on one position. */
export const FULL_BUDGET = 3e6;

/** Small, because trying another deal is quicker than persisting with a hard one. */
const quickBudget = (rules: Rules): number => 1e4 * rules.decks ** 2;

/** Stop looking for a winnable deal after this many budgets in all. */
const PATIENCE = 50;
/** What dealing counts as, in positions. */
const DEAL_COST = 50;

/** Any deal, winnable or not. */
export const randomDeal = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

/** The first deal after `number` that is won within the budget, or 0 if none is in reach. */
function* nextWinnable(rules: Rules, number: number, budget: number): Task<number> {
  for (let spent = 0; spent < PATIENCE * budget; yield) {
    number = (number % MAX_DEAL) + 1;
    const { verdict, positions } = yield* search(deal(rules, number), meterFor(budget));
    if (verdict === 'winnable') return number;
    spent += positions + DEAL_COST;
  }
  return 0;
}

/** A random deal that is proven winnable or, where the rules leave none in reach, any deal. */
export async function chooseWinnableDeal(
  rules: Rules,
  signal?: AbortSignal,
): Promise<{ deal: number; proven: boolean }> {
  const number = await runSliced(nextWinnable(rules, randomDeal(), quickBudget(rules)), signal);
  return { deal: number || randomDeal(), proven: number > 0 };
}

function* findDaily(rules: Rules, date: string): Task<number> {
  const day = readDate(date);
  if (!day) throw new RangeError(`A date is a day such as 2027-01-15, not ${quote(date)}.`);
  // A large odd multiplier sends neighbouring days far apart. Daily deals depend on it for good.
  const start = Math.imul(+day.replaceAll('-', ''), 0x9e3779b1) & MAX_DEAL;
  // These games are always decided, so no later change to the solver can change their daily deal.
  const isDecidable = movesAreFinal(rules) && !rules.cellCount;
  const number = yield* nextWinnable(rules, start, isDecidable ? FULL_BUDGET : quickBudget(rules));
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
