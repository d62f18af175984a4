import { readFileSync } from 'node:fs';
import { deal, formatMove, legalMoves, play, variants } from 'scorpion-solitaire/rules';
import { isDeal } from '../../dist/lib/rules/position.js';
import { isPromising } from '../../dist/lib/rules/promising-moves.js';

/** A new window loads the browser's own interface, which would compete for the processor. */
export const WINDOW_OPENING_MILLIS = 1000;

/** How many times the processor is slowed, to be like a phone's. */
export const SLOWDOWN = 4;

export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export const ms = (millis) => `${millis.toFixed(millis < 20 ? 1 : 0)} ms`;

/** The deal and moves of a reference game that is won. */
export function wonGame(variant) {
  const file = new URL(`../../test/reference/games/${variant}.json`, import.meta.url);
  const { deal, steps } = JSON.parse(readFileSync(file, 'utf8')).games.find(({ won }) => won);
  return { deal, moves: steps.map(([, move]) => move) };
}

/** The record of a game in which each move is one that looks good, picked with seeded dice. */
export function casualGame(variant, number, length) {
  const moves = [];
  let position = deal(variants[variant], number);
  for (let seed = number; moves.length < length;) {
    const legal = legalMoves(position);
    const promising = legal.filter((move) => isPromising(position, move));
    const choices = promising.length ? promising : legal.filter(isDeal);
    if (!choices.length) break;
    seed = (seed * 48271) % 0x7fffffff;
    const move = choices[seed % choices.length];
    moves.push(formatMove(move));
    position = play(position, move);
  }
  return { version: 1, variant, deal: number, moves: moves.join(' ') };
}

/**
 * Traces `act`. For each span between a `begin` and an `end` mark, it gives the processor time of
 * the main thread's tasks, first task first. Unlike the clock's time, that leaves out other programs.
 */
export async function traceTasks(page, act) {
  await page.tracing.start({
    categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await act();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const named = (wanted) =>
    traceEvents.filter(({ name }) => name === wanted).sort((a, b) => a.ts - b.ts);
  const [ends, tasks] = [named('end'), named('RunTask')];
  return named('begin').map(({ ts: begin, pid, tid }, index) =>
    tasks
      .filter((task) => task.pid === pid && task.tid === tid)
      .filter(({ ts, dur }) => ts + dur >= begin && ts <= ends[index].ts)
      .map(({ tdur = 0 }) => tdur / 1000),
  );
}
