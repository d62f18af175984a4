import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/** A built module of the solver, and all that it imports. */
function reachOf(name) {
  const files = new Set([new URL(`../../dist/lib/solver/${name}`, import.meta.url).href]);
  for (const file of files) {
    const imports = readFileSync(new URL(file), 'utf8').matchAll(/from ['"](\.[^'"]*)['"]/g);
    for (const [, path] of imports) files.add(new URL(path, file).href);
  }
  return [...files];
}

const isFetchedLater = (file) => /\/solver\/(fair\/|review|blame)/.test(file);

test('dealing, proving and verifying need neither the fair player nor the review', () => {
  assert.ok(reachOf('win-planner.js').some(isFetchedLater));
  for (const name of ['deals.js', 'proofs.js', 'verify.js']) {
    assert.deepEqual(reachOf(name).filter(isFetchedLater), [], name);
  }
});
