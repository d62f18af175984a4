import { buildsOn, continuesRun } from './building.js';
import { rankOf } from './cards.js';
import { isWon, legalMoves, refuse } from './legality.js';
import { applyMove } from './play.js';
import { DEAL, moveParts, stockOf, topCard, type Move, type Position } from './position.js';
import { dealsOnce, isAceUp } from './variants.js';
import { placement } from './progress.js';

/** Whether a move only swaps one empty place for another just like it. */
export function isPointless(position: Position, move: Move): boolean {
  if (!move.to) return false;
  const { from, to, index } = moveParts(position, move);
  return index === 0 && !to.cards.length && from.kind === to.kind && !stockOf(position).length;
}

export const usefulMoves = (position: Position): Move[] =>
  legalMoves(position).filter((move) => !isPointless(position, move));

/** The kinds of place that a card can go to, from the worst. */
const PLACE = { cell: 1, space: 2, parent: 3, run: 4, foundation: 5 };

/** The whole part is the kind of place. The fraction breaks ties that are the player's to settle. */
function placeValue(position: Position, move: Move): number {
  const { rules, piles } = position;
  const { to, card } = moveParts(position, move);
  if (to.kind === 'c') return PLACE.cell;
  if (to.kind === 'f') {
    const stillNeeded = piles.some(
      ({ kind, cards }) =>
        kind !== 'f' && cards.some((other) => rankOf(other) > 1 && buildsOn(rules, other, card)),
    );
    return isAceUp(rules) && !stillNeeded ? PLACE.foundation : PLACE.run + 0.9;
  }
  if (!to.cards.length) return PLACE.space;
  const parent = topCard(to);
  const parentPlaced = placement(rules, parent, to, to.cards.length - 1);
  return (continuesRun(rules, card, parent) ? PLACE.run : PLACE.parent) + parentPlaced / 2;
}

/**
 * The best of one card's moves, first, with any others that are a real choice beside it. Cells
 * are all alike, and so are spaces once the stock is gone.
 */
export function bestMoves(position: Position, moves: readonly Move[]): Move[] {
  const value = (move: Move) => placeValue(position, move);
  const ranked = [...moves].sort((a, b) => value(b) - value(a));
  const best = ranked.filter((move) => Math.floor(value(move)) === Math.floor(value(ranked[0])));
  const allAlike = (move: Move) =>
    value(move) < (stockOf(position).length ? PLACE.space : PLACE.parent);
  return best.filter((move, index) => index === 0 || !allAlike(move));
}

/** How much nearer its final place a move takes its first card. */
function gain(position: Position, move: Move): number {
  if (!move.to) return 0;
  const { from, to, index, card } = moveParts(position, move);
  const { rules } = position;
  return placement(rules, card, to, to.cards.length) - placement(rules, card, from, index);
}

function turnsCard(position: Position, move: Move): boolean {
  const { from, index } = moveParts(position, move);
  return index > 0 && index === from.faceDown;
}

/**
 * A move that is worth making before a stock that is dealt only once: one that turns a card over,
 * or else takes a card nearer its final place. It rests on the cards in view alone. There is none
 * in other games, nor where the deal is not legal.
 */
export function moveBeforeDeal(position: Position): Move | undefined {
  if (!dealsOnce(position.rules) || refuse(position, DEAL)) return undefined;
  const moves = legalMoves(position).filter((move) => move.to);
  return (
    moves.find((move) => turnsCard(position, move)) ??
    moves.find((move) => gain(position, move) > 0)
  );
}

/**
 * The rest of the game, if it is routine: no card is hidden, and always playing a card that gets
 * nearer its final place wins.
 */
export function routineFinish(position: Position): Move[] | undefined {
  if (stockOf(position).length || position.piles.some(({ faceDown }) => faceDown)) return undefined;
  const line: Move[] = [];
  while (!isWon(position)) {
    const gaining = legalMoves(position).filter((move) => gain(position, move) > 0);
    const move = gaining.find((move) => moveParts(position, move).to.kind === 'f') ?? gaining[0];
    if (!move) return undefined;
    line.push(move);
    position = applyMove(position, move).position;
  }
  return line;
}
