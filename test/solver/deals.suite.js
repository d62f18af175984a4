import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, solve } from 'scorpion-solitaire/solver';
import { chooseDeal, dailyDealAsync, randomDeal } from '../../dist/lib/solver/deals.js';
import { assertDealsAs } from './dealing.js';
import { houseRules, seededRandom } from './positions.js';

const random = seededRandom(1);

test('a new deal is won by the hints’ search, under each house rule', async () => {
  for (const rules of ['scorpion', 'chelicera'].flatMap(houseRules)) {
    await assertDealsAs(rules, null, random);
  }
});

test('the daily deal is the same in slices', async () => {
  const daily = await dailyDealAsync(variants.wasp, '2027-01-15');
  assert.equal(daily, dailyDeal(variants.wasp, '2027-01-15'));
});

test('the daily Scorpion is the first winnable deal after the number that the docs give', () => {
  for (const rules of [variants.scorpion, variants['scorpion-ii']]) {
    for (let day = 1; day <= 7; day++) {
      let number = Number((BigInt(20270200 + day) * 2654435761n) % 2n ** 31n) + 1;
      while (solve(deal(rules, number)).verdict === 'unwinnable') number++;
      assert.equal(dailyDeal(rules, `2027-02-${String(day).padStart(2, '0')}`), number);
    }
  }
});

test('a date that is not one is refused', async () => {
  for (const date of ['2027-02-30', 'today', '', undefined, 20270115]) {
    assert.throws(() => dailyDeal(variants.scorpion, date), /^RangeError: A date is/);
  }
  await assert.rejects(dailyDealAsync(variants.scorpion, '2027-13-01'), RangeError);
});

test('rules that leave no winnable deal give an unproven game, and no daily deal', async () => {
  // Four Kings cannot share one column.
  const rules = { ...variants.scorpion, rounds: [[52, 'u']] };
  const chosen = await chooseDeal(rules, { difficulty: 'easy', random: () => 0 });
  assert.deepEqual(chosen, { deal: 1, proven: false, difficulty: null });
  assert.throws(() => dailyDeal(rules, '2027-01-15', { difficulty: 'easy' }), /No easy deal/);
});

test('choosing a deal can be aborted', async () => {
  const signal = AbortSignal.abort('superseded');
  const isReason = (reason) => reason === 'superseded';
  await assert.rejects(
    chooseDeal(variants.spider, { difficulty: 'easy', random, signal }),
    isReason,
  );
  await assert.rejects(dailyDealAsync(variants.spider, '2027-01-15', { signal }), isReason);
});

test('random deals span the deal numbers', () => {
  assert.deepEqual([randomDeal(() => 0), randomDeal(() => 1 - 2 ** -53)], [1, 2_147_483_647]);
});
