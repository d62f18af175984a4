import { describeRecord, type DealDescription } from '../storage/results.js';
import type { SavedGame } from '../storage/saved-game.js';

/** A saved game, as a list shows it. */
export interface GameSummary extends DealDescription {
  readonly id: string;
  readonly moveCount: number;
  /** From 0 at the deal to 100 at the win. */
  readonly progress: number;
  readonly seconds: number;
}

export const summarize = ({ id, moveCount, progress, record }: SavedGame): GameSummary => ({
  id,
  ...describeRecord(record),
  moveCount,
  progress,
  seconds: record.seconds ?? 0,
});
