import type { ScorpionCard } from '../card.js';
import { minus, overlap, plus, type Point } from '../geometry.js';
import type { ScorpionPile } from '../pile.js';
import type { Spot } from '../spots.js';
import type { InputContext } from './context.js';

/** The board scrolls while the pointer is this near the top or bottom of the columns. */
const SCROLL_ZONE = 32;
const SCROLL_STEP = 8;

/** A group of cards under the pointer. Moving it changes only `translate`, and renders nothing. */
export class Drag {
  readonly #context: InputContext;
  readonly #pile: ScorpionPile;
  readonly #cards: ScorpionCard[];
  readonly #beneath: ScorpionCard | undefined;
  /** Where the first card is gripped, from its corner. */
  readonly #grip: Point;
  #pointer!: MouseEvent;
  #frame = 0;

  /** Lifts the card at `spot`, which was pressed at `start` on the table, with those on it. */
  constructor(context: InputContext, spot: Spot, start: Point) {
    const { table, hand, motion } = context;
    this.#context = context;
    this.#pile = table.pile(spot.pile);
    this.#cards = this.#pile.cards.slice(spot.index);
    this.#grip = minus(start, table.pointOf(this.#pile, this.#cards[0]));
    this.#beneath = this.#pile.cards[spot.index - 1];
    motion.settle([this.#pile, ...this.#cards]);
    this.#beneath?.cover(false);
    hand.lift(spot);
    // With focus in the game, Escape can cancel the drag.
    context.focusCursor();
  }

  follow(pointer = this.#pointer): void {
    const context = this.#context;
    const { table, hand } = context;
    this.#pointer = pointer;
    const point = context.locate(pointer);
    const offset = minus(minus(point, this.#grip), table.pointOf(this.#pile, this.#cards[0]));
    for (const card of this.#cards) card.carry(offset);

    const landing = this.#landing(point);
    const aim = (landing && hand.moveTo(landing)?.to) ?? undefined;
    if (aim !== hand.aim) {
      hand.aim = aim;
      context.refresh();
    }
    this.#scrollNear(point);
  }

  /** Tries the move that the cards' place stands for. */
  drop(pointer: MouseEvent): void {
    this.follow(pointer);
    const landing = this.#landing(this.#context.locate(pointer));
    if (landing && landing !== this.#pile.contents.id) this.#context.hand.putDown(landing);
  }

  /** Lets go, and gives the cards that are still away from their place. */
  end(): ScorpionCard[] {
    const { hand } = this.#context;
    cancelAnimationFrame(this.#frame);
    this.#beneath?.cover(true);
    hand.held = hand.aim = undefined;
    return this.#cards.filter(({ carried }) => carried);
  }

  /** Each step's scroll event comes back to `follow`, which keeps it going to the board's end. */
  #scrollNear(point: Point): void {
    const { viewport } = this.#context;
    const { above, below, height } = this.#pile.appearance.layout;
    const y = point.y - viewport.scrolled;
    let step = 0;
    if (y < above + SCROLL_ZONE) step = -SCROLL_STEP;
    if (y > height - below - SCROLL_ZONE) step = SCROLL_STEP;
    cancelAnimationFrame(this.#frame);
    if (!step || !viewport.scrolls) return;
    this.#frame = requestAnimationFrame(() => viewport.scrollTo(viewport.scrolled + step));
  }

  /**
   * The pile under the card's middle or under the pointer, whichever takes the card. Where neither
   * is over a pile, a near miss counts: the pile that the card overlaps most.
   */
  #landing(pointer: Point): string | undefined {
    const { table, hand } = this.#context;
    const { width, height } = this.#pile.cardSize;
    const corner = minus(pointer, this.#grip);
    const middle = plus(corner, { x: width / 2, y: height / 2 });
    const under = [middle, pointer].flatMap((point) => table.pileAt(point) ?? []);
    const touched = table.piles
      .map((pile) => ({ pile, area: overlap({ ...corner, width, height }, table.boxOf(pile)) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    const ids = (under.length ? under : touched).map(({ contents }) => contents.id);
    return ids.find((id) => hand.moveTo(id)) ?? ids[0];
  }
}
