import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.js';
import type { GameRecord } from '../rules/record.js';
import {
  clearsRuns,
  COMPLETED_RUNS,
  STOCK_DEALS,
  VARIANT_IDS,
  variants,
  withHouseRules,
  type CompletedRuns,
  type StockDeal,
  type VariantId,
} from '../rules/variants.js';

/**
 * If a game has several, the first of these stands. `shown`: Show solution played.
 * `dropped`: an earlier release let the game go, to make room.
 */
export const OUTCOMES = ['won', 'shown', 'given-up', 'dropped'] as const;

/** Which cards a game began with, and under which rules. */
export interface DealDescription {
  readonly variant: VariantId;
  readonly deal: number | null;
  readonly startPosition: string | null;
  readonly stockDeal: StockDeal;
  readonly completedRuns: CompletedRuns;
  readonly date: string | null;
  readonly difficulty: Difficulty | null;
}

/** How one game ended. */
export interface Result extends DealDescription {
  /** The game's. */
  readonly id: string;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly assisted: boolean;
  readonly moveCount: number;
  /** `null` in a game that has none, and in a result of an earlier release. */
  readonly score: number | null;
  readonly seconds: number;
  readonly undos: number;
  readonly hints: number;
  /** Milliseconds since 1970, by the device's clock. */
  readonly endedAt: number;
  /** Minutes that the player's clock was ahead of UTC. */
  readonly zone: number;
  /** The stamp that orders it among the others. */
  readonly at: number;
  /** It came from a record that had been counted as played already. */
  readonly countedElsewhere: boolean;
}

/** A game that is given up and later won has a result for each, so erasing one leaves the other. */
export const resultKey = ({ id, outcome }: Pick<Result, 'id' | 'outcome'>): string =>
  `${id} ${outcome}`;

/** Whether the game was played out. Any other ending is taken back by playing on. */
export const isFinal = ({ outcome }: Result): boolean => outcome === 'won' || outcome === 'shown';

/** The same ending, as two devices saw it: the first win stands, or else the latest. */
export function mergeResults(a: Result, b: Result): Result {
  const order = a.at - b.at || a.endedAt - b.endedAt;
  return (isFinal(a) ? order : -order) <= 0 ? a : b;
}

export function describeRecord(record: GameRecord): DealDescription {
  const { variant } = record;
  return {
    variant,
    deal: record.deal ?? null,
    startPosition: record.startPosition ?? null,
    stockDeal: record.stockDeal ?? variants[variant]?.stockDeal,
    completedRuns: record.completedRuns ?? variants[variant]?.completedRuns,
    date: record.date ?? null,
    difficulty: record.difficulty ?? null,
  };
}

/** Whether this release has the deal's variant, house rules and grade. */
export const isKnownDeal = (deal: DealDescription): boolean =>
  VARIANT_IDS.includes(deal.variant) &&
  STOCK_DEALS.includes(deal.stockDeal) &&
  COMPLETED_RUNS.includes(deal.completedRuns) &&
  (!deal.difficulty || DIFFICULTIES.includes(deal.difficulty));

type RulesDescription = Pick<DealDescription, 'variant' | 'stockDeal' | 'completedRuns'>;

/** The same for two games under the same rules. A house rule that the variant ignores is left out. */
export const rulesKey = ({ variant, stockDeal, completedRuns }: RulesDescription): string =>
  `${variant} ${stockDeal} ${clearsRuns(withHouseRules(variant, stockDeal, completedRuns))}`;

/** The same for two games of the same cards under the same rules. */
export const dealKey = (deal: DealDescription): string =>
  `${rulesKey(deal)} ${deal.deal ?? deal.startPosition}`;
