import { fanColumn } from './fan.js';
import type { Size } from './geometry.js';
import { ScorpionPile } from './pile.js';

/** Grid rows of these heights. */
export const gridRows = (strips: readonly number[]): string =>
  strips.map((strip) => `${strip}px`).join(' ');

/**
 * A column: a pile whose cards are fanned so that each face-up one can be read. Each card fills a
 * row of its grid, so tightening the column restyles no card.
 */
export class ScorpionColumn extends ScorpionPile {
  /** How much of each card shows. */
  strips: readonly number[] = [];
  /** From the top of its first card to the bottom of its last. */
  length = 0;

  override get cardSize(): Size {
    return this.appearance.layout.card;
  }

  protected override arrange(): void {
    this.strips = fanColumn(this.appearance.rules, this.contents, this.appearance.layout);
    this.style.gridTemplateRows = gridRows(this.strips);
    this.length = 0;
    this.cards.forEach((card, index) => {
      if (card.place.x) card.style.left = '';
      card.place = { x: 0, y: this.length };
      card.cover(index < this.cards.length - 1);
      this.length += this.strips[index];
    });
  }
}
