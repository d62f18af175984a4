// Measures the ease of a variant's quickly won deals. It prints the ease at some percentiles, and
// the share of each grade. A new variant's thresholds are near the 40th and the 80th.
//
//   node bench/thresholds.js --deals=500 wasp yukon
import { parseArgs } from 'node:util';
import { deal, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { quickBudget } from '../dist/lib/solver/deals.js';
import { engineFor } from '../dist/lib/solver/engines.js';
import { run } from '../dist/lib/solver/tasks.js';
import { percentile, printTable } from './solver-measure.js';

/** The other benchmarks and the tests use low numbers. */
const FIRST_DEAL = 1_000_001;
const PERCENTILES = [10, 20, 30, 40, 50, 60, 70, 80, 90];

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '500' } },
  allowPositionals: true,
});
if (!positionals.length || !positionals.every((id) => id in variants) || !(values.deals > 0)) {
  console.error(
    `Usage: node bench/thresholds.js [--deals=500] ${Object.keys(variants).join('|')}…`,
  );
  process.exit(2);
}

function measure(id) {
  const rules = variants[id];
  const engine = engineFor(rules);
  const eases = [];
  let tried = 0;
  while (eases.length < values.deals) {
    const position = deal(rules, FIRST_DEAL + tried++);
    const { moves } = solve(position, { maxPositions: quickBudget(rules) });
    if (moves) eases.push(run(engine.ease(position)));
  }
  const [medium, easy] = engine.dealing(rules).thresholds;
  const share = (least, limit) => {
    const count = eases.filter((ease) => ease >= least && ease < limit).length;
    return `${Math.round((100 * count) / eases.length)}%`;
  };
  return {
    Game: rules.name,
    Tried: tried,
    ...Object.fromEntries(PERCENTILES.map((at) => [`${at}%`, percentile(eases, at / 100)])),
    Hard: share(-Infinity, medium),
    Medium: share(medium, easy),
    Easy: share(easy, Infinity),
  };
}

printTable(`The ease of ${values.deals} quickly won deals`, positionals.map(measure));
