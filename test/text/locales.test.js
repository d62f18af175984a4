import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { english } from '../../dist/lib/text/english.js';
import { locales } from '../../dist/lib/text/locale-registry.js';

const folder = new URL('../../dist/locales/', import.meta.url);
const tags = readdirSync(folder).map((name) => name.replace('.js', ''));
for (const tag of tags) await import(new URL(`${tag}.js`, folder));

const formsOf = (sentence) => (typeof sentence === 'string' ? { other: sentence } : sentence);
const placeholders = (form) => [...new Set(form.match(/{\w*}/g))].sort();

it('Spanish, French and German are built', () => {
  for (const tag of ['es', 'fr', 'de']) assert.ok(tags.includes(tag), tag);
});

for (const tag of tags) {
  describe(`the ${tag} locale`, () => {
    const messages = locales.get(tag);

    it('has the keys of English, and no others', () => {
      assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    });

    it('has the placeholders of English in every text', () => {
      for (const [key, sentence] of Object.entries(english)) {
        const wanted = placeholders(formsOf(sentence).other);
        for (const [category, form] of Object.entries(formsOf(messages[key]))) {
          // "A run is complete" needs no figure.
          const found = placeholders(category === 'one' ? `${form}{count}` : form);
          assert.deepEqual(found, wanted, `${key}.${category}`);
        }
      }
    });

    it('has lists of the right length', () => {
      for (const key of ['ranks', 'marks', 'suits', 'keyNames']) {
        assert.equal(messages[key].split(',').length, english[key].split(',').length, key);
      }
    });

    it('prints the ranks as they are typed', () => assert.equal(messages.marks, english.marks));
  });
}
