import type { Environment } from '../storage/environment.js';
import { memo } from './memo.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A day's deal still counts for this long after midnight. */
export const GRACE_MILLIS = 60 * MINUTE;

/** Minutes that a place's clock is ahead of UTC at a moment. */
export type ZoneAt = (moment: number) => number;

/** The date, as `2027-01-15`, at a moment on a clock that is `zone` minutes ahead of UTC. */
export const dayAt = (moment: number, zone: number): string =>
  new Date(moment + zone * MINUTE).toISOString().slice(0, 10);

export const addDays = (day: string, count: number): string =>
  dayAt(Date.parse(day) + count * DAY, 0);

/** IANA's names of three letters. Browsers also take others, and make BST Bangladesh's time. */
const SHORT_NAMES = /^(CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)$/i;

/** An IANA name in any letter case, as the browser spells it. */
export function readTimeZone(text: string): string | undefined {
  const timeZone = text.trim().replaceAll(' ', '_');
  if (/^[a-z]{3}$/i.test(timeZone) && !SHORT_NAMES.test(timeZone)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const offsetFormat = memo(
  (timeZone: string) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
);

/** The clock of a named time zone, or else the device's. */
export function zoneOf(timeZone: string | undefined, environment: Environment): ZoneAt {
  if (!timeZone) return environment.zone;
  return (moment) => {
    const offset = /GMT(.)(\d+):(\d+)/.exec(offsetFormat(timeZone).format(moment));
    if (!offset) return 0;
    const minutes = 60 * Number(offset[2]) + Number(offset[3]);
    return offset[1] === '+' ? minutes : -minutes;
  };
}

/** The clocks may change before then, so midnight is placed in the zone that holds at that time. */
export function millisToTomorrow(now: number, zone: ZoneAt): number {
  const tomorrow = addDays(dayAt(now, zone(now)), 1);
  const midnightIn = (offset: number) => Date.parse(tomorrow) - offset * MINUTE;
  const guess = midnightIn(zone(now));
  const corrected = midnightIn(zone(guess));
  // Where the clocks go forward at midnight itself, the first guess was right.
  return (dayAt(corrected, zone(corrected)) === tomorrow ? corrected : guess) - now;
}
