import type { ReactiveController, ReactiveElement } from 'lit';
import type { Position } from '../../rules/position.js';
import { hasWaste } from '../../rules/variants.js';
import type { ScorpionCard } from '../card.js';
import { distance, minus, type Point } from '../geometry.js';
import { nearestStop, type Spot } from '../spots.js';
import type { Direction } from '../viewport.js';
import { screenPoint } from './coordinates.js';
import { Drag } from './drag.js';
import { GestureGuard, repeats } from './gesture-guard.js';
import type { InputContext } from './context.js';
import { canScroll, drags } from './swipe.js';

/** How far a press moves before it drags. A browser makes a click of a touch that moves up to 15 px. */
const MOUSE_DRIFT = 7;
const FINGER_DRIFT = 15;
/** Presses on the stock that are closer than this are a double click. Slower ones each deal. */
const STOCK_DOUBLE_CLICK_MILLIS = 200;
/** A pen that has sent nothing for this long has left the screen without saying so. */
const PEN_SILENCE_MILLIS = 5000;

/** A gesture on a card is the game's alone: a carousel round it would take a drag for a swipe. */
const STARTS_AND_ENDS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
];
const MOVES = ['pointermove', 'mousemove', 'touchmove'];

interface Press {
  readonly context: InputContext;
  readonly down: PointerEvent;
  readonly spot: Spot;
  /** Where on the table it began. */
  readonly start: Point;
  /** Ends the listeners that last as long as the press. */
  readonly listening: AbortController;
  /** Whether it is a touch that the browser could take for a scroll. */
  readonly canScroll: boolean;
  latest: PointerEvent;
  /** It has gone too far to be a tap. */
  strayed?: boolean;
  drag?: Drag;
}

/** A tap that played or picked up a card or tried the stock, and the position that it left. */
interface Tap {
  readonly down: PointerEvent;
  readonly up: PointerEvent;
  readonly position: Position;
  readonly dealt: boolean;
}

/** Turns mouse, touch and pen input into taps and drags. A tap is what the browser calls a click. */
export class PointerInput implements ReactiveController {
  readonly #board: ReactiveElement;
  readonly #context: () => InputContext | undefined;
  readonly #guard: GestureGuard;
  #connection: AbortController | undefined;
  #press: Press | undefined;
  /** Whether the latest gesture began on a card or a pile, and not on the bare table. */
  #claimed = false;
  /** The press that has just ended, and is a tap if its click comes. */
  #released: Press | undefined;
  #lastTap: Tap | undefined;
  /** The scroll arrow that the latest press was on. */
  #arrow: Direction | undefined;
  /** How many taps in quick succession have been on the bare table. */
  #feltTaps = 0;

