export const STOCK_DEALS = ['any-time', 'when-stuck'] as const;
export const COMPLETED_RUNS = ['stay', 'clear'] as const;

export type StockDeal = (typeof STOCK_DEALS)[number];
export type CompletedRuns = (typeof COMPLETED_RUNS)[number];

export type VariantId =
  | 'scorpion'
  | 'scorpion-ii'
  | 'wasp'
  | 'three-blind-mice'
  | 'scorpion-tail'
  | 'scorpion-head'
  | 'curds-and-whey'
  | 'russian'
  | 'yukon'
  | 'spider'
  | 'wasp-ii'
  | 'farmers-wife'
  | 'how-they-run'
  | 'double-scorpion'
  | 'triple-scorpion'
  | 'spider-2-suits'
  | 'spider-1-suit'
  | 'scorpion-towers'
  | 'chelicera'
  | 'spiderette'
  | 'simple-simon'
  | 'klondike'
  | 'klondike-3'
  | 'freecell';

/**
 * A round of the deal and how often it is repeated. The pattern has a letter for each column:
 * `d` for a card face down, `u` for one face up, `-` for none.
 */
type Round = readonly [times: number, pattern: string];

/** A game's rules as plain data. Only the two house rules are public. */
export interface Rules {
  /** House rule: when the stock may be dealt. Klondike ignores it. */
  readonly stockDeal: StockDeal;
  /** House rule: whether a finished run leaves. Games with Ace-up foundations or several decks ignore it. */
  readonly completedRuns: CompletedRuns;
  /** @internal */
  readonly id: VariantId;
  /** @internal */
  readonly name: string;
  /** @internal */
  readonly decks: number;
  /** @internal The four suits of each deck, in the order that several decks start in. */
  readonly deckSuits: string;
  /** @internal */
  readonly builds: 'suit' | 'alternate' | 'any' | 'suit-or-rank';
  /** @internal */
  readonly lifts: 'any' | 'run' | 'run-or-set';
  /** @internal */
  readonly spaceTakes: 'king' | 'any';
  /** @internal Whether a run moves only if it could move card by card, through cells and spaces. */
  readonly runsNeedRoom: boolean;
  /** @internal Whether a space takes any card while every King begins a column. */
  readonly kingsOpenSpaces: boolean;
  /** @internal Cells start with the cards that the rounds leave over, in place of a stock. */
  readonly cellCount: number;
  /** @internal The cells before this one start empty. */
  readonly firstDealtCell: number;
  /** @internal */
  readonly cellKind: 'reserve' | 'free';
  /** @internal Foundations for whole runs exist only where `clearsRuns` says so. */
  readonly foundationKind: 'runs' | 'ace-up';
  /** @internal Whether a foundation's top card may move back to a column. */
  readonly cardsComeBack: boolean;
  /** @internal */
  readonly spaceBlocksDeal: boolean;
  /** @internal How many stock cards a column takes when it is emptied. Such a stock is never dealt. */
  readonly refill: number;
  /** @internal How many cards a deal turns onto the waste, and shows there. With 0 there is none. */
  readonly draw: number;
  /** @internal */
  readonly rounds: readonly Round[];
  /** @internal Whether each round runs from right to left. */
  readonly dealsFromRight: boolean;
  /** @internal Whether `withHouseRules` leaves the game as it is. */
  readonly ignoresHouseRules: boolean;
  /** @internal The customary score, if there is one. */
  readonly scoring: 'klondike' | 'spider' | null;
}

type Row = Omit<Rules, 'id' | 'name'>;

const scorpion: Row = {
  stockDeal: 'any-time',
  completedRuns: 'stay',
  decks: 1,
  deckSuits: 'CSHD',
  builds: 'suit',
  lifts: 'any',
  spaceTakes: 'king',
  runsNeedRoom: false,
  kingsOpenSpaces: false,
  cellCount: 0,
  firstDealtCell: 1,
  cellKind: 'free',
  foundationKind: 'runs',
  cardsComeBack: false,
  spaceBlocksDeal: false,
  refill: 0,
  draw: 0,
  rounds: [
    [3, 'dddduuu'],
    [4, 'uuuuuuu'],
  ],
  dealsFromRight: false,
  ignoresHouseRules: false,
  scoring: null,
};

const scorpionII: Row = {
  ...scorpion,
  rounds: [
    [3, 'ddduuuu'],
    [4, 'uuuuuuu'],
  ],
};

const clearing: Row = { ...scorpion, completedRuns: 'clear' };

const mice: Row = {
  ...scorpion,
  cellCount: 2,
  cellKind: 'reserve',
  rounds: [
    [3, 'uuuuuuuddd'],
    [2, 'uuuuuuuuuu'],
  ],
};

/** One more face-down card on each column than on the one to its left. */
// prettier-ignore
const STAIRS: readonly Round[] = [
  [1, '-dddddd'], [1, '--ddddd'], [1, '---dddd'], [1, '----ddd'], [1, '-----dd'], [1, '------d'],
];

const russian: Row = {
  ...clearing,
  foundationKind: 'ace-up',
  rounds: [...STAIRS, [4, '-uuuuuu'], [1, 'uuuuuuu']],
};

const spider: Row = {
  ...clearing,
  decks: 2,
  builds: 'any',
  lifts: 'run',
  spaceTakes: 'any',
  spaceBlocksDeal: true,
  rounds: [
    [4, 'dddddddddd'],
    [1, 'd--d--d--d'],
    [1, 'uuuuuuuuuu'],
  ],
  scoring: 'spider',
};

const redOnBlack: Row = { ...russian, builds: 'alternate', lifts: 'run', ignoresHouseRules: true };

