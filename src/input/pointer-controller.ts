import type { ReactiveController } from 'lit';
import type { Position } from '../rules/position.js';
import type { Spot } from '../view/spots.js';
import { Drag, type Point } from './drag.js';
import type { Surface } from './surface.js';

/** How far a press may drift and still be a tap, however long it lasts. */
const MOUSE_DRIFT = 7;
const FINGER_DRIFT = 12;
const DOUBLE_CLICK_MILLIS = 450;

const distance = (a: Point, b: Point) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

interface Press {
  readonly down: PointerEvent;
  readonly spot: Spot;
  readonly drag: Drag;
  /** Ends the listeners that last as long as the press. */
  readonly listening: AbortController;
  strayed?: boolean;
}

/** Turns mouse, touch and pen input, and synthetic clicks, into taps and drags. */
export class PointerController implements ReactiveController {
  readonly #surface: Surface;
  #press: Press | undefined;
  #releasedAt = -Infinity;
  /** The last tap that made a move, and the position that it led to. */
  #played: [PointerEvent, Position] | undefined;

  constructor(surface: Surface) {
    (this.#surface = surface).addController(this);
    surface.addEventListener('pointerdown', (event) => this.#down(event));
    surface.addEventListener('click', (event) => this.#click(event));
    // Focus is moved by hand, and no text is to be selected.
    surface.addEventListener(
      'mousedown',
      (event) => event.target !== surface && event.preventDefault(),
    );
    // A long press is still a tap or a drag.
    surface.addEventListener('contextmenu', (event) => this.#press && event.preventDefault());
  }

  /** Abandons the current press, and says whether it was a drag. A dragged group springs back. */
  cancel(): boolean {
    const press = this.#press;
    const dragging = !!press?.drag.lifted;
    this.#press = undefined;
    press?.listening.abort();
    press?.drag.end();
    return dragging;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  #down(down: PointerEvent): void {
    const surface = this.#surface;
    if (down.button || !down.isPrimary) return;
    this.#releasedAt = -Infinity;
    this.cancel();
    // A card in flight is not where the game has it, so land it before asking what was pressed.
    const root = surface.getRootNode() as ShadowRoot;
    const target = surface.settle()
      ? root.elementFromPoint(down.clientX, down.clientY)
      : down.target;
    const spot = surface.spotOf(target);
    surface.toggleAttribute('pointing', true);
    if (!spot) return;

    const drag = new Drag(surface, spot, down);
    const press: Press = (this.#press = { down, spot, drag, listening: new AbortController() });
    const options = { signal: press.listening.signal, capture: true };
    const listen = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      act: (event: PointerEvent) => void,
    ) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), options);
    listen('pointermove', (event) => this.#move(press, event));
    listen('pointerup', (event) => this.#up(press, event));
    listen('pointercancel', () => this.cancel());
    for (const scroller of [window, surface]) {
      scroller.addEventListener('scroll', () => drag.lifted && drag.follow(), options);
    }
  }

  #move(press: Press, event: PointerEvent): void {
    const { down, drag, spot } = press;
    const drift = down.pointerType === 'mouse' ? MOUSE_DRIFT : FINGER_DRIFT;
    if (!press.strayed && distance(down, event) > drift) {
      press.strayed = true;
      if (this.#surface.hand.canLift(spot)) {
        // Capture keeps the drag alive over an iframe. A script's own events have no pointer to capture.
        if (event.isTrusted) this.#surface.setPointerCapture(event.pointerId);
        // With focus in the game, Escape can cancel the drag.
        this.#surface.hand.cursor = spot;
        this.#surface.focusCursor();
        drag.lift();
      }
    }
    if (drag.lifted) drag.follow(event);
  }

  #up(press: Press, up: PointerEvent): void {
    const surface = this.#surface;
    const { hand } = surface;
    const { down, drag, spot } = press;
    this.#move(press, up);
    press.listening.abort();
    this.#press = undefined;
    this.#releasedAt = up.timeStamp;

    const before = hand.position;
    const [lastTap, lastPosition] = this.#played ?? [];
    this.#played = undefined;
    const secondClick =
      lastPosition === before &&
      down.timeStamp - lastTap!.timeStamp < DOUBLE_CLICK_MILLIS &&
      distance(down, lastTap!) < FINGER_DRIFT;
    if (secondClick && !press.strayed) return;

    hand.cursor = spot;
    surface.focusCursor();
    if (drag.lifted) {
      drag.drop();
    } else if (press.strayed && spot.pile !== 'stock') {
      hand.explain(spot);
    } else {
      hand.tap(spot);
      if (hand.position !== before) this.#played = [up, hand.position];
    }
  }

  /** Screen readers and voice control send a click with no press before it. */
  #click(event: MouseEvent): void {
    const surface = this.#surface;
    const followsPress =
      (event.isTrusted || event.detail) && event.timeStamp - this.#releasedAt < 500;
    if (followsPress) return;
    const spot = surface.spotOf(event.target);
    if (spot) surface.hand.tap(spot);
    else if (surface.hand.held) surface.hand.cancel();
  }
}
