import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readAttribute } from '../../dist/lib/element/attributes.js';
import { mayOpen } from '../../dist/lib/element/link-policy.js';

/** A Friday. */
const TODAY = '2027-01-15';

function opens(attributes, link) {
  const read = Object.entries(attributes).map(([name, raw]) => [name, readAttribute(name, raw)]);
  const whole = { variant: 'scorpion', difficulty: null, ...link };
  return mayOpen(whole, Object.fromEntries(read), TODAY);
}

const contest = { deal: 'daily', controls: 'undo share' };

describe('a share link', () => {
  for (const [what, page, link, expected] of [
    ['any game and number on a plain page', {}, { variant: 'wasp', deal: 617 }, true],
    ['a past day on a plain page', {}, { deal: '2026-03-01', difficulty: 'hard' }, true],
    ['tomorrow, from a friend further east', contest, { deal: '2027-01-16' }, true],
    ['yesterday, from a friend further west', contest, { deal: '2027-01-14' }, true],
    ['tomorrow where the site owns the day', { timeZone: 'UTC' }, { deal: '2027-01-16' }, false],
    ['the day after tomorrow', {}, { deal: '2027-01-17' }, false],
    ['a past day with no calendar', { controls: '-daily' }, { deal: '2027-01-13' }, false],
    ['a number in a contest', contest, { deal: 617 }, false],
    ['the number that the page deals', { deal: 617, controls: 'none' }, { deal: 617 }, true],
    ['another game in a contest', contest, { variant: 'wasp', deal: TODAY }, false],
    ['a game that is not listed', { variants: 'yukon' }, { variant: 'wasp', deal: 1 }, false],
    ['a game that is listed', { variants: 'yukon wasp' }, { variant: 'wasp', deal: 1 }, true],
    ['an easier grade in a contest', contest, { deal: TODAY, difficulty: 'easy' }, false],
    [
      'the grade of the weekday',
      { ...contest, difficulty: 'week' },
      { deal: TODAY, difficulty: 'medium' },
      true,
    ],
  ]) {
    it(`${expected ? 'opens' : 'does not open'} ${what}`, () => {
      assert.equal(opens(page, link), expected);
    });
  }
});
