import { hasPlace, isWon, refuse } from './legality.js';
import { applyMove } from './play.js';
import { isCardMove, type Position } from './position.js';
import { usefulMoves } from './sensible-moves.js';
import { cardsInReach } from './stock.js';
import { hasWaste } from './variants.js';

const MAX_POSITIONS = 40;
/** Cards that come back from Ace-up foundations can be shuffled in many more ways. */
const MAX_WITH_WASTE = 300;

const keyOf = ({ piles }: Position) => piles.map(({ cards }) => cards).join(';');

/**
 * Whether no move is left, or every move from here on can be taken straight back and none wins.
 * Deals onto a waste count as such moves, unless they bring a card that can be played.
 *
 * It gives up at the first move that changes something for good, so it is cheap, and it says yes
 * only after seeing every position in reach, so a game that can be won is never stuck.
 */
export function isStuck(start: Position): boolean {
  const dealsToWaste = hasWaste(start.rules);
  const limit = dealsToWaste ? MAX_WITH_WASTE : MAX_POSITIONS;
  const inReach = cardsInReach(start);
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    if (isWon(position) || reached.size > limit) return false;
    if (inReach.some((card) => hasPlace(position, card))) return false;
    for (const move of usefulMoves(position)) {
      if (!isCardMove(move)) {
        if (dealsToWaste) continue;
        return false;
      }
      const { position: next, revealed } = applyMove(position, move);
      if (revealed.length || refuse(next, { ...move, from: move.to, to: move.from })) return false;
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
