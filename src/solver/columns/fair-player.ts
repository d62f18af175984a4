import { isWon, refuse } from '../../rules/legality.js';
import { formatMove } from '../../rules/move-text.js';
import { applyMove } from '../../rules/play.js';
import { DEAL, isCardMove, pilesOf, type Move, type Position } from '../../rules/position.js';
import { safeMove } from '../../rules/safe-cards.js';
import { usefulMoves } from '../../rules/sensible-moves.js';
import { buildsOnlyToPark } from '../../rules/variants.js';
import { decide, search } from './search.js';
import { meterFor, type Task } from '../tasks.js';
import { hiddenCount, layoutsOf, leadsTo, type MaskedPosition } from '../fair/mask.js';
import { findPlans, type Beam, type Plan } from './plans.js';
import { ENDGAME_WEIGHTS, playsLikeSpider, weightsFor } from './weights.js';

// Budgets count positions and not time, so that every device gives the same advice.

const NARROW_BEAM: Beam = { width: 8, patience: 7 };
const ONE_DECK_BEAM: Beam = { width: 60, patience: 7 };
/** With three decks each line has so many moves that a wider beam keeps the player waiting. */
const WIDE_BEAM: Beam = { width: 120, patience: 7 };
/** Most of Spider's moves split a run. Without them a beam can be wider, and go further. */
const SPIDER_BEAM: Beam = { width: 240, patience: 12, keepRuns: true };
const MAX_PLANS = 6;
const SPACE_IN_THE_WAY = 1000;
/** For each search with every card in view, and one deck. */
const ENDGAME_BUDGET = 1e4;
/** For each search where the solver leads from the start. */
const LEADING_BUDGET = 1e5;

/** Plans are compared on this many layouts that are not lost already, out of at most `MAX_LAYOUTS`. */
const LIVE_LAYOUTS = 10;
const MAX_LAYOUTS = 60;
/** Enough to find most deadlocks. */
const LAYOUT_BUDGET = 100;
/** What it adds to a plan's score to lose in every layout. */
const RISK_COST = 2000;

const playAll = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => applyMove(position, move).position, start);

function* isLost(layout: Position): Task<boolean> {
  yield;
  return (yield* decide(layout, meterFor(LAYOUT_BUDGET))) === 'unwinnable';
}

/** Whether each card has just one place to go after the plan. Deadlocks then decide the game. */
function risksDeadlock(view: MaskedPosition, plan: Plan): boolean {
  const { builds, decks, cellCount, spaceTakes } = view.rules;
  if (builds !== 'suit' || decks > 1 || cellCount) return false;
  const columns = pilesOf(playAll(view, plan.moves), 'column');
  return spaceTakes === 'king' || columns.every(({ cards }) => cards.length > 0);
}

/** Adds to each plan's score for how often it ends in a deadlock when the unseen cards are shuffled. */
function* weighRisks(view: MaskedPosition, plans: readonly Plan[]): Task<Plan[]> {
  const nextLayout = layoutsOf(view);
  const weighed = plans.map((plan) => ({ ...plan }));
  for (let tried = 0, live = 0; tried < MAX_LAYOUTS && live < LIVE_LAYOUTS; tried++) {
    const layout = nextLayout();
    if (yield* isLost(layout)) continue;
    live++;
    for (const plan of weighed) {
      if (yield* isLost(playAll(layout, plan.moves))) plan.score += RISK_COST / LIVE_LAYOUTS;
    }
  }
  return weighed.sort((a, b) => a.score - b.score);
}

/**
 * With every card in view the solver is fair too. Its lines are short in FreeCell. Elsewhere it only
 * vouches for a plan that makes progress, and leads the way where there is none.
 */
function* planEndgame(view: MaskedPosition, visited: readonly MaskedPosition[]): Task<Move[][]> {
  const isNew = ([move]: Move[]) => !leadsTo(view, move, visited);
  const solverLeads = buildsOnlyToPark(view.rules);
  const budget = solverLeads ? LEADING_BUDGET : ENDGAME_BUDGET * view.rules.decks ** 2;
  function* winsAfter(moves: Move[]): Task<boolean> {
    return (yield* decide(playAll(view, moves), meterFor(budget))) === 'winnable';
  }

  const found = yield* findPlans(view, visited, ENDGAME_WEIGHTS, NARROW_BEAM, 1);
  const plans = found.map(({ moves }) => moves).filter(isNew);
  if (!solverLeads && plans.length && (yield* winsAfter(plans[0]))) return plans;

  const solution = yield* search(view, meterFor(budget));
  if (solution.verdict === 'unknown') return plans;
  if (solution.verdict === 'unwinnable') return [];
  if (isNew(solution.moves)) return [solution.moves];
  for (const move of usefulMoves(view)) {
    if (isNew([move]) && (yield* winsAfter([move]))) return [[move]];
  }
  return [];
}

/** The best ways to turn a card or to deal, best first. */
function* planAhead(view: MaskedPosition, visited: readonly MaskedPosition[]): Task<Plan[]> {
  const { rules } = view;
  const weights = weightsFor(view);
  const beam = rules.decks > 1 ? WIDE_BEAM : ONE_DECK_BEAM;
  const plans = playsLikeSpider(rules)
    ? yield* findPlans(view, visited, weights, SPIDER_BEAM, MAX_PLANS)
    : [];
  if (!plans.length) plans.push(...(yield* findPlans(view, visited, weights, beam, MAX_PLANS)));
  const turnsCard = plans[0]?.moves.every(isCardMove);
  if (turnsCard || refuse(view, DEAL) !== 'space-open') return plans;
  // A search that prizes spaces is slow to fill them, as this deal demands.
  const filling = { ...weights, space: SPACE_IN_THE_WAY };
  plans.push(...(yield* findPlans(view, visited, filling, NARROW_BEAM, 1)));
  return plans.sort((a, b) => a.score - b.score);
}

/** The lines that a good player would consider, best first. None begins by going to `visited`. */
export function* rankPlans(
  view: MaskedPosition,
  visited: readonly MaskedPosition[],
): Task<Move[][]> {
  if (isWon(view)) return [];
  const safe = safeMove(view);
  if (safe && !leadsTo(view, safe, visited)) return [[safe]];
  if (!hiddenCount(view)) return yield* planEndgame(view, visited);

  const found = yield* planAhead(view, visited);
  let plans = found.filter(({ moves }) => !leadsTo(view, moves[0], visited));
  const hasChoice = new Set(plans.map(({ moves }) => formatMove(moves[0]))).size > 1;
  if (hasChoice && risksDeadlock(view, plans[0])) plans = yield* weighRisks(view, plans);
  return plans.map(({ moves }) => moves);
}
