import { liesOnParent, runEnds } from '../rules/building.js';
import { formatCard } from '../rules/cards.js';
import { pilesOf, stockOf, topCard, type Pile, type Position } from '../rules/position.js';
import type { PuzzleGoal } from '../solver/puzzles/puzzle.js';

/** A puzzle's goals, and those that only a lesson sets. */
export type Goal = PuzzleGoal | 'build' | 'fill-space' | 'use-stock' | 'send-up' | 'finish-run';

/** A position with a goal: a step of a lesson, or a puzzle. */
export interface Exercise {
  readonly position: Position;
  readonly goal: Goal;
  /** The card, such as `7S`, that `uncover-card` or `send-up` is about. */
  readonly card?: string;
  /** The fewest moves that reach the goal. */
  readonly par: number;
}

type Measure = (position: Position, card?: string) => number;

const sum = (piles: readonly Pile[], count: (pile: Pile) => number): number =>
  piles.reduce((total, pile) => total + count(pile), 0);

const countSpaces = (position: Position): number =>
  pilesOf(position, 'column').filter(({ cards }) => !cards.length).length;

const showsOnTop = (pile: Pile, card?: string): boolean =>
  pile.cards.length > pile.faceDown && formatCard(topCard(pile)) === card;

/** Each goal is to raise a measure above what it was at the start. */
const MEASURES: Record<Goal, Measure> = {
  'turn-card': ({ piles }) => -sum(piles, ({ faceDown }) => faceDown),
  'empty-column': countSpaces,
  'uncover-card': (position, card) =>
    pilesOf(position, 'column').filter((pile) => showsOnTop(pile, card)).length,
  build: (position) =>
    sum(
      pilesOf(position, 'column'),
      (pile) => pile.cards.filter((_, index) => liesOnParent(position.rules, pile, index)).length,
    ),
  'fill-space': (position) => -countSpaces(position),
  'use-stock': (position) => -stockOf(position).length,
  'send-up': (position, card) =>
    pilesOf(position, 'foundation').filter((pile) => showsOnTop(pile, card)).length,
  'finish-run': ({ rules, piles }) => sum(piles, (pile) => runEnds(rules, pile).length),
};

/** Whether a move that leads from `before` to `after` reaches the exercise's goal. */
export function reachesGoal(exercise: Exercise, before: Position, after: Position): boolean {
  const { goal, card } = exercise;
  // A refill that stays face down adds to the face-down cards, so a turn is judged by its own move.
  const start = goal === 'turn-card' ? before : exercise.position;
  return MEASURES[goal](after, card) > MEASURES[goal](start, card);
}
