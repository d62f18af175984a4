import type { Sentence } from '../sentence.js';

/** The waste, room for runs, safe cards and scores. */
export const classicTexts = {
  'takes-waste': 'takes the waste back',
  turnedBack: 'Turned the waste back into the stock.',
  unturnedBack: 'Undone. The cards are back on the waste.',
  hintTurnBack: 'Turn the waste back.',
  stuckPass: 'A whole pass through the stock would change nothing.',

  // Safe cards are those that no other card could still need.
  autoFoundation: 'Play safe cards to the foundations for me',
  collect: 'Play safe cards to the foundations',
  collected: {
    one: '{count} card went to its foundation.',
    other: '{count} cards went to the foundations.',
  },
  noSafeCard: 'No card can go to a foundation without risk.',

  // In the picker, under the tile of Spider or Klondike.
  suitChoice: 'Suits',
  suitCount: { one: '{count} suit', other: '{count} suits' },
  drawChoice: 'Cards to draw',
  drawCount: 'Draw {count}',

  // How to play.
  'draw-one': 'The stock deals one card at a time onto the waste, whose top card can be played.',
  'draw-three':
    'The stock deals three cards at a time onto the waste. Only the top one can be played.',
  'turn-back': 'Tap the empty stock to turn the waste back, as often as you like.',
  roomForRuns:
    'It can have one card more than there are empty free cells. Each empty column doubles that.',
  howToCollect: 'Right-click, or double-tap the table, to play every safe card to its foundation.',
  tipKingReady: 'Empty a column only when a king is ready for it.',
  tipLowCards: 'Dig out the aces and twos first.',

  score: 'Score',
  scoreOf: 'Score {score}',
  bestScore: 'Best score',
  'score-klondike':
    'You get 10 points for a card to a foundation, 5 for one from the waste to a column, and 5 for turning a column’s card over. Taking a card off a foundation costs 15.',
  'score-draw-one': 'Turning the waste back costs 100.',
  'score-draw-three': 'Turning the waste back costs 20 from the third time on.',
  'score-spider':
    'You start with 500 points. Each move or deal costs 1, and each finished run earns 100.',
} satisfies Record<string, Sentence>;
