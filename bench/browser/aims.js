// Each aim takes `{ browser, open, folders, against }`, and gives rows of
// `[what, figure, the other commit's, aim, is met]`.
import { join } from 'node:path';
import { variants } from 'scorpion-solitaire/rules';
import { gzippedSize, LAZY_SCRIPT, ONE_FILE } from '../../scripts/build/sizes.js';
import { casualGame, median, ms, SLOWDOWN, traceTasks, wonGame } from './figures.js';
import { visitSlowly } from './slow-visit.js';
import { tapThroughGame } from './taps.js';

/** The share of a release's time that is aimed for. */
const RATIOS = { start: { a57ae5e: 0.75 }, move: { '2dcb9ac': 0.7 }, daily: { a57ae5e: 0.6 } };
const BUILDS = ['baseline', 'today'];
const LAYOUT_SHIFT = 0.01;
const RESPONSE_MILLIS = 200;

/** Gathers samples from each build. They take turns, so that a busy spell slows them all. */
async function takeTurns(builds, rounds, sample) {
  const samples = builds.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, build] of builds.entries()) samples[index].push(await sample(build, round));
  }
  return samples.map((rounds) => rounds.flat());
}

const sizes = () =>
  [ONE_FILE, LAZY_SCRIPT].map((path) => [
    `\`${path}\`, gzipped`,
    `${gzippedSize(path).toLocaleString('en')} bytes`,
    '',
  ]);

function compared(what, [before, now], ratio) {
  const figure = `${ms(now)}, ratio ${(now / before).toFixed(2)}`;
  return [what, figure, ms(before), ratio && `ratio ${ratio}`, now / before <= ratio];
}

async function load({ browser, folders, against }) {
  const builds = [folders.baseline, folders.today, join(folders.today, 'lazy')];
  const [baseline, oneFile, lazy] = await takeTurns(builds, 21, (folder, round) =>
    visitSlowly(browser, folder, round),
  );
  const medians = (name, ...all) => all.map((visits) => median(visits.map((visit) => visit[name])));
  const shiftRow = (script, visits) => {
    const worst = Math.max(...visits.map(({ shift }) => shift));
    const what = `Layout shift with ${script} in the head, worst`;
    return [what, worst.toFixed(4), '', `under ${LAYOUT_SHIFT}`, worst < LAYOUT_SHIFT];
  };
  return [
    compared(
      'From the script’s arrival to painted cards, median',
      medians('sinceScript', baseline, oneFile),
      RATIOS.start[against],
    ),
    compared('From the request to painted cards, median', medians('millis', baseline, oneFile)),
    ['… with the lazy script', ms(medians('millis', lazy)[0]), ''],
    shiftRow('the lazy script', lazy),
    shiftRow('the one file', oneFile),
  ];
}

async function move({ open, against }) {
  const rows = [];
  for (const variant of ['scorpion', 'triple-scorpion']) {
    const { deal, moves } = wonGame(variant);
    const rounds = moves.length < 100 ? 2 : 1;
    const samples = await takeTurns(BUILDS, rounds, async (build) => {
      const { page, call } = await open({ variant, deal }, { build });
      return (await traceTasks(page, () => call('play', moves))).map(([first]) => first);
    });
    const what = `A move with its style and layout in ${variants[variant].name}, median`;
    rows.push(compared(what, samples.map(median), RATIOS.move[against]));
  }
  return rows;
}

/** Spider's slowest searches, through the element. */
async function spider({ open, against }) {
  const daily = await takeTurns(BUILDS, 3, async (build) => {
    const { call } = await open({ deal: 1 }, { build });
    return call('time', 'newGame', { variant: 'spider', deal: '2027-11-28', difficulty: 'week' });
  });
  const games = Array.from({ length: 7 }, (_, index) =>
    casualGame('spider', 7001 + index, 30 + 5 * index),
  );
  const [reviews, hints] = [[], []];
  const { page, call } = await open({ deal: 1 });
  for (const record of games) reviews.push(await call('timeCommand', 'review', record));
  await page.emulateCPUThrottling(SLOWDOWN);
  for (const record of games) hints.push(await call('timeCommand', 'hint', record));
  return [
    compared(
      'Spider’s daily deal for 2027-11-28, `week`, median',
      daily.map(median),
      RATIOS.daily[against],
    ),
    [
      'Spider’s review after 30 to 60 casual moves, median',
      ms(median(reviews)),
      '',
      '4000 ms',
      median(reviews) <= 4000,
    ],
    ['A hint there on the slowed processor, slowest', ms(Math.max(...hints)), ''],
  ];
}

/** Klondike and FreeCell, through the element. */
async function classics({ open }) {
  const rows = [];
  for (const variant of ['klondike', 'klondike-3', 'freecell']) {
    const { call } = await open({ variant, deal: 1, 'hint-mode': 'fair' });
    const [deals, solutions, hints] = [[], [], []];
    for (let round = 0; round < 21; round++) {
      const difficulty = ['easy', 'medium', 'hard'][round % 3];
      deals.push(await call('time', 'newGame', { difficulty }));
      await call('time', 'newGame', { deal: 20_001 + round });
      solutions.push(await call('time', 'solve'));
      await call('load', casualGame(variant, 20_001 + round, round));
      hints.push(await call('time', 'hint'));
    }
    const { name } = variants[variant];
    rows.push(
      [
        `${name}: a graded deal, rendered, median`,
        ms(median(deals)),
        '',
        '100 ms',
        median(deals) <= 100,
      ],
      ['… `solve()`, median', ms(median(solutions)), ''],
      ['… a fair hint, rendered, median', ms(median(hints)), ''],
    );
  }
  return rows;
}

async function taps({ open }) {
  const [before, now] = await takeTurns(BUILDS, 1, (build) => tapThroughGame(open, build));
  const slowestOf = (responses) => responses.toSorted((a, b) => b.millis - a.millis)[0];
  const medianOf = (responses) => ms(median(responses.map(({ millis }) => millis)));
  const slowest = slowestOf(now);
  return [
    [
      `Slowest response (INP) to ${now.length} taps at 4× throttling: ${slowest.what}`,
      ms(slowest.millis),
      ms(slowestOf(before).millis),
      `under ${RESPONSE_MILLIS} ms`,
      slowest.millis < RESPONSE_MILLIS,
    ],
    ['… the median tap', medianOf(now), medianOf(before)],
  ];
}

export const AIMS = { sizes, load, move, taps, spider, classics };
