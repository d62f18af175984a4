import type { Move, Position } from '../rules/position.js';
import type { Remark } from '../text/sentences.js';
import type { Spot } from './spots.js';

export type InputSource = 'pointer' | 'keyboard';

/** What the board reports, as the `detail` of each event. They bubble, and stay in the shadow root. */
export interface BoardReports {
  /**
   * One of the board's `moves`, for the position on show. It is declined unless the board has been
   * given another position by the time that the listeners return.
   */
  'board-move': { move: Move; position: Position; source: InputSource };
  /** The player wants every safe card played to its foundation. */
  'board-collect': { source: InputSource };
  /** Something to show and say, and the cards that it is about. `null` takes the notice away. */
  'board-notice': { remark: Remark; cards?: Spot[] } | null;
  /** Something for screen readers alone. */
  'board-speech': { remark: Remark };
  /** A moment that a sound can mark. */
  'board-cue': { cue: 'lift' | 'refuse' };
}

export type BoardEvent<Type extends keyof BoardReports> = CustomEvent<BoardReports[Type]>;

export type Report = <Type extends keyof BoardReports>(
  type: Type,
  detail: BoardReports[Type],
) => void;
