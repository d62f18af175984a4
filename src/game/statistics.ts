import { isAmount, isObject } from '../rules/record.js';
import { VARIANT_IDS, type VariantId } from '../rules/variants.js';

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

export const blankStatistics = (): VariantStatistics => ({
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: null,
  fewestMoves: null,
});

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

/** A fresh copy with every variant in it. What is absent is blank; `reject` hears of the rest. */
export function readStatistics(input: unknown, reject: (path: string) => void): Statistics {
  const fieldsOf = (value: unknown, path: string, known: string[]) => {
    const fields = isObject(value) ? value : {};
    if (value != null && value !== fields) reject(path);
    for (const name in fields) if (!known.includes(name)) reject(`${path}.${name}`);
    return fields;
  };
  const all = fieldsOf(input, 'statistics', VARIANT_IDS);
  const entries = VARIANT_IDS.map((id) => {
    const statistics = blankStatistics();
    const names = Object.keys(statistics) as (keyof VariantStatistics)[];
    const fields = fieldsOf(all[id], `statistics.${id}`, names);
    for (const name of names) {
      const value = fields[name];
      if (isAmount(value)) statistics[name] = value;
      else if (value != null) reject(`statistics.${id}.${name}`);
    }
    return [id, statistics];
  });
  return Object.fromEntries(entries) as Statistics;
}
