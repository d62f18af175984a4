import { test } from 'node:test';
import { variants } from 'scorpion-solitaire/rules';
import { houseRules, seeded } from './positions.js';
import { assertAgreesWithPlainSearch, assertAgreesWithReference, reference } from './verdicts.js';

// For a longer fuzz: SOLVER_ROUNDS=50 SOLVER_SEED=7 node --test test/solver/verdicts.full.test.js
const rounds = Number(process.env.SOLVER_ROUNDS ?? 1);
const seed = Number(process.env.SOLVER_SEED ?? 2);

// Ten rounds reach every deal of the reference.
for (const [id, letters] of Object.entries(reference)) {
  test(`${id} agrees with the reference solver`, () =>
    assertAgreesWithReference(id, Math.max(40, letters.length / 10) * rounds));
}

for (const id of Object.keys(variants)) {
  test(`${id} agrees with plain search, under each house rule`, (context) => {
    const sample = { count: 24 * rounds, played: 0.25 };
    const confirmed = assertAgreesWithPlainSearch(houseRules(id), seeded(seed), sample);
    context.diagnostic(JSON.stringify(confirmed));
  });
}
