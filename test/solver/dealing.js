import assert from 'node:assert/strict';
import { deal } from 'scorpion-solitaire/rules';
import { rateDeal, solve } from 'scorpion-solitaire/solver';
import { chooseDeal, FULL_BUDGET } from '../../dist/lib/solver/deals.js';
import { wins } from './plain-search.js';

/** Deals a new game as the page does. The hints must win it, and it must have the grade asked for. */
export async function assertDealsAs(rules, difficulty, random) {
  const chosen = await chooseDeal(rules, { difficulty, random });
  assert.deepEqual(chosen, { deal: chosen.deal, proven: true, difficulty });
  const position = deal(rules, chosen.deal);
  const { moves } = solve(position, { maxPositions: FULL_BUDGET });
  assert.ok(wins(position, moves), `deal ${chosen.deal}`);
  assert.ok(moves.length <= (rules.decks > 1 ? 400 : 200), `deal ${chosen.deal}`);
  if (difficulty) assert.equal(rateDeal(rules, chosen.deal), difficulty);
}
