import { gradeOn, type Difficulty } from '../rules/difficulty.js';
import { formatPosition } from '../rules/position-text.js';
import type { Position } from '../rules/position.js';
import {
  clearsRuns,
  withHouseRules,
  type CompletedRuns,
  type Rules,
  type StockDeal,
  type VariantId,
} from '../rules/variants.js';
import { rulesKey, type DealDescription } from '../storage/results.js';

/** The game that a page asks for. An absent value means the default. */
export interface Setup {
  readonly variant?: VariantId;
  /** A deal's number, a date, or `daily`. */
  readonly deal?: number | string;
  readonly stockDeal?: StockDeal;
  readonly completedRuns?: CompletedRuns;
  readonly startPosition?: Position;
  /** The grade of daily deals. */
  readonly difficulty?: Difficulty | 'week';
  /** Whose days the daily deals follow: an IANA name, or else the device's. */
  readonly timeZone?: string;
  /** Those that the player may turn to, if not all. */
  readonly variants?: readonly VariantId[];
}

export const rulesOf = (setup: Setup, variant = setup.variant): Rules =>
  withHouseRules(variant ?? 'scorpion', setup.stockDeal, setup.completedRuns);

export const hasRules = (game: DealDescription, rules: Rules): boolean =>
  rulesKey(game) === rulesKey({ ...rules, variant: rules.id });

export const offers = (setup: Setup, variant: VariantId): boolean =>
  variant === rulesOf(setup).id || (setup.variants?.includes(variant) ?? true);

/** The day whose deal a setup asks for, if it asks for one. */
export function dateOf({ deal, startPosition }: Setup, today: string): string | undefined {
  if (startPosition || typeof deal !== 'string') return undefined;
  return deal === 'daily' ? today : deal;
}

/** What a saved game remembers of the page that it was played on. It is part of the stored format. */
export function setupName(setup: Setup): string {
  const { id, stockDeal, completedRuns } = rulesOf(setup);
  const isDaily = !!dateOf(setup, 'daily');
  const cards = positionText(setup) ?? (isDaily ? 'daily' : setup.deal) ?? 'any';
  const grade = isDaily && setup.difficulty ? ` ${setup.difficulty}` : '';
  return `${id} ${stockDeal} ${completedRuns} ${cards}${grade}`;
}

function asksForCardsOf(setup: Setup, game: DealDescription, today: string): boolean {
  const date = dateOf(setup, today);
  if (setup.startPosition) return formatPosition(setup.startPosition) === game.startPosition;
  if (date)
    return game.date === date && game.difficulty === gradeOn(date, setup.difficulty ?? null);
  return setup.deal ? game.deal === setup.deal : !!game.deal && !game.date;
}

/** Whether the setup could have dealt this game. */
export const couldDeal = (setup: Setup, game: DealDescription, today: string): boolean =>
  hasRules(game, rulesOf(setup)) && asksForCardsOf(setup, game, today);

const positionText = ({ startPosition }: Setup) => startPosition && formatPosition(startPosition);

/** The parts in which two setups differ. */
export function differences(a: Setup, b: Setup): (keyof Setup)[] {
  const parts: (keyof Setup)[] = ['variant', 'deal', 'stockDeal', 'completedRuns'];
  if (dateOf(a, 'daily') && dateOf(b, 'daily')) parts.push('difficulty');
  if (a.deal === 'daily' && b.deal === 'daily') parts.push('timeZone');
  const changed = parts.filter((part) => a[part] !== b[part]);
  return positionText(a) === positionText(b) ? changed : [...changed, 'startPosition'];
}

/** Whether one part of a setup is already true of a game, as when a page mirrors `scorpion-start`. */
export function isTrueOf(
  setup: Setup,
  part: keyof Setup,
  game: DealDescription,
  today: string,
): boolean {
  const wanted = rulesOf(setup, game.variant);
  switch (part) {
    case 'variant':
      return rulesOf(setup).id === game.variant;
    case 'stockDeal':
      return wanted.stockDeal === game.stockDeal;
    case 'completedRuns':
      return clearsRuns(wanted) === clearsRuns({ ...wanted, completedRuns: game.completedRuns });
    default:
      if (setup.deal || setup.startPosition) return asksForCardsOf(setup, game, today);
      return part === 'deal' || !!game.deal;
  }
}
