import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LOOKS } from '../../demo/builder/themes.js';
import { contrast, mix } from '../browser/support/contrast.js';

const { modules } = JSON.parse(
  readFileSync(new URL('../../custom-elements.json', import.meta.url)),
);
const properties = modules
  .flatMap(({ declarations }) => declarations)
  .flatMap(({ cssProperties = [] }) => cssProperties);
const defaults = Object.fromEntries(properties.map((one) => [one.name, one.default]));

describe('the builder’s looks', () => {
  for (const [name, look] of Object.entries(LOOKS)) {
    it(`${name} has only public properties, and AA contrast`, () => {
      assert.deepEqual(
        Object.keys(look).filter((property) => !(property in defaults)),
        [],
      );
      const value = (property) => ({ ...defaults, ...look })[`--scorpion-${property}`];
      const papers = [value('card-face'), mix(value('card-face'), value('accent'), 0.35)];
      const pairs = [
        ['text', value('table').match(/#\w+/g)],
        ['panel-text', [value('panel')]],
        ['accent-text', [value('accent')]],
        ...['red', 'black', 'blue', 'green'].map((ink) => [ink, papers]),
      ];
      for (const [ink, grounds] of pairs) {
        for (const ground of grounds) {
          assert.ok(contrast(value(ink), ground) >= 4.5, `${ink} on ${ground}`);
        }
      }
    });
  }
});
