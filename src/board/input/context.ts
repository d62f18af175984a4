import type { Point } from '../geometry.js';
import type { Hand } from '../hand.js';
import type { Motion } from '../motion.js';
import type { Table } from '../table.js';
import type { Viewport } from '../viewport.js';

/** What pointer input needs of the board. */
export interface InputContext {
  readonly hand: Hand;
  readonly table: Table;
  readonly motion: Motion;
  readonly viewport: Viewport;
  /** Whether the game has a move in it. */
  isUnderWay(): boolean;
  /** Where on the table a pointer is. */
  locate(event: MouseEvent): Point;
  /** Shows the hand's state, and any position that the board has been given meanwhile. */
  refresh(): void;
  focusCursor(): void;
}
