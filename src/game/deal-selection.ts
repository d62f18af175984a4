import { deal } from '../rules/deal.js';
import { gradeOn, type Difficulty } from '../rules/difficulty.js';
import { parsePosition } from '../rules/position-text.js';
import type { Opening } from '../rules/record.js';
import { withHouseRules, type Rules } from '../rules/variants.js';
import { chooseDeal, dailyDealAsync, randomDeal } from '../solver/deals.js';
import { rulesKey, type DealDescription } from '../storage/results.js';
import { dateOf, rulesOf, type Setup } from './setup.js';

/** What a fresh deal should be: of a grade, winnable and ungraded, or anything at all. */
export type FreshDeal = Difficulty | 'any' | 'random';

/** Which cards a new game should have. */
export type DealRequest = { readonly kind: 'given'; readonly opening: Opening } | SearchRequest;

type SearchRequest =
  | { readonly kind: 'fresh'; readonly rules: Rules; readonly difficulty: Difficulty | null }
  | DailyRequest;

interface DailyRequest {
  readonly kind: 'daily';
  readonly rules: Rules;
  readonly date: string;
  readonly difficulty: Difficulty | null;
}

export interface SelectedDeal {
  readonly opening: Opening;
  /** A winnable deal was asked for, and the rules leave none in reach. */
  readonly unproven: boolean;
}

const numberedOpening = (rules: Rules, number: number): Opening => ({
  position: deal(rules, number),
  deal: number,
  date: null,
  difficulty: null,
});

/** The deal that a setup asks for. */
export function requestFor(
  setup: Setup,
  today: string,
  wanted: FreshDeal,
  random: () => number,
): DealRequest {
  const { startPosition: position, deal: choice, difficulty = null } = setup;
  const [rules, date] = [rulesOf(setup), dateOf(setup, today)];
  if (position) {
    return { kind: 'given', opening: { position, deal: null, date: null, difficulty: null } };
  }
  if (date) return { kind: 'daily', rules, date, difficulty: gradeOn(date, difficulty) };
  if (choice) return { kind: 'given', opening: numberedOpening(rules, Number(choice)) };
  if (wanted === 'random')
    return { kind: 'given', opening: numberedOpening(rules, randomDeal(random)) };
  return { kind: 'fresh', rules, difficulty: wanted === 'any' ? null : wanted };
}

/** The same cards as an earlier game had. */
export function requestAgain(game: DealDescription): DealRequest {
  const { deal: number, date, difficulty, startPosition } = game;
  const rules = withHouseRules(game.variant, game.stockDeal, game.completedRuns);
  const position = number ? deal(rules, number) : parsePosition(rules, startPosition!);
  return { kind: 'given', opening: { position, deal: number, date, difficulty } };
}

export const rulesRequested = (request: DealRequest): Rules =>
  request.kind === 'given' ? request.opening.position.rules : request.rules;

/** The same for two requests that are for the same daily deal. */
export const dailyKey = ({ rules, date, difficulty }: DailyRequest): string =>
  `${rulesKey({ ...rules, variant: rules.id })} ${date} ${difficulty}`;

export const dailyOpening = (
  { rules, date, difficulty }: DailyRequest,
  number: number,
): Opening => ({
  ...numberedOpening(rules, number),
  date,
  difficulty,
});

/** Searches for the deal in slices. What it gives after an abort is to be ignored. */
export async function selectDeal(
  request: SearchRequest,
  random: () => number,
  signal: AbortSignal,
): Promise<SelectedDeal> {
  const { rules } = request;
  try {
    if (request.kind === 'daily') {
      const { date, difficulty } = request;
      const number = await dailyDealAsync(rules, date, { difficulty, signal });
      return { opening: dailyOpening(request, number), unproven: false };
    }
    const found = await chooseDeal(rules, { difficulty: request.difficulty, random, signal });
    const opening = { ...numberedOpening(rules, found.deal), difficulty: found.difficulty };
    return { opening, unproven: !found.proven };
  } catch {
    // A day with no proven deal in reach still gets a game.
    return { opening: numberedOpening(rules, randomDeal(random)), unproven: true };
  }
}
