import type { Sentence } from '../sentence.js';

/** The game picker, the calendar, the statistics and the player's data. */
export const collectionTexts = {
  // The picker.
  variant: 'Game',
  winnableDeal: 'Winnable deal',
  randomDeal: 'Random deal',
  dailyDeal: 'Daily deal',
  numberDeal: 'Deal number',
  badNumber: 'Enter a whole number from 1 to {count}.',
  unfinishedGames: 'Unfinished games',
  continueGame: 'Continue',
  showAllGames: 'Show all {count}',
  showFewerGames: 'Show fewer',
  gradeChoice: 'Difficulty',
  // Two short labels beside Easy, Medium and Hard.
  anyGrade: 'Any',
  noGrade: 'Random',
  // Each follows "Winnable deal" or, the last, "Random deal".
  'grade-easy': 'forgives most slips',
  'grade-medium': 'takes some care',
  'grade-hard': 'few ways lead to a win',
  'grade-any': 'easy or hard, as it comes',
  'grade-random': 'may be impossible',
  givesUp: 'This gives up your unfinished game of {variant}.',
  givesUpStreak: {
    one: 'This gives up your unfinished game of {variant}, and your streak of {count} win.',
    other: 'This gives up your unfinished game of {variant}, and your streak of {count} wins.',
  },

  // The calendar.
  changeGame: 'Change game',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  'day-won': 'Won on the day',
  'day-won-late': 'Won later',
  'day-won-early': 'Won ahead of time',
  'day-begun': 'Begun',
  'day-missed': 'Missed',
  'day-today': 'Not played yet',
  'day-future': 'Still to come',
  daysInARow: { one: '{count} day in a row', other: '{count} days in a row' },
  daysWon: 'Days won',
  nextDailyDeal: 'Next deal in {time}',
  replayDeal: 'Play again',
  streakRule: 'Only a deal won on its own day adds to the streak.',
  visitOnly: 'This page remembers your games only until you leave it.',

  // The statistics.
  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestSeconds: 'Best time',
  fewestMoves: 'Fewest moves',
  winRate: 'Win rate',
  wonOfPlayed: '{won} of {count}',
  byGrade: 'By difficulty',
  byGame: 'By game',
  recentResults: 'Recent results',
  recentSummary: {
    one: 'Won {won} of {count} game so far.',
    other: 'Won {won} of the last {count} games.',
  },
  recentKey: 'Wins rise above the line. Longer bars took longer.',
  noResults: 'Games that you finish will show here.',
  pastGames: 'Past games',
  'outcome-won': 'Won',
  'outcome-shown': 'Solution shown',
  'outcome-given-up': 'Given up',
  'outcome-dropped': 'Not finished',
  withHelp: 'With help',
  newestGames: 'Latest games',
  newerGames: 'Newer games',
  olderGames: 'Older games',
  oldestGames: 'Earliest games',
  pageRange: '{first}–{last} of {count}',

  // The player's data.
  yourData: 'Your games',
  aboutFile: 'Save everything to a file, and open it in another browser to merge your games there.',
  saveFile: 'Save to a file',
  openFile: 'Open a file',
  fileMerged: 'The games in {file} are now merged with yours.',
  // {reason} is in English.
  fileRefused: '{file} could not be used, and nothing was changed. {reason}',
  erase: 'Erase statistics',
  eraseQuestion: 'Erase all your results, streaks, bests and calendars? This cannot be undone.',
  eraseConfirm: 'Erase',
  erased: 'Your statistics are erased.',
  // Beside Erase, or Play again: leave things as they are.
  keepAsIs: 'Cancel',
} satisfies Record<string, Sentence>;
