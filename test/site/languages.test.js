import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LANGUAGES, tagFor } from '../../demo/languages.js';

describe('the demo’s languages', () => {
  it('are all that the game has', () => {
    const files = readdirSync(new URL('../../dist/locales', import.meta.url));
    const built = ['en', ...files.map((name) => name.replace('.js', ''))];
    assert.deepEqual(Object.keys(LANGUAGES).sort(), built.sort());
  });

  for (const [chosen, browserTags, tag] of [
    [null, ['sv', 'pt-PT', 'en'], 'pt-PT'],
    [null, ['en-GB', 'de'], 'en-GB'],
    [null, ['sv'], 'en'],
    [null, [], 'en'],
    ['de', ['en-US', 'de-CH'], 'de-CH'],
    ['ja', ['en-US'], 'ja'],
    ['constructor', ['fr'], 'fr'],
  ]) {
    it(`give ${tag} for the choice ${chosen} in a browser that asks for [${browserTags}]`, () =>
      assert.equal(tagFor(chosen, browserTags), tag));
  }
});
