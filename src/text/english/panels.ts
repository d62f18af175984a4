import type { Sentence } from '../sentence.js';

/** The toolbar, the status line, endings, settings, sharing and the rules dialog. */
export const panelTexts = {
  // Buttons.
  more: 'More',
  close: 'Close',
  play: 'Play',
  // One short word for `daily`, on the toolbar.
  dailyTool: 'Daily',

  // The first screen. A goal has room for about 55 letters, and the button for two short words.
  'welcome-suit': 'Build down in one suit, from king to ace.',
  'welcome-alternate': 'Build down in alternate colours, from king to ace.',
  'welcome-any': 'Build down on any suit. Finish runs in one suit.',
  'welcome-suit-or-rank': 'Build on suit or rank. Finish runs in one suit.',
  'welcome-up-suit': 'Build down in one suit, then up from the aces.',
  'welcome-up-alternate': 'Build down red on black, then up from the aces.',
  showMe: 'Show me how',

  // The status line.
  numbered: 'Deal {deal}',
  dated: 'Daily deal, {date}',
  startPosition: 'Set position',
  moveCount: { one: '{count} move', other: '{count} moves' },
  progress: '{percent} done',
  winnable: 'Winnable',
  unwinnable: 'Not winnable',
  unknown: 'Unknown if winnable',
  thinking: 'Thinking…',
  paused: 'Paused',

  // The grades of a deal.
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',

  // Settings.
  theme: 'Theme',
  'theme-felt': 'Felt',
  'theme-midnight': 'Midnight',
  'theme-wine': 'Wine',
  'theme-paper': 'Paper',
  'theme-contrast': 'High contrast',
  'theme-page': 'This site',
  settingsTable: 'At the table',
  settingsHelp: 'Help',
  sound: 'Sounds',
  largePrint: 'Large print',
  leftHanded: 'Left-handed layout',
  fairHints: 'Fair hints',
  fairHintsNote: 'They use only the cards that you can see, so they may lose.',
  deck: 'Four-colour deck',
  markMovable: 'Mark the cards that can move',
  tapSelects: 'A tap selects a card, and I choose its place',
  showWinnable: 'Show whether the game can still be won',
  askBeforeDeal: 'Ask before I deal while a useful move is open',
  hideClock: 'Hide the clock',

  // Endings.
  stuck: 'No moves left',
  won: 'You won!',
  autoplayed: 'That was the solution',
  time: 'Time',
  moves: 'Moves',
  undos: 'Undos',
  hints: 'Hints',
  newBest: 'New best',
  yourBest: 'Best: {value}',
  winStreak: { one: '{count} win in a row', other: '{count} wins in a row' },
  playToday: 'Play today’s deal',
  playPuzzles: 'Today’s puzzles',
  tryHarder: 'Try a harder deal',
  easyRun: {
    one: 'You have won {count} easy deal in a row.',
    other: 'You have won {count} easy deals in a row.',
  },

  // A win that a friend has shared. `{moves}` is a text such as "88 moves".
  toBeat: 'To beat: {time}, {moves}',
  friendsWin: 'Your friend took {time} and {moves}.',
  'friend-faster': 'You were {time} faster!',
  'friend-slower': 'You were {time} slower.',
  'friend-same': 'You took the very same time!',
  'friend-fewer': {
    one: 'You needed {count} move fewer.',
    other: 'You needed {count} moves fewer.',
  },
  'friend-more': { one: 'You needed {count} move more.', other: 'You needed {count} moves more.' },

  // The lines that a player shares.
  shareWon: 'Won in {time}',
  shareUndos: { one: '{count} undo', other: '{count} undos' },
  shareHints: { one: '{count} hint', other: '{count} hints' },
  shareInvite: 'Can you win it?',
  copy: 'Copy',
  shareWith: 'Send to…',
  shareByHand: 'Copy this text, and paste it where you like.',
  copied: 'Copied. Paste it where you like.',

  // The rules dialog. `keyNames` is a list in a fixed order.
  groupFollows: 'They go only where the first of them fits.',
  shadedCards: 'A shaded card cannot move until the cards on it are gone or in order.',
  markedCards: 'A tinted card with a heavy edge has a move worth a look.',
  redAndBlack: 'In any colour of ink, hearts and diamonds are red, and spades and clubs black.',
  startLesson: 'Learn by playing',
  tips: 'Tips',
  keys: 'Keys',
  keyNames: 'Home,End,Enter,Space,Esc,Ctrl',
  keyPiles: 'Go to the next pile',
  keyCards: 'Go to the next card, and on to the other piles',
  keyEnds: 'Go to the first or last column',
  keyPlay: 'Play the card to its best place, or deal',
  keyPick: 'Pick up or put down',
  keyCancel: 'Cancel',
  keyRank: 'Go to the next card of that rank',
  keyParent: 'Go to the card that this one goes on',
  keyColumn: 'Read the column',
  keyMoves: 'List the moves',
  keySummary: 'Sum up the game',
} satisfies Record<string, Sentence>;
