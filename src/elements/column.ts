import { CARD_HEIGHT, fanColumn } from './layout.js';
import { setPixels } from './part-element.js';
import { ScorpionPile } from './pile.js';

/** A column: a pile whose cards are fanned so that each face-up one can be read. */
export class ScorpionColumn extends ScorpionPile {
  protected override arrange(): void {
    const { rules, layout } = this.look;
    let top = 0;
    fanColumn(rules, this.contents, layout).forEach((shown, index) => {
      setPixels(this.cards[index], { top, shown, index: Math.min(shown, layout.strip) });
      top += shown;
    });
    setPixels(this, { length: top || layout.card * CARD_HEIGHT });
  }
}
