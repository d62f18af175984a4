import { readFileSync } from 'node:fs';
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

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const median = (values) => percentile(values, 0.5);
const ms = (millis) => `${millis.toFixed(millis < 20 ? 1 : 0)} ms`;
const result = (text, met = true) => (met ? text : `**${text} (missed)**`);

function wonGame(variant) {
  const file = new URL(`../../test/reference/games/${variant}.json`, import.meta.url);
  const { deal, steps } = JSON.parse(readFileSync(file, 'utf8')).games.find(({ won }) => won);
  return { deal, moves: steps.map(([, move]) => move) };
}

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

/** Each move's time between its marks, less the style and layout that it forced. */
function scriptTimes(trace) {
  const { traceEvents } = JSON.parse(Buffer.from(trace).toString());
  const named = (...names) =>
    traceEvents.filter(({ name }) => names.includes(name)).sort((a, b) => a.ts - b.ts);
  const [ends, rendering] = [named('moved'), named('UpdateLayoutTree', 'Layout')];
  return named('move').map(({ ts: start, pid }, index) => {
    let [counted, forced] = [start, 0];
    for (const { ts, dur, pid: process } of rendering) {
      // Style that is recalculated inside a layout is already counted.
      if (process !== pid || ts < counted || ts > ends[index].ts) continue;
      forced += dur;
      counted = ts + dur;
    }
    return (ends[index].ts - start - forced) / 1000;
  });
}

// Each measure takes `open(attributes)`, which gives a game in a fresh browser profile, and a
// variant. It gives rows of `[what, target, result]`.

async function start(open, variant) {
  const starts = [];
  while (starts.length < 11) starts.push((await open({ variant, deal: 1 })).started);
  const [playable, drawn] = ['playable', 'drawn'].map((name) =>
    median(starts.map((times) => times[name])),
  );
  return [
    ['Script start to a playable deal, median', '100 ms', result(ms(playable), playable <= 100)],
    ['… to the end of its first frame', '', ms(drawn)],
  ];
}

async function move(open, variant) {
  const { deal, moves } = wonGame(variant);
  const { page, call } = await open({ variant, deal });
  await page.tracing.start({ categories: ['devtools.timeline', 'blink.user_timing'] });
  const whole = await call('play', moves);
  const script = scriptTimes(await page.tracing.stop());
  const { touched, untouched } = await (
    await open({ variant, deal })
  ).call('countPileRenders', moves);
  if (!touched) throw new Error('No render of a pile was seen.');
  const spread = (times) => `${ms(median(times))}, ${ms(percentile(times, 0.95))}`;
  return [
    [
      'Script for a move: median, 95th percentile',
      '4 ms',
      result(spread(script), median(script) < 4),
    ],
    ['… with the style and layout that it forces', '', spread(whole)],
    [
      'Renders of piles that a move did not touch',
      '0',
      result(`${untouched} in ${moves.length} moves`, !untouched),
    ],
  ];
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
    [`Lit updates in a drag of ${steps} pointer moves`, '0', result(`${updates}`, !updates)],
    ['Layouts in that drag', 'none per move', result(`${layouts}`, layouts < steps / 20)],
    [
      'Main-thread time for each pointer move',
      '',
      ms((1000 * (after.TaskDuration - before.TaskDuration)) / steps),
    ],
  ];
}

async function idle(open, variant) {
  const { deal, moves } = wonGame(variant);
  const { call } = await open({ variant, deal });
  await call('play', moves.slice(0, 3));
  const { frames, animations } = await call('idle', 3000);
  return [
    [
      'Animation frames and animations in 3 s idle',
      '0',
      result(`${frames + animations}`, !(frames + animations)),
    ],
  ];
}

async function long(open, variant) {
  const { startPosition, pair } = shuttleOf(variant);
  const movesOf = (count) => Array.from({ length: count }, (_, index) => pair[index % 2]);
  const { call } = await open({ variant, deal: 1 });
  const times = { 10: [], 10_000: [] };
  // They take turns, so that neither gains from code that has warmed up.
  for (let round = 0; round < 5; round++) {
    for (const count of [10, 10_000]) {
      await call('load', {
        version: 1,
        variant,
        startPosition,
        moves: movesOf(count - 10).join(' '),
      });
      times[count].push(...(await call('play', movesOf(20))));
    }
  }
  const [early, late] = Object.values(times).map(median);
  return [
    [
      'Move 10, move 10,000: median, saving included',
      'within 25%',
      result(`${ms(early)}, ${ms(late)}`, late < 1.25 * early),
    ],
  ];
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
  const sizes = [await sizeAfter(100), await sizeAfter(500), await sizeAfter(500)];
  const flat = (name) => sizes[2][name] < 1.1 * sizes[0][name];
  const megabytes = (name) =>
    result(`${sizes.map((size) => (size[name] / 1e6).toFixed(2)).join(', ')} MB`, flat(name));
  return [
    ['Heap after 0, 500 and 1,000 new games', 'within 10%', megabytes('all')],
    ['… without compiled code', 'within 10%', megabytes('data')],
    [
      'DOM nodes at the same points',
      'within 10%',
      result(sizes.map(({ nodes }) => nodes).join(', '), flat('nodes')),
    ],
  ];
}

export const MEASURES = { start, move, drag, idle, long, heap };

/** How soon winnable games arrive: `[variant, target, median, 95th percentile, random deals]`. */
export async function winnable(open, variant) {
  const cards = formatPosition(deal(variants[variant], 1)).match(/[A2-9TJQK][CDHS]/g).length;
  const target = cards > 52 ? 1000 : 100;
  const { call } = await open({ variant, deal: 1 });
  const times = await call('timeWinnableGames', 40);
  const waits = times.map((millis) => millis ?? Infinity);
  const slow = percentile(waits, 0.95);
  return [
    variant,
    ms(target),
    ms(median(waits)),
    result(ms(slow), slow <= target),
    times.filter((millis) => millis === null).length,
  ];
}
