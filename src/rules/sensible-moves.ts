import { buildsOn, continuesRun } from './building.js';
import { KING, rankOf } from './cards.js';
import { cardMoves, legalMoves, refuse } from './legality.js';
import {
  DEAL,
  isDeal,
  isSpace,
  moveParts,
  topCard,
  turnsCard,
  type Move,
  type Position,
} from './position.js';
import { stockFeedsColumns } from './stock.js';
import { buildsOnlyToPark, dealsOnce, isAceUp } from './variants.js';
import { placement } from './progress.js';

/** Whether a move only swaps one empty place for another just like it. */
export function isPointless(position: Position, move: Move): boolean {
  if (isDeal(move)) return false;
  const { from, to, index } = moveParts(position, move);
  return index === 0 && !to.cards.length && from.kind === to.kind && !stockFeedsColumns(position);
}

export const usefulMoves = (position: Position): Move[] =>
  legalMoves(position).filter((move) => !isPointless(position, move));

/** The kinds of place that a card can go to, from the worst. */
const PLACE = { cell: 1, space: 2, parent: 3, run: 4, foundation: 5 };

/** The whole part is the kind of place. The fraction breaks ties that are the player's to settle. */
function placeValue(position: Position, move: Move): number {
  const { rules, piles } = position;
  const { to, card } = moveParts(position, move);
  if (to.kind === 'cell') return PLACE.cell;
  if (to.kind === 'foundation') {
    const stillNeeded = piles.some(
      ({ kind, cards }) =>
        kind !== 'foundation' &&
        cards.some((other) => rankOf(other) > 1 && buildsOn(rules, other, card)),
    );
    return isAceUp(rules) && !stillNeeded ? PLACE.foundation : PLACE.run + 0.9;
  }
  if (!to.cards.length) return PLACE.space;
  const parent = topCard(to);
  const parentPlaced = placement(rules, parent, to, to.cards.length - 1);
  return (continuesRun(rules, card, parent) ? PLACE.run : PLACE.parent) + parentPlaced / 2;
}

/**
 * Where Klondike's and FreeCell's players expect a tapped card to go: up, else on the parent that
 * buries no low card, else to a cell. A space is worth more than a cell, to all but a King.
 */
function habitValue(position: Position, move: Move): number {
  const { to, card } = moveParts(position, move);
  if (to.kind === 'foundation') return PLACE.foundation;
  if (to.kind === 'cell') return PLACE.cell;
  if (isSpace(to)) return rankOf(card) === KING ? PLACE.space : 0;
  return PLACE.run + Math.min(...to.cards.slice(to.faceDown).map(rankOf)) / (KING + 1);
}

/**
 * The best of one card's moves, first, with any others that are a real choice beside it. Cells
 * are all alike, and so are spaces once the stock is gone. Klondike and FreeCell give no choice.
 */
export function bestMoves(position: Position, moves: readonly Move[]): Move[] {
  if (buildsOnlyToPark(position.rules)) {
    return [...moves].sort((a, b) => habitValue(position, b) - habitValue(position, a)).slice(0, 1);
  }
  const value = (move: Move) => placeValue(position, move);
  const ranked = [...moves].sort((a, b) => value(b) - value(a));
  const best = ranked.filter((move) => Math.floor(value(move)) === Math.floor(value(ranked[0])));
  const allAlike = (move: Move) =>
    value(move) < (stockFeedsColumns(position) ? PLACE.space : PLACE.parent);
  return best.filter((move, index) => index === 0 || !allAlike(move));
}

/** How much nearer its final place a move takes its first card. */
export function gain(position: Position, move: Move): number {
  if (isDeal(move)) return 0;
  const { from, to, index, card } = moveParts(position, move);
  const { rules } = position;
  return placement(rules, card, to, to.cards.length) - placement(rules, card, from, index);
}

/**
 * A move that is worth making before a stock that is dealt only once: one that turns a card over,
 * or else takes a card nearer its final place. It rests on the cards in view alone. There is none
 * in other games, nor where the deal is not legal.
 */
export function moveBeforeDeal(position: Position): Move | undefined {
  if (!dealsOnce(position.rules) || refuse(position, DEAL)) return undefined;
  const moves = cardMoves(position);
  return (
    moves.find((move) => turnsCard(position, move)) ??
    moves.find((move) => gain(position, move) > 0)
  );
}
