import { endsInFullRun, runEnds } from './building.js';
import { KING, type Card } from './cards.js';
import { openMove, refuse, type IllegalMoveReason } from './legality.js';
import { formatMove } from './move-text.js';
import { stockOf, topCard, type Move, type Position } from './position.js';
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
  /** The cards moved or dealt. */
  readonly cards: readonly Card[];
  /** The cards that turned over in a column, or came from the stock to refill one. */
  readonly revealed: readonly Card[];
  /** How many runs it finished. */
  readonly completed: number;
}

/** Makes a move that is known to be legal. */
export function applyMove(before: Position, move: Move): Outcome {
  const { rules } = before;
  const piles = [...before.piles];
  const revealed: Card[] = [];
  const indexOf = (id: string) => piles.findIndex((pile) => pile.id === id);
  const put = (index: number, cards: readonly Card[]) => {
    piles[index] = { ...piles[index], cards: [...piles[index].cards, ...cards] };
  };
  const draw = (count: number) => {
    const index = indexOf('stock');
    const { cards } = piles[index];
    piles[index] = { ...piles[index], cards: cards.slice(count) };
    return cards.slice(0, count);
  };
  const take = (index: number, count: number) => {
    const { cards, faceDown } = piles[index];
    const turns = faceDown > 0 && faceDown === cards.length - count;
    piles[index] = {
      ...piles[index],
      cards: cards.slice(0, -count),
      faceDown: turns ? faceDown - 1 : faceDown,
    };
    if (turns) revealed.push(topCard(piles[index]));
    if (rules.refill && count === cards.length && stockOf({ rules, piles }).length) {
      put(index, draw(rules.refill));
      revealed.push(...piles[index].cards);
    }
    return cards.slice(-count);
  };

  const columns = columnCount(rules);
  let cards: readonly Card[];
  if (move.to) {
    cards = take(indexOf(move.from), move.count);
    put(indexOf(move.to), cards);
  } else {
    cards = draw(columns);
    cards.forEach((card, column) => put(column, [card]));
  }

  let cleared = 0;
  if (clearsRuns(rules)) {
    for (let column = 0; column < columns; column++) {
      while (endsInFullRun(rules, piles[column])) {
        const foundation = piles.findIndex((pile) => pile.kind === 'f' && !pile.cards.length);
        put(foundation, take(column, KING));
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
