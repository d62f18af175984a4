import { scaleOf } from '../input/surface.js';
import type { Card } from '../rules/cards.js';
import type { Pile } from '../rules/position.js';
import type { ScorpionPile } from './pile.js';

const EASE_OUT = 'cubic-bezier(.2,.7,.3,1)';
const SPRING = 'cubic-bezier(.3,1.35,.5,1)';

/** A pile's cards in the order of their elements. The stock is listed from the top. */
const stacked = ({ kind, cards }: Pile) => (kind === 's' ? [...cards].reverse() : cards);

/** How many cards at the bottom of a pile are the same before and after. */
function unmoved(before: readonly Card[], after: readonly Card[]): number {
  const differs = before.findIndex((card, index) => card !== after[index]);
  return differs < 0 ? before.length : differs;
}

/**
 * Animates the board. The cards are always rendered where the game has them, and an animation only
 * shows them arriving, so it can end at any moment and leave a true picture.
 */
export class Motion {
  readonly #board: HTMLElement;

  constructor(board: HTMLElement) {
    this.#board = board;
  }

  /** The theme's move duration. The style sheet makes it 0 for reduced motion. */
  get #millis(): number {
    return 1000 * parseFloat(getComputedStyle(this.#board).animationDuration) || 0;
  }

  /** Ends every animation, and says whether there was one. */
  settle(): boolean {
    const running = this.#board.getAnimations({ subtree: true });
    for (const animation of running) animation.finish();
    return running.length > 0;
  }

  /** Notes where the cards that are about to move lie. Call what it returns once they have. */
  prepare(piles: readonly ScorpionPile[], next: (pile: Pile) => Pile): () => void {
    const millis = this.#millis;
    const changed = millis ? piles.filter(({ contents }) => contents !== next(contents)) : [];
    const departures: { card: Card; box: DOMRect; hidden: boolean }[] = [];
    const plans = changed.map((element) => {
      const before = stacked(element.contents);
      const kept = unmoved(before, stacked(next(element.contents)));
      element.cards.slice(kept).forEach((card, offset) => {
        const box = card.getBoundingClientRect();
        departures.push({ card: before[kept + offset], box, hidden: card.face === undefined });
      });
      return { element, kept, wasFaceDown: element.contents.faceDown };
    });

    return () => {
      const flights = plans.flatMap(({ element, kept, wasFaceDown }) => {
        const { faceDown, kind } = element.contents;
        const turned = element.cards.slice(
          Math.min(faceDown, wasFaceDown),
          Math.min(kept, Math.max(faceDown, wasFaceDown)),
        );
        for (const card of turned) this.#turn(card, millis);
        return stacked(element.contents)
          .slice(kept)
          .map((value, offset) => {
            const [from] = departures.splice(
              departures.findIndex(({ card }) => card === value),
              1,
            );
            const card = element.cards[kept + offset];
            // A run streams to its foundation, and a deal goes out column by column.
            const turn =
              kind === 'f' ? offset : from.hidden && kind === 't' ? element.contents.number : 0;
            return { card, from: from.box, delay: (turn * millis) / 9 };
          });
      });
      this.#fly(flights, millis);
    };
  }

  /** Deals a fresh game from the top of the board. */
  deal(piles: readonly ScorpionPile[]): void {
    const millis = this.#millis;
    if (!millis) return;
    const { left, top, width, height } = this.#board.getBoundingClientRect();
    const from = new DOMRect(left + width / 2, top - height / 3);
    const dealt = piles.filter(({ contents }) => contents.kind === 't');
    const longest = Math.max(...dealt.map(({ cards }) => cards.length));
    const flights = dealt.flatMap(({ cards }, column) =>
      cards.map((card, row) => ({
        card,
        from,
        delay: (2 * millis * (row + column / dealt.length)) / longest,
      })),
    );
    this.#fly(flights, millis);
  }

  springBack(cards: readonly HTMLElement[]): void {
    const duration = 1.3 * this.#millis;
    for (const card of cards) {
      const translate = [card.style.translate || '0 0', '0 0'];
      card.style.translate = '';
      if (duration && card.isConnected)
        card.animate({ translate, zIndex: [3, 3] }, { duration, easing: SPRING });
    }
  }

  /** A wave through the cards, and suit signs thrown over the table. */
  celebrate(cards: readonly HTMLElement[], confetti: Iterable<Element>): void {
    if (!this.#millis) return;
    const { offsetWidth: width, offsetHeight: height } = this.#board;
    cards.forEach((card, index) => {
      const delay = 300 + (600 * index) / cards.length;
      card.animate(
        { transform: ['none', 'scale(1.08) rotate(3deg)', 'none'] },
        { duration: 400, delay },
      );
    });
    for (const piece of confetti) {
      const x = (Math.random() - 0.5) * width;
      const peak = -(0.45 + Math.random() / 2) * height;
      const at = (across: number, y: number) =>
        `translate(${x * across}px,${y}px) rotate(${across * x}deg)`;
      piece.animate(
        { transform: [at(0, 0), at(0.7, peak), at(1.2, 0)], easing: ['ease-out', 'ease-in'] },
        { duration: 1900, delay: 200 + Math.random() * 600 },
      );
    }
  }

  #turn(card: HTMLElement, duration: number): void {
    card.animate({ scale: ['0 1', '1 1'] }, { duration: 1.3 * duration, easing: 'ease-in-out' });
  }

  #fly(flights: { card: HTMLElement; from: DOMRect; delay: number }[], duration: number): void {
    if (!flights.length) return;
    // An element that now shows another card must not carry on with the last one's journey.
    for (const { card } of flights)
      for (const animation of card.getAnimations()) animation.finish();
    const [scaleX, scaleY] = scaleOf(this.#board);
    const boxes = flights.map(({ card }) => card.getBoundingClientRect());
    flights.forEach(({ card, from, delay }, index) => {
      const { left, top } = boxes[index];
      const translate = [`${(from.left - left) / scaleX}px ${(from.top - top) / scaleY}px`, '0 0'];
      card.animate(
        { translate, zIndex: [3, 3] },
        { duration, delay, easing: EASE_OUT, fill: 'backwards' },
      );
    });
  }
}
