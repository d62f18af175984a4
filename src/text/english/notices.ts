import type { Sentence } from '../sentence.js';

/** The labels of commands, and notices about the game, saving and thinking. */
export const noticeTexts = {
  // Commands. Those of the toolbar have little room: a word or two.
  newGame: 'New game',
  new: 'New',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  rules: 'Rules',
  stats: 'Statistics',
  settings: 'Settings',
  finish: 'Finish',
  stop: 'Stop',
  deal: 'Deal',
  solution: 'Show solution',
  rewind: 'Back to the last winnable position',
  previous: 'Back to previous game',
  daily: 'Daily deal',
  pause: 'Pause',
  resume: 'Resume',
  share: 'Share',
  review: 'Review',
  fullscreen: 'Full screen',
  leaveFullscreen: 'Leave full screen',
  // One short word, for `rewind` and `previous` beside a long message on a phone.
  goBack: 'Back',

  // What a command did.
  unproven: 'No winnable deal was found, so this is a random deal.',
  restarted: 'Restarted.',
  rewound: { one: 'Went back {count} move.', other: 'Went back {count} moves.' },
  noUndo: 'Nothing to undo.',
  noRedo: 'Nothing to redo.',
  noRewind: 'No winnable position was found.',
  routine: 'The rest is routine.',
  // For screen readers, after `routine`. `{button}` is `finish`.
  finishOffered: 'The {button} button plays it out.',
  showing: 'Showing the solution.',

  // Notices.
  notSaved: 'Your games cannot be saved just now.',
  memoryOnly: 'New moves cannot be saved, and are lost if you leave.',
  storageFull: 'There is no room left to save your games.',
  savedDataDamaged: 'Some saved data could not be read. The rest is safe.',
  yesterdayWaits: 'Yesterday’s deal is unfinished.',
  gameWaits: 'Your game of {variant} is unfinished.',
  // {moves} is `moveCount`.
  furtherOn: 'Another game of these cards is further on: {moves}.',
  alreadyWon: 'You have already won with these cards: {moves}.',
  showWin: 'Show win',
  newDay: 'Today’s deal is ready.',
  badLink: 'That link is damaged, so its cards could not be opened.',
  linkNotOffered: 'This page does not offer the game in that link.',
  stockQuestion: 'You can deal only once, and cards can still move.',
  dealAnyway: 'Deal anyway',
  stopAsking: 'Deal, don’t ask again',
  // For screen readers, after `stockQuestion`.
  dealAgain: 'To deal anyway, press D or the stock again.',
  onlyDeal: 'When you are stuck, tap the stock for more cards.',
  marksGone: 'Now that you have won, cards with a move are no longer marked.',
  keepMarks: 'Keep the marks',
  meanwhile: 'Still thinking. Meanwhile:',
  noFairMove: 'No move looks worth making.',
  stillWinnable: 'The game can still be won from here.',
  solutionForfeits: 'This game will not count as a win.',
  winStreakEnds: {
    one: 'Your streak of {count} win will end.',
    other: 'Your streak of {count} wins will end.',
  },
  wonIn: '{moves} in {time}.',
  pausedGame: 'Paused.',
} satisfies Record<string, Sentence>;
