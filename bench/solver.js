// Measures the solver, for docs/measurements.md.
//
//   node bench/solver.js                    everything
//   node bench/solver.js wasp yukon kpat    some variants, or the parts plain, kpat, fc-solve,
//                                           new-deals, slow-daily and daily
//   node bench/solver.js --sample=0.1       a tenth of the deals
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { deal, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { chooseDeal, dailyDeal, FULL_BUDGET } from '../dist/lib/solver/deals.js';
import { plainSearch } from '../test/solver/plain-search.js';
import { raceFreecellSolver } from './solver-freecell.js';
import { raceKpat } from './solver-kpat.js';
import {
  count,
  cpuMillis,
  duration,
  percent,
  percentile,
  printTable,
  solveDeals,
  sum,
  wilson,
} from './solver-measure.js';

const shareOf = (results, test) => results.filter(test).length / results.length;
const isDecided = ({ verdict }) => verdict !== 'unknown';
const isWin = ({ verdict }) => verdict === 'winnable';
const millisOf = (results) => results.map(({ millis }) => millis);

const LARGE = { deals: 100_000, maxMillis: Infinity };
const MEDIUM = { deals: 1000, maxMillis: 1000 };
const SMALL = { deals: 100, maxMillis: 1000 };
const PATIENT = { deals: 100, maxMillis: 5000 };
const SAMPLES = {
  scorpion: LARGE,
  'scorpion-ii': LARGE,
  wasp: MEDIUM,
  'three-blind-mice': MEDIUM,
  russian: MEDIUM,
  'scorpion-head': MEDIUM,
  'scorpion-tail': MEDIUM,
  yukon: MEDIUM,
  'curds-and-whey': MEDIUM,
  'spider-1-suit': PATIENT,
  'spider-2-suits': PATIENT,
  spider: PATIENT,
};

const { values, positionals } = parseArgs({
  options: { sample: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const sampled = (deals) => Math.ceil(deals * values.sample);

function measureVariants(ids) {
  const speeds = [];
  const shares = [];
  for (const id of ids) {
    const { name, decks } = variants[id];
    const { deals, maxMillis } = SAMPLES[id] ?? SMALL;
    console.error(`${name}…`);
    const results = solveDeals(variants[id], sampled(deals), maxMillis);
    const millis = millisOf(results);
    const worst = percentile(millis, 1);
    const slow = results.filter((result) => result.millis > 1000 && maxMillis === Infinity);
    for (const result of slow) console.error(`  deal ${result.number}: ${duration(result.millis)}`);
    const lines = results.filter(isWin).map(({ length }) => length);
    speeds.push({
      Game: name,
      Deals: count(results.length),
      Limit: maxMillis === Infinity ? 'none' : duration(maxMillis),
      Decided: percent(shareOf(results, isDecided)),
      Median: duration(percentile(millis, 0.5)),
      '99th percentile': duration(percentile(millis, 0.99)),
      Worst: duration(worst),
      'Median line': percentile(lines, 0.5),
      'Longest line': percentile(lines, 1),
    });
    if (decks === 1) continue;
    const lost = results.filter(({ verdict }) => verdict === 'unwinnable').length;
    const [least] = wilson(lines.length, results.length);
    const [, most] = wilson(results.length - lost, results.length);
    shares.push({
      Game: name,
      Deals: count(results.length),
      Won: lines.length,
      Lost: lost,
      Undecided: results.length - lines.length - lost,
      'Winnable, 95% interval': `${percent(least)} to ${percent(most)}`,
    });
  }
  printTable('Speed', speeds);
  printTable('Winnable deals, with several decks', shares);
}

/** Plain search is cut off, so its time, and the ratio, are lower bounds. */
function racePlainSearch() {
  const cutOff = 30_000;
  const rows = ['scorpion', 'scorpion-ii'].map((id) => {
    const results = solveDeals(variants[id], sampled(100), Infinity);
    const started = performance.now();
    const verdicts = results.map(({ number }) => plainSearch(deal(variants[id], number), cutOff));
    const plainMillis = performance.now() - started;
    if (verdicts.some((verdict, index) => ![results[index].verdict, 'unknown'].includes(verdict))) {
      throw new Error(`Plain search disagrees with the solver on ${id}.`);
    }
    return {
      Game: variants[id].name,
      Deals: results.length,
      Solver: duration(sum(millisOf(results))),
      'Plain search': duration(plainMillis),
      [`Cut off at ${count(cutOff)} positions`]: verdicts.filter((verdict) => verdict === 'unknown')
        .length,
      Ratio: count(Math.round(plainMillis / sum(millisOf(results)))),
    };
  });
  printTable('Against plain search', rows);
}

async function timeNewDeals() {
  const rows = [];
  for (const rules of Object.values(variants)) {
    const millis = [];
    while (millis.length < sampled(100)) {
      const started = performance.now();
      const { proven } = await chooseDeal(rules, { difficulty: null, random: Math.random });
      millis.push(proven ? performance.now() - started : Infinity);
    }
    rows.push({
      Game: rules.name,
      Median: duration(percentile(millis, 0.5)),
      '95th percentile': duration(percentile(millis, 0.95)),
    });
  }
  printTable('New winnable deals', rows);
}

/** One of the slowest daily deals that is known. */
function timeSlowDaily() {
  const started = cpuMillis();
  const number = dailyDeal(variants.spider, '2027-11-28', { difficulty: 'week' });
  const row = { Deal: number, Time: duration(cpuMillis() - started) };
  printTable('Spider’s daily deal for 2027-11-28, by the week', [row]);
}

/** Checks that no daily deal skips a deal that the solver merely failed to decide. */
function checkDailyDeals() {
  const rows = ['scorpion', 'scorpion-ii'].map((id) => {
    const dates = Array.from({ length: sampled(7305) }, (_, day) =>
      new Date(Date.UTC(2026, 0, 1 + day)).toJSON().slice(0, 10),
    );
    let undecided = 0;
    for (const date of dates) {
      const start = Number((BigInt(date.replaceAll('-', '')) * 2654435761n) % 2n ** 31n);
      for (let number = dailyDeal(variants[id], date) - 1; number > start; number--) {
        const { verdict } = solve(deal(variants[id], number), { maxPositions: FULL_BUDGET });
        if (verdict !== 'unwinnable') undecided++;
      }
    }
    return {
      Game: variants[id].name,
      Days: `${dates[0]} to ${dates.at(-1)}`,
      'Deals skipped without proof': undecided,
    };
  });
  printTable('Daily deals', rows);
}

const PARTS = {
  plain: racePlainSearch,
  kpat: () => raceKpat(sampled(100)),
  'fc-solve': () => raceFreecellSolver(sampled(32_000)),
  'new-deals': timeNewDeals,
  'slow-daily': timeSlowDaily,
  daily: checkDailyDeals,
};
const names = [...Object.keys(variants), ...Object.keys(PARTS)];
const wanted = positionals.length ? positionals : names;
if (!wanted.every((name) => names.includes(name)) || !(values.sample > 0)) {
  console.error(`Usage: node bench/solver.js [--sample=0.1] [${names.join('|')}]…`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
measureVariants(wanted.filter((name) => name in variants));
for (const name of wanted) await PARTS[name]?.();
console.log(`\nLoad average over the last five minutes: ${loadavg()[1].toFixed(1)}`);
