import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import { dealName } from '../../dist/lib/text/sentences.js';
import { duration, Texts } from '../../dist/lib/text/texts.js';

const DAY = '2027-01-15';
const DATE_STYLES = ['medium', 'full', 'day', 'month', 'weekday', 'initial'];
const [MONDAY, SATURDAY, SUNDAY] = [1, 6, 7];

/** The texts of an element that names its own language, and brings messages in it. */
const ownTexts = (lang) => new Texts(lang, { undo: '↶' }, true);

describe('messages', () => {
  it('count as the language that the element itself names, however few they are', () => {
    const texts = new Texts('sv', { undo: 'Ångra' }, true);
    assert.deepEqual([texts.lang, texts.text('undo'), texts.text('redo')], ['sv', 'Ångra', 'Redo']);
  });

  it('do not count as a language that only the page names', () => {
    assert.equal(new Texts('sv', { undo: 'Oops' }).lang, 'en');
  });

  it('do not count where none of them is a text', () => {
    assert.equal(new Texts('sv', {}, true).lang, 'en');
    assert.equal(new Texts('sv', { undo: 7, moveCount: { one: 'one' } }, true).lang, 'en');
  });

  it('choose plural forms by their language, and English ones by English', () => {
    const texts = new Texts('ru', { moveCount: { one: '{count} ход', other: '?' } }, true);
    assert.equal(texts.text('moveCount', { count: 21 }), '21 ход');
    assert.equal(texts.text('left', { count: 21 }), '21 cards left');
  });
});

describe('a language’s name', () => {
  for (const [name, lang] of Object.entries({
    'en-US@posix': 'en-US',
    'de_AT.UTF-8': 'de-AT',
    'de@euro': 'de',
    'DE-ch': 'de-CH',
    'de-not a region': 'de',
    'not a tag!': 'en',
    'C.UTF-8': 'en',
    '': 'en',
  })) {
    it(`"${name}" gives ${lang}`, () => {
      const texts = new Texts(name);
      assert.equal(texts.lang, lang);
      assert.equal(texts.text('undo'), lang.startsWith('de') ? 'Zurück' : 'Undo');
      assert.match(texts.date(DAY), /15.*2027/);
    });
  }
});

describe('the first day of the week', () => {
  for (const [page, reader, day] of [
    ['en', 'en-US', SUNDAY],
    ['en', 'en-GB', MONDAY],
    ['en', 'en-US@posix', SUNDAY],
    ['en', 'en_GB.UTF-8', MONDAY],
    ['en-GB', 'en-US', MONDAY],
    ['de', 'en-US', MONDAY],
    ['de', 'de-not a region', MONDAY],
    ['de', 'C', MONDAY],
    ['de', '', MONDAY],
    ['ar', 'ar-EG', SATURDAY],
  ]) {
    it(`is ${day} on a page in ${page}, for a reader of "${reader}"`, () => {
      assert.equal(new Texts(page).firstDayOfWeek(reader), day);
    });
  }
});

describe('dates', () => {
  it('are written in each style', () => {
    const texts = new Texts('en');
    assert.deepEqual(
      DATE_STYLES.map((style) => texts.date(DAY, style)),
      [
        'Jan 15, 2027',
        'Friday, January 15, 2027',
        'Fri, January 15',
        'January 2027',
        'Friday',
        'F',
      ],
    );
    assert.equal(new Texts('de-AT').date(DAY, 'month'), 'Jänner 2027');
  });

  it('are the same day in every time zone', (test) => {
    const { TZ } = process.env;
    test.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
    for (const zone of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
      process.env.TZ = zone;
      assert.equal(new Texts('en').date(DAY), 'Jan 15, 2027');
    }
  });

  for (const lang of ['fa', 'th', 'ar-SA']) {
    it(`are Gregorian in ${lang}`, () => {
      assert.match(dealName(ownTexts(lang), { date: DAY }), /15.*2027/);
    });
  }
});

describe('a percentage in Arabic', () => {
  it('has no left-to-right mark, which would swap it with the number after it', () => {
    assert.equal(ownTexts('ar').percent(25), '25%');
  });
});

describe('digits are those of the cards', () => {
  for (const lang of ['ar-EG', 'ar-u-nu-arab', 'fa', 'bn', 'mr', 'my']) {
    it(`in ${lang}`, () => {
      const texts = ownTexts(lang);
      const line = [
        dealName(texts, { deal: 617 }),
        texts.text('moveCount', { count: 1234 }),
        texts.percent(50),
        duration(247),
        texts.rankSign(10),
        texts.date(DAY, 'month'),
      ];
      assert.equal(line.join().replace(/\D/g, ''), '617' + '1234' + '50' + '407' + '10' + '2027');
      const dates = DATE_STYLES.map((style) => texts.date(DAY, style));
      assert.doesNotMatch([...line, ...dates].join(), /(?!\d)\p{Nd}/u);
    });
  }
});
