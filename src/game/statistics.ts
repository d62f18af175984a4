import { isAmount, isObject } from '../rules/record.js';
import { quote } from '../rules/typed-text.js';
import { VARIANT_IDS, variants, type VariantId } from '../rules/variants.js';

export interface VariantStatistics {
  played: number;
  won: number;
  /** Wins in a row. Leaving a started game for a new one ends it. */
  streak: number;
  bestStreak: number;
  bestSeconds: number | null;
  fewestMoves: number | null;
}

export type Statistics = Record<VariantId, VariantStatistics>;

const BLANK: VariantStatistics = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: null,
  fewestMoves: null,
};

export function extendStreak(statistics: VariantStatistics, wins: number): void {
  statistics.streak += wins;
  statistics.bestStreak = Math.max(statistics.bestStreak, statistics.streak);
}

export function countWin(statistics: VariantStatistics, seconds: number, moves: number): void {
  statistics.played = Math.max(statistics.played, ++statistics.won);
  statistics.bestSeconds = Math.min(statistics.bestSeconds ?? seconds, seconds);
  statistics.fewestMoves = Math.min(statistics.fewestMoves ?? moves, moves);
  extendStreak(statistics, 1);
}

/** The fields of `input` that `fit`. `reject` hears the name of any other. */
export function fittingFields(
  input: unknown,
  fit: (name: string, value: unknown) => boolean,
  reject: (name: string) => boolean,
): Record<string, unknown> {
  const entries =
    isObject(input) || (input != null && reject(quote(input))) ? Object.entries(input!) : [];
  return Object.fromEntries(entries.filter(([name, value]) => fit(name, value) || reject(name)));
}

/** A fresh copy with every variant in it. What is absent is blank; `reject` hears of the rest. */
export function readStatistics(input: unknown, reject: (path: string) => boolean): Statistics {
  const all = fittingFields(input, (id) => Object.hasOwn(variants, id), reject);
  const fit = (name: string, value: unknown) =>
    Object.hasOwn(BLANK, name) &&
    (isAmount(value) || value === BLANK[name as keyof VariantStatistics]);
  return Object.fromEntries(
    VARIANT_IDS.map((id) => [
      id,
      { ...BLANK, ...fittingFields(all[id], fit, (name) => reject(`${id}.${name}`)) },
    ]),
  ) as Statistics;
}
