import type { Outcome } from '../rules/play.js';
import type { StorageProblem } from '../storage/item-storage.js';
import type { GameSummary } from './summary.js';

export type StartReason = 'new' | 'restart' | 'load' | 'resume';
export type MoveSource = 'pointer' | 'keyboard' | 'method' | 'auto';
export type GameStatus = 'playing' | 'stuck' | 'won';

export interface StartChange {
  readonly type: 'start';
  readonly reason: StartReason;
  /** No winnable deal was in reach. */
  readonly unproven?: boolean;
  /** The page asked for other cards than those last played there, which `previous` leads back to. */
  readonly offers?: GameSummary;
}

/**
 * What has just happened in the core. Changes are told only once the state is whole, and each
 * batch ends with `update`, which also stands alone for anything else that a view may show.
 */
export type Change =
  | StartChange
  | { readonly type: 'move'; readonly outcome: Outcome; readonly source: MoveSource }
  | { readonly type: 'undo' | 'redo'; readonly outcome: Outcome }
  /** `undone` has the latest move first. */
  | { readonly type: 'rewind'; readonly undone: readonly Outcome[] }
  /** The game is won for the first time, by a move made here. */
  | { readonly type: 'win' }
  /** The game has come to a win or a dead end, or has been opened at one. */
  | { readonly type: 'ending'; readonly status: 'won' | 'stuck'; readonly opened: boolean }
  /** It comes before the `start` of the game that took its place. */
  | { readonly type: 'give-up'; readonly game: GameSummary }
  /** The page has turned to another key or storage. */
  | { readonly type: 'account' }
  | { readonly type: 'problem'; readonly problem: StorageProblem }
  | { readonly type: 'update' };

/** Whether the cards on the table are no longer those that a question or a message was about. */
export const movesCards = ({ type }: Change): boolean =>
  ['start', 'move', 'undo', 'redo', 'rewind'].includes(type);
