import type { Position } from '../../rules/position.js';
import { createDice, type Dice } from '../dice.js';
import type { Solution } from '../engine.js';
import type { Meter, Task } from '../tasks.js';
import { appeal, isWon, Layout, type Play } from './layout.js';
import { toMoves } from './lines.js';

const SHORTEST_ROUND = 500;

function* dive(
  layout: Layout,
  dice: Dice,
  meter: Meter,
  budget: number,
): Task<Play[] | false | undefined> {
  const end = meter.positions + budget;
  const seen = new Set<string>();
  const stack = [{ state: layout.start, line: [] as Play[] }];
  for (let node; (node = stack.pop());) {
    const { state, line } = node;
    if (isWon(state)) return line;
    if (seen.has(`${state}`)) continue;
    seen.add(`${state}`);
    if (++meter.positions > Math.min(end, meter.limit)) return undefined;
    if (meter.positions % 64 === 0) yield;
    const plays = layout.plays(state).map((play) => [4 * appeal(state, play) + dice(6), play]);
    for (const [, play] of plays.sort((a, b) => a[0] - b[0])) {
      stack.push({ state: layout.after(state, play), line: [...line, play] });
    }
  }
  return false;
}

/** Solves a position depth first, in rounds with other preferences. */
export function* search(position: Position, meter: Meter): Task<Solution> {
  const layout = new Layout(position);
  const dice = createDice();
  for (let round = 1; round === 1 || meter.positions < meter.limit; round++) {
    const line = yield* dive(layout, dice, meter, SHORTEST_ROUND * (round & -round) ** 2);
    const { positions } = meter;
    if (line) return { verdict: 'winnable', moves: toMoves(position, line), positions };
    if (line === false) return { verdict: 'unwinnable', positions };
  }
  return { verdict: 'unknown', positions: meter.positions };
}
