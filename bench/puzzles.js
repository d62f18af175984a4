// Measures how long a day's puzzles take to make, and the spread of their pars and goals.
//
//   node bench/puzzles.js                 every variant
//   node bench/puzzles.js wasp spider     some variants
//   node bench/puzzles.js --days=365      this many days, from 1 January 2027
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { variants } from 'scorpion-solitaire/rules';
import { dailyPuzzles } from 'scorpion-solitaire/solver';
import { cpuMillis, duration, percent, percentile, printTable } from './solver-measure.js';

const { values, positionals } = parseArgs({
  options: { days: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const dates = Array.from({ length: Number(values.days) }, (_, index) =>
  new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10),
);

function span(numbers) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return least === most ? `${least}` : `${least}–${most}`;
}

function measure(id) {
  const rules = variants[id];
  if (!rules) throw new Error(`${id} is not a variant.`);
  const millis = [];
  const sets = dates.map((date) => {
    const started = cpuMillis();
    const puzzles = dailyPuzzles(rules, date);
    millis.push(cpuMillis() - started);
    return puzzles;
  });
  const all = sets.flat();
  const share = (wanted) => percent(all.filter(({ goal }) => goal === wanted).length / all.length);
  return {
    Game: rules.name,
    Median: duration(percentile(millis, 0.5)),
    Slowest: duration(Math.max(...millis)),
    Pars: [0, 1, 2].map((index) => span(sets.map((set) => set[index].par))).join(', '),
    'Turn a card': share('turn-card'),
    'Uncover a card': share('uncover-card'),
    'Empty a column': share('empty-column'),
  };
}

printTable(
  `A day's puzzles: processor time over ${dates.length} days, on ${cpus()[0].model}`,
  (positionals.length ? positionals : Object.keys(variants)).map(measure),
);
