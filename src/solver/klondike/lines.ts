import { cardMoves } from '../../rules/legality.js';
import { applyMove } from '../../rules/play.js';
import { DEAL, moveParts, type Move, type Position } from '../../rules/position.js';
import { bitOf } from './card-bits.js';
import { UP, type Play } from './layout.js';

/** The moves that make these plays. */
export function toMoves(position: Position, plays: readonly Play[]): Move[] {
  const moves: Move[] = [];
  for (const play of plays) {
    for (let move; !move;) {
      const moveOf = (bit: number, kind: string) =>
        cardMoves(position).find((move) => {
          const { card, to } = moveParts(position, move);
          return bitOf(card) === bit && to.kind === kind;
        });
      move = moveOf(play % UP, play < UP ? 'column' : 'foundation');
      const { kind, cards } = position.piles.find(({ cards }) =>
        cards.map(bitOf).includes(play % UP),
      )!;
      const cover = cards[cards.map(bitOf).indexOf(play % UP) + 1];
      moves.push(move ?? (kind === 'column' ? moveOf(bitOf(cover), 'column')! : DEAL));
      position = applyMove(position, moves[moves.length - 1]).position;
    }
  }
  return moves;
}
