import type { Point } from '../geometry.js';

/** A finger's movement from a card that can be lifted. */
export interface Stroke {
  readonly shift: Point;
  readonly hasMove: boolean;
  /** Whether the game has a move in it, so that the player is no longer just reading the page. */
  readonly isUnderWay: boolean;
  /** Whether the table, or anything round it, could scroll up or down. */
  readonly canScroll: boolean;
}

/** Whether a finger drags the card that it began on. If not, the browser takes it for a swipe. */
export const drags = ({ shift, hasMove, isUnderWay, canScroll }: Stroke): boolean =>
  Math.abs(shift.x) >= Math.abs(shift.y) || (hasMove && isUnderWay) || !canScroll;

const overflows = ({ scrollHeight, clientHeight }: Element) => scrollHeight > clientHeight + 1;

/** Whether a swipe could scroll anything. A frame cannot see its parent, and assumes so. */
export function canScroll(press: Event, view: Window): boolean {
  const { body, documentElement: root, scrollingElement } = view.document;
  const overflowOf = (element: Element) => view.getComputedStyle(element).overflowY;
  const isLocked = [root, body].some((element) => /hidden|clip/.test(overflowOf(element)));
  const isScroller = (target: EventTarget) =>
    overflows(target as Element) && /auto|scroll/.test(overflowOf(target as Element));
  return (
    view.parent !== view ||
    (overflows(scrollingElement ?? root) && !isLocked) ||
    press.composedPath().some(isScroller)
  );
}
