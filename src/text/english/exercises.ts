import type { Sentence } from '../sentence.js';

/** Lessons and puzzles. */
export const exerciseTexts = {
  learn: 'Learn',
  puzzles: 'Puzzles',

  // The heading of a lesson's step.
  'topic-build': 'Build down',
  'topic-lift': 'Move several cards',
  'topic-turn': 'Turn a card over',
  'topic-refill': 'Draw new cards',
  'topic-space': 'Fill an empty column',
  'topic-deal': 'Use the stock',
  'topic-reserve': 'Use the reserve',
  'topic-cell': 'Use a free cell',
  'topic-foundation': 'Start a foundation',
  'topic-finish': 'Win the game',

  // Each step's one sentence. The game's rules choose among these. `{card}` and `{other}` are cards.
  'lesson-build-suit':
    'A card goes on the next higher card of its suit: tap the {card}, or drag it there.',
  'lesson-build-suit-or-rank':
    'A card can go on the next higher card of its suit: tap the {card}, or drag it there.',
  'lesson-build-alternate':
    'A card goes on the next higher card of the other colour: tap the {card}, or drag it there.',
  'lesson-build-any':
    'A card goes on the next higher card of any suit: tap the {card}, or drag it there.',
  'lesson-build-one-suit': 'A card goes on the next higher card: tap the {card}, or drag it there.',
  'lesson-build-rank': 'A card can also go on another of its own rank: move the {card}.',
  'lesson-lift-any':
    'Even a buried card can move, and all the cards on it come along: move the {card}.',
  'lesson-lift-run':
    'Cards move together if they run down in one suit: move the {card} with its run.',
  'lesson-lift-alternate':
    'Cards move together if they run down in alternate colours: move the {card} with its run.',
  'lesson-lift-room':
    'A run moves together if the empty free cells leave room for it: move the {card} with its run.',
  'lesson-lift-set': 'Cards of one rank move together too: move the {card} with the other fives.',
  'lesson-turn': 'A face-down card turns over when nothing is on it: move the {card} away.',
  'lesson-turn-in-two':
    'Uncover the {other} and move the {card} onto it, and the face-down card turns over.',
  'lesson-refill': 'A column that you empty gets new cards from the stock: move the {card}.',
  'lesson-space-king': 'Only a king can fill an empty column: move the {card}.',
  'lesson-space-any': 'Any card can fill an empty column: move the {card} to one.',
  'lesson-space-opened':
    'While all four kings begin columns, any card can fill an empty one: move the {card} to one.',
  'lesson-deal-once':
    'The stock can be dealt only once, so wait until you are stuck, as you are now: tap the stock.',
  'lesson-deal': 'When you are stuck, tap the stock to deal a card to every column.',
  'lesson-deal-one':
    'The stock gives you new cards, as often as you like: tap it, and then play the {card}.',
  'lesson-deal-three':
    'The stock turns three cards at a time, and you can play the top one: tap it, and then the {card}.',
  'lesson-reserve': 'A card in the reserve can be played at any time: move the {card}.',
  'lesson-cell':
    'A free cell holds any one card: put the {card} in one, and then move the {other}.',
  'lesson-foundation':
    'Each suit goes up to its foundation, ace first: move the {other} there, and then the {card}.',
  'lesson-finish-suit':
    'You win when all four suits are on the foundations: finish this one with the {card} and the {other}.',
  'lesson-finish-stay':
    'Join these cards in one run from king to ace: {count} such runs win the game.',
  'lesson-finish-clear':
    'Join these cards in one run from king to ace, and it leaves the table: {count} such runs win the game.',

  lessonStep: 'Step {number} of {count}.',
  lessonKeys: 'The arrow keys choose a card, and Enter plays it.',
  lessonDealKey: 'The D key deals.',
  stepDone: 'Well done!',
  lessonDone: 'You are ready!',
  lessonNext: 'That is how {variant} is played. Now try a real game.',
  lessonNextOrPuzzles:
    'That is how {variant} is played. Try a real game, or today’s three puzzles.',

  // A puzzle's goal, and what that means.
  'puzzle-turn-card': {
    one: 'Turn over a card in {count} move',
    other: 'Turn over a card in {count} moves',
  },
  'puzzle-uncover-card': {
    one: 'Uncover the {card} in {count} move',
    other: 'Uncover the {card} in {count} moves',
  },
  'puzzle-empty-column': {
    one: 'Empty a column in {count} move',
    other: 'Empty a column in {count} moves',
  },
  'explain-turn-card': 'Any face-down card will do: move everything off it.',
  'explain-uncover-card': 'Move away every card that lies on it.',
  'explain-empty-column': 'End with one more empty column than there is now.',

  puzzlesOfDay: 'Puzzles, {date}',
  puzzleNumber: 'Puzzle {number}',
  starsEarned: { one: '{count} star of 3', other: '{count} stars of 3' },
  // These two are for screen readers. `{puzzle}` is `puzzleNumber`, and `{goal}` one of the goals.
  puzzleTitle: '{puzzle}: {goal}.',
  starsWon: { one: 'You earned {count} star.', other: 'You earned {count} stars.' },
  movesToPar: {
    one: '{count} move left for three stars.',
    other: '{count} moves left for three stars.',
  },
  pastPar: 'Go on for fewer stars, or undo.',
  puzzleStuck: 'No move is left. Undo, or try again.',
  staysBlank: 'New cards stay face down in a puzzle.',
  solvedAtPar: 'Perfect! It cannot be done in fewer moves.',
  // `{moves}` is a text such as "6 moves".
  solvedOverPar: 'Solved in {moves}. Can you do it in {par}?',
  allStars: 'Perfect! All nine stars. New puzzles come tomorrow.',
  tryAgain: 'Try again',
  answer: 'Answer',
  answerDone: 'That is the answer. Play it yourself to earn the stars.',
  nextPuzzle: 'Next puzzle',
} satisfies Record<string, Sentence>;
