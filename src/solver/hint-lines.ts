import { cardMoves } from '../rules/legality.js';
import { applyMove } from '../rules/play.js';
import { turnsCard, type Move, type Position } from '../rules/position.js';
import { progress } from '../rules/progress.js';
import { safeMove } from '../rules/safe-cards.js';
import { hasWaste } from '../rules/variants.js';
import { engineFor } from './engines.js';
import { fairPlans } from './fair/advise.js';
import { hiddenCount } from './fair/mask.js';
import type { Proofs } from './proofs.js';
import { meterFor, type Meter, type Task } from './tasks.js';

/** How many of the fair player's plans a hint tries to prove, and the budget for each and deck. */
const PLANS_TRIED = 4;
const PLAN_BUDGET = 3e4;
/** What asking the fair player counts as, in positions. */
const PLANNING_COST = 3e4;
/** Plans are joined until cards have shown this often, so as to drop what later plans undo. */
const SHOWINGS_AHEAD = 4;

/** The positions that a line passes until it shows a hidden card, and the one in which it has. */
export function stretchOf(start: Position, line: readonly Move[]) {
  const passed: Position[] = [];
  let end = start;
  for (const move of line) {
    if (hiddenCount(end) < hiddenCount(start)) break;
    passed.push(end);
    end = applyMove(end, move).position;
  }
  return { passed, end };
}

/** The fair player looks through a stock that comes round again first. One who knows need not. */
const plainTurns = (position: Position): Move[][] =>
  hasWaste(position.rules)
    ? cardMoves(position).flatMap((move) => (turnsCard(position, move) ? [[move]] : []))
    : [];

/** The best plan that keeps the win, and plays a safe card, shows one or gets further than before. */
function* provePlan(
  proofs: Proofs,
  position: Position,
  visited: readonly Position[],
  meter: Meter,
): Task<{ plan: Move[]; rest: Move[] } | undefined> {
  const safe = safeMove(position);
  if (!safe) meter.positions += PLANNING_COST;
  const plans = safe
    ? [[safe]]
    : [...plainTurns(position), ...(yield* fairPlans(position, visited))];
  const hidden = hiddenCount(position);
  const sinceLastTurn = [...visited, position].filter((other) => hiddenCount(other) === hidden);
  const furthest = sinceLastTurn.reduce((most, other) => Math.max(most, progress(other)), 0);
  const budget = PLAN_BUDGET * position.rules.decks ** 2;
  for (const plan of plans.slice(0, PLANS_TRIED)) {
    const { passed, end } = stretchOf(position, plan);
    if (!safe && hiddenCount(end) === hidden && progress(end) <= furthest) continue;
    const proof = meterFor(Math.min(budget, meter.limit - meter.positions));
    const rest = yield* proofs.solve(end, proof);
    meter.positions += proof.positions;
    if (rest.verdict === 'winnable')
      return { plan: plan.slice(0, passed.length), rest: rest.moves };
  }
  return undefined;
}

/** In place of a winning line, one that begins with the fair player's plans where those are proven. */
export function* naturalLine(
  proofs: Proofs,
  position: Position,
  visited: readonly Position[],
  line: Move[],
  meter: Meter,
): Task<Move[]> {
  const engine = engineFor(position.rules);
  const history = [...visited];
  let reached = position;
  let planned = 0;
  let showings = engine.shorten ? SHOWINGS_AHEAD : 1;
  while (showings && planned < line.length && meter.positions < meter.limit) {
    const proven = yield* provePlan(proofs, reached, history, meter);
    if (proven) line = [...line.slice(0, planned), ...proven.plan, ...proven.rest];
    const { passed, end } = stretchOf(reached, proven?.plan ?? line.slice(planned));
    if (hiddenCount(end) < hiddenCount(reached)) showings--;
    planned += passed.length;
    history.push(...passed);
    reached = end;
  }
  return engine.shorten ? yield* engine.shorten(position, line, planned) : line;
}
