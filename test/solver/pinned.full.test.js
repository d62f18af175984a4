import assert from 'node:assert/strict';
import { test } from 'node:test';
import { variants } from 'scorpion-solitaire/rules';
import { dailyDeal, rateDeal } from 'scorpion-solitaire/solver';
import { DIFFICULTIES } from '../../dist/lib/rules/difficulty.js';
import { countFor, counts, daily, grades, nameOf, QUICK_SEARCH } from './pins.js';

for (const { variant, deals, ...houseRules } of daily.games) {
  test(`the daily deals of ${nameOf(variant, houseRules)} never change`, () => {
    const rules = { ...variants[variant], ...houseRules };
    const dates = daily.dates.slice(0, deals.length);
    assert.deepEqual(
      dates.map((date) => dailyDeal(rules, date)),
      deals,
    );
  });
}

test('the long searches never change', () => {
  for (const [variant, expected] of Object.entries(counts)) {
    for (const [index, count] of expected.entries()) {
      if (count <= QUICK_SEARCH) continue;
      assert.equal(countFor(variant, index + 1), count, `${variant} ${index + 1}`);
    }
  }
});

for (const { variant, houseRules = {}, ratings = {}, daily: days } of grades) {
  test(`the grades and graded daily deals of ${nameOf(variant, houseRules)} never change`, () => {
    const rules = { ...variants[variant], ...houseRules };
    for (const [number, rating] of Object.entries(ratings)) {
      assert.equal(rateDeal(rules, Number(number)), rating, `deal ${number}`);
    }
    for (const [date, deals] of Object.entries(days)) {
      const found = DIFFICULTIES.map((difficulty) => dailyDeal(rules, date, { difficulty }));
      assert.deepEqual(found, deals, date);
    }
  });
}
