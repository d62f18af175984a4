import { spawnSync } from 'node:child_process';
import { variants } from 'scorpion-solitaire/rules';
import { duration, printTable, solveDeals, sum } from './solver-measure.js';

/** KPatience's number for the game, and a limit per deal close to the time at which it gives up. */
const GAMES = [
  ['yukon', 10, 1000],
  ['spider', 16, 300],
];

function runKpat(game, deals) {
  const { stdout, error, status } = spawnSync(
    'kpat',
    ['--solve', game, '--start', 1, '--end', deals].map(String),
    { encoding: 'utf8', env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } },
  );
  if (error?.code === 'ENOENT') return undefined;
  const results = [...stdout.matchAll(/^\d+ (won|lost|unknown) \((\d+) ms\)/gm)];
  if (results.length !== deals) throw new Error(`kpat ended early, with status ${status}.`);
  const verdicts = { won: 'winnable', lost: 'unwinnable', unknown: 'unknown' };
  return results.map(([, verdict, millis]) => ({ verdict: verdicts[verdict], millis: +millis }));
}

function summary(game, solver, results) {
  const tally = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
  return {
    Game: game,
    Solver: solver,
    Won: tally('winnable'),
    Lost: tally('unwinnable'),
    Undecided: tally('unknown'),
    Time: duration(sum(results.map(({ millis }) => millis))),
  };
}

/** Each program solves its own first deals, which need not be the same cards. */
export function raceKpat(deals) {
  const rows = [];
  for (const [id, game, maxMillis] of GAMES) {
    const theirs = runKpat(game, deals);
    if (!theirs) return console.log('\nkpat is not on the PATH, so there is no race against it.');
    const { name } = variants[id];
    rows.push(
      summary(name, 'KPatience', theirs),
      summary(
        name,
        `this one, ${duration(maxMillis)} a deal`,
        solveDeals(variants[id], deals, maxMillis),
      ),
    );
  }
  printTable('Against KPatience', rows);
}
