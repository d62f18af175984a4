import { deal } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { wins } from '../test/solver/plain-search.js';

/** Solves deals 1 to `deals` and replays every win. An answer that comes late counts as none. */
export function solveDeals(rules, deals, maxMillis) {
  return Array.from({ length: deals }, (_, index) => {
    const number = index + 1;
    const position = deal(rules, number);
    const started = performance.now();
    const { verdict, moves } = solve(position, { maxMillis });
    const millis = performance.now() - started;
    if (moves && !wins(position, moves)) throw new Error(`${rules.name} ${number} is not won.`);
    return {
      number,
      millis,
      verdict: millis > maxMillis ? 'unknown' : verdict,
      length: moves?.length,
    };
  });
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The least value that this share of the numbers do not exceed. */
export const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];

/** Wilson's 95% confidence interval for a share. */
export function wilson(hits, trials) {
  const z = 1.96;
  const centre = hits + z ** 2 / 2;
  const spread = z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4);
  return [centre - spread, centre + spread].map((bound) => Math.max(0, bound / (trials + z ** 2)));
}

export const count = (number) => number.toLocaleString('en');

export const percent = (share) => `${+(100 * share).toFixed(share > 0.9995 ? 3 : 1)}%`;

export const duration = (millis) =>
  millis < 999.5
    ? `${+millis.toPrecision(millis < 10 ? 2 : 3)} ms`
    : `${+(millis / 1000).toPrecision(3)} s`;

/** Prints rows of like objects as a Markdown table. */
export function printTable(title, rows) {
  if (!rows.length) return;
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** The processor time that this process has used, which other work on the machine hardly changes. */
export function cpuMillis() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Gives the result of some work, and adds its processor time to `millis`. */
export async function timed(millis, work) {
  const started = cpuMillis();
  const result = await work();
  millis.push(cpuMillis() - started);
  return result;
}
