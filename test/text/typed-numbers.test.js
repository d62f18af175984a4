import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MAX_DEAL } from '../../dist/lib/rules/deal.js';
import { readDate, readDealNumber } from '../../dist/lib/rules/typed-text.js';

const NUMBERS = [7, 617, 1000, 90_210, 345_678, 1_234_567, MAX_DEAL];

function assertReadsBack(lang, options) {
  const format = new Intl.NumberFormat(lang, options);
  for (const number of NUMBERS) {
    const typed = format.format(number);
    assert.equal(readDealNumber(typed), number, `${typed} in ${lang}`);
  }
}

describe('a deal’s number', () => {
  it('is read as each language writes it', () => {
    const langs = 'ar ar-EG ar-MA bn de de-AT de-CH en en-IN es fa fr hi it ja my nl pl pt ru zh';
    for (const lang of langs.split(' ')) assertReadsBack(lang);
  });

  it('is read in the digits of every script', () => {
    const systems = Intl.supportedValuesOf('numberingSystem').filter((numberingSystem) =>
      /\p{Nd}/u.test((7).toLocaleString('en', { numberingSystem })),
    );
    assert.ok(systems.length > 50);
    for (const numberingSystem of systems) assertReadsBack('en', { numberingSystem });
  });

  it('is read as keyboards type it', () => {
    const typings = [
      '1.234',
      '1 234',
      "1'234",
      '1‘234',
      '# 1234',
      '01234',
      '＃１，２３４',
      '١،٢٣٤',
      '\u200f۱۲۳۴',
    ];
    for (const typed of typings) assert.equal(readDealNumber(typed), 1234, typed);
  });

  it('is refused where it is a fraction, is badly grouped or is out of range', () => {
    const fractions = ['1.5', '1,5', '1.50', '0.500', '1234.567', '1,000.000', '١٫٥٠٠', 1.234];
    const others = ['1 2 3', '1..000', '15.01.2027', '1.000.', '-1', '٠', '2.147.483.648', '', NaN];
    for (const typed of [...fractions, ...others]) {
      assert.equal(readDealNumber(typed), undefined, `${typed}`);
    }
  });
});

it('a date is read in other digits', () => {
  for (const typed of ['٢٠٢٧-٠١-١٥', '۲۰۲۷-۱-۱۵', '２０２７－０１－１５']) {
    assert.equal(readDate(typed), '2027-01-15');
  }
});
