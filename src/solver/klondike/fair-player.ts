import { routineFinish } from '../../rules/finish.js';
import { applyMove } from '../../rules/play.js';
import { formatPosition } from '../../rules/position-text.js';
import { isDeal, stockOf, wasteOf, type Move, type Position } from '../../rules/position.js';
import { safeMove } from '../../rules/safe-cards.js';
import { hiddenCount, layoutsOf, leadsTo, type MaskedPosition } from '../fair/mask.js';
import type { Task } from '../tasks.js';
import { Dive } from './dive.js';
import { Layout } from './layout.js';
import { planMoves } from './lines.js';
import { findPlans } from './plans.js';
import type { Play } from './state.js';

// Budgets count positions and not time, so that every device gives the same advice.
const BUDGET = 45_000;
/** What it counts as to lay the cards out, and to start a dive. */
const LAYOUT_COST = 50;
const DIVE_COST = 10;
/** A dive has more room as the hidden cards run out, since it can then think further ahead. */
const ROOM = 250;
const ENDGAME_ROOM = 2000;
const MAX_PLANS = 12;
/** What each move takes off a plan's count of wins. It settles ties, and saves passes. */
const MOVE_COST = 0.1;
/** How many of the latest visited positions a plan avoids. */
const MEMORY = 40;

interface Trial {
  readonly plays: readonly Play[];
  readonly moves: Move[];
  merit: number;
}

/**
 * Sorts plans by how often the careful player goes on to win, with the face-down cards shuffled.
 * After each share of the budget, the worse half of them drop out.
 */
function* tryOut(view: MaskedPosition, trials: Trial[]): Task<void> {
  const nextLayout = layoutsOf(view);
  const hidden = hiddenCount(view);
  const room = Math.max(ROOM, Math.floor(ENDGAME_ROOM / (1 + hidden)));
  // With nothing hidden, one layout says all.
  const share = hidden ? BUDGET / Math.ceil(Math.log2(trials.length)) : 1;
  for (let left = trials.length; left > 1; left = Math.ceil(left / 2)) {
    const field = trials.splice(0, left);
    for (let spent = 0; spent < share; spent += LAYOUT_COST) {
      const layout = new Layout(nextLayout());
      for (const trial of field) {
        const dive = new Dive(
          layout,
          { room, isFair: true },
          layout.afterAll(layout.start, trial.plays),
        );
        if (dive.run()) trial.merit++;
        spent += dive.positions + DIVE_COST;
        yield;
      }
    }
    trials.unshift(...field.sort((a, b) => b.merit - a.merit));
  }
}

/** The plans from a position, best first. None goes back to one of the `earlier` ones. */
function* planFrom(view: MaskedPosition, earlier: readonly MaskedPosition[]): Task<Move[][]> {
  // Any order of the face-down cards will do, as a plan ends when the first of them turns.
  const layoutOf = (position: MaskedPosition) => new Layout(layoutsOf(position)());
  const layout = layoutOf(view);
  const avoided = earlier.slice(-MEMORY).map((other) => layoutOf(other).start);
  const found = yield* findPlans(layout, avoided, !hiddenCount(view));
  const trials: Trial[] = [];
  for (const plays of found.slice(0, MAX_PLANS)) {
    const moves = planMoves(view, layout, plays);
    trials.push({ plays, moves, merit: -MOVE_COST * moves.length });
    yield;
  }
  yield* tryOut(view, trials);
  return trials.map(({ moves }) => moves);
}

/** What is left of a line from `start` once it has reached `view`, if it does and goes on. */
function restOf(start: Position, line: readonly Move[], view: MaskedPosition): Move[] {
  const key = formatPosition(view);
  for (const [index, move] of line.entries()) {
    if (formatPosition(start) === key) return line.slice(index);
    start = applyMove(start, move).position;
  }
  return [];
}

/** It changes when a plan ends: by turning a card or, with none left, by taking one from the stock. */
const stageOf = (position: Position) =>
  hiddenCount(position) || -stockOf(position).length - wasteOf(position).length;

/** The lines that a good player would consider, best first. */
export function* rankPlans(
  view: MaskedPosition,
  visited: readonly MaskedPosition[],
): Task<Move[][]> {
  const finish = routineFinish(view);
  if (finish) return finish.length ? [finish] : [];
  const safe = safeMove(view);
  if (safe) return [[safe]];

  const isNew = ([move]: Move[]) => move && (isDeal(move) || !leadsTo(view, move, visited));
  const earlier = visited.filter((other) => stageOf(other) === stageOf(view));
  // A plan that has been begun is carried on, as weighing it afresh might leave it half done.
  const start = earlier.find((other) => !safeMove(other));
  if (start) {
    const begun = (yield* planFrom(start, [])).map((line) => restOf(start, line, view));
    if (begun.some(isNew)) return begun.filter(isNew);
  }
  return (yield* planFrom(view, earlier)).filter(isNew);
}
