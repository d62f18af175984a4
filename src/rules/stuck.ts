import { cardMoves, hasPlace, isWon, refuse } from './legality.js';
import { applyMove } from './play.js';
import { cardsKey, isCardMove, moveParts, pilesOf, type Move, type Position } from './position.js';
import { usefulMoves } from './sensible-moves.js';
import { cardsInReach } from './stock.js';
import { hasWaste } from './variants.js';

/** How to look through the positions that moves lead to and fro between. */
interface Shuffles {
  readonly limit: number;
  /** The same for positions that need not both be looked at. */
  keyOf(position: Position): string;
  /** Where each move leads, or `undefined` for one that changes something for good. */
  from(position: Position): (Position | undefined)[];
}

/** The position after a move, if the move can be taken straight back. */
function shuffled(position: Position, move: Move): Position | undefined {
  if (!isCardMove(move)) return undefined;
  const { position: next, revealed } = applyMove(position, move);
  const isFinal = revealed.length || refuse(next, { ...move, from: move.to, to: move.from });
  return isFinal ? undefined : next;
}

const goesUp = (position: Position, move: Move) =>
  moveParts(position, move).to.kind === 'foundation';

const IN_COLUMNS: Shuffles = {
  limit: 40,
  keyOf: cardsKey,
  from: (position) => usefulMoves(position).map((move) => shuffled(position, move)),
};

/**
 * Deals change nothing unless they bring a card that has a place. A run that goes from one twin to
 * the other changes nothing unless the first can then go up. So only the foundations differ.
 */
const WITH_WASTE: Shuffles = {
  limit: 200,
  keyOf: (position) => `${pilesOf(position, 'foundation').map(({ cards }) => cards.length)}`,
  from(position) {
    if (cardsInReach(position).some((card) => hasPlace(position, card))) return [undefined];
    return usefulMoves(position)
      .filter(isCardMove)
      .map((move) => {
        const next = shuffled(position, move);
        if (!next || goesUp(position, move)) return next;
        const up = cardMoves(next).find((then) => then.from === move.from && goesUp(next, then));
        return up ? shuffled(next, up) : next;
      });
  },
};

/**
 * Whether no move is left, or every move from here on can be taken straight back and none wins.
 * It gives up at the first move that changes something for good, so it is cheap, and it says yes
 * only after seeing every position in reach, so a game that can be won is never stuck.
 */
export function isStuck(start: Position): boolean {
  const { limit, keyOf, from } = hasWaste(start.rules) ? WITH_WASTE : IN_COLUMNS;
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    if (isWon(position) || reached.size > limit) return false;
    for (const next of from(position)) {
      if (!next) return false;
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
