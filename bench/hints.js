// Measures the hints of the page, and its waits for help, for docs/measurements.md.
//
//   node bench/hints.js                 everything
//   node bench/hints.js yukon waits     the faults in some variants' hints, or the waits in Spider
//   node bench/hints.js --deals=100     this many games of each
import { parseArgs } from 'node:util';
import { deal, isWon, play, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { Board } from '../dist/lib/solver/columns/board.js';
import { chooseMove } from '../dist/lib/solver/columns/casual-player.js';
import { quickBudget } from '../dist/lib/solver/deals.js';
import { reviewAsync } from '../dist/lib/solver/review.js';
import { WinPlanner } from '../dist/lib/solver/win-planner.js';
import { faultsOf, followHints, HINT_KINDS } from '../test/solver/detours.js';
import { seeded } from '../test/solver/positions.js';
import { cpuMillis, duration, percentile, printTable, timed } from './solver-measure.js';

const GAMES = ['scorpion', 'yukon', 'freecell', 'simple-simon', 'spider-2-suits', 'spider'];
/** No weights were fitted on the deals from here on. */
const FIRST_DEAL = 2_000_001;

/** The first deals that the page could offer as new games. */
function* newGames(rules, count) {
  for (let number = FIRST_DEAL; count; number++) {
    const start = deal(rules, number);
    if (!solve(start, { maxPositions: quickBudget(rules) }).moves) continue;
    count--;
    yield start;
  }
}

async function countFaults(rules, games) {
  const row = { Game: rules.name, Games: games, Hints: 0 };
  const millis = [];
  for (const start of newGames(rules, games)) {
    const ask = HINT_KINDS.winning(new WinPlanner());
    const { steps, end } = await followHints(start, (...now) => timed(millis, () => ask(...now)));
    if (!isWon(end)) throw new Error(`The hints did not win a game of ${rules.name}.`);
    row.Hints += steps.length;
    for (const [fault, found] of Object.entries(faultsOf(steps))) {
      row[fault] = (row[fault] ?? 0) + found.length;
    }
  }
  return { ...row, 'Slowest hint': duration(percentile(millis, 1)) };
}

/** From 30 to 60 moves of the casual player, or as many as it has. */
function casualMoves(start, dice) {
  const board = new Board(start);
  const moves = [];
  for (let left = 30 + dice(31), previous = 0; left; left--) {
    const choice = chooseMove(board, dice, { previous, mayDetour: true });
    if (!choice) break;
    previous = choice.move;
    moves.push(...board.playOut([previous]));
  }
  return moves;
}

async function timeWaits(games) {
  const dice = seeded(1);
  const waits = { Hint: [], Rewind: [], Review: [], 'The review’s first finding': [] };
  const [hints, rewinds, reviews, firstFindings] = Object.values(waits);
  let exact = 0;
  for (const start of newGames(variants.spider, games)) {
    const moves = casualMoves(start, dice);
    const positions = [start];
    for (const move of moves) positions.push(play(positions.at(-1), move));
    await timed(hints, () => new WinPlanner().bestMove(positions.at(-1), positions));
    await timed(rewinds, () => new WinPlanner().lastWinnable(positions));
    const reports = [cpuMillis()];
    const report = () => reports.push(cpuMillis());
    if ((await timed(reviews, () => reviewAsync(start, moves, undefined, report))).exact) exact++;
    firstFindings.push(reports[1] - reports[0]);
  }
  const rows = Object.entries(waits).map(([help, millis]) => ({
    Help: help,
    Median: duration(percentile(millis, 0.5)),
    Slowest: duration(percentile(millis, 1)),
  }));
  printTable(`Spider after 30 to 60 casual moves: ${exact} of ${games} reviews are exact`, rows);
}

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '20' } },
  allowPositionals: true,
});
const names = [...Object.keys(variants), 'waits'];
const wanted = positionals.length ? positionals : [...GAMES, 'waits'];
if (!wanted.every((name) => names.includes(name)) || !/^[1-9]\d*$/.test(values.deals)) {
  console.error(`Usage: node bench/hints.js [--deals=20] [${names.join('|')}]…`);
  process.exit(2);
}

const rows = [];
for (const id of wanted.filter((name) => name in variants)) {
  rows.push(await countFaults(variants[id], Number(values.deals)));
}
printTable('Faults in winning hints', rows);
if (wanted.includes('waits')) await timeWaits(Number(values.deals));
