import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readAttribute } from '../../dist/lib/element/attributes.js';
import { variants } from '../../dist/lib/rules/index.js';

describe('an attribute', () => {
  for (const [name, typed, value] of [
    ['variant', ' WASP ', 'wasp'],
    ['variant', 'Three Blind Mice', 'three-blind-mice'],
    ['variant', 'Farmer’s Wife', 'farmers-wife'],
    ['variant', 'Spider, two suits', 'spider-2-suits'],
    ['variant', 'russian solitaire', 'russian'],
    ['variant', '\u00a0wasp\n', 'wasp'],
    ['deal', ' 617 ', 617],
    ['deal', ' 5\u200b', 5],
    ['deal', '#617', 617],
    ['deal', '1,000', 1000],
    ['deal', '2147483647', 2 ** 31 - 1],
    ['deal', '2027-01-15', '2027-01-15'],
    ['deal', ' Daily ', 'daily'],
    ['stockDeal', ' When-Stuck', 'when-stuck'],
    ['completedRuns', 'CLEAR', 'clear'],
    ['difficulty', 'Hard', 'hard'],
    ['difficulty', 'Week', 'week'],
    ['saving', ' OFF', 'off'],
    ['timeZone', ' europe/london ', 'Europe/London'],
    ['variants', 'Yukon, wasp scorpion', ['yukon', 'wasp', 'scorpion']],
    ['variants', ['wasp', 'yukon', 'wasp'], ['wasp', 'yukon']],
  ]) {
    it(`${name} reads ${JSON.stringify(typed)}`, () => {
      assert.deepEqual(readAttribute(name, typed), value);
    });
  }

  it('variant takes each id', () => {
    for (const id of Object.keys(variants)) assert.equal(readAttribute('variant', id), id);
  });

  for (const empty of ['', '  ', null, undefined]) {
    it(`means its default when it is ${JSON.stringify(empty)}`, () => {
      const names =
        'variant deal stockDeal completedRuns startPosition newDeals deck controls storageKey';
      for (const name of names.split(' ')) assert.equal(readAttribute(name, empty), undefined);
    });
  }
});

describe('a value that cannot be used', () => {
  for (const [attribute, typed, accepts] of [
    ['variant', 'canfield', 'three-blind-mice'],
    ['deal', '0', '2,147,483,647'],
    ['deal', '2147483648', 'daily'],
    ['deal', '1.5', 'whole number'],
    ['deal', '2027-02-30', 'date'],
    ['start-position', 't1: AH ZZ', 'ZZ'],
    ['stock-deal', 'never', 'when-stuck'],
    ['completed-runs', 'vanish', 'clear'],
    ['new-deals', 'easy', 'winnable'],
    ['deck', 'tarot', 'four-color'],
    ['saving', 'sometimes', 'off'],
    ['time-zone', 'Mars/Olympus', 'Europe/London'],
  ]) {
    it(`${attribute}="${typed}" is refused by name, with what would do`, () => {
      const name = attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());
      assert.throws(
        () => readAttribute(name, typed),
        ({ message }) => message.includes(attribute) && message.includes(accepts),
      );
    });
  }
});
