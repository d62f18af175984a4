import { nothing, render } from 'lit';
import { cardBack } from '../art/back.js';
import { cardFace } from '../art/face.js';
import { icon } from '../art/icons.js';
import { rankOf, type Card } from '../rules/cards.js';
import type { Look } from './layout.js';
import { PartElement } from './part-element.js';

/** One card. A face-down card is never told which it is. */
export class ScorpionCard extends PartElement {
  static override properties = { face: {}, look: {}, last: {} };

  declare face: Card | undefined;
  declare look: Look;
  /** It is the last card of a finished run. */
  declare last: boolean;

  protected override render() {
    const { face, look } = this;
    const { texts, layout, prints } = look;
    // Copying a card that has been drawn once is several times as fast as rendering it.
    if (!prints.has(face)) {
      const print = new DocumentFragment();
      render(
        face === undefined ? cardBack : cardFace(face, texts.rankMark(rankOf(face)), layout.small),
        print,
      );
      prints.set(face, print);
    }
    return [prints.get(face)!.cloneNode(true), this.last ? icon('check') : nothing];
  }
}
