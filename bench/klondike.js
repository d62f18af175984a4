// Measures Klondike's engine, for docs/measurements.md. Times are the processor's.
//
//   node bench/klondike.js                       everything
//   node bench/klondike.js fair search           some of the parts at the end of this file
//   node bench/klondike.js --deals=100 search    this many deals of each game
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deal, isWon, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { chooseDeal } from '../dist/lib/solver/deals.js';
import {
  advice,
  countDetours,
  countPasses,
  fairHints,
  followHints,
  winningHints,
} from '../test/solver/klondike-hints.js';
import { wins } from '../test/solver/plain-search.js';
import { seededRandom } from '../test/solver/positions.js';
import {
  count,
  duration,
  percent,
  percentile,
  printTable,
  sum,
  timed,
  wilson,
} from './solver-measure.js';

const GAMES = [variants.klondike, variants['klondike-3']];
const SECOND = 1000;

/** Deals from 1 on. The engine was tuned on deals above 5,000,000. */
const firstDeals = (rules, length) => Array.from({ length }, (_, index) => deal(rules, index + 1));

function solveChecked(position, budget) {
  const solution = solve(position, budget);
  if (solution.moves && !wins(position, solution.moves)) throw new Error('A line does not win.');
  return solution;
}

function reference(rules) {
  const file = new URL('../test/reference/klondike-verdicts.json', import.meta.url);
  const { verdicts, states } = JSON.parse(readFileSync(file))[rules.id];
  const results = firstDeals(rules, verdicts.length).map((position, index) => ({
    ...solveChecked(position),
    expected: verdicts[index] === 'W' ? 'winnable' : 'unwinnable',
    theirs: states[index],
  }));
  const won = results.filter(({ expected }) => expected === 'winnable');
  const decided = results.filter(({ verdict }) => verdict !== 'unknown');
  return {
    Decided: `${decided.length} of ${results.length}`,
    Disagree: decided.filter(({ verdict, expected }) => verdict !== expected).length,
    'Wins found': `${won.filter(({ moves }) => moves).length} of ${won.length}`,
    'Their positions': count(sum(won.map(({ positions }) => positions))),
    "lonelybot's": count(sum(won.map(({ theirs }) => theirs))),
  };
}

async function search(rules, deals = 1000) {
  const millis = [];
  const found = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const position of firstDeals(rules, deals)) {
    const { verdict } = await timed(millis, () => solveChecked(position, { maxPositions: 2e6 }));
    found[millis.at(-1) > SECOND ? 'unknown' : verdict]++;
  }
  return {
    Deals: deals,
    'Decided in 1 s': percent(1 - found.unknown / deals),
    Winnable: percent(found.winnable / deals),
    Unwinnable: percent(found.unwinnable / deals),
    Median: duration(percentile(millis, 0.5)),
  };
}

async function playHints(starts, makeHints) {
  const millis = [];
  const games = [];
  for (const start of starts) {
    const ask = makeHints();
    const { hints, end } = await followHints(start, (...about) =>
      timed(millis, () => ask(...about)),
    );
    games.push({
      won: isWon(end),
      moves: hints.length,
      passes: countPasses(hints),
      detours: countDetours(hints),
    });
  }
  const won = games.filter(({ won }) => won);
  const median = (figure) =>
    percentile(
      won.map((game) => game[figure]),
      0.5,
    );
  const totalOf = (kind) => [kind, sum(games.map(({ detours }) => detours[kind]))];
  return {
    Deals: games.length,
    Won: percent(won.length / games.length),
    '95% interval': wilson(won.length, games.length).map(percent).join(' to '),
    'Median hint': duration(percentile(millis, 0.5)),
    '90%': duration(percentile(millis, 0.9)),
    '99%': duration(percentile(millis, 0.99)),
    'Moves of a win': median('moves'),
    'Its turn-backs': median('passes'),
    Hints: count(millis.length),
    ...Object.fromEntries(Object.keys(games[0].detours).map(totalOf)),
  };
}

const fair = (rules, deals = 400) => playHints(firstDeals(rules, deals), fairHints);

const advised = (rules, deals = 30) => playHints(firstDeals(rules, deals), advice);

async function hints(rules, deals = 100) {
  const random = seededRandom(1);
  const starts = [];
  while (starts.length < deals) {
    starts.push(deal(rules, (await chooseDeal(rules, { difficulty: null, random })).deal));
  }
  return playHints(starts, winningHints);
}

const PARTS = {
  reference: ['Against the reference', reference],
  search: ['Deciding deals', search],
  fair: ['Fair hints, followed with no Undo on any deal', fair],
  advise: ['`advise`, asked afresh at each move', advised],
  hints: ['Winning hints, followed on dealt games', hints],
};

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string' } },
  allowPositionals: true,
});
if (!positionals.every((name) => name in PARTS) || !((values.deals ?? 1) > 0)) {
  console.error(`Usage: node bench/klondike.js [--deals=400] ${Object.keys(PARTS).join('|')}…`);
  process.exit(2);
}
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  const [title, measure] = PARTS[name];
  const rows = [];
  for (const rules of GAMES) {
    rows.push({
      Game: rules.name,
      ...(await measure(rules, values.deals && Number(values.deals))),
    });
  }
  printTable(title, rows);
}
