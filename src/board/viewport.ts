import type { ReactiveController, ReactiveElement } from 'lit';
import { clamp, type Point, type Size } from './geometry.js';
import { scrollToShow, type Layout } from './layout.js';

/** A hidden board has no size, and is laid out again when it gets one. */
const SIZE_WHILE_HIDDEN = 600;

/** The room for a finger on a scroll arrow, in the middle of the columns' top or bottom edge. */
export const ARROW: Size = { width: 64, height: 28 };
/** Less than this beyond an edge is only margin, and gets no arrow. */
const SLACK = 8;

/** Up or down. */
export type Direction = -1 | 1;

/** The board's own size, how far it is scrolled, and the arrows that say there is more to see. */
export class Viewport implements ReactiveController {
  /** Kept from scroll events, because reading it would force a layout in every move. */
  scrolled = 0;
  readonly #board: ReactiveElement;
  #resizes: ResizeObserver | undefined;
  #size: Size | undefined;
  /** The width of a scrollbar. It stays set aside once one has been seen, so that cards keep their size. */
  #gutter = 0;
  /** How far the board can scroll. */
  #range = 0;

  constructor(board: ReactiveElement) {
    this.#board = board;
    board.addController(this);
    board.addEventListener('scroll', () => this.readScroll());
  }

  /** The same object for as long as the size is the same. */
  get size(): Size {
    return (this.#size ??= this.#measure());
  }

  get scrolls(): boolean {
    return this.#range > 0;
  }

  hostConnected(): void {
    // An observer reports only in the document of the window that made it.
    const view = this.#board.ownerDocument.defaultView ?? window;
    this.#resizes = new view.ResizeObserver(() => this.#remeasure());
    this.#resizes.observe(this.#board, { box: 'border-box' });
    this.scrolled = 0;
    this.#showArrows();
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
  }

  /** Takes note of the table's height. */
  fit(height: number): void {
    const scrolledBefore = this.scrolls;
    this.#range = Math.max(0, height - this.size.height);
    this.scrolled = Math.min(this.scrolled, this.#range);
    this.#showArrows();
    if (this.scrolls && !scrolledBefore) this.#remeasure();
  }

  readScroll(): void {
    this.scrolled = this.#board.scrollTop;
    this.#showArrows();
  }

  scrollTo(top: number): void {
    if (top === this.scrolled) return;
    this.#board.scrollTop = top;
    this.readScroll();
  }

  /** Scrolls the board, and never the page, to cards whose tops are at these heights. */
  reveal(tops: readonly number[], layout: Layout): void {
    this.scrollTo(clamp(0, scrollToShow(tops, this.scrolled, layout), this.#range));
  }

  /** The scroll arrow at a point of the table, if one shows there. */
  arrowAt({ x, y }: Point, { width, height, above, below }: Layout): Direction | undefined {
    if (Math.abs(x - width / 2) > ARROW.width / 2) return undefined;
    const isOnArrow = (fromEdge: number) => fromEdge >= 0 && fromEdge <= ARROW.height;
    if (this.#hasMore(-1) && isOnArrow(y - this.scrolled - above)) return -1;
    if (this.#hasMore(1) && isOnArrow(this.scrolled + height - below - y)) return 1;
    return undefined;
  }

  /** Scrolls by most of what is in view. */
  turnPage(direction: Direction, { height, above, below }: Layout, smoothly: boolean): void {
    const top = direction * 0.7 * (height - above - below);
    this.#board.scrollBy({ top, behavior: smoothly ? 'smooth' : 'instant' });
  }

  #hasMore(direction: Direction): boolean {
    return (direction < 0 ? this.scrolled : this.#range - this.scrolled) > SLACK;
  }

  #measure(): Size {
    const { offsetWidth, clientWidth, clientHeight } = this.#board;
    // A table that was laid out for another size may show a scrollbar that is not needed.
    if (this.scrolls) this.#gutter = Math.max(this.#gutter, offsetWidth - clientWidth);
    return {
      width: offsetWidth ? offsetWidth - this.#gutter : SIZE_WHILE_HIDDEN,
      height: clientHeight || SIZE_WHILE_HIDDEN,
    };
  }

  #remeasure(): void {
    const size = this.#measure();
    if (size.width === this.#size?.width && size.height === this.#size.height) return;
    this.#size = size;
    this.#board.requestUpdate();
  }

  #showArrows(): void {
    const board = this.#board;
    board.toggleAttribute('scrolls', this.scrolls);
    board.toggleAttribute('more-above', this.#hasMore(-1));
    board.toggleAttribute('more-below', this.#hasMore(1));
  }
}
