import type { Move, Position } from '../rules/position.js';
import type { Rules } from '../rules/variants.js';
import type { MaskedPosition } from './fair/mask.js';
import type { Puzzle } from './puzzles/puzzle.js';
import type { Meter, Task } from './tasks.js';

/** What the solver found, and how many positions it looked at. */
export type Solution = { positions: number } & (
  | { verdict: 'winnable'; moves: Move[] }
  | {
      verdict: 'unwinnable';
      /** A few cards, such as `7C`, that block each other in a circle, where that is the proof. */
      blockers?: string[];
    }
  | { verdict: 'unknown' }
);

export type Verdict = Solution['verdict'];

/** FROZEN for each released game, since its grades and daily deals follow from it. */
export interface Dealing {
  /** Positions for each candidate: few, as trying another deal is quicker than persisting. */
  readonly quickBudget: number;
  /** Whether the full budget decides every deal. The daily deal is then the first winnable one. */
  readonly isDecidable: boolean;
  /** The least ease of a medium deal and of an easy one. House rules share their variant's. */
  readonly thresholds: readonly [medium: number, easy: number];
}

export type EaseRange = readonly [least: number, below: number];

/** All that deals, proofs, hints, reviews and puzzles know of how a game is searched. */
export interface Engine {
  /** Solves a position, seeing every card. A larger budget repeats every win of a smaller one. */
  search(position: Position, meter: Meter): Task<Solution>;
  /** The verdict and the count of `search`, where those alone are quicker to find. */
  decide?(position: Position, meter: Meter): Task<Verdict>;
  /** A winning line without the detours of its first `reach` moves, and with safe cards first. */
  shorten?(position: Position, line: Move[], reach: number): Task<Move[]>;
  /** About how many positions a slow phone searches in three seconds. */
  patience?(rules: Rules): number;
  dealing(rules: Rules): Dealing;
  /**
   * How easy a deal is, on the scale of its thresholds. Once that is sure to be outside the `wanted`
   * range, any number outside it will do.
   */
  ease(position: Position, wanted?: EaseRange): Task<number>;
  /** The lines that the fair player would consider, best first. */
  plans(view: MaskedPosition, visited: readonly MaskedPosition[]): Task<Move[][]>;
  /** Positions from a game of this deal that could start a puzzle, with at most so many moves. */
  puzzleStarts(dealt: Position, maxChoices: number): Iterable<Position>;
  /** The puzzles that a position holds, shortest first: one for each goal within `maxPar` moves. */
  puzzles(position: Position, maxPar: number, meter: Meter): Task<Puzzle[]>;
}
