import { formatMove, isWon, legalMoves, play } from 'scorpion-solitaire/rules';

/** More deals in a row than a pass has. */
const PATIENCE = 26;

/**
 * The moves of a player who follows the usual rules of thumb, and has no Undo: send a card up, else
 * turn a card or empty a column, else play the waste, else deal. It knows the public rules alone.
 */
export function playSimply(position) {
  const moves = [];
  for (let deals = 0; deals <= PATIENCE && !isWon(position);) {
    const pileOf = (id) => position.piles.find((pile) => pile.id === id);
    const rank = ({ from, to, count }) => {
      if (!to) return 1;
      if (to.startsWith('f')) return 100;
      if (from === 'waste') return 2;
      const { cards, faceDown } = pileOf(from);
      const liftsAll = from.startsWith('t') && count === cards.length - faceDown;
      return liftsAll && (faceDown || pileOf(to).cards.length) ? 3 + faceDown : 0;
    };
    const [move] = legalMoves(position)
      .filter(rank)
      .sort((a, b) => rank(b) - rank(a));
    if (!move) break;
    deals = formatMove(move) === 'deal' ? deals + 1 : 0;
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}

export const winsSimply = (position) => isWon(playSimply(position).reduce(play, position));
