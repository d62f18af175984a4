import { formatCard, type Card } from '../rules/cards.js';
import {
  clearsRuns,
  dealsOnce,
  hasDeal,
  hasWaste,
  isAceUp,
  type Rules,
} from '../rules/variants.js';
import type { Exercise, Goal } from './exercise.js';
import { layOut, sketchedCard, type Sketch } from './sketch.js';

interface StepRow extends Sketch {
  readonly goal: Goal;
  /** One move unless it says so. */
  readonly par?: number;
  /** The cards that the step's sentence names. A goal that is about a card takes the first. */
  readonly names?: string;
  /** A pile that the step is the first to use. */
  readonly pile?: string;
}

/** One card for every column, with no move among them. */
const NO_MOVES = ['Ta', '4b', 'Qb', '8a', '2a', '6b', 'Qa', '4a', '8b', 'Tb', '6a', '2b'];
const STOCK = '3a Jb 5a Kb 7b Aa 3b 9b Ka 7a Ja 5b';

const IN_A_RUN: StepRow = { goal: 'build', columns: ['7b', '6a', '7a'], names: '6a' };
const ON_ANY_SUIT: StepRow = { goal: 'build', columns: ['9a', '6a', '7b'], names: '6a' };
const A_RUN: StepRow = { goal: 'build', columns: ['Qb 9a 8a 7a', '3b', 'Ta'], names: '9a' };
const FROM_WASTE: StepRow = {
  goal: 'build',
  par: 2,
  columns: ['Qb', '8a', '4b'],
  names: '7a',
  pile: 'stock',
};
const DEAL: StepRow = { goal: 'use-stock', columns: NO_MOVES, stock: STOCK, pile: 'stock' };
const WHOLE_RUN: StepRow = {
  goal: 'finish-run',
  par: 2,
  columns: ['Ka Qa Ja Ta 9a', '8a 7a 6a 5a', '4a 3a 2a Aa'],
};

const STEPS = {
  'build-suit': IN_A_RUN,
  'build-alternate': IN_A_RUN,
  'build-suit-or-rank': { goal: 'build', columns: ['9b', '6a', '7a'], names: '6a' },
  'build-any': ON_ANY_SUIT,
  'build-one-suit': ON_ANY_SUIT,
  'build-rank': { goal: 'build', columns: ['8a', '3a', '8b'], names: '8a' },
  'lift-any': { goal: 'build', columns: ['4b 9a Qb 2a', '6b', 'Ta'], names: '9a' },
  'lift-run': A_RUN,
  'lift-alternate': A_RUN,
  'lift-room': A_RUN,
  'lift-set': { goal: 'build', columns: ['Jb 5a 5b 5c', '9b', '6a'], names: '5a' },
  turn: { goal: 'turn-card', columns: ['<Qa> 3b', '8a', '4b'], names: '3b' },
  'turn-in-two': {
    goal: 'turn-card',
    par: 2,
    columns: ['<Qa> 3b', '4b 8a', '9a'],
    names: '3b 4b',
  },
  refill: { goal: 'use-stock', columns: ['7a', ...NO_MOVES], stock: STOCK, names: '7a' },
  'space-king': { goal: 'fill-space', columns: ['5a Kb', '8b', '2a'], names: 'Kb' },
  'space-any': { goal: 'fill-space', columns: ['5a 9b', 'Qa', '2b'], names: '9b' },
  'space-opened': { goal: 'fill-space', columns: ['Ka', 'Kb', 'Kc', 'Kd', '5a 9b'], names: '9b' },
  'deal-once': DEAL,
  deal: DEAL,
  'deal-one': { ...FROM_WASTE, stock: '7a Ta 5a 9b 2a' },
  'deal-three': { ...FROM_WASTE, stock: 'Ta 5a 7a 9b 2a' },
  reserve: { goal: 'build', columns: ['4a', '9b', 'Qa'], cell: '8b', names: '8b', pile: 'c1' },
  cell: { goal: 'build', par: 2, columns: ['4a Jb', '8b', '3a'], names: 'Jb 3a', pile: 'c1' },
  foundation: {
    goal: 'send-up',
    par: 2,
    columns: ['9b 2H AH', 'Qb', '5b'],
    names: '2H AH',
    pile: 'f3',
  },
  'finish-suit': { goal: 'finish-run', par: 2, columns: ['KH QH'], heartsUp: 11, names: 'QH KH' },
  'finish-stay': WHOLE_RUN,
  'finish-clear': WHOLE_RUN,
} satisfies Record<string, StepRow>;

export type StepName = keyof typeof STEPS;

export interface LessonStep extends Exercise {
  readonly name: StepName;
  /** The cards that its sentence names. */
  readonly names: readonly Card[];
  /** A pile to mark from the start, because the player has yet to learn where it is. */
  readonly pile?: string;
}

function liftStep({ lifts, builds, runsNeedRoom }: Rules): StepName {
  if (lifts === 'any') return 'lift-any';
  if (runsNeedRoom) return 'lift-room';
  return builds === 'alternate' ? 'lift-alternate' : 'lift-run';
}

function dealStep(rules: Rules): StepName {
  if (hasWaste(rules)) return rules.draw > 1 ? 'deal-three' : 'deal-one';
  return dealsOnce(rules) ? 'deal-once' : 'deal';
}

/** The steps that the rules call for, with a false value in the place of each that they do not. */
function stepNames(rules: Rules): (StepName | false)[] {
  const hasFaceDown = rules.rounds.some(([, pattern]) => pattern.includes('d'));
  const hasCells = rules.cellCount > 0;
  const parksAnyCard = rules.spaceTakes === 'any' || (hasCells && rules.cellKind === 'free');
  return [
    new Set(rules.deckSuits).size > 1 ? `build-${rules.builds}` : 'build-one-suit',
    rules.builds === 'suit-or-rank' && 'build-rank',
    liftStep(rules),
    rules.lifts === 'run-or-set' && 'lift-set',
    // A waste takes two moves to teach, and a lesson must stay within a minute.
    hasFaceDown && !hasWaste(rules) && (parksAnyCard ? 'turn' : 'turn-in-two'),
    rules.refill > 0 && 'refill',
    `space-${rules.spaceTakes}`,
    rules.kingsOpenSpaces && 'space-opened',
    hasDeal(rules) && dealStep(rules),
    hasCells && (rules.cellKind === 'free' ? 'cell' : 'reserve'),
    isAceUp(rules) && 'foundation',
    isAceUp(rules) ? 'finish-suit' : clearsRuns(rules) ? 'finish-clear' : 'finish-stay',
  ];
}

function makeStep(rules: Rules, name: StepName): LessonStep {
  const { goal, par = 1, names, pile, ...sketch }: StepRow = STEPS[name];
  const cards = names?.split(' ').map((word) => sketchedCard(rules, word)) ?? [];
  const [card] = cards.map(formatCard);
  return { name, position: layOut(rules, sketch), goal, card, par, names: cards, pile };
}

/** The lesson for a game with these rules, house rules included. */
export const lessonFor = (rules: Rules): LessonStep[] =>
  stepNames(rules).flatMap((name) => (name ? makeStep(rules, name) : []));
