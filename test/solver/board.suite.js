import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parsePosition,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { Appraiser, HIGH_HASH, LOW_HASH } from '../../dist/lib/solver/columns/appraise.js';
import { Board } from '../../dist/lib/solver/columns/board.js';
import { movesOn } from '../../dist/lib/solver/columns/moves.js';
import { COLUMN_GAMES, contrivedPosition, houseRules, seeded, WEIGHTS } from './positions.js';

/** The same text for positions that differ only in the order of interchangeable piles. */
function essence({ rules, piles }) {
  const stock = rules.refill ? undefined : piles.find(({ kind }) => kind === 'stock');
  const stockLeft = stock?.cards.length ?? 0;
  return piles
    .map(
      ({ id, kind, number, cards, faceDown }) =>
        String.fromCharCode(faceDown, ...cards, 64) +
        (kind === 'column' && number <= stockLeft ? id : kind),
    )
    .sort()
    .join('\n');
}

function cardsOn({ tops, under, faces }, pile) {
  const cards = [];
  for (let slot = tops[pile]; slot; slot = under[slot]) cards.unshift(faces[slot]);
  return cards;
}

for (const id of COLUMN_GAMES) {
  test(`the search board plays ${id} as the rules do`, () => {
    const random = seeded(1);
    for (const rules of houseRules(id)) {
      for (let game = 0; game < 6; game++) {
        let position = game ? contrivedPosition(rules, random) : deal(rules, 1 + random(1e9));
        const board = new Board(position);
        for (let turn = 0; turn < 8; turn++) {
          const where = formatPosition(position);
          assert.equal(board.isWon(), isWon(position), where);
          if (isWon(position)) break;
          const packedMoves = movesOn(board);
          const outcomes = (moves) =>
            new Set([position, ...moves.map((move) => play(position, move))].map(essence));
          assert.deepEqual(
            outcomes(packedMoves.map((packed) => board.unpack(packed))),
            outcomes(legalMoves(position)),
            where,
          );
          if (!packedMoves.length) break;

          const packed = packedMoves[random(packedMoves.length)];
          const move = board.unpack(packed);
          assert.equal(board.pack(move), packed);
          position = play(position, move);
          board.apply(packed);
          position.piles.forEach(({ kind, cards }, pile) => {
            const expected = kind === 'stock' ? [...cards].reverse() : cards;
            assert.deepEqual(cardsOn(board, pile), expected, `${where}\n${formatMove(move)}`);
          });
        }
      }
    }
  });

  test(`positions of ${id} hash alike exactly when they are interchangeable`, () => {
    const random = seeded(2);
    for (const rules of houseRules(id)) {
      for (let game = 0; game < 2; game++) {
        let position = contrivedPosition(rules, random);
        const board = new Board(position);
        const appraiser = new Appraiser(board, WEIGHTS, board.faces);
        const { sums } = appraiser;
        const [hashes, essences, pairs] = [new Set(), new Set(), new Set()];
        for (
          let turn = 0, packedMoves;
          turn < 40 && !isWon(position) && (packedMoves = movesOn(board)).length;
          turn++
        ) {
          const packed = packedMoves[random(packedMoves.length)];
          position = play(position, board.unpack(packed));
          appraiser.readAll();
          board.apply(packed);
          appraiser.readChanges();
          const [quick, hash] = [sums.slice(), `${sums[LOW_HASH]} ${sums[HIGH_HASH]}`];
          appraiser.readAll();
          assert.deepEqual(quick, sums.slice(), 'reading only the changed piles');
          hashes.add(hash);
          essences.add(essence(position));
          pairs.add(hash + essence(position));
        }
        assert.deepEqual([hashes.size, essences.size], [pairs.size, pairs.size]);
      }
    }
  });
}

test('two runs finished by one move reach the foundations that the rules give them', () => {
  const position = parsePosition(
    variants['scorpion-tail'],
    `t1: KC QH JC TH 9C 8H 7C 6H 5C 4H 3C 2H
     t2: KS QD JS TD 9S 8D 7S 6D 5S 4D 3S 2D AS AC
     t3: KH QC JH TC 9H 8C 7H 6C 5H 4C 3H 2C AD AH
     t4: KD QS JD TS 9D 8S 7D 6S 5D 4S 3D 2S`,
  );
  const board = new Board(position);
  const packed = movesOn(board).find((packed) => formatMove(board.unpack(packed)) === 't2>t1');
  const after = play(position, board.unpack(packed));
  board.apply(packed);
  for (const pile of [7, 8]) assert.deepEqual(cardsOn(board, pile), after.piles[pile].cards);
  assert.equal(after.piles[8].cards.length, 13);
});
