import { KING } from '../rules/cards.js';
import { BUILD, RUN, type Board } from './board.js';

export const W: Record<string, number[]> = {
  suit: [10, 10, 0, 4, 6, 6, 1, 8, 2, 0, 1, 40, 100],
  alternate: [10, 10, 0, 4, 6, 6, 1, 8, 2, 0, 1, 40, 100],
  any: [10, 14, 6, 2, 2, 10, 1, 8, 0, 0, 1, 30, 100],
  'suit-or-rank': [10, 14, 6, 2, 2, 10, 1, 8, 0, 0, 1, 30, 100],
};

export function createAppraiser(board: Board) {
  const { rules, columns, firstFoundation, stock, under, tops, hidden, faces, link, rank } = board;
  const [faceDown, broken, offRun, inverted, notKing, filled, covering, inCell, inPlay, crowd] =
    W[rules.builds];
  const result = new Int32Array(3);
  const appraise = () => {
    let low = 0;
    let high = 0;
    let cost = 0;
    let dealt = tops[stock];
    for (let pile = 0; pile <= stock; pile++) {
      const inColumn = pile < columns;
      let a = inColumn ? (dealt ? pile + 4 : 0) : pile < firstFoundation ? 1 : pile < stock ? 2 : 3;
      a = Math.imul(a + 1, 0x9e3779b1);
      let b = a;
      dealt = under[dealt];
      let faceUp = true;
      let breaks = 0;
      for (let slot = tops[pile]; slot; slot = under[slot]) {
        const face = faces[slot] + (faceUp ? 0 : 64);
        a = Math.imul(a ^ face, 0x85ebca6b);
        a ^= a >>> 15;
        b = Math.imul(b + face, 0xc2b2ae35);
        b ^= b >>> 13;
        if (inColumn) {
          const below = under[slot];
          cost += inPlay;
          if (!faceUp) cost += faceDown;
          if (below === hidden[pile]) faceUp = false;
          if (!below) cost += filled + (rank(slot) === KING ? 0 : notKing);
          else {
            const kind = link(slot, below);
            if (kind === RUN && faceUp) continue;
            breaks++;
            cost +=
              kind === BUILD && faceUp
                ? offRun
                : broken + (rank(slot) > rank(below) ? inverted : 0);
            if (hidden[pile]) cost += covering;
          }
        } else if (pile < firstFoundation) cost += inCell + inPlay + broken;
      }
      cost += crowd * Math.min(breaks, 3);
      low = (low + a) | 0;
      high = (high + b) | 0;
    }
    result[0] = low;
    result[1] = high;
    result[2] = cost;
  };
  return [appraise, result] as const;
}
