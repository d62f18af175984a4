import { stockOf, type Position } from '../../rules/position.js';
import { hasDeal, isAceUp, stockSize, type Rules } from '../../rules/variants.js';

// The columns of the table: the game that each set of weights was fitted on. Those for building runs
// come from the Spiders together, and the last two from four suits, with all the stock and with none.
const SCORPION = 0;
const WASP = 1;
const YUKON = 2;
const RUNS = 3;
const SPIDER_START = 4;
const SPIDER_END = 5;

/**
 * What each feature of a position costs the fair player. A head is a face-up card that does not
 * continue a run. The weights were fitted together by self-play, so one alone says little.
 */
// prettier-ignore
const TABLE = {
  /** Each card that is not on a foundation, and each that is in a cell. */
  inPlay:      [   0,  -15,   21,   57,    40,    83],
  inCell:      [ 120,   20,  206,    0,     0,     0],
  /** Each face-down card, each column that has any, and the square of their number there. */
  faceDown:    [ 100,  375,  257,  255,   898,   647],
  hiding:      [  30,  -60,  -59,  109,    68,   331],
  depth:       [   0,   13,    6,   41,    -2,    14],
  /** A head on a card that it does not build on, and on one that it does. */
  misplaced:   [   0,    6,   75,  149,    61,    20],
  offRun:      [  50,    2,   38,  262,   344,   302],
  /** Extra for a head: for each rank above seven, on a lower card, and above face-down cards. */
  height:      [   0,   -1,    4,   -6,    -1,    14],
  uphill:      [   0,   14,    2,   30,  -109,   -48],
  covering:    [  10,  -14,   -1,   75,    98,   173],
  /** Extra for a King that is not at the foot, in a column with face-down cards and without. */
  hidingKing:  [  20,  185,   20,   86,    77,   253],
  buriedKing:  [  20,  -17,  -57,  187,   190,    33],
  /** A card beneath a head that builds on it, and beneath a higher head of its own suit. */
  underChild:  [  20,  -19,  -30,    0,    -8,    70],
  underHigher: [   0,   38,   -3,    0,    36,    55],
  /** Any card but a King at the foot of a column, and each rank that it falls short. */
  notKing:     [   0, -123,   77,   61,   -13,    68],
  lowFoot:     [   0,    7,    0,   15,     0,   -36],
  /** A column that is more than one run, and more than two. */
  mixed:       [  10,  147,   35,  -63,   247,   104],
  tangled:     [   5,   17,   79,   45,   164,   168],
  /** Divided by the moves that it takes to turn a column's next card, and to empty the column. */
  nearTurn:    [   0,  -57,    0,  -66,  -178,  -325],
  nearSpace:   [   0,  155,    0, -161,  -974,  -359],
  /** The square of each run's length, in tenths. */
  runLength:   [   0,  -24,    7,  -40,  -111,  -100],
  /** A column that ends in an Ace, and one that ends in the same rank as another. */
  aceOnTop:    [  10,  146,   12,   99,   300,    45],
  twinTop:     [   0,   -6,    0,  130,   423,   388],
  /** Each space, having any, and each that the stock would fill. */
  space:       [-200,  -98,  113, -417, -1113, -1291],
  anySpace:    [ -20, -134, -178,   87,  -626,  -624],
  dealtSpace:  [   0,  -17,    0,    0,     0,     0],
  /** Each move made before a card is turned. */
  delay:       [   2,    2,   28,   16,    23,    29],
  /** In hundredths, how much the position counts in which a line turns its first card. */
  caution:     [  10,    8,    9,   10,     7,     2],
  /** Dealing, in place of turning a card. */
  dealing:     [1000,  835,  157,  600,  1528,  1983],
};

export type Weights = Record<keyof typeof TABLE, number>;

const weightsBy = (pick: (row: number[]) => number) =>
  Object.fromEntries(Object.entries(TABLE).map(([name, row]) => [name, pick(row)])) as Weights;

const column = (index: number) => weightsBy((row) => row[index]);

export const playsLikeSpider = (rules: Rules): boolean => rules.builds === 'any' && hasDeal(rules);

/** The weights of the game that plays most like this one. */
export function weightsFor(position: Position): Weights {
  const { rules } = position;
  if (playsLikeSpider(rules)) {
    const left = stockOf(position).length / stockSize(rules);
    return weightsBy((row) => Math.round(left * row[SPIDER_START] + (1 - left) * row[SPIDER_END]));
  }
  if (rules.lifts !== 'any' || rules.decks > 1) return column(RUNS);
  if (rules.builds === 'alternate' || rules.cellCount || isAceUp(rules)) return column(YUKON);
  return column(rules.spaceTakes === 'any' ? WASP : SCORPION);
}

/** With nothing left to turn, every game is about building runs, as Spider is. */
export const ENDGAME_WEIGHTS = column(RUNS);
