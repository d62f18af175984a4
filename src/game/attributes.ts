import { DEAL_RANGE } from '../rules/deal.js';
import { parsePosition } from '../rules/position-text.js';
import type { Position } from '../rules/position.js';
import { messageOf, within } from '../rules/record.js';
import {
  plain,
  quote,
  readDate,
  readDealNumber,
  readKeyword,
  readVariant,
} from '../rules/typed-text.js';
import {
  COMPLETED_RUNS,
  STOCK_DEALS,
  VARIANT_IDS,
  withHouseRules,
  type CompletedRuns,
  type Rules,
  type StockDeal,
  type VariantId,
} from '../rules/variants.js';
import { DECKS, NEW_DEALS, type Settings } from './saved-format.js';

// prettier-ignore
export const CONTROLS = [
  'new', 'restart', 'undo', 'redo', 'hint', 'variant', 'rules', 'stats', 'settings', 'status',
] as const;

export type Control = (typeof CONTROLS)[number];

/** A deal's number, a date, or `daily`. */
export type DealChoice = number | string;

/** What the page asked for, once read. An absent value means the default. */
export interface Attributes {
  variant?: VariantId;
  deal?: DealChoice;
  stockDeal?: StockDeal;
  completedRuns?: CompletedRuns;
  startPosition?: Position;
  newDeals?: Settings['newDeals'];
  deck?: Settings['deck'];
  controls?: Control[];
  storageKey?: string;
}

export type AttributeName = keyof Attributes;
export type RawAttributes = { readonly [Name in AttributeName]?: unknown };

export const SETUP: AttributeName[] = [
  'variant',
  'deal',
  'stockDeal',
  'completedRuns',
  'startPosition',
];

export const rulesOf = (attributes: Attributes, variant = attributes.variant): Rules =>
  withHouseRules(variant ?? 'scorpion', attributes.stockDeal, attributes.completedRuns);

function unusable(text: string, accepts: string): never {
  throw new RangeError(`${quote(text)} is not ${accepts}.`);
}

const oneOf =
  <Keyword extends string>(keywords: readonly Keyword[]) =>
  (text: string) =>
    readKeyword(keywords, text) ?? unusable(text, `one of ${keywords.join(', ')}`);

// In this order, because a position is read under the rules before it.
const READERS: {
  [Name in AttributeName]-?: (text: string, others: Attributes) => Attributes[Name];
} = {
  variant: (text) => readVariant(text) ?? oneOf(VARIANT_IDS)(text),
  deal: (text) =>
    readDealNumber(text) ??
    readDate(text) ??
    readKeyword(['daily'], text) ??
    unusable(text, `${DEAL_RANGE}, a date such as 2027-01-15, or daily`),
  stockDeal: oneOf(STOCK_DEALS),
  completedRuns: oneOf(COMPLETED_RUNS),
  startPosition: (text, others) => parsePosition(rulesOf(others), text),
  newDeals: oneOf(NEW_DEALS),
  deck: oneOf(DECKS),
  controls: (text) =>
    (plain(text).match(/[^\s,;]+/g) ?? [])
      .map(oneOf([...CONTROLS, 'none'] as const))
      .filter((control) => control !== 'none'),
  storageKey: (text) => text.trim(),
};

/** Reads one value. Throws an error that names the attribute and what it accepts. */
export function readAttribute<Name extends AttributeName>(
  name: Name,
  raw: unknown,
  others: Attributes = {},
): Attributes[Name] {
  const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
  return within(attribute, () => {
    const text = String(raw ?? '');
    return (text.trim() ? READERS[name](text, others) : undefined) as Attributes[Name];
  });
}

/** Follows an element's properties, reading each value, and reporting a bad one, just once. */
export class AttributeReader {
  /** The last usable value of each. */
  readonly values: Attributes = {};
  readonly #seen: Partial<Record<AttributeName, unknown>> = {};

  /** Gives the names whose raw values changed, and those of them that cannot be used. */
  update(raw: RawAttributes, report: (message: string) => void) {
    const changed: AttributeName[] = [];
    const failed: AttributeName[] = [];
    for (const name of Object.keys(READERS) as AttributeName[]) {
      const differs = !Object.is(raw[name], this.#seen[name]);
      const rulesChanged = name === 'startPosition' && changed.some((other) => other !== 'deal');
      if (!differs && !rulesChanged) continue;
      this.#seen[name] = raw[name];
      if (differs) changed.push(name);
      try {
        Object.assign(this.values, { [name]: readAttribute(name, raw[name], this.values) });
      } catch (error) {
        // A position that was read under other rules must not outlive them.
        if (name === 'startPosition') this.values.startPosition = undefined;
        failed.push(name);
        report(messageOf(error));
      }
    }
    return { changed, failed };
  }
}
