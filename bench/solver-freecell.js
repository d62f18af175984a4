import { spawnSync } from 'node:child_process';
import { deal, variants } from 'scorpion-solitaire/rules';
import { formatPile } from '../dist/lib/rules/position-text.js';
import { pilesOf } from '../dist/lib/rules/position.js';
import { count, duration, percentile, printTable, solveDeals } from './solver-measure.js';

const PRESET = ['-l', 'lg'];
/** Freecell Solver prints its moves for one deal a run, so they are counted on the first few. */
const MAX_COUNTED = 1000;

const runTool = (command, words, input) =>
  spawnSync(command, words.map(String), { input, encoding: 'utf8', maxBuffer: 2 ** 26 });

/** The moves of Freecell Solver's win that go to no foundation. Its notation ends those in `h`. */
function theirLength(number) {
  const board = pilesOf(deal(variants.freecell, number), 'column').map(formatPile);
  const { stdout } = runTool('fc-solve', [...PRESET, '-m', '-snx', '-'], `${board.join('\n')}\n`);
  return stdout.match(/\b[1-8a-d][1-8a-d](v\w+)?\b(?= )/g).length;
}

function runTheirs(deals) {
  const words = [1, deals, 1, ...PRESET];
  const { stdout, error, status } = runTool('freecell-solver-range-parallel-solve', words);
  if (error?.code === 'ENOENT') return undefined;
  const times = [...stdout.matchAll(/^(?:Started|Reached Board No. \d+) at ([\d.]+)/gm)];
  if (times.length !== deals + 1) throw new Error(`Freecell Solver ended with status ${status}.`);
  const verdictOf = new Map(
    [...stdout.matchAll(/^(Unsolved|Intractable) Board No. (\d+)/gm)].map(([, word, number]) => [
      Number(number),
      word === 'Unsolved' ? 'unwinnable' : 'unknown',
    ]),
  );
  return times.slice(1).map(([, time], index) => {
    const number = index + 1;
    const verdict = verdictOf.get(number) ?? 'winnable';
    const isCounted = verdict === 'winnable' && number <= MAX_COUNTED;
    const millis = 1000 * (time - times[index][1]);
    return { number, verdict, millis, moves: isCounted ? theirLength(number) : undefined };
  });
}

function summary(solver, results) {
  const those = (wanted) => results.filter(({ verdict }) => verdict === wanted);
  const millis = results.map((result) => result.millis);
  const lost = those('unwinnable').map(({ number }) => number);
  const lengths = results.flatMap(({ moves }) => moves ?? []);
  return {
    Solver: solver,
    Won: count(those('winnable').length),
    Lost: lost.join(', ') || 'none',
    Undecided: those('unknown').length,
    Median: duration(percentile(millis, 0.5)),
    Slowest: duration(percentile(millis, 1)),
    'Median moves besides those to foundations': percentile(lengths, 0.5),
  };
}

/** Both programs solve Microsoft's first deals. */
export function raceFreecellSolver(deals) {
  const ours = solveDeals(variants.freecell, deals, Infinity);
  const withMoves = ours.map((result) => ({
    ...result,
    moves: result.length && result.length - 52,
  }));
  const theirs = runTheirs(deals);
  const rows = [summary('this one', withMoves)];
  if (theirs) rows.push(summary('Freecell Solver', theirs));
  printTable(`FreeCell's deals 1 to ${count(deals)}`, rows);
  if (!theirs) console.log('\nFreecell Solver is not on the PATH, so there is no race against it.');
}
