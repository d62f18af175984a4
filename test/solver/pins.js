// Servers and stored results rely on these answers, in every release. If a test of them fails, undo
// the change that caused it: never the pinned value. A better search goes beside the frozen one.
import { readFileSync } from 'node:fs';
import { deal, variants } from 'scorpion-solitaire/rules';
import { search } from '../../dist/lib/solver/engines.js';
import { meterFor, run } from '../../dist/lib/solver/tasks.js';

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

/** A row under house rules has only the first dates. */
export const daily = read('pinned-daily-deals.json');
/** The positions that the search looks at, from deal 1 on. */
export const counts = read('pinned-search.json');
export const grades = read('pinned-grades.json');

/** Longer searches are left to the full tests. */
export const QUICK_SEARCH = 1500;

export const nameOf = (variant, houseRules) => [variant, ...Object.values(houseRules)].join(', ');

export const countFor = (variant, number) =>
  run(search(deal(variants[variant], number), meterFor(40_000))).positions;
