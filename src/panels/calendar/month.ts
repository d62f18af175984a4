import { addDays, dayAt } from '../../game/days.js';
import { range } from '../../rules/cards.js';

// A date is text such as `2027-01-15`. It is reckoned in UTC, where no change of clocks skips a day.

export const monthOf = (date: string): string => date.slice(0, 7);

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number);
  const sameDay = Date.UTC(year, month - 1 + months, day);
  const lastDay = Date.UTC(year, month + months, 0);
  return dayAt(Math.min(sameDay, lastDay), 0);
}

/** The seven dates of a date's week. `firstDay` runs from 1 for Monday to 7 for Sunday. */
export function weekOf(date: string, firstDay: number): string[] {
  const daysIn = (new Date(date).getUTCDay() - firstDay + 7) % 7;
  return range(7).map((index) => addDays(date, index - daysIn));
}

/** The whole weeks that hold a date's month. */
export const weeksOfMonth = (date: string, firstDay: number): string[][] =>
  range(6)
    .map((week) => weekOf(addDays(`${monthOf(date)}-01`, 7 * week), firstDay))
    .filter(([first]) => monthOf(first) <= monthOf(date));
