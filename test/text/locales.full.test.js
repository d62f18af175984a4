import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { english } from '../../dist/lib/text/english.js';
import { locales } from '../../dist/lib/text/locale-registry.js';

const folder = new URL('../../dist/locales/', import.meta.url);

for (const file of readdirSync(folder)) {
  const tag = file.replace('.js', '');

  it(`the ${tag} locale has every key of English`, async () => {
    await import(new URL(file, folder));
    const missing = Object.keys(english).filter((key) => !(key in locales.get(tag)));
    assert.deepEqual(missing, []);
  });
}
