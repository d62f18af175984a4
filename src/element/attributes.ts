import { readTimeZone } from '../game/days.js';
import { rulesOf, type Setup } from '../game/setup.js';
import { DEAL_RANGE } from '../rules/deal.js';
import { parsePosition } from '../rules/position-text.js';
import { isObject, messageOf, within } from '../rules/record.js';
import { quote, readDate, readDealNumber, readKeyword, readVariant } from '../rules/typed-text.js';
import { COMPLETED_RUNS, STOCK_DEALS, VARIANT_IDS, type VariantId } from '../rules/variants.js';
import type { ItemStorage } from '../storage/item-storage.js';
import {
  DECKS,
  DIFFICULTY_CHOICES,
  HINT_MODES,
  NEW_DEALS,
  SOUNDS,
  THEMES,
  type Settings,
} from '../storage/settings.js';
import type { Messages } from '../text/english.js';
import { ALL_CONTROLS, readControls, type Controls } from './controls.js';

const TOOLBARS = ['auto', 'top', 'bottom', 'none'] as const;
const MAX_LIST_LENGTH = 2000;

type Defaults = Pick<Settings, 'deck' | 'newDeals' | 'hintMode' | 'theme' | 'sound'>;

/** What the page asked for, once read. An absent value means the default. */
export interface Attributes extends Omit<Setup, 'difficulty'>, Partial<Defaults> {
  readonly difficulty?: Settings['difficulty'] | 'week';
  readonly variants?: readonly VariantId[];
  readonly controls?: Controls;
  readonly toolbar?: (typeof TOOLBARS)[number];
  readonly shareUrl?: string;
  readonly largePrint?: 'on' | 'off';
  readonly saving?: 'on' | 'off';
  readonly storageKey?: string;
  readonly storage?: ItemStorage;
  readonly messages?: Partial<Messages>;
}

type AttributeName = keyof Attributes;
export type RawAttributes = { readonly [Name in AttributeName]?: unknown };

interface Context {
  /** The values read so far. */
  readonly others: Attributes;
  /** Reports a fault in a value that can still be used. */
  readonly reject: (fault: string) => void;
}

type Reader<Value> = (raw: unknown, context: Context) => Value;

function unusable(raw: unknown, accepts: string): never {
  throw new RangeError(`${quote(raw)} is not ${accepts}.`);
}

const oneOf =
  <Keyword extends string>(keywords: readonly Keyword[]) =>
  (raw: unknown) =>
    readKeyword(keywords, textOf(raw)) ?? unusable(raw, `one of ${keywords.join(', ')}`);

/** What the value would be as an attribute, so a list of controls or a `URL` will do. */
const textOf = (raw: unknown) => String(raw).trim();

function readStorage(raw: unknown): ItemStorage {
  const methods = ['getItem', 'setItem', 'removeItem'];
  const fits = isObject(raw) && methods.every((name) => typeof raw[name] === 'function');
  return fits
    ? (raw as unknown as ItemStorage)
    : unusable(raw, `an object with ${methods.join(', ')}`);
}

function readMessages(raw: unknown): Partial<Messages> {
  const messages: unknown = typeof raw === 'string' ? JSON.parse(raw) : raw;
  return isObject(messages) ? messages : unusable(raw, 'an object of texts, or its JSON');
}

/** A word that is not a variant is reported, and the others apply. */
function readVariants(raw: unknown, { reject }: Context): VariantId[] {
  const text = textOf(raw);
  if (text.length > MAX_LIST_LENGTH)
    unusable(raw, `a list of at most ${MAX_LIST_LENGTH} characters`);
  const words = text.match(/[^\s,;]+/g) ?? [];
  const ids = words.flatMap((word) => readVariant(word) ?? []);
  if (!ids.length) unusable(raw, `a list of ${VARIANT_IDS.join(', ')}`);
  const unknown = words.filter((word) => !readVariant(word)).map((word) => quote(word));
  if (unknown.length) reject(`${unknown.join(', ')} is not one of ${VARIANT_IDS.join(', ')}.`);
  return [...new Set(ids)];
}

