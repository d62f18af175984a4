import assert from 'node:assert/strict';
import { it } from 'node:test';
import { gzippedSize, LAZY_SCRIPT, ONE_FILE } from '../../scripts/build/sizes.js';

for (const [path, limit] of [
  [ONE_FILE, 150_000],
  [LAZY_SCRIPT, 2_000],
]) {
  it(`${path} is at most ${limit} bytes gzipped`, () => {
    assert.ok(gzippedSize(path) <= limit, `It is ${gzippedSize(path)}.`);
  });
}
