// Follows hints through a game, and finds those that a good player would frown at. It uses the rules
// alone, and none of the solver's own tidying.
import assert from 'node:assert/strict';
import { formatPosition, isWon, play } from 'scorpion-solitaire/rules';
import { refuse } from '../../dist/lib/rules/legality.js';
import { isDeal, moveParts } from '../../dist/lib/rules/position.js';
import { safeMove } from '../../dist/lib/rules/safe-cards.js';
import { mask } from '../../dist/lib/solver/fair/mask.js';
import { reasonFor } from '../../dist/lib/solver/fair/reasons.js';

const MAX_MOVES = 400;

/** For each kind of hint, how to ask a planner for its line. */
export const HINT_KINDS = {
  winning: (planner) => async (position, visited) =>
    (await planner.bestMove(position, visited)).line,
  fair: (planner) => (position, visited) => planner.fairLine(position, visited),
};

/**
 * Plays the first move of each line that `ask` gives, until it gives none. Where it `collects`, safe
 * cards go up after each. A step has its `position` and `move`, and the `line` if it was a hint.
 */
export async function followHints(position, ask, { collects = false } = {}) {
  const steps = [];
  const visited = [];
  while (!isWon(position)) {
    assert.ok(steps.length < MAX_MOVES * position.rules.decks, 'the hints wander');
    visited.push(position);
    const safe = collects && steps.length > 0 && safeMove(position);
    const line = safe ? undefined : await ask(position, visited);
    const move = safe || line?.[0];
    if (!move) break;
    steps.push({ position, move, line });
    position = play(position, move);
  }
  return { steps, end: position };
}

/** The position that moves lead to, as text, if they are all legal. */
function endOf(position, moves) {
  for (const move of moves) {
    if (refuse(position, move)) return undefined;
    position = play(position, move);
  }
  return formatPosition(position);
}

/** The next step that takes the same cards from where this one put them. */
function nextMoveOf(steps, index) {
  const { position, move } = steps[index];
  const height = moveParts(position, move).to.cards.length;
  const next = steps.findIndex(
    (step, later) =>
      later > index &&
      step.move.from === move.to &&
      moveParts(step.position, step.move).index <= height,
  );
  return next > 0 && steps[next].move.count === move.count ? next : undefined;
}

/** Whether the move is later `undone` to no purpose, or is `roundabout`: one move would do for two. */
function detourAt(steps, index) {
  const { position, move } = steps[index];
  const next = isDeal(move) ? undefined : nextMoveOf(steps, index);
  if (!next) return undefined;
  const between = steps.slice(index + 1, next).map((step) => step.move);
  const end = endOf(steps[next].position, [steps[next].move]);
  const direct = { ...move, to: steps[next].move.to };
  /** The moves between, with those to and from the cards' resting place going to `pile`. */
  const by = (pile) => {
    const swap = (id) => (id === move.to ? pile : id);
    return between.map((other) => ({ ...other, from: swap(other.from), to: swap(other.to) }));
  };
  const goesBack = direct.to === direct.from;
  const ways = goesBack
    ? [by(direct.from)]
    : [
        [direct, ...by(direct.to)],
        [...by(direct.from), direct],
      ];
  if (!ways.some((moves) => endOf(position, moves) === end)) return undefined;
  return goesBack ? 'undone' : 'roundabout';
}

/** Whether the hint says that it frees a card for another, which is not the next to go there. */
function namesWrongCard(steps, index) {
  const { position, move, line } = steps[index];
  const { code, other } = reasonFor(mask(position), line, []);
  if (code !== 'frees-card') return false;
  const next = steps
    .slice(index + 1)
    .find((step) => [step.move.from, step.move.to].includes(move.from));
  return next?.move.to !== move.from || moveParts(next.position, next.move).card !== other;
}

/** The numbers of the steps that have each fault, from 1. */
export function faultsOf(steps) {
  const faults = { undone: [], roundabout: [], safeIgnored: [], wrongCard: [] };
  steps.forEach(({ position, move, line }, index) => {
    if (!line) return;
    faults[detourAt(steps, index)]?.push(index + 1);
    if (safeMove(position) && !move.to?.startsWith('f')) faults.safeIgnored.push(index + 1);
    if (namesWrongCard(steps, index)) faults.wrongCard.push(index + 1);
  });
  return faults;
}
