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

/** Whether a plural category stands for one number alone, which its text then need not give. */
function isOneNumber(tag, category) {
  const plurals = new Intl.PluralRules(tag);
  // French and Portuguese count 0 with 1.
  const counts = Array.from({ length: 200 }, (_, index) => index + 1);
  return (
    category !== 'other' && counts.filter((count) => plurals.select(count) === category).length <= 1
  );
}

it('eleven languages are built beside English', () => {
  assert.deepEqual(tags.toSorted(), 'ar de es fr it ja nl pl pt ru zh'.split(' '));
});

for (const tag of tags) {
  describe(`the ${tag} locale`, () => {
    const messages = locales.get(tag);

    it('has no key that English lacks', () => {
      assert.deepEqual(
        Object.keys(messages).filter((key) => !(key in english)),
        [],
      );
    });

    it('has the placeholders of English in every text', () => {
      for (const [key, sentence] of Object.entries(messages)) {
        const wanted = placeholders(formsOf(english[key]).other);
        for (const [category, form] of Object.entries(formsOf(sentence))) {
          const mayOmit = wanted.includes('{count}') && isOneNumber(tag, category);
          const found = placeholders(mayOmit ? `${form}{count}` : form);
          assert.deepEqual(found, wanted, `${key}.${category}`);
        }
      }
    });

    it('has a plural form for every whole number, where a text has forms', () => {
      const plurals = new Intl.PluralRules(tag);
      for (const [key, sentence] of Object.entries(messages)) {
        if (typeof sentence === 'string') continue;
        for (let count = 1; count <= 111; count++) {
          assert.ok(plurals.select(count) in sentence, `${key} for ${count}`);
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