  constructor(board: ReactiveElement, context: () => InputContext | undefined) {
    this.#board = board;
    this.#context = context;
    this.#guard = new GestureGuard(board, (press) => this.#isPalm(press));
    board.addController(this);
    board.addEventListener('pointerdown', (event) => this.#down(event));
    board.addEventListener('click', (event) => this.#click(event));
    board.addEventListener('touchmove', (event) => this.#keepFromScrolling(event), {
      passive: false,
    });
    // Focus is moved by hand, and no text is to be selected.
    board.addEventListener(
      'mousedown',
      (event) => event.target !== board && event.preventDefault(),
    );
    board.addEventListener('contextmenu', (event) => this.#rightClick(event as PointerEvent));
    const keep = (types: string[], applies: () => unknown) => {
      const listener = (event: Event) => applies() && event.stopPropagation();
      for (const type of types) board.addEventListener(type, listener, { passive: true });
    };
    keep(STARTS_AND_ENDS, () => this.#claimed);
    keep(MOVES, () => this.#press);
  }

  hostConnected(): void {
    const board = this.#board;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#guard.watch(board.getRootNode(), signal);
    const listen = (type: string, listener: () => void) =>
      board.ownerDocument.addEventListener(type, listener, { capture: true, signal });
    // A page's own button can send focus to the cards too.
    listen('pointerdown', () => board.toggleAttribute('pointing', true));
    listen('keyup', () => board.removeAttribute('pointing'));
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    for (const card of this.abandon()) card.carry(undefined);
  }

  /** Ends the current press, and says whether it was a drag. A dragged group springs back. */
  cancel(): boolean {
    const press = this.#press;
    const cards = this.abandon();
    if (!press?.drag) return false;
    press.context.motion.springBack(cards);
    press.context.refresh();
    return true;
  }

  /** Ends the current press, and gives the cards that it leaves away from their place. */
  abandon(): ScorpionCard[] {
    const press = this.#press;
    this.#press = undefined;
    press?.listening.abort();
    return press?.drag?.end() ?? [];
  }

  #isPalm({ pointerType, timeStamp }: PointerEvent): boolean {
    const pen = this.#press?.latest;
    return (
      pointerType === 'touch' &&
      pen?.pointerType === 'pen' &&
      timeStamp - pen.timeStamp < PEN_SILENCE_MILLIS
    );
  }

  #down(down: PointerEvent): void {
    if (!down.isPrimary) return;
    this.cancel();
    this.#claimed = false;
    this.#released = undefined;
    const context = this.#context();
    // The board itself is pressed only on its scrollbar.
    if (!context || down.button || down.target === this.#board) return;
    const { hand, table, viewport } = context;
    viewport.readScroll();
    const start = context.locate(down);
    // An arrow goes away at the table's end, and one tap too many must not play the card beneath.
    const isRepeat = this.#guard.isRepeat(down);
    if (!isRepeat) this.#feltTaps = 0;
    this.#arrow = viewport.arrowAt(start, table.layout) ?? (isRepeat ? this.#arrow : undefined);
    if (this.#arrow) return;
    const found = table.spotAt(start);
    // The bare table below a column is the column only for a card that is looking for a place.
    if (!found || (found.bare && !hand.held)) return;
    const spot = nearestStop(hand.position, found.spot);
    this.#claimed = true;
    this.#press = {
      ...{ context, down, spot, start, latest: down, listening: new AbortController() },
      canScroll:
        down.pointerType === 'touch' && canScroll(down, this.#board.ownerDocument.defaultView!),
    };
    this.#listen(this.#press);
  }

  #listen(press: Press): void {
    const board = this.#board;
    const view = board.ownerDocument.defaultView!;
    const { signal } = press.listening;
    const listen = (type: string, act: (event: PointerEvent) => unknown) => {
      const listener = (event: PointerEvent) =>
        event.pointerId === press.down.pointerId && act(event);
      view.addEventListener(type, listener as EventListener, { signal, capture: true });
    };
    listen('pointermove', (event) => this.#move(press, event));
    listen('pointerup', (event) => this.#up(press, event));
    listen('pointercancel', () => this.cancel());
    // After each of these the release may never come.
    view.addEventListener('blur', () => this.cancel(), { signal });
    board.ownerDocument.addEventListener('visibilitychange', () => this.cancel(), { signal });
    board.addEventListener(
      'lostpointercapture',
      ({ target }) => target === board && this.cancel(),
      {
        signal,
      },
    );
    const follow = () => press.drag?.follow();
    view.addEventListener('scroll', follow, { signal, capture: true });
    board.addEventListener('scroll', follow, { signal });
  }

  #move(press: Press, event: PointerEvent): void {
    if (event.isTrusted && !event.buttons) {
      this.cancel();
      return;
    }
    press.latest = event;
    this.#noteStraying(press, event);
    press.drag?.follow(event);
  }

  #noteStraying(press: Press, event: PointerEvent): void {
    const { context, down, spot } = press;
    const drift = down.pointerType === 'mouse' ? MOUSE_DRIFT : FINGER_DRIFT;
    if (press.drag || distance(screenPoint(down), screenPoint(event)) <= drift) return;
    press.strayed = true;
    if (!this.#drags(press, screenPoint(event))) return;
    // Capture keeps the drag alive over an iframe. A script's own events have no pointer to capture.
    if (event.isTrusted && event.buttons) this.#board.setPointerCapture(event.pointerId);
    press.drag = new Drag(context, spot, press.start);
  }

  #drags({ context, down, spot, canScroll }: Press, point: Point): boolean {
    const { hand } = context;
    const shift = minus(point, screenPoint(down));
    const hasMove = hand.movesFrom(spot).length > 0;
    return (
      hand.canLift(spot) && drags({ shift, hasMove, canScroll, isUnderWay: context.isUnderWay() })
    );
  }

  /** Left alone, the browser would take any steep drag for a swipe. */
  #keepFromScrolling(event: TouchEvent): void {
    const press = this.#press;
    if (!press || event.touches.length > 1 || !event.cancelable) return;
    const point = screenPoint(event.touches[0]);
    // A phone starts to scroll before a finger has drifted far enough to be a drag.
    const hasMoved = distance(point, screenPoint(press.down)) > MOUSE_DRIFT;
    if (press.drag || (hasMoved && this.#drags(press, point))) event.preventDefault();
  }

  #up(press: Press, up: PointerEvent): void {
    const { context, spot } = press;
    const { hand, table } = context;
    hand.source = 'pointer';
    press.latest = up;
    this.#noteStraying(press, up);
    if (press.drag) {
      press.drag.drop(up);
      context.refresh();
      this.cancel();
      return;
    }
    this.abandon();
    const isStock = spot.pile === 'stock';
    if (!press.strayed || (isStock && table.pileAt(context.locate(up)) === table.pile('stock'))) {
      this.#released = press;
    } else if (!isStock && hand.canPlay && !hand.canLift(spot)) {
      hand.explain(spot);
      context.refresh();
    }
  }

  #tap(press: Press, click: MouseEvent): void {
    const { context, down, latest: up } = press;
    const { hand } = context;
    if (this.#isSecondClick(press, click)) return;
    const { position, held } = hand;
    const spot = nearestStop(position, press.spot);
    hand.cursor = spot;
    context.focusCursor();
    hand.tap(spot);
    context.refresh();
    const isStock = spot.pile === 'stock';
    const moved = hand.position !== position;
    // A player goes through a stock that comes round again as fast as they can tap.
    const acted = isStock ? !hasWaste(position.rules) : moved || (hand.held && hand.held !== held);
    this.#lastTap = acted
      ? { down, up, position: hand.position, dealt: moved && isStock }
      : undefined;
  }

  #isSecondClick({ context, down }: Press, { detail }: MouseEvent): boolean {
    const first = this.#lastTap;
    if (first?.position !== context.hand.position) return false;
    // The browser knows of a double click that the player has set to be slow.
    if (detail !== 2 && !repeats(down, first.up)) return false;
    return !first.dealt || down.timeStamp - first.down.timeStamp < STOCK_DOUBLE_CLICK_MILLIS;
  }

  #click(event: MouseEvent): void {
    // With a second button down, the first one's click comes before the drag has ended.
    if (this.#press?.drag) return;
    const context = this.#context();
    const followsPress = this.#guard.followsPress(event);
    const press = this.#released;
    this.#released = undefined;
    if (followsPress && press) this.#tap(press, event);
    if (!context || (followsPress && this.#claimed)) return;
    const { hand, table } = context;
    if (followsPress && this.#arrow) {
      return context.viewport.turnPage(this.#arrow, table.layout, context.motion.isOn);
    }
    // Screen readers and voice control send a click with no press before it.
    const spot = followsPress ? undefined : table.spotOf(event.target);
    hand.source = 'pointer';
    if (spot) hand.tap(nearestStop(hand.position, spot));
    else if (hand.held) hand.cancel();
    else if (followsPress && ++this.#feltTaps === 2) hand.collect();
    context.refresh();
  }

  /** A long press brings this event too, and may still become a drag. */
  #rightClick(event: PointerEvent): void {
    const hand = this.#context()?.hand;
    const isByMouse = event.button === 2 && event.pointerType !== 'touch';
    if (hand && isByMouse) hand.source = 'pointer';
    if (this.#press || (isByMouse && hand?.collect())) event.preventDefault();
  }
}
