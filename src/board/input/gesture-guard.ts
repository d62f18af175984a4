import { contains, distance } from '../geometry.js';
import { screenPoint } from './coordinates.js';

/** The most time between the release of a double click's first press and its second press. */
const DOUBLE_CLICK_MILLIS = 450;
/** The click that a press makes comes this soon after its release. */
const CLICK_MILLIS = 500;

/** Whether a press is the second of a double click or tap, whose first ended with `release`. */
export const repeats = (press: PointerEvent, release: PointerEvent): boolean =>
  press.timeStamp - release.timeStamp < DOUBLE_CLICK_MILLIS &&
  distance(screenPoint(press), screenPoint(release)) < (press.pointerType === 'touch' ? 24 : 12);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * One gesture, one act, for the whole game. A press can put a dialog under the pointer, or take one
 * away. The rest of that gesture, its click and any second click, must not reach what is now there.
 */
export class GestureGuard {
  readonly #board: HTMLElement;
  readonly #isPalm: (press: PointerEvent) => boolean;
  /** Where the latest press belongs. An ignored one belongs nowhere. */
  #owner: 'board' | 'panels' | 'nobody' = 'panels';
  /** Where the latest press that counted belonged. */
  #lastOwner = this.#owner;
  #release: PointerEvent | undefined;
  #lastControl: WeakRef<Element> | undefined;

  constructor(board: HTMLElement, isPalm: (press: PointerEvent) => boolean) {
    this.#board = board;
    this.#isPalm = isPalm;
  }

  /** Watches every event on its way into `root`, until the signal ends it. */
  watch(root: Node, signal: AbortSignal): void {
    const listen = (type: string, listener: (event: PointerEvent) => void) =>
      root.addEventListener(type, listener as EventListener, { capture: true, signal });
    listen('pointerdown', (event) => this.#press(event));
    listen('pointerup', (event) => (this.#release = event));
    listen('mousedown', (event) => this.#isAstray(event) && swallow(event));
    listen(
      'click',
      (event) => (this.#isAstray(event) || this.#changesControl(event)) && swallow(event),
    );
  }

  /** Whether a click comes from a press, and not from a key, a script or assistive technology. */
  followsPress(click: MouseEvent): boolean {
    const since = click.timeStamp - (this.#release?.timeStamp ?? -Infinity);
    return (click.isTrusted || click.detail > 0) && since < CLICK_MILLIS;
  }

  /** Whether a press is the second of a double click or tap. */
  isRepeat(press: PointerEvent): boolean {
    return !!this.#release && repeats(press, this.#release);
  }

  #press(press: PointerEvent): void {
    const owner = this.#isOnBoard(press) ? 'board' : 'panels';
    const release = this.#release;
    // Where the first press was on the toolbar, the second is on its neighbour, and nothing has changed.
    const changedHands =
      release &&
      owner !== this.#lastOwner &&
      repeats(press, release) &&
      [press, release].every((event) =>
        contains(this.#board.getBoundingClientRect(), screenPoint(event)),
      );
    if (changedHands || this.#isPalm(press)) {
      this.#owner = 'nobody';
      swallow(press);
    } else {
      this.#owner = this.#lastOwner = owner;
    }
  }

  /** Whether an event that a press has made is on its way to something other than was pressed. */
  #isAstray(event: MouseEvent): boolean {
    if (!event.detail || !this.followsPress(event)) return false;
    return this.#owner === 'nobody' || (this.#owner === 'board') !== this.#isOnBoard(event);
  }

  /** Whether a double click on one button has found another in its place. */
  #changesControl(click: MouseEvent): boolean {
    if (!click.detail) return false;
    const control = (click.target as Element).closest('button, a');
    if (click.detail > 1) return !!control && control !== this.#lastControl?.deref();
    this.#lastControl = control ? new WeakRef(control) : undefined;
    return false;
  }

  #isOnBoard(event: Event): boolean {
    return event.composedPath().includes(this.#board);
  }
}
