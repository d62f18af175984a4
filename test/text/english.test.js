import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { english } from '../../dist/lib/text/english.js';

const FOLDER = new URL('../../dist/lib/text/english/', import.meta.url);

describe('the English texts', () => {
  it('have each key in one topic, so that none replaces another', async () => {
    const files = readdirSync(FOLDER).filter((name) => name.endsWith('.js'));
    const topics = await Promise.all(files.map((name) => import(new URL(name, FOLDER))));
    const keys = topics.flatMap((topic) => Object.values(topic).flatMap(Object.keys));
    assert.deepEqual(keys.sort(), Object.keys(english).sort());
  });
});
