import type { ReactiveControllerHost } from 'lit';
import type { Hand } from '../view/hand.js';
import type { Spot } from '../view/spots.js';

/** What the input controllers need of the board. */
export interface Surface extends ReactiveControllerHost, HTMLElement {
  readonly hand: Hand;
  readonly pointer: { cancel(): boolean };
  /** The spot that an element belongs to. */
  spotOf(target: EventTarget | null): Spot | undefined;
  pileElement(pile: string): HTMLElement & { cards: HTMLElement[] };
  /** Shows the hand's state without a render. `aim` is the pile that a drop would go to. */
  paint(aim?: string): void;
  focusCursor(): void;
  /** Renders the game without waiting for the next update. After a key, focus is scrolled into view. */
  renderNow(followKey?: boolean): void;
  /** Ends every animation, and says whether there was one. */
  settle(): boolean;
  springBack(cards: HTMLElement[]): void;
}

/** WebKit divides the boxes that it reports by the CSS `zoom`, but not a pointer's place. */
export const legacyZoom = (element: Element | undefined): number =>
  !element || 'currentCSSZoom' in (element as object)
    ? 1
    : (+getComputedStyle(element).zoom || 1) *
      legacyZoom(element.parentElement ?? (element.parentNode as ShadowRoot).host);

/** How many screen pixels one of the element's own pixels covers, under any ancestor's scale or zoom. */
export function scaleOf(element: HTMLElement): [x: number, y: number] {
  const { width, height } = element.getBoundingClientRect();
  return [width / element.offsetWidth || 1, height / element.offsetHeight || 1];
}
