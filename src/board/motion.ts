import { suitSign } from '../art/suits.js';
import { range } from '../rules/cards.js';
import type { ScorpionCard } from './card.js';
import { gridRows, type ScorpionColumn } from './column.js';
import { minus, plus, type Point, type Size } from './geometry.js';
import { copyOfDrawing } from './drawings.js';
import type { Changes, Table } from './table.js';

const GLIDE = 'cubic-bezier(.2,.7,.3,1)';
const SPRING = 'cubic-bezier(.3,1.35,.5,1)';
const CONFETTI = 48;
/** How long a stream of cards takes to set off, and the most between two of them, in moves. */
const STREAM = 3;
const MOST_PAUSE = 0.4;
/** Above the tray and the rings. */
const FLYING_LAYER = 3;

/**
 * The board's animations. Cards are always rendered where the position has them, and an animation
 * only shows them arriving, so it can end at any moment and leave a true picture.
 */
export class Motion {
  readonly #board: HTMLElement;
  /** How to end each element's animation. No other is ever ended: the page may have animations of its own on the same cards. */
  readonly #running = new Map<Element, () => void>();
  #millis = 220;

  constructor(board: HTMLElement) {
    this.#board = board;
  }

  /** Whether things move at all: the theme or the player may have turned motion off. */
  get isOn(): boolean {
    this.#readPace();
    return this.#millis > 0;
  }

  /** Ends the animations of these elements, or of all. */
  settle(elements: Iterable<Element> = this.#running.keys()): void {
    for (const element of elements) this.#running.get(element)?.();
  }

  showChanges(table: Table, { transfers, turned, strips }: Changes): void {
    this.settle(table.piles);
    this.#paced(() => {
      const sags = new Map<Element, number>();
      for (const [column, before] of strips) sags.set(column, this.#refan(column, before));
      // Cards stream to the foundations in the order that they lie in there.
      const streaming = transfers
        .filter(({ to }) => to.contents.kind === 'foundation')
        .map(({ card, to }) => ({ card, depth: to.cards.indexOf(card) }))
        .sort((a, b) => a.depth - b.depth);
      const pause = Math.min(MOST_PAUSE, STREAM / streaming.length) * this.#millis;
      transfers.forEach(({ card, from, to, start }, index) => {
        const delay =
          pause *
          Math.max(
            0,
            streaming.findIndex((one) => one.card === card),
          );
        const end = plus(table.pointOf(to, card), { x: 0, y: sags.get(to) ?? 0 });
        // The card beneath shows until this one lands on it, unless the two travel together.
        const leader = transfers[index - 1];
        const together = !delay && leader?.from === from && leader.to === to;
        const beneath = together ? undefined : to.cards[to.cards.indexOf(card) - 1];
        // While they wait their turn, cards overlap as they did in their column.
        const zIndex = delay ? Math.round(FLYING_LAYER + start.y) : FLYING_LAYER;
        this.#fly(card, minus(start, end), { easing: GLIDE, delay }, beneath, zIndex);
      });
      for (const card of turned) {
        this.#play(card, { scale: ['0 1', '1 1'] }, { duration: 1.3 * this.#millis });
      }
    });
  }

  /** Brings the piles in from above the board, one after another. */
  showDeal(table: Table): void {
    const piles = table.piles.filter(({ cards }) => cards.length);
    this.#paced(() => {
      const duration = 1.5 * this.#millis;
      piles.forEach((pile, place) => {
        const drop = pile.box.y + pile.cards.at(-1)!.place.y + pile.cardSize.height;
        const timing = { duration, delay: (duration * place) / piles.length, easing: GLIDE };
        this.#play(pile, { translate: [`0 ${-drop}px`, '0 0'] }, timing);
      });
    });
  }

  /** Sends home the cards of a drag that came to nothing. */
  springBack(cards: readonly ScorpionCard[]): void {
    if (!cards.length) return;
    const offset = cards[0].carried!;
    const beneath = cards[0].previousElementSibling?.closest('scorpion-card') ?? undefined;
    for (const card of cards) card.carry(undefined);
    this.#paced(() =>
      cards.forEach((card, index) =>
        this.#fly(card, offset, { easing: SPRING }, index ? undefined : beneath),
      ),
    );
  }

  /** Throws suits over a board of this size, from the bottom of `layer`, once the last card has landed. */
  celebrate(layer: Element, size: Size): void {
    if (!this.isOn) return;
    this.#play(layer, {}, { duration: this.#millis }, () => this.#throwConfetti(layer, size));
  }

  #throwConfetti(layer: Element, { width, height }: Size): void {
    for (const number of range(CONFETTI)) {
      const piece = layer.appendChild(
        copyOfDrawing(`sign ${number % 4}`, () => suitSign(number % 4)),
      );
      const x = (Math.random() - 0.5) * width;
      const peak = -(0.5 + Math.random() / 2) * height;
      const translate = ['0 0', `${x * 0.7}px ${peak}px`, `${x * 1.2}px 0`];
      this.#play(
        piece,
        { translate, rotate: `${x}deg`, easing: ['ease-out', 'ease-in'] },
        { duration: 1900, delay: Math.random() * 800 },
        () => piece.remove(),
      );
    }
  }

  /** Tightens or loosens the cards that stay in a column. Gives how far from their end that starts those that arrive. */
  #refan(column: ScorpionColumn, before: readonly number[]): number {
    // The last card to stay is covered or uncovered at once.
    const from = column.strips.map((strip, index) =>
      index < before.length - 1 ? before[index] : strip,
    );
    const shifts = from.map((strip, index) => strip - column.strips[index]);
    if (shifts.every((shift) => !shift)) return 0;
    const gridTemplateRows = [from, column.strips].map(gridRows);
    this.#play(column, { gridTemplateRows }, { duration: this.#millis, easing: GLIDE });
    return shifts.reduce((total, shift) => total + shift);
  }

  #fly(
    card: ScorpionCard,
    { x, y }: Point,
    timing: EffectTiming,
    beneath?: ScorpionCard,
    zIndex = FLYING_LAYER,
  ): void {
    const translate = [`${x}px ${y}px`, '0 0'];
    this.#play(
      card,
      { translate, ...(zIndex > FLYING_LAYER && { zIndex: [zIndex, FLYING_LAYER] }) },
      { ...timing, duration: this.#millis },
      () => {
        card.removeAttribute('flying');
        beneath?.cover(beneath.nextElementSibling?.hasAttribute('carried') === false);
      },
    );
    card.toggleAttribute('flying', true);
    beneath?.cover(false);
  }

  /** Reads the theme's pace, which is 0 for reduced motion. */
  #readPace(): void {
    this.#millis = 1000 * parseFloat(getComputedStyle(this.#board).animationDuration) || 0;
  }

  /**
   * Starts animations at the last pace, and starts them again if the theme has changed it. Reading
   * it first would make the browser work out the styles of a move twice.
   */
  #paced(start: () => void): void {
    const expected = this.#millis;
    if (expected) start();
    this.#readPace();
    if (this.#millis === expected) return;
    this.settle();
    if (this.#millis) start();
  }

  #play(
    element: Element,
    keyframes: PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
    tidy?: () => void,
  ): void {
    this.settle([element]);
    const animation = element.animate(keyframes, { ...timing, fill: 'backwards' });
    const end = () => {
      if (this.#running.get(element) !== end) return;
      this.#running.delete(element);
      animation.finish();
      tidy?.();
    };
    this.#running.set(element, end);
    animation.finished.then(end, end);
  }
}
