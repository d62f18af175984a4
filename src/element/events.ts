import type { GameStatus, MoveSource, StartReason } from '../game/changes.js';
import type { Difficulty } from '../rules/difficulty.js';
import type { GameRecord } from '../rules/record.js';
import type { CompletedRuns, StockDeal, VariantId } from '../rules/variants.js';
import type { Command } from './command-names.js';

/** Which game it is. `deal` is `null` for a set position, and `date` unless it is a daily deal. */
export interface GameIdentity {
  variant: VariantId;
  deal: number | null;
  date: string | null;
  /** `null` if the deal is not graded. */
  difficulty: Difficulty | null;
}

export interface GameSnapshot extends GameIdentity {
  position: string;
  moveCount: number;
  /** `null` in a game that has no customary score. */
  score: number | null;
  progress: number;
  seconds: number;
  status: GameStatus;
  paused: boolean;
  undos: number;
  hints: number;
  assisted: boolean;
  /** Undone moves count. */
  totalMoves: number;
}

/** A game that has ended. */
export interface EndedGame extends GameIdentity {
  id: string;
  startPosition: string | null;
  stockDeal: StockDeal;
  completedRuns: CompletedRuns;
  won: boolean;
  assisted: boolean;
  moveCount: number;
  /** It is also `null` for a game that ended in an earlier release. */
  score: number | null;
  seconds: number;
  undos: number;
  hints: number;
  /** As ISO text. */
  endedAt: string;
}

export interface StartDetail extends GameIdentity {
  reason: StartReason;
}

export interface StuckDetail {
  moveCount: number;
  progress: number;
}

export interface HistoryDetail extends StuckDetail {
  move: string;
}

export interface MoveDetail extends HistoryDetail {
  cards: string[];
  revealed: string[];
  from: string;
  to: string | null;
  completed: number;
  score: number | null;
  source: MoveSource;
}

export interface WinDetail extends GameIdentity {
  moveCount: number;
  score: number | null;
  seconds: number;
  undos: number;
  assisted: boolean;
  autoplayed: boolean;
  hints: number;
  totalMoves: number;
  /** `null` unless it is a daily deal. */
  dayStreak: number | null;
  record: GameRecord;
}

/** The argument for `newGame` that deals what the player asked for. */
export interface BeforeStartDetail {
  variant: VariantId;
  deal?: number | string;
  difficulty?: Difficulty;
}

export interface GiveUpDetail extends Omit<GameIdentity, 'difficulty'> {
  moveCount: number;
  seconds: number;
}

/** A lesson that was finished, or a puzzle that was solved. */
export type ExerciseDetail =
  | { kind: 'lesson'; variant: VariantId }
  | {
      kind: 'puzzle';
      variant: VariantId;
      date: string;
      /** From 1 to 3. */
      number: number;
      moveCount: number;
      par: number;
    };

export interface CommandDetail {
  command: Command;
  source: 'pointer' | 'keyboard' | 'method';
}

export interface ErrorDetail {
  code: 'bad-attribute' | 'storage-blocked' | 'storage-full' | 'storage-damaged' | 'storage-newer';
  message: string;
}

export interface ScorpionEventMap {
  'scorpion-before-start': CustomEvent<BeforeStartDetail>;
  'scorpion-start': CustomEvent<StartDetail>;
  'scorpion-move': CustomEvent<MoveDetail>;
  'scorpion-undo': CustomEvent<HistoryDetail>;
  'scorpion-redo': CustomEvent<HistoryDetail>;
  'scorpion-stuck': CustomEvent<StuckDetail>;
  'scorpion-win': CustomEvent<WinDetail>;
  'scorpion-give-up': CustomEvent<GiveUpDetail>;
  'scorpion-exercise': CustomEvent<ExerciseDetail>;
  'scorpion-change': CustomEvent<null>;
  'scorpion-command': CustomEvent<CommandDetail>;
  'scorpion-error': CustomEvent<ErrorDetail>;
}
