import {
  buildsOn,
  endsInFullRun,
  fillsSpace,
  foundationTakes,
  liesOnParent,
  liftsTogether,
  longestMove,
  spaceTakesNow,
} from './building.js';
import { KING, type Card } from './cards.js';
import {
  DEAL,
  findPile,
  isDeal,
  isSpace,
  moveParts,
  topCard,
  type Move,
  type Pile,
  type Position,
} from './position.js';
import { refuseStock, waitsUntilStuck } from './stock.js';
import { foundationCount, isAceUp, type Rules } from './variants.js';

/** Why a move is refused. */
export type IllegalMoveReason =
  | 'game-won'
  | 'no-such-pile'
  | 'same-pile'
  | 'not-enough-cards'
  | 'face-down'
  | 'not-a-group'
  | 'run-too-long'
  | 'one-card-only'
  | 'wrong-parent'
  | 'space-needs-king'
  | 'space-waits-for-kings'
  | 'cell-full'
  | 'reserve-not-refilled'
  | 'stays-on-foundation'
  | 'wrong-foundation-card'
  | 'whole-run-only'
  | 'waste-top-only'
  | 'waste-takes-nothing'
  | 'stock-only-deals'
  | 'stock-only-refills'
  | 'stock-empty'
  | 'space-open'
  | 'move-open';

type Refusal = IllegalMoveReason | undefined;

/** Whether the pile's cards lie as they do at the end of a won game. */
function isHome(rules: Rules, pile: Pile): boolean {
  if (foundationCount(rules) > 0) return pile.kind === 'foundation';
  return pile.kind === 'column' && pile.cards.length === KING && endsInFullRun(rules, pile);
}

export const isWon = (position: Position): boolean =>
  position.piles.every((pile) => !pile.cards.length || isHome(position.rules, pile));

/** Why the pile's top `count` cards cannot be picked up, wherever they are going. */
export function refuseLift(rules: Rules, from: Pile, count: number): Refusal {
  if (from.kind === 'stock') return 'stock-only-deals';
  if (!(count >= 1 && count <= from.cards.length)) return 'not-enough-cards';
  if (count > from.cards.length - from.faceDown) return 'face-down';
  if (from.kind === 'foundation' && !rules.cardsComeBack) return 'stays-on-foundation';
  if (from.kind === 'foundation' && count > 1) return 'one-card-only';
  if (from.kind === 'waste' && count > 1) return 'waste-top-only';
  return liftsTogether(rules, from.cards.slice(-count)) ? undefined : 'not-a-group';
}

function refuseSpace(position: Position, card: Card): Refusal {
  if (fillsSpace(position.rules, card)) return undefined;
  if (!position.rules.kingsOpenSpaces) return 'space-needs-king';
  return spaceTakesNow(position) === 'any' ? undefined : 'space-waits-for-kings';
}

function refuseColumn(position: Position, card: Card, to: Pile): Refusal {
  if (isSpace(to)) return refuseSpace(position, card);
  return buildsOn(position.rules, card, topCard(to)) ? undefined : 'wrong-parent';
}

/** Whether a column or a foundation would take the card, were it on top of the waste. */
export const hasPlace = (position: Position, card: Card): boolean =>
  position.piles.some((pile) =>
    pile.kind === 'column'
      ? !refuseColumn(position, card, pile)
      : pile.kind === 'foundation' && foundationTakes(position.rules, pile, card),
  );

function refuseDrop(position: Position, from: Pile, count: number, to: Pile): Refusal {
  const { rules } = position;
  const card = from.cards[from.cards.length - count];
  if (from === to) return 'same-pile';
  if (to.kind === 'column') {
    const reason = refuseColumn(position, card, to);
    return reason ?? (count > longestMove(position, to) ? 'run-too-long' : undefined);
  }
  if (to.kind === 'waste') return 'waste-takes-nothing';
  if (to.kind === 'stock') return 'stock-only-deals';
  if (to.kind === 'cell') {
    if (rules.cellKind === 'reserve') return 'reserve-not-refilled';
    if (to.cards.length) return 'cell-full';
    return count > 1 ? 'one-card-only' : undefined;
  }
  if (!isAceUp(rules) && to.cards.length % KING === 0) return 'whole-run-only';
  if (count > 1) return 'one-card-only';
  return (isAceUp(rules) || from.kind === 'column') && foundationTakes(rules, to, card)
    ? undefined
    : 'wrong-foundation-card';
}

/** The legal moves but the deal, in a game that is not yet won. */
export function cardMoves(position: Position): Move[] {
  const { rules, piles } = position;
  const moves: Move[] = [];
  for (const from of piles) {
    // Once a group cannot be lifted, no larger one can.
    for (let count = 1; !refuseLift(rules, from, count); count++) {
      for (const to of piles) {
        if (!refuseDrop(position, from, count, to)) moves.push({ from: from.id, to: to.id, count });
      }
    }
  }
  return moves;
}

/** Whether a legal card move is one that the `when-stuck` house rule does not wait for. */
export function isIdle(position: Position, move: Move): boolean {
  const { from, to, index } = moveParts(position, move);
  return (
    from.kind === 'foundation' ||
    (from.kind === 'column' && index === 0 && isSpace(to)) ||
    liesOnParent(position.rules, from, index)
  );
}

/** A move that has to be made before a `when-stuck` stock is dealt. */
export const openMove = (position: Position): Move | undefined =>
  cardMoves(position).find((move) => !isIdle(position, move));

function refuseDeal(position: Position): Refusal {
  const waits = () => waitsUntilStuck(position.rules) && openMove(position);
  return refuseStock(position) ?? (waits() ? 'move-open' : undefined);
}

/** Why the move is illegal, or `undefined` if it is legal. */
export function refuse(position: Position, move: Move): Refusal {
  if (isWon(position)) return 'game-won';
  if (isDeal(move)) return refuseDeal(position);
  const from = findPile(position, move.from);
  const to = findPile(position, move.to);
  if (!from || !to) return 'no-such-pile';
  const { rules } = position;
  return refuseLift(rules, from, move.count) ?? refuseDrop(position, from, move.count, to);
}

/** Every legal move, pointless ones too. There are none once the game is won. */
export function legalMoves(position: Position): Move[] {
  if (isWon(position)) return [];
  const moves = cardMoves(position);
  if (!refuseDeal(position)) moves.push(DEAL);
  return moves;
}