const klondike: Row = {
  ...redOnBlack,
  cardsComeBack: true,
  draw: 1,
  rounds: [...STAIRS, [1, 'uuuuuuu']],
  dealsFromRight: true,
  scoring: 'klondike',
};

// prettier-ignore
const rows: [VariantId, name: string, Row][] = [
  ['scorpion', 'Scorpion', scorpion],
  ['scorpion-ii', 'Scorpion II', scorpionII],
  ['wasp', 'Wasp', { ...scorpion, spaceTakes: 'any' }],
  ['three-blind-mice', 'Three Blind Mice', mice],
  ['scorpion-tail', 'Scorpion Tail',
    { ...clearing, builds: 'alternate', cardsComeBack: true, stockDeal: 'when-stuck' }],
  ['scorpion-head', 'Scorpion Head',
    { ...clearing, cellCount: 4, rounds: [[4, 'uuudddd'], [3, 'uuuuuuu'], [1, 'uuu----']] }],
  ['curds-and-whey', 'Curds and Whey',
    { ...scorpion, builds: 'suit-or-rank', lifts: 'run-or-set', rounds: [[4, 'uuuuuuuuuuuuu']] }],
  ['russian', 'Russian Solitaire', russian],
  ['yukon', 'Yukon', { ...russian, builds: 'alternate' }],
  ['spider', 'Spider', spider],
  ['wasp-ii', 'Wasp II', { ...scorpionII, spaceTakes: 'any' }],
  ['farmers-wife', "Farmer's Wife", { ...mice, completedRuns: 'clear', builds: 'alternate' }],
  ['how-they-run', 'How They Run', { ...mice, completedRuns: 'clear', cellKind: 'free' }],
  ['double-scorpion', 'Double Scorpion',
    { ...clearing, decks: 2, rounds: [[4, 'ddddduuuuu'], [6, 'uuuuuuuuuu']] }],
  ['triple-scorpion', 'Triple Scorpion',
    { ...clearing, decks: 3, rounds: [[5, 'ddddduuuuuuuu'], [7, 'uuuuuuuuuuuuu']] }],
  ['spider-2-suits', 'Spider, two suits', { ...spider, deckSuits: 'CCHH' }],
  ['spider-1-suit', 'Spider, one suit', { ...spider, deckSuits: 'CCCC' }],
  ['scorpion-towers', 'Scorpion Towers',
    { ...scorpion, lifts: 'run', kingsOpenSpaces: true, cellCount: 4, firstDealtCell: 2,
      rounds: [[5, 'uuuuuuuuuu']] }],
  ['chelicera', 'Chelicera', { ...scorpion, refill: 3, rounds: [[4, 'uuuuuuu'], [3, '----uuu']] }],
  ['spiderette', 'Spiderette', { ...spider, decks: 1, rounds: [...STAIRS, [1, 'uuuuuuu']] }],
  ['simple-simon', 'Simple Simon',
    { ...spider, decks: 1, scoring: null, rounds: [
      [1, 'uuuuuuuuu-'], [1, 'uuuuuuuu--'], [1, 'uuuuuuu---'], [1, 'uuuuuu----'],
      [1, 'uuuuu-----'], [1, 'uuuu------'], [1, 'uuu-------'], [1, 'uuuuuuuuuu'],
    ] }],
  ['klondike', 'Klondike', klondike],
  ['klondike-3', 'Klondike, draw three', { ...klondike, draw: 3 }],
  ['freecell', 'FreeCell',
    { ...redOnBlack, spaceTakes: 'any', runsNeedRoom: true, cellCount: 4,
      rounds: [[6, 'uuuuuuuu'], [1, 'uuuu----']] }],
];

/** Every variant's rules, by id. Spread one to change a house rule. */
export const variants = Object.fromEntries(
  rows.map(([id, name, row]) => [id, Object.freeze({ ...row, id, name })]),
) as Readonly<Record<VariantId, Rules>>;

export const VARIANT_IDS = rows.map(([id]) => id);

export const isAceUp = (rules: Rules): boolean => rules.foundationKind === 'ace-up';

/** Whether columns hold runs only until their cards can go up, as in Klondike and FreeCell. */
export const buildsOnlyToPark = (rules: Rules): boolean => isAceUp(rules) && rules.lifts === 'run';

/** Whether a finished run leaves the columns, once the house rule and its exceptions are applied. */
export const clearsRuns = (rules: Rules): boolean =>
  !isAceUp(rules) && (rules.decks > 1 || rules.completedRuns === 'clear');

export const columnCount = (rules: Rules): number => rules.rounds[0][1].length;

export const foundationCount = (rules: Rules): number =>
  isAceUp(rules) || clearsRuns(rules) ? 4 * rules.decks : 0;

/** How many cards a fresh deal leaves in the stock. */
export function stockSize(rules: Rules): number {
  const { cellCount, decks, rounds } = rules;
  if (cellCount > 0) return 0;
  let left = 52 * decks;
  for (const [times, pattern] of rounds) left -= times * pattern.replaceAll('-', '').length;
  return left;
}

/** Whether the stock is dealt onto a waste, pass after pass, in place of onto the columns. */
export const hasWaste = (rules: Rules): boolean => rules.draw > 0;

/** Whether the game has a stock that the player deals. */
export const hasDeal = (rules: Rules): boolean => stockSize(rules) > 0 && !rules.refill;

/** Whether one deal empties the stock. */
export const dealsOnce = (rules: Rules): boolean =>
  hasDeal(rules) && stockSize(rules) <= columnCount(rules);

/** A variant's rules with the house rules that are given in place of its own, if it has any. */
export const withHouseRules = (
  id: VariantId,
  stockDeal = variants[id].stockDeal,
  completedRuns = variants[id].completedRuns,
): Rules =>
  variants[id].ignoresHouseRules ? variants[id] : { ...variants[id], stockDeal, completedRuns };
