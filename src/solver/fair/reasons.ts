import { continuesRun, foundationTakes } from '../../rules/building.js';
import type { Card } from '../../rules/cards.js';
import { cardMoves, hasPlace } from '../../rules/legality.js';
import { applyMove } from '../../rules/play.js';
import {
  isCardMove,
  isDeal,
  isSpace,
  moveParts,
  pilesOf,
  topCard,
  turnsCard,
  type Move,
  type Position,
} from '../../rules/position.js';
import { cardsInReach } from '../../rules/stock.js';
import { seenOnWaste, UNSEEN, type MaskedPosition } from './mask.js';

/** What a move is good for. docs/hints.md says when each applies. */
export type ReasonCode =
  | 'deals-for-card'
  | 'deals-for-play'
  | 'deals'
  | 'completes-run'
  | 'turns-card'
  | 'opens-column'
  | 'to-foundation'
  | 'frees-for-foundation'
  | 'frees-card'
  | 'makes-place'
  | 'prepares-turn'
  | 'shifts-stock'
  | 'extends-run'
  | 'uses-space'
  | 'uncovers-card'
  | 'rearranges';

export interface Reason {
  readonly code: ReasonCode;
  /** The card that the reason is about, and one that can then be played on it. Both have been seen. */
  readonly card?: Card;
  readonly other?: Card;
}

/** Whether a card move takes its first card out of a run. */
function splitsRun(position: Position, move: Move): boolean {
  const { from, index, card } = moveParts(position, move);
  return (
    from.kind === 'column' && index > 0 && continuesRun(position.rules, card, from.cards[index - 1])
  );
}

/** The first of a line's moves that is wanted, in the position that it is made in. */
function firstOf(position: Position, line: readonly Move[], isWanted: (move: Move) => boolean) {
  for (const move of line) {
    if (isWanted(move)) return moveParts(position, move);
    position = applyMove(position, move).position;
  }
  return undefined;
}

function reasonToDeal(view: Position, line: readonly Move[], seen: Set<Card>): Reason {
  const next = firstOf(view, line, isCardMove);
  if (next?.from.kind === 'waste' && seen.has(next.card)) {
    return { code: 'deals-for-card', card: next.card };
  }
  const after = applyMove(view, line[0]).position;
  return {
    code: cardsInReach(after).some((card) => hasPlace(view, card)) ? 'deals-for-play' : 'deals',
  };
}

/**
 * The card that is to go on a column next. Where a plan goes on, that is the one that it puts
 * there, if it is in view or was seen. Otherwise it is one that could go there at once.
 */
function cardFor(position: Position, id: string, plan: readonly Move[], seen: Set<Card>) {
  if (!plan.length) {
    const parent = topCard(position.piles.find((pile) => pile.id === id)!);
    const cards = waitingFor(position, id, seen);
    return cards.find((card) => continuesRun(position.rules, card, parent)) ?? cards[0];
  }
  const next = firstOf(position, plan, ({ from, to }) => from === id || to === id);
  if (next?.to.id !== id) return undefined;
  const isKnown =
    next.from.kind === 'waste'
      ? seen.has(next.card)
      : next.from.kind === 'foundation' || waitingFor(position, id, seen).includes(next.card);
  return isKnown ? next.card : undefined;
}

/** The cards that are in no run, and can go on a column at once. */
const waitingFor = (position: Position, id: string, seen: Set<Card>): Card[] =>
  cardMoves(position)
    .filter((move) => move.to === id && !splitsRun(position, move))
    .map((move) => moveParts(position, move))
    .filter(({ from, card }) =>
      from.kind === 'waste' ? seen.has(card) : from.kind !== 'foundation',
    )
    .map(({ card }) => card);

/** The best thing that can truly be said for the first move of a legal line. */
export function reasonFor(
  view: MaskedPosition,
  line: readonly Move[],
  visited: readonly Position[],
): Reason {
  const [move, ...plan] = line;
  const seen = seenOnWaste([...visited, view]);
  if (isDeal(move)) return reasonToDeal(view, line, seen);
  const { rules } = view;
  const { from, to, index, card } = moveParts(view, move);
  const { position: after, completed, revealed } = applyMove(view, move);
  const spaces = ({ piles }: Position) => piles.filter(isSpace).length;

  if (completed && from.kind !== 'foundation') return { code: 'completes-run' };
  // The other cards that a move can show are those with which the stock refills a column.
  if (revealed.length) return { code: turnsCard(view, move) ? 'turns-card' : 'deals' };
  if (spaces(after) > spaces(view)) return { code: 'opens-column' };
  if (to.kind === 'foundation') return { code: 'to-foundation' };

  const uncovered = from.kind === 'column' && index ? from.cards[index - 1] : UNSEEN;
  if (uncovered !== UNSEEN) {
    if (pilesOf(after, 'foundation').some((pile) => foundationTakes(rules, pile, uncovered))) {
      return { code: 'frees-for-foundation', card: uncovered };
    }
    const other = cardFor(after, from.id, plan, seen);
    if (other !== undefined && other !== card)
      return { code: 'frees-card', card: uncovered, other };
  }
  if (plan.length && (from.kind === 'waste' || from.kind === 'foundation')) {
    const other = cardFor(after, to.id, plan, seen);
    if (other !== undefined) return { code: 'makes-place', card, other };
  }

  const canTurn = (position: Position) =>
    cardMoves(position).some((then) => turnsCard(position, then));
  if (!canTurn(view) && canTurn(after)) return { code: 'prepares-turn' };
  const inReach = cardsInReach(view);
  if (cardsInReach(after).some((other) => !inReach.includes(other)))
    return { code: 'shifts-stock' };
  const parent = to.cards.length ? topCard(to) : UNSEEN;
  if (continuesRun(rules, card, parent) && !splitsRun(view, move)) {
    return { code: 'extends-run', card: parent };
  }
  if (uncovered !== UNSEEN) return { code: 'uncovers-card', card: uncovered };
  return { code: isSpace(to) ? 'uses-space' : 'rearranges' };
}
