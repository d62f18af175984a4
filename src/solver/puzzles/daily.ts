import { deal, MAX_DEAL } from '../../rules/deal.js';
import type { Position } from '../../rules/position.js';
import type { Rules } from '../../rules/variants.js';
import { dayStart, readDay } from '../deals.js';
import { engineFor } from '../engines.js';
import { meterFor, run, type Task } from '../tasks.js';
import { PUZZLE_GOALS, type Puzzle, type PuzzleGoal } from './puzzle.js';

/** The day's three puzzles. The longer one is, the fewer first moves it may have to think through. */
const LEVELS = [
  { minPar: 2, maxPar: 3, maxChoices: 24 },
  { minPar: 4, maxPar: 4, maxChoices: 18 },
  { minPar: 5, maxPar: 7, maxChoices: 14 },
];

type Level = (typeof LEVELS)[number];

// Budgets count positions and not time, so that every device comes to the same answer.

/** For one position, and each of its decks. */
const SEARCH_BUDGET = 8000;
/** After this, a puzzle of the right par will do whatever its goal. */
const GOAL_BUDGET = 40_000;
/** After this, a puzzle of a lower par will do. */
const PAR_BUDGET = 1_500_000;
/** What it counts as to play a deal through, and to set up a search. */
const DEAL_COST = 500;
const SEARCH_COST = 100;

const DAY_MILLIS = 86_400_000;

/** One puzzle, from as many deals as it takes. It has the goal and the par if they are in reach. */
function* choosePuzzle(nextDeal: () => Position, level: Level, goal: PuzzleGoal): Task<Puzzle> {
  // The par counts most. Cards to uncover are everywhere, so any other goal makes a better change.
  const goalMerit = (other: PuzzleGoal) => (other === goal ? 2 : other === 'uncover-card' ? 0 : 1);
  const merit = (puzzle: Puzzle) => 3 * Math.min(puzzle.par, level.minPar) + goalMerit(puzzle.goal);
  let best: Puzzle | undefined;
  let spent = 0;
  const isEnough = (puzzle: Puzzle) =>
    puzzle.par < level.minPar ? spent > PAR_BUDGET : puzzle.goal === goal || spent > GOAL_BUDGET;

  for (;;) {
    const dealt = nextDeal();
    const engine = engineFor(dealt.rules);
    for (const position of engine.puzzleStarts(dealt, level.maxChoices)) {
      const meter = meterFor(SEARCH_BUDGET * position.rules.decks);
      for (const puzzle of yield* engine.puzzles(position, level.maxPar, meter)) {
        if (!best || merit(puzzle) >= merit(best)) best = puzzle;
      }
      spent += SEARCH_COST + meter.positions;
      if (best && isEnough(best)) return best;
    }
    spent += DEAL_COST;
    yield;
  }
}

/** `dailyPuzzles`, as a task. */
export function* findDailyPuzzles(rules: Rules, date: string): Task<Puzzle[]> {
  const day = readDay(date);
  // The day's deals come after this number, so the puzzles take theirs from before it.
  let number = dayStart(day);
  const nextDeal = () => {
    number = number > 1 ? number - 1 : MAX_DEAL;
    return deal(rules, number);
  };

  const hasFaceDown = deal(rules, 1).piles.some(({ faceDown }) => faceDown);
  const goals = PUZZLE_GOALS.filter((goal) => hasFaceDown || goal !== 'turn-card');
  // The goals take turns, so that a day has each of them, and tomorrow in another order.
  const turn = Math.abs(Date.parse(day) / DAY_MILLIS);
  const puzzles: Puzzle[] = [];
  for (const [index, level] of LEVELS.entries()) {
    puzzles.push(yield* choosePuzzle(nextDeal, level, goals[(turn + index) % goals.length]));
  }
  return puzzles.sort((a, b) => a.par - b.par);
}

/**
 * The three puzzles of a day such as `2027-01-15`, easiest first. They are the same on every
 * device, though a later release may choose others. Throws a `RangeError` for a bad date.
 */
export const dailyPuzzles = (rules: Rules, date: string): Puzzle[] =>
  run(findDailyPuzzles(rules, date));
