import { CARD_HEIGHT, fanColumn } from './layout.js';
import { setPixels } from './part-element.js';
import { ScorpionPile } from './pile.js';

/** A column: a pile whose cards are fanned so that each face-up one can be read. */
export class ScorpionColumn extends ScorpionPile {
  protected override arrange(): void {
    const { rules, layout } = this.look;
    let top = 0;
    fanColumn(rules, this.contents, layout).forEach((shown, index) => {
      // A custom property that changes restyles all that is inside, so these two are set directly.
      this.cards[index].style.top = `${top}px`;
      setPixels(this.cards[index], { shown, index: Math.min(shown, layout.strip) });
      top += shown;
    });
    this.style.minHeight = `${Math.max(top, layout.room, layout.card * CARD_HEIGHT)}px`;
  }
}
