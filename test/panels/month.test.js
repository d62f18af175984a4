import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dateForKey } from '../../dist/lib/panels/calendar/grid-keys.js';
import { addMonths, weeksOfMonth } from '../../dist/lib/panels/calendar/month.js';

// Clocks here change at midnight, so that some days have no first hour.
process.env.TZ = 'America/Santiago';

describe('a month', () => {
  it('holds each of its days once, under its weekday, wherever the week begins', () => {
    for (let month = 0; month < 48; month++) {
      const date = addMonths('2027-01-01', month);
      const length = new Date(Date.UTC(2027, month + 1, 0)).getUTCDate();
      for (const firstDay of [1, 6, 7]) {
        const weeks = weeksOfMonth(date, firstDay);
        const days = weeks.flat().filter((day) => day.startsWith(date.slice(0, 7)));
        assert.deepEqual(
          days.map((day) => Number(day.slice(8))),
          Array.from({ length }, (_, index) => index + 1),
        );
        for (const [first] of weeks) assert.equal(new Date(first).getUTCDay(), firstDay % 7);
      }
    }
  });

  it('turns to the last day of a shorter one', () => {
    assert.equal(addMonths('2027-03-31', -1), '2027-02-28');
    assert.equal(addMonths('2028-01-31', 1), '2028-02-29');
    assert.equal(addMonths('2027-01-15', -1), '2026-12-15');
  });
});

describe('a key in the grid', () => {
  const from = (key, { shiftKey = false, isRightToLeft = false } = {}) =>
    dateForKey({ key, shiftKey }, '2027-03-03', { firstDay: 1, isRightToLeft });

  it('goes by a day, a week, a month or a year, or to an end of the week', () => {
    const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp'];
    assert.deepEqual(
      keys.map((key) => from(key).slice(5)),
      ['03-02', '03-04', '02-24', '03-10', '03-01', '03-07', '02-03'],
    );
    assert.equal(from('PageDown', { shiftKey: true }), '2028-03-03');
    assert.equal(from('a'), undefined);
  });

  it('goes the way that it points where the week runs from the right', () => {
    assert.equal(from('ArrowLeft', { isRightToLeft: true }), '2027-03-04');
  });
});
