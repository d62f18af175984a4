import { formatPosition, isWon, play } from 'scorpion-solitaire/rules';
import { isDeal, moveParts, wasteOf } from '../../dist/lib/rules/position.js';
import { safeMove } from '../../dist/lib/rules/safe-cards.js';
import { turnsBack } from '../../dist/lib/rules/stock.js';
import { fairPlans } from '../../dist/lib/solver/fair/advise.js';
import { hiddenCount, mask } from '../../dist/lib/solver/fair/mask.js';
import { reasonFor } from '../../dist/lib/solver/fair/reasons.js';
import { run } from '../../dist/lib/solver/tasks.js';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';

const MAX_HINTS = 600;

// Each kind of hint, as a function that gives the line that a hint begins. `advise` is asked afresh
// at each move, while the page remembers its plan.
export const advice = () => (position, visited) => run(fairPlans(position, visited))[0];

export function fairHints() {
  const planner = new WinPlanner();
  return (position, visited) => planner.fairLine(position, visited);
}

export function winningHints() {
  const planner = new WinPlanner();
  return async (position, visited) => (await planner.bestMove(position, visited)).line;
}

/** Follows hints until there is none. Gives each with its position and reason, and the end. */
export async function followHints(start, ask) {
  const hints = [];
  const visited = [start];
  for (let line; !isWon(visited.at(-1)) && (line = await ask(visited.at(-1), visited));) {
    const position = visited.at(-1);
    if (hints.length === MAX_HINTS)
      throw new Error(`No end to the hints:\n${formatPosition(start)}`);
    const [move] = line;
    const reason = reasonFor(mask(position), line, visited);
    hints.push({ position, move, reason, ...(!isDeal(move) && moveParts(position, move)) });
    visited.push(play(position, move));
  }
  return { hints, end: visited.at(-1) };
}

/** Whether the later hints do what the reason of one says. */
function keepsWord({ reason: { code, card, other } }, later) {
  const moveOf = (wanted) => later.find((hint) => hint.card === wanted);
  if (code === 'deals-for-card') return !!moveOf(card);
  if (code === 'frees-for-foundation') return moveOf(card)?.to.kind === 'foundation';
  return other === undefined || moveOf(other)?.to.cards.at(-1) === card;
}

/** Whether a hint takes back the card's last move, with no card turned or taken from the stock since. */
function undoes(hint, earlier) {
  const last = earlier.findLast(({ card }) => card === hint.card);
  const since = earlier.slice(earlier.indexOf(last));
  return (
    last?.from.id === hint.to.id &&
    last.from.cards[last.index - 1] === hint.to.cards.at(-1) &&
    hiddenCount(last.position) === hiddenCount(hint.position) &&
    since.every(({ from }) => from?.kind !== 'waste')
  );
}

/** Whether a card comes back from a foundation, and goes up again before it has been of use. */
function comesBackIdly({ from, to, card }, later) {
  if (from.kind !== 'foundation') return false;
  const isUse = (next) =>
    next.to?.id === to.id || next.from?.id === from.id || (next.card ^ card) === 3;
  return later.find((next) => next.card === card || isUse(next))?.card === card;
}

/** How often a game's hints do each thing that a good player would frown at. */
export function countDetours(hints) {
  const counts = { undone: 0, idleReturns: 0, safeIgnored: 0, brokenWords: 0, unseenNamed: 0 };
  const seen = new Set();
  hints.forEach((hint, index) => {
    const { position, reason, move } = hint;
    const [earlier, later] = [hints.slice(0, index), hints.slice(index + 1)];
    for (const card of wasteOf(position)) seen.add(card);
    const isUnseen = (card) => position.piles.at(-1).cards.includes(card) && !seen.has(card);
    counts.unseenNamed += isUnseen(reason.card) || isUnseen(reason.other);
    counts.safeIgnored += !!safeMove(position) && hint.to?.kind !== 'foundation';
    counts.brokenWords += !keepsWord(hint, later);
    if (isDeal(move)) return;
    counts.undone += undoes(hint, earlier);
    counts.idleReturns += comesBackIdly(hint, later);
  });
  return counts;
}

export const countPasses = (hints) =>
  hints.filter(({ position, move }) => isDeal(move) && turnsBack(position)).length;
