import { VARIANT_IDS, variants, type VariantId } from '../rules/variants.js';

/** A sentence, or one for each plural category of its `{count}`. */
export type Sentence = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

const variantNames = Object.fromEntries(VARIANT_IDS.map((id) => [id, variants[id].name])) as Record<
  VariantId,
  string
>;

/** Every word that a player reads or hears. */
export const english = {
  ...variantNames,

  // Cards and piles. `ranks`, `marks` (as printed), `suits` and `keyNames` are lists in a fixed order.
  ranks: 'ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king',
  marks: 'A,2,3,4,5,6,7,8,9,10,J,Q,K',
  suits: 'clubs,diamonds,hearts,spades',
  card: '{rank} of {suit}',
  column: 'column {number}',
  reserve: 'reserve {number}',
  cell: 'free cell {number}',
  foundation: 'foundation {number}',
  stock: 'stock',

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

  // Buttons.
  newGame: 'New game',
  new: 'New',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  rules: 'Rules',
  stats: 'Statistics',
  settings: 'Settings',
  more: 'More',
  close: 'Close',
  finish: 'Finish',
  stop: 'Stop',
  play: 'Play',
  deal: 'Deal',
  solution: 'Show solution',
  rewind: 'Back to the last winnable position',
  previous: 'Back to previous game',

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

  // What an action did.
  unproven: 'No winnable deal was found, so this is a random deal.',
  restarted: 'Restarted.',
  moved: 'Moved the {card} to {pile}.',
  dealt: 'Dealt {cards}.',
  revealed: 'Turned up {cards}.',
  completed: { one: 'A run is complete.', other: '{count} runs are complete.' },
  undone: 'Undone. The {card} is back in {pile}.',
  undealt: 'Undone. The cards are back in the stock.',
  rewound: { one: 'Went back {count} move.', other: 'Went back {count} moves.' },
  held: 'Picked up the {card}. It can go to {pile}.',
  choose: 'Choose a place for the {card}.',
  cancelled: 'Put back.',
  noUndo: 'Nothing to undo.',
  noRedo: 'Nothing to redo.',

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
  'one-card-only': 'Only one card can go there.',
  'whole-run-only': 'A finished run goes there by itself.',
  'stays-on-foundation': 'Cards stay on the foundations.',
  'stock-empty': 'There are no cards to deal.',
  'space-open': 'Fill every empty column before you deal.',
  'move-open': 'You cannot deal while the {card} can go to {pile}.',

  // Help from the solver.
  hintMove: 'Move the {card} to {pile}.',
  hintDeal: 'Deal from the stock.',
  guess: 'No win was found, so this is a guess.',
  noWin: 'No win was found, but there may be one.',
  lost: 'This game cannot be won from here.',
  blockers: 'These cards each wait for another to move first: {cards}.',
  hidden: 'a face-down card',
  noRewind: 'No winnable position was found.',
  routine: 'The rest is routine.',
  showing: 'Showing the solution.',

  // Reading the game aloud.
  readPile: '{pile}: {cards}.',
  readMove: 'The {card} can go to {pile}.',
  readDeal: 'You can deal.',
  summary:
    '{moves}, {percent} done. Face-down cards: {hidden}. In the stock: {stock}. Empty columns: {spaces}.',
  notFound: 'No such card is face up.',

  // Dialogs.
  variant: 'Game',
  winnableDeal: 'Winnable deal',
  randomDeal: 'Random deal',
  dailyDeal: 'Daily deal',
  numberDeal: 'Deal number',
  badNumber: 'Enter a whole number from 1 to {count}.',
  stuck: 'No moves left',
  won: 'You won!',
  autoplayed: 'That was the solution',
  time: 'Time',
  moves: 'Moves',
  undos: 'Undos',
  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestSeconds: 'Best time',
  fewestMoves: 'Fewest moves',
  deck: 'Four-colour deck',
  markMovable: 'Mark the cards that can move',
  tapSelects: 'A tap selects a card, and I choose its place',
  showWinnable: 'Show whether the game can still be won',
  hideClock: 'Hide the clock',

  // How to play. The game's rules choose among these.
  howToPlay: 'How to play {variant}',
  'goal-stay': 'Build every card into runs from king down to ace, one run to a column.',
  'goal-clear':
    'Build every card into runs from king down to ace. A finished run leaves its column.',
  'goal-ace-up': 'Move every card to the foundations, in suit from ace up to king.',
  'builds-suit': 'A card goes on the next higher card of its suit.',
  'builds-suit-or-rank':
    'A card goes on the next higher card of its suit, or on a card of its rank.',
  'builds-alternate': 'A card goes on the next higher card of the other colour.',
  'builds-any': 'A card goes on the next higher card of any suit, but a run is of one suit.',
  'lifts-any': 'Any face-up card can move, with every card on it.',
  'lifts-run': 'Cards move together only as a run.',
  'lifts-run-or-set': 'Cards move together only as a run, or as a set of one rank.',
  'space-any': 'Any card can fill an empty column.',
  'cell-reserve': 'Reserve cards can move at any time, and are not replaced.',
  'cell-free': 'A free cell takes any one card.',
  'returnable-runs': 'The top card of a foundation can move back to a column.',
  'any-time': 'Deal the stock at any time: one card goes on each column, from the left.',
  'when-stuck':
    'Deal the stock when no useful move is left: one card goes on each column, from the left.',
  howToMove: 'Drag a card, or tap it to play it to its best place.',
  tips: 'Tips',
  tipFaceDown: 'Turn up the face-down cards early.',
  tipSpace: 'Before you deal, empty a column on the right: the deal will not fill it.',
  tipAce:
    'Uncovering an ace gains little, as nothing goes on it, but splitting its column may open other moves.',
  tipRun: 'Leave a finished run alone unless it covers other cards.',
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

export type MessageKey = keyof typeof english;

/** The table of texts. `{name}` stands for a value. */
export type Messages = Record<MessageKey, Sentence>;