// In this order, because a position is read under the rules before it.
const READERS: { [Name in AttributeName]-?: Reader<Attributes[Name]> } = {
  variant: (raw) => readVariant(textOf(raw)) ?? oneOf(VARIANT_IDS)(raw),
  deal: (raw) =>
    readDealNumber(typeof raw === 'number' ? raw : textOf(raw)) ??
    readDate(textOf(raw)) ??
    readKeyword(['daily'], textOf(raw)) ??
    unusable(raw, `${DEAL_RANGE}, a date such as 2027-01-15, or daily`),
  stockDeal: oneOf(STOCK_DEALS),
  completedRuns: oneOf(COMPLETED_RUNS),
  startPosition: (raw, { others }) => parsePosition(rulesOf(setupOf(others)), String(raw)),
  difficulty: oneOf([...DIFFICULTY_CHOICES, 'week'] as const),
  timeZone: (raw) =>
    readTimeZone(textOf(raw)) ?? unusable(raw, 'a time zone such as Europe/London'),
  variants: readVariants,
  newDeals: oneOf(NEW_DEALS),
  hintMode: oneOf(HINT_MODES),
  deck: oneOf(DECKS),
  theme: oneOf(THEMES),
  sound: oneOf(SOUNDS),
  largePrint: oneOf(['on', 'off'] as const),
  toolbar: oneOf(TOOLBARS),
  controls: (raw, { reject }) => readControls(textOf(raw), reject),
  shareUrl: textOf,
  saving: oneOf(['on', 'off'] as const),
  storageKey: textOf,
  storage: readStorage,
  messages: readMessages,
};

const NAMES = Object.keys(READERS) as AttributeName[];
const RULES: AttributeName[] = ['variant', 'stockDeal', 'completedRuns'];
const SETUP: AttributeName[] = [...RULES, 'deal', 'startPosition'];

const attributeOf = (name: AttributeName) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function setupOf(attributes: Attributes): Setup {
  const { variant, deal, stockDeal, completedRuns, startPosition } = attributes;
  const { difficulty, timeZone, variants } = attributes;
  const grade = difficulty === 'any' ? undefined : difficulty;
  return {
    variant,
    deal,
    stockDeal,
    completedRuns,
    startPosition,
    difficulty: grade,
    timeZone,
    variants,
  };
}

export const controlsOf = ({ controls }: Attributes): Controls => controls ?? ALL_CONTROLS;

/** Reads one value. Throws an error that names the attribute and what it accepts. */
export function readAttribute<Name extends AttributeName>(
  name: Name,
  raw: unknown,
  context: Context = { others: {}, reject: () => {} },
): Attributes[Name] {
  if (raw == null || (typeof raw === 'string' && !raw.trim())) return undefined;
  return within(attributeOf(name), () => READERS[name](raw, context) as Attributes[Name]);
}

/** Reads an element's properties as they change, and reports those that cannot be used. */
export class AttributeReader {
  /** The last usable value of each. */
  values: Attributes = {};
  /** The latest change to the setup included a value that cannot be used. */
  setupIsSpoilt = false;
  readonly #report: (message: string) => void;

  constructor(report: (message: string) => void) {
    this.#report = report;
  }

  read(raw: RawAttributes, properties: ReadonlySet<PropertyKey>): void {
    const changed = NAMES.filter((name) => properties.has(name));
    const rulesChanged = changed.some((name) => RULES.includes(name));
    if (changed.some((name) => SETUP.includes(name))) this.setupIsSpoilt = false;
    for (const name of NAMES) {
      if (changed.includes(name) || (rulesChanged && name === 'startPosition')) {
        this.#read(name, raw[name]);
      }
    }
  }

  #read(name: AttributeName, raw: unknown): void {
    const reject = (fault: string) => this.#report(`${attributeOf(name)}: ${fault}`);
    try {
      const value = readAttribute(name, raw, { others: this.values, reject });
      this.values = { ...this.values, [name]: value };
    } catch (error) {
      // A position that was read under other rules must not outlive them.
      if (name === 'startPosition') this.values = { ...this.values, startPosition: undefined };
      this.setupIsSpoilt ||= SETUP.includes(name);
      this.#report(messageOf(error));
    }
  }
}
