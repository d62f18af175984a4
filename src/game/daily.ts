import type { Difficulty } from '../rules/difficulty.js';
import type { VariantId } from '../rules/variants.js';
import { grade } from '../solver/grades.js';
import { runSliced } from '../solver/tasks.js';
import type { Result } from '../storage/results.js';
import { addDays, dayAt, GRACE_MILLIS } from './days.js';
import type { Game } from './game.js';
import type { GameSummary } from './summary.js';

/** A journey that puts the clock this far forward has crossed the date line, and skips a day. */
const DATE_LINE_MINUTES = 12 * 60;

/** Weakest first. Only `won` counts toward the streak. */
const STANDINGS = ['begun', 'won-early', 'won-late', 'won'] as const;

export type DailyStanding = (typeof STANDINGS)[number];

/** What the calendar and the streak are drawn from. */
interface DailyRecords {
  readonly results: readonly Result[];
  readonly unfinished: readonly GameSummary[];
  readonly today: string;
  /** The earliest day whose deal can still count. */
  readonly openDay: string;
  readonly zone: number;
}

/**
 * A day counts when its deal was won between the start of the day before and 01:00 on the day
 * after, by the clock that the player had then, so no later journey changes it.
 */
function standingOf({ outcome, date, endedAt, zone }: Result): DailyStanding {
  if (outcome !== 'won') return 'begun';
  if (date! < dayAt(endedAt - GRACE_MILLIS, zone)) return 'won-late';
  return date! > addDays(dayAt(endedAt, zone), 1) ? 'won-early' : 'won';
}

/** The days whose deal has been played. */
export function dailyStandings(
  { results, unfinished }: Pick<DailyRecords, 'results' | 'unfinished'>,
  variant: VariantId,
): Map<string, DailyStanding> {
  const standings = new Map<string, DailyStanding>();
  for (const game of [...unfinished, ...results]) {
    if (!game.date || game.variant !== variant) continue;
    const standing = 'outcome' in game ? standingOf(game) : 'begun';
    const known = standings.get(game.date) ?? standing;
    standings.set(
      game.date,
      STANDINGS.indexOf(standing) > STANDINGS.indexOf(known) ? standing : known,
    );
  }
  return standings;
}

interface Day {
  readonly date: string;
  readonly zone: number;
}

function followsOn(earlier: Day, { date, zone }: Day): boolean {
  const skipped = zone - earlier.zone >= DATE_LINE_MINUTES ? 1 : 0;
  return date <= addDays(earlier.date, 1 + skipped);
}

/** Days in a row that count. A day does not end a streak while it can still be won. */
export function dayStreak(
  { results, today, openDay, zone }: Omit<DailyRecords, 'unfinished'>,
  variant: VariantId,
): { current: number; best: number } {
  const wins = results.filter((game) => game.date && game.variant === variant);
  const zones = new Map(
    wins.flatMap((win) => (standingOf(win) === 'won' ? [[win.date!, win.zone]] : [])),
  );
  const streak = { current: 0, best: 0 };
  let run = 0;
  let last: Day | undefined;
  // A day or two ahead is a friend's link or a journey west. More is a clock that was wrong.
  for (const date of [...zones.keys()].filter((day) => day <= addDays(today, 2)).sort()) {
    const day = { date, zone: zones.get(date)! };
    run = last && followsOn(last, day) ? run + 1 : 1;
    streak.best = Math.max(streak.best, run);
    if (followsOn(day, { date: openDay, zone })) streak.current = Math.max(streak.current, run);
    last = day;
  }
  return streak;
}

/** The grade to show for a winnable deal that was not chosen by one. Rejects once aborted. */
export const findGrade = ({ opening }: Game, signal?: AbortSignal): Promise<Difficulty> =>
  runSliced(grade(opening.position), signal);
