import type { Move, Position } from '../../rules/position.js';

export const PUZZLE_GOALS = ['turn-card', 'uncover-card', 'empty-column'] as const;

export type PuzzleGoal = (typeof PUZZLE_GOALS)[number];

/**
 * A position with a goal. It is played with the cards in view alone: there is no deal, and a card
 * that turns over or refills a column on the way can be neither moved nor built on.
 */
export interface Puzzle {
  position: Position;
  /**
   * `turn-card`: any face-down card turns over. `empty-column`: more columns are empty than at the
   * start. `uncover-card`: `card` becomes the top of its column.
   */
  goal: PuzzleGoal;
  /** For `uncover-card`, a card such as `7S` that shows only once. */
  card?: string;
  /** The fewest moves that reach the goal. */
  par: number;
  /** One way to reach the goal in `par` moves. */
  solution: Move[];
}
