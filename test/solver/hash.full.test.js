import assert from 'node:assert/strict';
import { test } from 'node:test';
import { variants } from 'scorpion-solitaire/rules';
import { Appraiser, HIGH_HASH, LOW_HASH } from '../../dist/lib/solver/columns/appraise.js';
import { Board } from '../../dist/lib/solver/columns/board.js';
import { playedPosition, seeded, WEIGHTS } from './positions.js';

test('each half of the hash collides about as often as 32 random bits', () => {
  const board = new Board(playedPosition(variants['curds-and-whey'], seeded(3)));
  const appraiser = new Appraiser(board, WEIGHTS, board.faces);
  const { sums } = appraiser;
  const random = seeded(4);
  const [wholes, lows, highs] = [new Set(), new Set(), new Set()];
  const { faces } = board;
  const swap = (a, b) => ([faces[a], faces[b]] = [faces[b], faces[a]]);
  // Swapping faces gives positions as alike as those that a search meets.
  while (wholes.size < 300_000) {
    const [one, other] = [1 + random(52), 1 + random(52)];
    for (let third = 1; third <= 52; third++) {
      swap(one, third);
      appraiser.readAll();
      wholes.add(sums[LOW_HASH] * 2 ** 20 + (sums[HIGH_HASH] >>> 12));
      lows.add(sums[LOW_HASH]);
      highs.add(sums[HIGH_HASH]);
      if (third !== other) swap(one, third);
    }
  }
  // Chance alone gives 300,000² / 2³³, about 10.
  for (const half of [lows, highs]) assert.ok(wholes.size - half.size < 25, `${half.size}`);
});
