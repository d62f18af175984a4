import { isAmount, isObject } from '../rules/record.js';
import { quote } from '../rules/typed-text.js';
import { VARIANT_IDS, variants, type VariantId } from '../rules/variants.js';

export interface VariantStatistics {
  played: number;
  won: number;
  /** Wins in a row. Giving up a started game ends it. */
  streak: number;
  bestStreak: number;
  bestSeconds: number | null;
  fewestMoves: number | null;
  /** The highest score of a win. */
  bestScore: number | null;
}

export type Statistics = Record<VariantId, VariantStatistics>;

/** Figures with no log behind them. A variant that is absent is blank. */
export type Totals = Partial<Statistics>;

/** Totals that a page assigned, or that the first release kept in place of a log. */
export interface SavedTotals {
  readonly figures: Totals;
  /** The keys of the games, results and other totals that these count already. */
  readonly includes: readonly string[];
  readonly at: number;
}

/** The key of the totals that a page assigned. */
export const ASSIGNED = 'assigned';

export const BLANK: Readonly<VariantStatistics> = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: null,
  fewestMoves: null,
  bestScore: null,
};

/** The smaller of two bests, either of which may not be set yet. */
export const lower = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

/** The larger of two bests. Totals of an earlier release have no best score at all. */
export const higher = (a: number | null, b: number | null = null): number | null =>
  a === null || b === null ? (a ?? b) : Math.max(a, b);

const isFigureName = (name: string): name is keyof VariantStatistics => Object.hasOwn(BLANK, name);

function fieldsOf(input: unknown, path: string, reject: (fault: string) => void) {
  if (isObject(input)) return Object.entries(input);
  if (input != null) reject(`${path} must be an object, but is ${quote(input)}`);
  return [];
}

function readFigures(input: unknown, id: VariantId, reject: (fault: string) => void) {
  const figures = { ...BLANK };
  for (const [name, value] of fieldsOf(input, id, reject)) {
    const isTime = name === 'bestSeconds';
    if (!isFigureName(name)) reject(`${id}.${name.slice(0, 40)} is not a figure`);
    // Spider's score can fall below zero.
    else if (name === 'bestScore' && Number.isSafeInteger(value)) figures[name] = value as number;
    else if (isAmount(value) && (isTime || Number.isInteger(value))) figures[name] = value;
    else if (value !== BLANK[name] && value !== undefined) {
      const accepts = `${isTime ? 'a number' : 'a whole number'}${name === 'bestScore' ? '' : ' from 0 up'}`;
      reject(`${id}.${name} must be ${accepts}, but is ${quote(value)}`);
    }
  }
  return figures;
}

/** Keeps the figures that can be used. `reject` hears what is wrong with any other. */
export function readTotals(input: unknown, reject: (fault: string) => void): Totals {
  const totals: Totals = {};
  const given = new Map(fieldsOf(input, 'statistics', reject));
  for (const id of given.keys()) {
    if (!Object.hasOwn(variants, id)) reject(`${quote(id)} is not a variant`);
  }
  for (const id of VARIANT_IDS) {
    const figures = readFigures(given.get(id), id, reject);
    if (Object.values(figures).some(Boolean)) totals[id] = figures;
  }
  return totals;
}

/** Reads statistics that a page assigns. Throws a `TypeError` that names what cannot be true. */
export function readAssignedTotals(input: unknown): Totals {
  const refuse = (fault: string): never => {
    throw new TypeError(`statistics: ${fault}.`);
  };
  const totals = readTotals(input, refuse);
  for (const [id, figures] of Object.entries(totals)) {
    const given = (input as Record<string, Partial<VariantStatistics>>)[id];
    for (const [part, whole] of [
      ['won', 'played'],
      ['streak', 'won'],
      ['bestStreak', 'won'],
      ['streak', 'bestStreak'],
    ] as const) {
      if (given[whole] !== undefined && figures[part] > figures[whole]) {
        refuse(`${id}.${part} (${figures[part]}) is more than ${id}.${whole} (${figures[whole]})`);
      }
    }
  }
  return totals;
}
