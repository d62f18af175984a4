// The quick pins. A small change moves only a rare day's deal, but shows at once in the search's
// count of positions, and in the casual player's points. pinned.full.test.js checks the rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, variants } from 'scorpion-solitaire/rules';
import { dailyDeal } from 'scorpion-solitaire/solver';
import { DIFFICULTIES } from '../../dist/lib/rules/difficulty.js';
import { engineFor } from '../../dist/lib/solver/engines.js';
import { run } from '../../dist/lib/solver/tasks.js';
import { countFor, counts, daily, grades, nameOf, QUICK_SEARCH } from './pins.js';
import { COLUMN_GAMES } from './positions.js';

test('every game of the column engine is pinned', () => {
  const idsOf = (games) => [...new Set(games.map(({ variant }) => variant))];
  for (const ids of [idsOf(daily.games), Object.keys(counts), idsOf(grades)]) {
    assert.deepEqual(ids, COLUMN_GAMES);
  }
});

test('the daily deals of scorpion never change', () => {
  const found = daily.dates.map((date) => dailyDeal(variants.scorpion, date));
  assert.deepEqual(found, daily.games[0].deals);
  for (const [date, deals] of Object.entries(grades[0].daily)) {
    const dealOf = (difficulty) => dailyDeal(variants.scorpion, date, { difficulty });
    assert.deepEqual(DIFFICULTIES.map(dealOf), deals, date);
  }
});

test('the short searches never change', () => {
  for (const [variant, expected] of Object.entries(counts)) {
    for (const [index, count] of expected.entries()) {
      if (count > QUICK_SEARCH) continue;
      assert.equal(countFor(variant, index + 1), count, `${variant} ${index + 1}`);
    }
  }
});

for (const { variant, houseRules = {}, thresholds, ease } of grades) {
  test(`the grading of ${nameOf(variant, houseRules)} never changes`, () => {
    const rules = { ...variants[variant], ...houseRules };
    const engine = engineFor(rules);
    assert.deepEqual(engine.dealing(rules).thresholds, thresholds);
    assert.deepEqual(
      ease.map((_, index) => run(engine.ease(deal(rules, index + 1)))),
      ease,
    );
  });
}
