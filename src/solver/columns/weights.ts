import { isAceUp, type Rules } from '../../rules/variants.js';

// The columns of the table: the game that each set of weights was fitted on.
const SCORPION = 0;
const WASP = 1;
const YUKON = 2;
const SPIDER = 3;

/**
 * What each feature of a position costs the fair player. A head is a face-up card that does not
 * continue a run. The weights were fitted together by self-play, so one alone says little.
 */
// prettier-ignore
const TABLE = {
  /** Each card that is not on a foundation, and each that is in a cell. */
  inPlay:      [   0,  -15,   21,   57],
  inCell:      [ 120,   20,  206,    0],
  /** Each face-down card, each column that has any, and the square of their number there. */
  faceDown:    [ 100,  375,  257,  255],
  hiding:      [  30,  -60,  -59,  109],
  depth:       [   0,   13,    6,   41],
  /** A head on a card that it does not build on, and on one that it does. */
  misplaced:   [   0,    6,   75,  149],
  offRun:      [  50,    2,   38,  262],
  /** Extra for a head: for each rank above seven, on a lower card, and above face-down cards. */
  height:      [   0,   -1,    4,   -6],
  uphill:      [   0,   14,    2,   30],
  covering:    [  10,  -14,   -1,   75],
  /** Extra for a King that is not at the foot, in a column with face-down cards and without. */
  hidingKing:  [  20,  185,   20,   86],
  buriedKing:  [  20,  -17,  -57,  187],
  /** A card beneath a head that builds on it, and beneath a higher head of its own suit. */
  underChild:  [  20,  -19,  -30,    0],
  underHigher: [   0,   38,   -3,    0],
  /** Any card but a King at the foot of a column, and each rank that it falls short. */
  notKing:     [   0, -123,   77,   61],
  lowFoot:     [   0,    7,    0,   15],
  /** A column that is more than one run, and more than two. */
  mixed:       [  10,  147,   35,  -63],
  tangled:     [   5,   17,   79,   45],
  /** Divided by the moves that it takes to turn a column's next card, and to empty the column. */
  nearTurn:    [   0,  -57,    0,  -66],
  nearSpace:   [   0,  155,    0, -161],
  /** The square of each run's length, in tenths. */
  runLength:   [   0,  -24,    7,  -40],
  /** A column that ends in an Ace, and one that ends in the same rank as another. */
  aceOnTop:    [  10,  146,   12,   99],
  twinTop:     [   0,   -6,    0,  130],
  /** Each space, having any, and each that the stock would fill. */
  space:       [-200,  -98,  113, -417],
  anySpace:    [ -20, -134, -178,   87],
  dealtSpace:  [   0,  -17,    0,    0],
  /** Each move made before a card is turned. */
  delay:       [   2,    2,   28,   16],
  /** In hundredths, how much the position counts in which a line turns its first card. */
  caution:     [  10,    8,    9,   10],
  /** Dealing, in place of turning a card. */
  dealing:     [1000,  835,  157,  600],
};

export type Weights = Record<keyof typeof TABLE, number>;

const column = (index: number) =>
  Object.fromEntries(Object.entries(TABLE).map(([name, row]) => [name, row[index]])) as Weights;

/** The weights of the game that plays most like this one. */
export function weightsFor(rules: Rules): Weights {
  if (rules.lifts !== 'any' || rules.decks > 1) return column(SPIDER);
  if (rules.builds === 'alternate' || rules.cellCount || isAceUp(rules)) return column(YUKON);
  return column(rules.spaceTakes === 'any' ? WASP : SCORPION);
}

/** With nothing left to turn, every game is about building runs, as Spider is. */
export const ENDGAME_WEIGHTS = column(SPIDER);
