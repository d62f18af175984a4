/** The grades of a winnable deal, from the easiest. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** FROZEN. The grades of the `week` daily deals, from Sunday, as `Date` counts days. */
const WEEK: readonly Difficulty[] = ['hard', 'easy', 'easy', 'easy', 'medium', 'medium', 'medium'];

/** The grade of the daily deal on a day such as `2027-01-15`. Only `week` depends on the day. */
export const gradeOn = <Other>(date: string, difficulty: Other | 'week'): Other | Difficulty =>
  difficulty === 'week' ? WEEK[new Date(date).getUTCDay()] : difficulty;
