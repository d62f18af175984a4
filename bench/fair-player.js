// Measures the fair player and the review, for docs/measurements.md.
//
//   node bench/fair-player.js                  everything
//   node bench/fair-player.js wasp review      some variants, or the review
//   node bench/fair-player.js --deals=1000     this many winnable deals of each
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { deal, formatMove, isWon, legalMoves, play, variants } from 'scorpion-solitaire/rules';
import { advise, reviewGame, solve } from 'scorpion-solitaire/solver';
import { followAdvice } from '../test/solver/fair-play.js';
import { seeded } from '../test/solver/positions.js';
import { count, duration, percent, percentile, printTable, wilson } from './solver-measure.js';

const DEALS = {
  scorpion: 150,
  wasp: 150,
  yukon: 100,
  spider: 100,
  'spider-2-suits': 100,
  'spider-1-suit': 100,
  review: 100,
};
const OTHER_DEALS = 30;
const PROOF_BUDGET = 1e5;
const MAX_RANDOM_MOVES = 60;

/**
 * The first deals that are not proven lost. An undecided one stays in, which can only lower the
 * player's share. The weights were fitted on other deals.
 */
function winnableDeals(rules, wanted) {
  const numbers = [];
  for (let number = 1; numbers.length < wanted; number++) {
    const { verdict } = solve(deal(rules, number), { maxPositions: PROOF_BUDGET });
    if (verdict !== 'unwinnable') numbers.push(number);
  }
  return numbers;
}

/** Adds the processor time of each call to `millis`, so that other programs do not count. */
const timed =
  (work, millis) =>
  (...values) => {
    const started = process.cpuUsage();
    const result = work(...values);
    const { user, system } = process.cpuUsage(started);
    millis.push((user + system) / 1000);
    return result;
  };

const times = (millis) => ({
  Median: duration(percentile(millis, 0.5)),
  '95th percentile': duration(percentile(millis, 0.95)),
  Worst: duration(percentile(millis, 1)),
});

function measurePlayer(rules, deals) {
  const millis = [];
  const wins = winnableDeals(rules, deals).filter((number) =>
    isWon(followAdvice(deal(rules, number), timed(advise, millis)).end),
  ).length;
  return {
    Game: rules.name,
    'Winnable deals': count(deals),
    Won: count(wins),
    Share: percent(wins / deals),
    '95% interval': wilson(wins, deals).map(percent).join(' to '),
    ...times(millis),
  };
}

/** Reviews Scorpion games of random moves that deal last. */
function measureReview(deals) {
  const random = seeded(1);
  const millis = [];
  const causes = { mistake: 0, luck: 0 };
  for (const number of winnableDeals(variants.scorpion, deals)) {
    const moves = [];
    let position = deal(variants.scorpion, number);
    for (let legal; moves.length < MAX_RANDOM_MOVES && (legal = legalMoves(position)).length;) {
      const cardMoves = legal.filter((move) => formatMove(move) !== 'deal');
      const move = cardMoves[random(cardMoves.length)] ?? legal[0];
      moves.push(formatMove(move));
      position = play(position, move);
    }
    const record = { version: 1, variant: 'scorpion', deal: number, moves: moves.join(' ') };
    const spent = [];
    const { cause } = timed(reviewGame, spent)(record);
    if (cause in causes) {
      causes[cause]++;
      millis.push(...spent);
    }
  }
  return {
    'Lost games': millis.length,
    Mistake: causes.mistake,
    Luck: causes.luck,
    ...times(millis),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string' } },
});
const parts = positionals.length ? positionals : [...Object.keys(variants), 'review'];
const unknown = parts.find((part) => part !== 'review' && !Object.hasOwn(variants, part));
if (unknown) throw new RangeError(`${unknown} is neither a variant nor "review".`);
if (values.deals && !/^[1-9]\d*$/.test(values.deals))
  throw new RangeError('--deals is a whole number from 1.');
const dealsOf = (part) => Number(values.deals ?? DEALS[part] ?? OTHER_DEALS);

console.log(`Node ${process.version}, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
printTable(
  'The fair player',
  parts.filter((part) => part !== 'review').map((id) => measurePlayer(variants[id], dealsOf(id))),
);
if (parts.includes('review')) printTable('Scorpion reviews', [measureReview(dealsOf('review'))]);
