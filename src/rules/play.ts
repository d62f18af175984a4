import { endsInFullRun, runEnds } from './building.js';
import { KING, type Card } from './cards.js';
import { openMove, refuse, type IllegalMoveReason } from './legality.js';
import { formatMove } from './move-text.js';
import {
  indexOfPile,
  isCardMove,
  isDeal,
  putCards,
  topCard,
  type Move,
  type Position,
} from './position.js';
import { dealStock, refill } from './stock.js';
import { clearsRuns, columnCount } from './variants.js';

const describeRefusal = (reason: IllegalMoveReason, open?: Move) =>
  open ? `${reason} (${formatMove(open)})` : reason;

/** Thrown by `play`. */
export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';

  constructor(
    move: Move,
    readonly reason: IllegalMoveReason,
    /** For `move-open`, a move that is still to be made. */
    readonly openMove?: Move,
  ) {
    super(`${formatMove(move)} is illegal: ${describeRefusal(reason, openMove)}.`);
  }
}

/** What a move did. */
export interface Outcome {
  readonly position: Position;
  readonly move: Move;
  /** The cards moved or dealt. A deal that turns the waste back has none. */
  readonly cards: readonly Card[];
  /** The cards that turned over in a column, or came from the stock to refill one. */
  readonly revealed: readonly Card[];
  /** How many runs it finished. */
  readonly completed: number;
}

/** Whether it was a deal that turned the waste back into the stock. */
export const turnedBack = ({ move, cards }: Outcome): boolean => isDeal(move) && !cards.length;

/** Makes a move that is known to be legal. */
export function applyMove(before: Position, move: Move): Outcome {
  const { rules } = before;
  const piles = [...before.piles];
  const revealed: Card[] = [];
  const take = (index: number, count: number) => {
    const { cards, faceDown } = piles[index];
    const turns = faceDown > 0 && faceDown === cards.length - count;
    piles[index] = {
      ...piles[index],
      cards: cards.slice(0, -count),
      faceDown: turns ? faceDown - 1 : faceDown,
    };
    if (turns) revealed.push(topCard(piles[index]));
    if (count === cards.length) revealed.push(...refill(rules, piles, index));
    return cards.slice(-count);
  };

  let cards: readonly Card[];
  if (isCardMove(move)) {
    cards = take(indexOfPile(piles, move.from), move.count);
    putCards(piles, indexOfPile(piles, move.to), cards);
  } else {
    cards = dealStock(rules, piles);
  }

  let cleared = 0;
  if (clearsRuns(rules)) {
    for (let column = 0; column < columnCount(rules); column++) {
      while (endsInFullRun(rules, piles[column])) {
        const foundation = piles.findIndex(
          (pile) => pile.kind === 'foundation' && !pile.cards.length,
        );
        putCards(piles, foundation, take(column, KING));
        cleared++;
      }
    }
  }

  const position = { rules, piles };
  const completed = Math.max(cleared, runsGained(before, position));
  return { position, move, cards, revealed, completed };
}

/** How many more finished runs there are. A pile that a move left alone need not be counted. */
function runsGained(before: Position, { rules, piles }: Position): number {
  let gained = 0;
  piles.forEach((pile, index) => {
    const old = before.piles[index];
    if (pile !== old) gained += runEnds(rules, pile).length - runEnds(rules, old).length;
  });
  return gained;
}

/** Like `play`, but also says what the move did. */
export function playMove(position: Position, move: Move): Outcome {
  const reason = refuse(position, move);
  if (reason === 'move-open') throw new IllegalMoveError(move, reason, openMove(position));
  if (reason) throw new IllegalMoveError(move, reason);
  return applyMove(position, move);
}

/** The position after a move. Throws an `IllegalMoveError` if the rules refuse it. */
export const play = (position: Position, move: Move): Position => playMove(position, move).position;
