import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, isWon, variants } from 'scorpion-solitaire/rules';
import { playAtRandom } from '../../bench/checking-players.js';
import { chooseDeal } from '../../dist/lib/solver/deals.js';
import { assertDealsAs } from './dealing.js';
import { houseRules, seededRandom } from './positions.js';

// The pinned daily deals cover every grade of each variant under its own rules.
const GRADES = ['medium', null, 'easy', 'hard'];

for (const id of Object.keys(variants)) {
  test(`${id} deals winnable games of the grade asked for, under each house rule`, async () => {
    const random = seededRandom(3);
    for (const [index, rules] of houseRules(id).entries()) {
      await assertDealsAs(rules, GRADES[index], random);
    }
  });
}

test('a random player wins most easy Scorpions, some medium ones and few hard ones', async () => {
  const random = seededRandom(7);
  const bands = { easy: [60, 100], medium: [20, 55], hard: [0, 15] };
  for (const [difficulty, [least, most]] of Object.entries(bands)) {
    let wins = 0;
    for (let game = 0; game < 50; game++) {
      const chosen = await chooseDeal(variants.scorpion, { difficulty, random });
      if (isWon(playAtRandom(deal(variants.scorpion, chosen.deal), random))) wins++;
    }
    assert.ok(2 * wins >= least && 2 * wins <= most, `${wins} of 50 ${difficulty} games`);
  }
});
