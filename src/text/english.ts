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

  // Cards and piles. Ranks run from Ace to King, and suits are clubs, diamonds, hearts, spades.
  ranks: 'ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king',
  rankMarks: 'A,2,3,4,5,6,7,8,9,10,J,Q,K',
  suits: 'clubs,diamonds,hearts,spades',
  card: '{rank} of {suit}',
  column: 'column {number}',
  reserve: 'reserve {number}',
  cell: 'free cell {number}',
  foundation: 'foundation {number}',
  stock: 'stock',

  // The names of things on the board, made of these phrases with commas between.
  board: '{variant} board',
  cardsOnIt: { one: '{count} card on it', other: '{count} cards on it' },
  faceDownCards: { one: '{count} face-down card', other: '{count} face-down cards' },
  cardsLeft: { one: '{count} card left', other: '{count} cards left' },
  canMove: 'can move',
  empty: 'empty',
  takesKing: 'takes a king',
  takesAny: 'takes any card',
  takesCard: 'takes the {card}',
  takesRun: 'takes a finished run',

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
  showSolution: 'Show solution',
  rewind: 'Back to the last winnable position',
  backToPrevious: 'Back to previous game',

  // The status line.
  dealName: 'Deal {deal}',
  dailyName: 'Daily deal, {date}',
  setPosition: 'Set position',
  moveCount: { one: '{count} move', other: '{count} moves' },
  progress: '{percent} done',
  winnable: 'Winnable',
  unwinnable: 'Not winnable',
  unknown: 'Unknown if winnable',
  thinking: 'Thinking…',

  // What an action did.
  started: '{variant}. {deal}.',
  unproven: 'No winnable deal was found for these rules, so this one is random.',
  restarted: 'Restarted. Redo brings your moves back.',
  moved: 'Moved the {card} to {pile}.',
  dealt: 'Dealt {cards}.',
  revealed: 'Turned up {cards}.',
  completed: { one: 'A run is complete.', other: '{count} runs are complete.' },
  undone: 'The {card} is back in {pile}.',
  undealt: 'The deal is back in the stock.',
  rewound: { one: 'Went back {count} move.', other: 'Went back {count} moves.' },
  pickedUp: 'Picked up the {card}. It can go to {piles}.',
  choosePlace: 'Choose a place for the {card}.',
  putBack: 'Put back.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',

  // Why a move was refused.
  goesOn: 'The {card} goes only on the {parents}.',
  goesOnRank: 'The {card} goes only on any {rank}.',
  goesOnOrRank: 'The {card} goes only on the {parents} or another {rank}.',
  alreadyOn: 'The {card} is already on the {parents}.',
  kingNeedsSpace: 'The {card} needs an empty column.',
  staysPut: 'The {card} is fine where it is.',
  spaceNeedsKing: 'Only a king can fill an empty column.',
  isFaceDown: 'A face-down card cannot move.',
  notAGroup: 'Those cards cannot move together.',
  oneCardOnly: 'Only one card at a time can go there.',
  cannotGoThere: 'The {card} cannot go there.',
  wholeRunOnly: 'A run goes there by itself once it is finished.',
  staysOnFoundation: 'Cards stay on the foundations.',
  stockEmpty: 'There are no cards to deal.',
  spaceOpen: 'Fill every empty column before you deal.',
  moveOpen: 'You cannot deal while the {card} can go to {pile}.',

  // Help from the solver.
  hintMove: 'Move the {card} to {pile}.',
  hintDeal: 'Deal from the stock.',
  hintGuess: 'This is a guess: no win was found.',
  hintNone: 'No win was found, and no move looks useful.',
  noSolution: 'No win was found from here, though there may be one.',
  lost: 'This game cannot be won from here.',
  blockers: 'These cards each wait for another to move first: {cards}.',
  hiddenCard: 'a face-down card',
  neverWinnable: 'No winnable position was found in this game.',
  canFinish: 'The rest is routine.',
  showingSolution: 'Showing the solution.',

  // Reading the game aloud.
  pileContents: '{pile}: {cards}.',
  movesAvailable: { one: '{count} move: {moves}.', other: '{count} moves: {moves}.' },
  moveTo: '{card} to {piles}',
  noParent: 'No face-up card takes the {card}.',
  noneFaceUp: 'No {rank} is face up.',
  hiddenCount: 'Face down: {count}.',
  stockCount: 'In the stock: {count}.',
  spaceCount: 'Empty columns: {count}.',

  // Dialogs.
  variant: 'Game',
  winnableDeal: 'Winnable deal',
  randomDeal: 'Random deal',
  dailyDeal: 'Daily deal',
  dealNumber: 'Deal number',
  badDealNumber: 'Enter a whole number from 1 to {max}.',
  deal: 'Deal',
  play: 'Play',
  stuck: 'No moves left',
  won: 'You won!',
  solved: 'That was the solution',
  time: 'Time',
  moves: 'Moves',
  undos: 'Undos',
  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  fourColor: 'Four-colour deck',
  markMovable: 'Mark the cards that can move',
  tapSelects: 'A tap selects a card, and I choose its place',
  showWinnable: 'Show whether the game can still be won',
  hideClock: 'Hide the clock',

  // How to play. The game's rules choose among these.
  howToPlay: 'How to play {variant}',
  goalStay: 'Build every card into runs from king down to ace, one run to a column.',
  goalClear:
    'Build runs from king down to ace. A finished run leaves the table. Clear every card to win.',
  goalAceUp: 'Move every card to the foundations, in suit from ace up to king.',
  buildSuit: 'A card goes on the next higher card of its suit.',
  buildAlternate: 'A card goes on a next higher card of the other colour.',
  buildAny: 'A card goes on a next higher card of any suit, but a run is of one suit.',
  buildRank: 'A card also goes on any card of its own rank.',
  liftAny: 'Any face-up card can move, and takes every card on it along.',
  liftRun: 'Cards move together only as a run.',
  liftSet: 'Cards move together only as a run, or as a set of one rank.',
  spaceTakesAny: 'Any card can fill an empty column.',
  reserveRule: 'Reserve cards can be played at any time, and are not replaced.',
  cellRule: 'A free cell holds any one card.',
  returnRule: 'The top card of a foundation can come back to a column.',
  stockAnyTime: 'Deal the stock when you like: one card goes on each column, from the left.',
  stockWhenStuck:
    'Deal the stock when no useful move is left: one card goes on each column, from the left.',
  howToMove: 'Drag a card, or tap it to play it to its best place.',
  tips: 'Tips',
  tipFaceDown: 'Turn up the face-down cards early.',
  tipSpace: 'Before you deal, empty a column on the right: the deal will not fill it.',
  tipAce:
    'Uncovering an ace gains little, as nothing goes on it, though splitting its column may open other moves.',
  tipRun: 'Leave a finished run alone unless it covers other cards.',
  keys: 'Keys',
  enterKey: 'Enter',
  spaceKey: 'Space',
  escapeKey: 'Esc',
  endKeys: 'Home End',
  controlKey: 'Ctrl',
  keyPiles: 'Go between piles',
  keyCards: 'Go through a column, and on to the other piles',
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
