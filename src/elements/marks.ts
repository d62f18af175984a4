import type { Notice } from '../view/feedback.js';
import type { Hand } from '../view/hand.js';
import { parentsOf, type Spot } from '../view/spots.js';
import type { ScorpionPile } from './pile.js';

/**
 * Shows selection, targets, hints and the tab stop as attributes. They change on most input and
 * span many piles, so they are set directly: no pile renders for them, and a drag never does.
 */
export class Marks {
  readonly #pile: (id: string) => ScorpionPile;
  #undo: (() => void)[] = [];

  constructor(pile: (id: string) => ScorpionPile) {
    this.#pile = pile;
  }

  /** Call before the piles render, while the marked elements still mean what they did. */
  clear(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }

  paint(hand: Hand, notice: Notice | undefined, aim: string | undefined): void {
    const { held, cursor, position } = hand;
    const at = ({ pile, index }: Spot) => this.#pile(pile).stop(index);
    const topOf = (pile: string) => this.#pile(pile).stop(this.#pile(pile).cards.length - 1);
    const mark = (element: Element, name: string, value = '', otherwise?: string) => {
      element.setAttribute(name, value);
      this.#undo.push(() =>
        otherwise ? element.setAttribute(name, otherwise) : element.removeAttribute(name),
      );
    };

    this.clear();
    mark(at(cursor), 'tabindex', '0', '-1');
    if (held) {
      const moves = hand.movesFrom(held);
      mark(at(held), 'aria-selected', 'true');
      for (const card of this.#pile(held.pile).cards.slice(held.index)) mark(card, 'held');
      for (const { to } of moves) mark(topOf(to!), 'target', to === aim ? 'aim' : '');
      if (!moves.length) for (const spot of parentsOf(position, held)) mark(at(spot), 'hinted');
    } else if (notice?.move?.to) {
      mark(topOf(notice.move.to), 'target');
    }
    for (const spot of notice?.spots ?? []) mark(at(spot), 'hinted');
  }
}
