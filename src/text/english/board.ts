import type { Sentence } from '../sentence.js';

/** Cards, piles, moves and refusals, as they are shown and spoken. */
export const boardTexts = {
  // Cards and piles. `ranks`, `marks` (as printed) and `suits` are lists in a fixed order.
  ranks: 'ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king',
  marks: 'A,2,3,4,5,6,7,8,9,10,J,Q,K',
  suits: 'clubs,diamonds,hearts,spades',
  card: '{rank} of {suit}',
  column: 'column {number}',
  reserve: 'reserve {number}',
  cell: 'free cell {number}',
  foundation: 'foundation {number}',
  waste: 'waste',
  stock: 'stock',
  // Printed under the cells, in the width of one card.
  'caption-reserve': 'Reserve',
  'caption-free': 'Cells',

  // `{pile}` on screen, where no pile has a number: in `hintMove`, `move-open`, `foundationNext`
  // and the review. In speech it is one of the numbered names above.
  toCard: 'the {card}',
  toSpace: 'an empty column',
  toCell: 'a free cell',
  toFoundation: 'the foundation',

  // The names of things on the board are made of these phrases, with commas between.
  onIt: { one: '{count} card on it', other: '{count} cards on it' },
  faceDown: { one: '{count} face-down card', other: '{count} face-down cards' },
  left: { one: '{count} card left', other: '{count} cards left' },
  movable: 'can move',
  empty: 'empty',
  'takes-king': 'takes a king',
  'takes-any': 'takes any card',
  'takes-card': 'takes the {card}',
  'takes-run': 'takes a finished run',

  // What an action did. `redone` comes before the sentence about the move.
  moved: 'Moved the {card} to {pile}.',
  dealt: 'Dealt {cards}.',
  revealed: 'Turned up {cards}.',
  refilled: 'The stock refilled the column with {cards}.',
  completed: { one: 'A run is complete.', other: '{count} runs are complete.' },
  undone: 'Undone. The {card} is back in {pile}.',
  undealt: 'Undone. The cards are back in the stock.',
  redone: 'Redone.',
  turnedDown: 'Turned {cards} face down again.',
  unrefilled: 'Put {cards} back in the stock.',
  held: 'Picked up the {card}. It can go to {pile}.',
  choose: 'Choose a place for the {card}.',
  cancelled: 'Put back.',

  // Where a card can go. `{places}` is a list, joined by "or", of the phrases that follow.
  goesOnly: 'The {card} goes only {places}.',
  placeCard: 'on the {card}',
  placeRank: 'on any {rank}',
  placeOwnRank: 'on another {rank}',
  placeSpace: 'in an empty column',
  placeCell: 'in a free cell',
  placeFoundation: 'on its foundation',
  // The same two for a card that has others on it.
  placeCellLater: 'in a free cell once it is uncovered',
  placeFoundationLater: 'on its foundation once it is uncovered',

  // Why a card cannot move. A key with hyphens is the `reason` of an `IllegalMoveError`.
  onCard: 'The {card} goes only on the {cards}.',
  onRank: 'The {card} goes only on any {rank}.',
  onEither: 'The {card} goes only on the {cards} or any {rank}.',
  inSpace: 'The {card} goes only in an empty column.',
  inPlace: 'The {card} is already in place.',
  refused: 'The {card} cannot go there.',
  'space-needs-king': 'Only a king can fill an empty column.',
  'face-down': 'A face-down card cannot move.',
  'not-a-group': 'These cards cannot move together.',
  'run-too-long': {
    one: 'There is room to move only {count} card at a time.',
    other: 'There is room to move only {count} cards at a time.',
  },
  'one-card-only': 'Only one card can go there.',
  'whole-run-only': 'A finished run goes there by itself.',
  'stays-on-foundation': 'Cards stay on the foundations.',
  'stock-empty': 'There are no cards to deal.',
  'space-open': 'Fill every empty column before you deal.',
  'move-open': 'You cannot deal while the {card} can go to {pile}.',
  noGain: 'Moving the {card} to an empty place gains nothing.',
  foundationNext: 'The next card for {pile} is the {cards}.',
  fromColumnOnly: 'A foundation takes cards only from the columns.',
  onFaceDown: 'Nothing goes on a face-down card.',
  // A lesson or a puzzle may leave out moves that the rules allow.
  noDealHere: 'The stock is not dealt here.',
  notHere: 'That move is allowed in a game, but not here.',
  'cell-full': 'That free cell already holds a card.',
  'reserve-not-refilled': 'Cards leave the reserve, and none goes back.',
  'waste-top-only': 'Only the top card of the waste can move.',
  'waste-takes-nothing': 'No card goes on the waste.',
  'stock-only-deals': 'No card goes on the stock.',
  'game-won': 'The game is already won.',

  // Reading the game aloud.
  readPile: '{pile}: {cards}.',
  readMove: 'The {card} can go to {pile}.',
  readDeal: 'You can deal.',
  summary:
    '{moves}, {percent} done. Face-down cards: {hidden}. In the stock: {stock}. Empty columns: {spaces}.',
  notFound: 'No such card is face up.',
} satisfies Record<string, Sentence>;
