import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parsePosition,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { createAppraiser, HIGH_HASH, LOW_HASH } from '../../dist/lib/solver/appraise.js';
import { createBoard } from '../../dist/lib/solver/board.js';
import { contrivedPosition, houseRules, playedPosition, seeded } from './positions.js';

const appraiserFor = (board) => createAppraiser(board, [1, 2, 3, 4, 5, 6, 7], board.faces);

/** The same text for positions that differ only in the order of interchangeable piles. */
function essence({ rules, piles }) {
  const stock = rules.refill ? undefined : piles.find(({ kind }) => kind === 's');
  const stockLeft = stock?.cards.length ?? 0;
  return piles
    .map(({ id, kind, number, cards, faceDown }) =>
      [kind === 't' && number <= stockLeft ? id : kind, faceDown, cards].join(' '),
    )
    .sort()
    .join('\n');
}

function cardsOn({ tops, under, faces }, pile) {
  const cards = [];
  for (let slot = tops[pile]; slot; slot = under[slot]) cards.unshift(faces[slot]);
  return cards;
}

for (const id of Object.keys(variants)) {
  test(`the search board plays ${id} as the rules do`, () => {
    const random = seeded(1);
    for (const rules of houseRules(id)) {
      for (let game = 0; game < 8; game++) {
        let position = (game ? contrivedPosition : playedPosition)(rules, random);
        const board = createBoard(position);
        for (let turn = 0; turn < 12; turn++) {
          const where = formatPosition(position);
          assert.equal(board.isWon(), isWon(position), where);
          if (isWon(position)) break;
          const steps = board.steps();
          const outcomes = (moves) =>
            new Set([position, ...moves.map((move) => play(position, move))].map(essence));
          assert.deepEqual(
            outcomes(steps.map(board.toMove)),
            outcomes(legalMoves(position)),
            where,
          );
          if (!steps.length) break;

          const step = steps[random(steps.length)];
          const move = board.toMove(step);
          position = play(position, move);
          board.apply(step);
          position.piles.forEach(({ kind, cards }, pile) => {
            const expected = kind === 's' ? [...cards].reverse() : cards;
            assert.deepEqual(cardsOn(board, pile), expected, `${where}\n${formatMove(move)}`);
          });
        }
      }
    }
  });

  test(`positions of ${id} hash alike exactly when they are interchangeable`, () => {
    const random = seeded(2);
    for (const rules of houseRules(id)) {
      for (let game = 0; game < 4; game++) {
        let position = contrivedPosition(rules, random);
        const board = createBoard(position);
        const [appraise, appraisal] = appraiserFor(board);
        const [hashes, essences, pairs] = [new Set(), new Set(), new Set()];
        for (
          let turn = 0, steps;
          turn < 60 && !isWon(position) && (steps = board.steps()).length;
          turn++
        ) {
          const step = steps[random(steps.length)];
          position = play(position, board.toMove(step));
          appraise(true);
          board.apply(step);
          appraise(false);
          const [quick, hash] = [
            appraisal.slice(0, 3),
            `${appraisal[LOW_HASH]} ${appraisal[HIGH_HASH]}`,
          ];
          appraise(true);
          assert.deepEqual(quick, appraisal.slice(0, 3), 'reading only the changed piles');
          hashes.add(hash);
          essences.add(essence(position));
          pairs.add(hash + essence(position));
        }
        assert.deepEqual([hashes.size, essences.size], [pairs.size, pairs.size]);
      }
    }
  });
}

test('each half of the hash collides about as often as 32 random bits', () => {
  const board = createBoard(playedPosition(variants['curds-and-whey'], seeded(3)));
  const [appraise, appraisal] = appraiserFor(board);
  const random = seeded(4);
  const [wholes, lows, highs] = [new Set(), new Set(), new Set()];
  // Swapping faces gives positions as alike as those that a search meets.
  while (wholes.size < 300_000) {
    const [one, other] = [1 + random(52), 1 + random(52)];
    for (let third = 1; third <= 52; third++) {
      const faces = [...board.faces];
      [board.faces[one], board.faces[third]] = [faces[third], faces[one]];
      appraise(true);
      wholes.add(appraisal[LOW_HASH] * 2 ** 20 + (appraisal[HIGH_HASH] >>> 12));
      lows.add(appraisal[LOW_HASH]);
      highs.add(appraisal[HIGH_HASH]);
      if (third !== other) Object.assign(board.faces, faces);
    }
  }
  // Chance alone gives 300,000² / 2³³, about 10.
  for (const half of [lows, highs]) assert.ok(wholes.size - half.size < 25, `${half.size}`);
});

test('two runs finished by one move reach the foundations that the rules give them', () => {
  const position = parsePosition(
    variants['scorpion-tail'],
    `t1: KC QH JC TH 9C 8H 7C 6H 5C 4H 3C 2H
     t2: KS QD JS TD 9S 8D 7S 6D 5S 4D 3S 2D AS AC
     t3: KH QC JH TC 9H 8C 7H 6C 5H 4C 3H 2C AD AH
     t4: KD QS JD TS 9D 8S 7D 6S 5D 4S 3D 2S`,
  );
  const board = createBoard(position);
  const step = board.steps().find((step) => formatMove(board.toMove(step)) === 't2>t1');
  const after = play(position, board.toMove(step));
  board.apply(step);
  for (const pile of [7, 8]) assert.deepEqual(cardsOn(board, pile), after.piles[pile].cards);
  assert.equal(after.piles[8].cards.length, 13);
});
