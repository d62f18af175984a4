import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, variants } from 'scorpion-solitaire/rules';
import { advice, countDetours, followHints } from './klondike-hints.js';

for (const id of ['klondike', 'klondike-3']) {
  test(`advice in ${id} carries its plans through, though it is asked afresh at each move`, async () => {
    const { hints } = await followHints(deal(variants[id], 2), advice());
    const { undone, idleReturns, brokenWords } = countDetours(hints);
    assert.ok(hints.length > 50);
    assert.deepEqual([undone, idleReturns, brokenWords], [0, 0, 0]);
  });
}
