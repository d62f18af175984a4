// Counts the winnable deals of the one-deck games, for docs/measurements.md.
//
//   node bench/winnable.js                   everything, on every core
//   node bench/winnable.js wasp yukon        some variants
//   node bench/winnable.js --workers=1       on one core
//   node bench/winnable.js --log=FILE        keeps each chunk of deals there, and resumes from it
//   node bench/winnable.js --log=FILE --report          the table so far, with no more solving
//   node bench/winnable.js --log=FILE --budget=1000000  tries the undecided deals again
//   node bench/winnable.js --sample=0.01     a hundredth of the deals
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { variants } from 'scorpion-solitaire/rules';
import { count, duration, printTable, sum, wilson } from './solver-measure.js';

/** The games whose deals are quick to decide get a million each, and a budget that decides them. */
const QUICK_GAMES = ['scorpion', 'scorpion-ii', 'three-blind-mice', 'russian'];
const QUICK_PLAN = { deals: 1_000_000, budget: 10_000_000 };
const CHUNKS = 100;

const { values, positionals } = parseArgs({
  options: {
    workers: { type: 'string', default: String(availableParallelism()) },
    budget: { type: 'string', default: '100000' },
    sample: { type: 'string', default: '1' },
    log: { type: 'string' },
    report: { type: 'boolean' },
  },
  allowPositionals: true,
});
const oneDeck = Object.keys(variants).filter((id) => variants[id].decks === 1);
const ids = positionals.length ? positionals : oneDeck;
const amounts = [values.workers, values.budget, values.sample];
if (!ids.every((id) => oneDeck.includes(id)) || !amounts.every((amount) => amount > 0)) {
  console.error(
    'Usage: node bench/winnable.js [--workers=1] [--budget=100000] [--sample=0.01] ' +
      `[--log=FILE] [--report] [${oneDeck.join('|')}]…`,
  );
  process.exit(2);
}

const planOf = (id) =>
  QUICK_GAMES.includes(id) ? QUICK_PLAN : { deals: 10_000, budget: Number(values.budget) };

/** The latest result of each chunk. */
const results = new Map();
const keyOf = ({ id, first }) => `${id} ${first}`;

function readLog() {
  if (!values.log || !existsSync(values.log)) return;
  for (const line of readFileSync(values.log, 'utf8').split('\n').filter(Boolean)) {
    const result = JSON.parse(line);
    results.set(keyOf(result), result);
  }
}

/** The chunks that are left. The games take turns, so a run that is cut short covers them all. */
function* jobs() {
  for (let chunk = 0; chunk < CHUNKS * Math.min(1, values.sample); chunk++) {
    for (const id of ids) {
      const { deals, budget } = planOf(id);
      const size = deals / CHUNKS;
      const first = chunk * size + 1;
      const earlier = results.get(keyOf({ id, first }));
      if (earlier?.budget >= budget) continue;
      const undecided = Array.from({ length: size }, (_, index) => first + index);
      yield { id, first, won: 0, lost: 0, millis: 0, undecided, ...earlier, budget };
    }
  }
}

async function work(queue) {
  const worker = new Worker(new URL('winnable-worker.js', import.meta.url));
  for (const job of queue) {
    worker.postMessage(job);
    const [result] = await once(worker, 'message');
    results.set(keyOf(result), result);
    if (values.log) appendFileSync(values.log, `${JSON.stringify(result)}\n`);
  }
  await worker.terminate();
}

function rowOf(id) {
  const chunks = [...results.values()].filter((result) => result.id === id);
  if (!chunks.length) return [];
  const won = sum(chunks.map((chunk) => chunk.won));
  const lost = sum(chunks.map((chunk) => chunk.lost));
  const undecided = sum(chunks.map((chunk) => chunk.undecided.length));
  const deals = won + lost + undecided;
  // An undecided deal counts as lost at the low end, and as won at the high end.
  const [least] = wilson(won, deals);
  const [, most] = wilson(won + undecided, deals);
  const percent = (share) => `${(100 * share).toFixed(2)}%`;
  return {
    Game: variants[id].name,
    Deals: count(deals),
    Budget: count(Math.min(...chunks.map((chunk) => chunk.budget))),
    Won: count(won),
    Lost: count(lost),
    Undecided: count(undecided),
    'Winnable, 95% interval': `${percent(least)} to ${percent(most)}`,
  };
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
readLog();
if (!values.report) {
  const queue = jobs();
  await Promise.all(Array.from({ length: values.workers }, () => work(queue)));
}
printTable('Winnable deals', ids.flatMap(rowOf));
const millis = sum([...results.values()].map((result) => result.millis));
console.log(`\nThe workers' time in all: ${duration(millis)}`);
