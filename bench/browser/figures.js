import { readFileSync } from 'node:fs';

/** A new window loads the browser's own interface, which would compete for the processor. */
export const WINDOW_OPENING_MILLIS = 1000;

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
