// FROZEN, with the files that `findWin` uses. Daily deals and grades depend on which deals it wins
// within a budget, so on its order of plays and its count of positions.
import type { Position } from '../../rules/position.js';
import { createDice } from '../dice.js';
import type { Solution, Verdict } from '../engine.js';
import { meterFor, type Meter, type Task } from '../tasks.js';
import { drawBias } from './appeal.js';
import { Dive, playsOf, type Finding, type Path } from './dive.js';
import { losesEasierGame } from './easier-game.js';
import { Layout } from './layout.js';
import { winningMoves } from './lines.js';
import { comesBack } from './state.js';

const SHORT_DIVE = 300;
/** The largest bias for or against a play in a short dive. */
const BIAS = 160;
/** How much of a long dive follows each short one. */
const STRETCH = 600;
/** Each long dive starts afresh when the one before is full. The last one's table takes 48 MB. */
const LONG_DIVES = [1e4, 2e5, 4e6];

/** Positions for a win with no card off a foundation. They decide nothing, and are not counted. */
const SECOND_SEARCH = 5000;

/**
 * Searches by turns: a short dive with new preferences, which finds the wins that one set of
 * preferences would miss, and then a stretch of a long dive, which finishes the proofs.
 */
function* findWin(position: Position, meter: Meter): Task<Finding> {
  const layout = new Layout(position);
  function advance(dive: Dive) {
    const before = dive.positions;
    const result = dive.run(Math.min(STRETCH, meter.limit - meter.positions));
    meter.positions += dive.positions - before;
    return result;
  }

  let result = advance(new Dive(layout, { room: SHORT_DIVE }));
  if (result !== undefined) return result;
  if (yield* losesEasierGame(position, meter)) return false;
  const dice = createDice();
  for (const room of LONG_DIVES) {
    const long = new Dive(layout, { room });
    // Once the last is full, the short dives go on alone.
    while (long.positions < room || room === LONG_DIVES.at(-1)) {
      if (meter.positions >= meter.limit) return undefined;
      yield;
      result =
        advance(new Dive(layout, { room: SHORT_DIVE, bias: drawBias(dice, BIAS) })) ??
        advance(long);
      if (result !== undefined) return result;
    }
  }
  return undefined;
}

function hasReturns({ play, previous }: Path): boolean {
  for (; previous; { play, previous } = previous) if (comesBack(previous.state, play)) return true;
  return false;
}

/** In place of a win that takes cards off the foundations, one that does not, if one is near. */
function* plainestWin(position: Position, win: Path): Task<Path> {
  if (!hasReturns(win)) return win;
  const rules = { ...position.rules, cardsComeBack: false };
  return (yield* findWin({ ...position, rules }, meterFor(SECOND_SEARCH))) || win;
}

const verdictWithout = (win: false | undefined) => (win === false ? 'unwinnable' : 'unknown');

export function* decide(position: Position, meter: Meter): Task<Verdict> {
  const win = yield* findWin(position, meter);
  return win ? 'winnable' : verdictWithout(win);
}

export function* search(position: Position, meter: Meter): Task<Solution> {
  const win = yield* findWin(position, meter);
  const { positions } = meter;
  if (!win) return { verdict: verdictWithout(win), positions };
  const plays = playsOf(yield* plainestWin(position, win));
  return { verdict: 'winnable', moves: yield* winningMoves(position, plays), positions };
}
