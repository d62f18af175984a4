import { test } from 'node:test';
import { houseRules, seeded } from './positions.js';
import { assertAgreesWithPlainSearch, assertAgreesWithReference } from './verdicts.js';

for (const id of ['scorpion', 'russian']) {
  test(`the first deals of ${id} agree with the reference solver`, () =>
    assertAgreesWithReference(id, 60));
}

// One game for each way in which a loss is proven.
for (const id of [
  'scorpion',
  'wasp',
  'scorpion-tail',
  'yukon',
  'scorpion-towers',
  'chelicera',
  'spiderette',
]) {
  test(`${id} agrees with plain search, under each house rule`, () => {
    assertAgreesWithPlainSearch(houseRules(id), seeded(1), { count: 24 });
  });
}
