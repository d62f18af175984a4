import type { Point } from '../geometry.js';

/** A finger that rests this long on a card with a move means to drag it, whichever way it then goes. */
const HOLD_MILLIS = 300;
/** How far sideways, for each pixel up or down, a swipe may lean towards a card's place: 20°. */
const LEAN = 0.36;

/** A finger's first movement from a card. */
export interface Stroke {
  readonly shift: Point;
  readonly millis: number;
  /** How far to the right of the card each place lies that it has a useful move to. */
  readonly places: readonly number[];
  /** Whether the player has pressed anything in the game, and so is no longer just reading the page. */
  readonly isEngaged: boolean;
  /** Whether the card lies in a column that scrolls. */
  readonly scrolls: boolean;
}

/** Whether a finger means to scroll, and not to drag the card that it began on. */
export function isSwipe({ shift, millis, places, isEngaged, scrolls }: Stroke): boolean {
  if (Math.abs(shift.x) >= Math.abs(shift.y)) return false;
  // A reader who is only passing swipes upwards, and a first drag mostly goes down to its place.
  if (!places.length || (!isEngaged && shift.y < 0)) return true;
  if ((isEngaged && !scrolls) || millis >= HOLD_MILLIS) return false;
  const leans = Math.abs(shift.x) > LEAN * Math.abs(shift.y);
  return !(leans && places.some((place) => place * shift.x > 0));
}
