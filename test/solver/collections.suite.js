import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHashSet, heapPop, heapPush } from '../../dist/lib/solver/collections.js';
import { seeded } from './positions.js';

test('a heap gives back every number, least first', () => {
  const random = seeded(1);
  const [heap, sorted] = [[], []];
  for (let turn = 0; turn < 5000; turn++) {
    if (sorted.length && random(2)) assert.equal(heapPop(heap), sorted.shift());
    else {
      const value = random(50);
      heapPush(heap, value);
      sorted.push(value);
      sorted.sort((a, b) => a - b);
    }
    assert.equal(heap.length, sorted.length);
  }
});

test('a hash set tells apart hashes that share a place or a half', () => {
  const isNew = createHashSet(8);
  // These all start at the table's last place, so they wrap round.
  const hashes = [0, 2, -4].flatMap((low) => [14, -2].map((high) => [low, high]));
  for (const hash of hashes) assert.equal(isNew(...hash), true);
  for (const hash of hashes) assert.equal(isNew(...hash), false);
});
