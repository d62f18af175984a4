import type { Spot } from '../view/spots.js';
import { legacyZoom, scaleOf, type Surface } from './surface.js';

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** A card that still covers this much of its own pile has been put back. */
const PUT_BACK_SHARE = 0.75;
/** The board scrolls while the pointer is this near its top or bottom. */
const SCROLL_ZONE = 32;

function overlap(a: DOMRect, element: Element): number {
  const b = element.getBoundingClientRect();
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

/**
 * A group of cards under the pointer. No box is kept from one move to the next, so scrolling and
 * layout shifts cannot put it out; reading them is free, as a drag changes only `translate`.
 */
export class Drag {
  readonly #surface: Surface;
  readonly #spot: Spot;
  readonly #grip: [number, number];
  #cards: HTMLElement[] = [];
  #point: Point;
  #aim: string | undefined;
  #frame = 0;

  /** Notes where the card was gripped. Nothing moves until `lift`. */
  constructor(surface: Surface, spot: Spot, point: Point) {
    this.#surface = surface;
    this.#spot = spot;
    this.#point = point;
    this.#grip = this.#withinPile();
  }

  get lifted(): boolean {
    return this.#cards.length > 0;
  }

  lift(): void {
    const surface = this.#surface;
    surface.hand.held = this.#spot;
    this.#cards = surface.pileElement(this.#spot.pile).cards.slice(this.#spot.index);
    surface.paint();
  }

  follow(point = this.#point): void {
    const surface = this.#surface;
    this.#point = point;
    const [x, y] = this.#withinPile();
    const translate = `${x - this.#grip[0]}px ${y - this.#grip[1]}px`;
    for (const card of this.#cards) card.style.translate = translate;
    const aim = this.#landing('legal');
    if (aim !== this.#aim) surface.paint((this.#aim = aim));

    const { top, bottom } = surface.getBoundingClientRect();
    const clientY = point.clientY / legacyZoom(surface);
    const step = clientY < top + SCROLL_ZONE ? -8 : clientY > bottom - SCROLL_ZONE ? 8 : 0;
    cancelAnimationFrame(this.#frame);
    // The scroll event comes back here, which keeps it going until the board reaches its end.
    if (step) this.#frame = requestAnimationFrame(() => surface.scrollBy(0, step));
  }

  drop(): void {
    const surface = this.#surface;
    const pile = this.#landing('legal') ?? this.#landing('any');
    if (pile) surface.hand.putDown(pile);
    surface.renderNow();
    this.end();
  }

  /** Sends home whatever cards have not been played. */
  end(): void {
    const surface = this.#surface;
    const cards = this.#cards.splice(0);
    cancelAnimationFrame(this.#frame);
    if (!cards.length) return;
    surface.hand.held = undefined;
    surface.springBack(cards);
  }

  #withinPile(): [number, number] {
    const { left, top } = this.#surface.pileElement(this.#spot.pile).getBoundingClientRect();
    const [scaleX, scaleY] = scaleOf(this.#surface);
    const zoom = legacyZoom(this.#surface);
    return [
      (this.#point.clientX / zoom - left) / scaleX,
      (this.#point.clientY / zoom - top) / scaleY,
    ];
  }

  /** The pile that the first card overlaps most. */
  #landing(among: 'legal' | 'any'): string | undefined {
    const surface = this.#surface;
    const { hand } = surface;
    const home = this.#spot.pile;
    const box = this.#cards[0].getBoundingClientRect();
    if (overlap(box, surface.pileElement(home)) > PUT_BACK_SHARE * box.width * box.height) {
      return undefined;
    }
    const piles =
      among === 'legal'
        ? hand.movesFrom(this.#spot).map(({ to }) => to!)
        : hand.position.piles.map(({ id }) => id).filter((id) => id !== home);
    let landing: string | undefined;
    let most = 0;
    for (const pile of piles) {
      const element = surface.pileElement(pile);
      const own = overlap(box, element);
      // Anywhere on the foundations counts; a pile's own share only settles a tie between two.
      const area = pile[0] === 'f' ? overlap(box, element.parentElement!) + own / 1000 : own;
      if (area > most) [landing, most] = [pile, area];
    }
    return landing;
  }
}
