import assert from 'node:assert/strict';
import { test } from 'node:test';
import { variants } from 'scorpion-solitaire/rules';
import { createAppraiser, HIGH_HASH, LOW_HASH } from '../../dist/lib/solver/columns/appraise.js';
import { createBoard } from '../../dist/lib/solver/columns/board.js';
import { playedPosition, seeded } from './positions.js';

test('each half of the hash collides about as often as 32 random bits', () => {
  const board = createBoard(playedPosition(variants['curds-and-whey'], seeded(3)));
  const [appraise, appraisal] = createAppraiser(board, [1, 2, 3, 4, 5, 6, 7], board.faces);
  const random = seeded(4);
  const [wholes, lows, highs] = [new Set(), new Set(), new Set()];
  const { faces } = board;
  const swap = (a, b) => ([faces[a], faces[b]] = [faces[b], faces[a]]);
  // Swapping faces gives positions as alike as those that a search meets.
  while (wholes.size < 300_000) {
    const [one, other] = [1 + random(52), 1 + random(52)];
    for (let third = 1; third <= 52; third++) {
      swap(one, third);
      appraise(true);
      wholes.add(appraisal[LOW_HASH] * 2 ** 20 + (appraisal[HIGH_HASH] >>> 12));
      lows.add(appraisal[LOW_HASH]);
      highs.add(appraisal[HIGH_HASH]);
      if (third !== other) swap(one, third);
    }
  }
  // Chance alone gives 300,000² / 2³³, about 10.
  for (const half of [lows, highs]) assert.ok(wholes.size - half.size < 25, `${half.size}`);
});
