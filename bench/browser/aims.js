// Each aim takes `{ browser, open }` and gives rows of `[what, figure, the baseline's, aim, is met]`.
import { variants } from 'scorpion-solitaire/rules';
import { gzippedSize, LAZY_SCRIPT, ONE_FILE } from '../../scripts/build/sizes.js';
import { median, ms, traceTasks, wonGame } from './figures.js';
import { visitSlowly } from './slow-visit.js';
import { tapThroughGame } from './taps.js';

const MOVE_RATIO = 0.7;
const LAYOUT_SHIFT = 0.01;
const RESPONSE_MILLIS = 200;

/** Gathers samples from each build. They take turns, so that a busy spell slows them all. */
async function takeTurns(builds, rounds, sample) {
  const samples = builds.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, build] of builds.entries()) samples[index].push(await sample(build));
  }
  return samples.map((rounds) => rounds.flat());
}

const sizes = () =>
  [ONE_FILE, LAZY_SCRIPT].map((path) => [
    `\`${path}\`, gzipped`,
    `${gzippedSize(path).toLocaleString('en')} bytes`,
    '',
  ]);

async function load({ browser }) {
  const [baseline, lazy, oneFile] = await takeTurns(['baseline', 'lazy', 'today'], 7, (build) =>
    visitSlowly(browser, build),
  );
  const cards = (visits) => median(visits.map(({ millis }) => millis));
  const shiftRow = (script, visits) => {
    const worst = Math.max(...visits.map(({ shift }) => shift));
    const what = `Layout shift with ${script} in the head, worst`;
    return [what, worst.toFixed(4), '', `under ${LAYOUT_SHIFT}`, worst < LAYOUT_SHIFT];
  };
  return [
    [
      'First cards of a fresh deal at 1.6 Mbit/s and 150 ms, lazy script, median',
      ms(cards(lazy)),
      ms(cards(baseline)),
      'no slower',
      cards(lazy) <= cards(baseline),
    ],
    ['… the one file', ms(cards(oneFile)), ms(cards(baseline))],
    shiftRow('the lazy script', lazy),
    shiftRow('the one file', oneFile),
  ];
}

async function move({ open }) {
  const rows = [];
  for (const variant of ['scorpion', 'triple-scorpion']) {
    const { deal, moves } = wonGame(variant);
    const rounds = moves.length < 100 ? 2 : 1;
    const samples = await takeTurns(['baseline', 'today'], rounds, async (build) => {
      const { page, call } = await open({ variant, deal }, { build });
      return (await traceTasks(page, () => call('play', moves))).map(([first]) => first);
    });
    const [before, now] = samples.map(median);
    rows.push([
      `A move with its style and layout in ${variants[variant].name}, median`,
      `${ms(now)}, ratio ${(now / before).toFixed(2)}`,
      ms(before),
      `ratio ${MOVE_RATIO}`,
      now / before <= MOVE_RATIO,
    ]);
  }
  return rows;
}

async function taps({ open }) {
  const responses = await tapThroughGame(open);
  const [slowest] = responses.toSorted((a, b) => b.millis - a.millis);
  return [
    [
      `Slowest response (INP) to ${responses.length} taps at 4× throttling: ${slowest.what}`,
      ms(slowest.millis),
      '',
      `under ${RESPONSE_MILLIS} ms`,
      slowest.millis < RESPONSE_MILLIS,
    ],
    ['… the median tap', ms(median(responses.map(({ millis }) => millis))), ''],
  ];
}

export const AIMS = { sizes, load, move, taps };
