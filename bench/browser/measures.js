import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parseMove,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { median, ms, percentile, traceTasks, wonGame } from './figures.js';

/** The first position of the won game in which a move can be made and taken back for ever. */
function shuttleOf(variant) {
  const game = wonGame(variant);
  let position = deal(variants[variant], game.deal);
  for (const played of game.moves) {
    const startPosition = formatPosition(position);
    for (const there of legalMoves(position)) {
      const away = play(position, there);
      const back =
        !isWon(away) &&
        legalMoves(away).find((move) => formatPosition(play(away, move)) === startPosition);
      if (back) return { startPosition, pair: [there, back].map(formatMove) };
    }
    position = play(position, parseMove(played));
  }
  throw new Error(`The ${variant} game has no move that can be taken back.`);
}

/** The processor time of each move, with all else until its frame is drawn. */
async function moveCosts({ page, call }, moves) {
  const spans = await traceTasks(page, () => call('play', moves));
  return spans.map((tasks) => tasks.reduce((total, millis) => total + millis));
}

// Each measure takes `open(attributes)`, which gives a game in a fresh browser profile, and a
// variant. It gives rows of `[what, figure]`.

async function renders(open, variant) {
  const { deal, moves } = wonGame(variant);
  const { call } = await open({ variant, deal });
  const { touched, untouched } = await call('countPileRenders', moves);
  if (!touched) throw new Error('No render of a pile was seen.');
  return [['Renders of piles that a move did not touch', `${untouched} in ${moves.length} moves`]];
}

async function drag(open, variant) {
  const steps = 100;
  const { deal, moves } = wonGame(variant);
  const { page, call } = await open({ variant, deal });
  const [[x, y], end] = await call('pointsOf', moves[0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await call('watchUpdates');
  await page.mouse.move(x + 12, y + 12);
  await call('idle', 100);
  const before = await page.metrics();
  await page.mouse.move(...end, { steps });
  const after = await page.metrics();
  const updates = await call('countUpdates');
  await page.mouse.up();
  if ((await call('moveCount')) !== 1 || !(await call('countUpdates')))
    throw new Error('The drop was not seen.');
  const layouts = after.LayoutCount - before.LayoutCount;
  return [
    [`Lit updates in a drag of ${steps} pointer moves`, updates],
    ['Layouts in that drag', layouts],
    [
      'Main-thread time for each pointer move',
      ms((1000 * (after.TaskDuration - before.TaskDuration)) / steps),
    ],
  ];
}

async function idle(open, variant) {
  const { deal, moves } = wonGame(variant);
  const { call } = await open({ variant, deal });
  await call('play', moves.slice(0, 3));
  const { frames, animations } = await call('idle', 3000);
  return [['Animation frames and animations in 3 s idle', frames + animations]];
}

async function long(open, variant) {
  const { startPosition, pair } = shuttleOf(variant);
  const movesOf = (count) => Array.from({ length: count }, (_, index) => pair[index % 2]);
  const game = await open({ variant, deal: 1 });
  const times = { 10: [], 10_000: [] };
  // They take turns, so that neither gains from code that has warmed up.
  for (let round = 0; round < 2; round++) {
    for (const count of [10, 10_000]) {
      await game.call('load', {
        version: 1,
        variant,
        startPosition,
        moves: movesOf(count - 10).join(' '),
      });
      times[count].push(...(await moveCosts(game, movesOf(20))));
    }
  }
  const costs = Object.values(times).map((times) => ms(median(times)));
  return [['Move 10, move 10,000: median until drawn', costs.join(', ')]];
}

/** The bytes that V8's compiled code takes, by a heap snapshot. It grows as functions warm up. */
async function codeSize(devtools) {
  let text = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.removeAllListeners('HeapProfiler.addHeapSnapshotChunk');
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[type][nodes[node + type]] === 'code') bytes += nodes[node + size];
  }
  return bytes;
}

async function heap(open, variant) {
  const { page, call } = await open({ variant, deal: 1 });
  const devtools = await page.createCDPSession();
  let number = 1;
  const sizeAfter = async (count) => {
    const games = Array.from({ length: count }, () => [
      ++number,
      legalMoves(deal(variants[variant], number)).map(formatMove)[0],
    ]);
    await call('churn', games);
    // The same game is on the table for every reading.
    await call('churn', [[1]]);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes } = await page.metrics();
    return { all: JSHeapUsedSize, data: JSHeapUsedSize - (await codeSize(devtools)), nodes: Nodes };
  };
  const sizes = [await sizeAfter(100), await sizeAfter(200), await sizeAfter(200)];
  const megabytes = (name) => `${sizes.map((size) => (size[name] / 1e6).toFixed(2)).join(', ')} MB`;
  return [
    ['Heap after 100, 300 and 500 new games', megabytes('all')],
    ['… without compiled code', megabytes('data')],
    ['DOM nodes at the same points, detached ones too', sizes.map(({ nodes }) => nodes).join(', ')],
  ];
}

/** A player's file, in version 2 of the format, that holds `count` won games. */
function fileOfResults(variant, count) {
  const { stockDeal, completedRuns } = variants[variant];
  const results = Array.from({ length: count }, (_, index) => {
    const endedAt = Date.UTC(2026, 0) + index * 600_000;
    // A result is a row of these values, in this order.
    return Object.values({
      ...{ id: `bench-${index}`, variant, deal: 1000 + index, startPosition: null },
      ...{ stockDeal, completedRuns, date: null, difficulty: null, outcome: 'won' },
      ...{ assisted: false, moveCount: 60, seconds: 300, undos: 2, hints: 0 },
      ...{ endedAt, zone: 0, begun: endedAt - 300_000, at: endedAt, inTotals: false },
    });
  });
  return { format: 'scorpion-solitaire', version: 2, results };
}

async function results(open, variant) {
  const { deal, moves } = wonGame(variant);
  const samples = [10, 10_000].map((count) => ({ count, starts: [], costs: [] }));
  for (const { count, starts, costs } of [...samples, ...samples]) {
    const game = await open({ variant, deal });
    await game.call('importResults', fileOfResults(variant, count));
    for (let visit = 0; visit < 4; visit++) starts.push(await game.visit());
    costs.push(...(await moveCosts(game, moves.slice(0, 20))));
    if ((await game.call('countResults')) !== count) throw new Error('The results were not kept.');
  }
  const medians = (name) => samples.map((sample) => ms(median(sample[name]))).join(', ');
  return [
    ['With 10 and 10,000 results stored: a move until drawn, median', medians('costs')],
    ['… script start to the end of the first frame, median', medians('starts')],
  ];
}

export const MEASURES = { renders, drag, idle, long, heap, results };

/** How soon winnable games arrive: `[variant, median, 95th percentile, random deals]`. */
export async function winnable({ call }, variant, count) {
  const times = await call('timeWinnableGames', variant, count);
  const waits = times.filter((millis) => millis !== null);
  return [
    variants[variant].name,
    ms(median(waits)),
    ms(percentile(waits, 0.95)),
    count - waits.length,
  ];
}
