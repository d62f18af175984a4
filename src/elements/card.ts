import { html, nothing } from 'lit';
import { cardBack } from '../art/back.js';
import { cardFace } from '../art/face.js';
import { icon } from '../art/icons.js';
import { formatCard, type Card } from '../rules/cards.js';
import { PartElement, setAttribute } from './part-element.js';

/** One card. A face-down card is never told which it is. */
export class ScorpionCard extends PartElement {
  static override properties = { face: {}, mark: {}, small: {}, ticked: {} };

  declare face: Card | undefined;
  /** The rank as it is printed. */
  declare mark: string;
  declare small: boolean;
  /** It is the last card of a finished run. */
  declare ticked: boolean;

  protected override render() {
    const { face } = this;
    setAttribute(this, 'card', face === undefined ? face : formatCard(face));
    if (face === undefined) return cardBack;
    return html`${cardFace(face, this.mark, this.small)}${this.ticked ? icon('check') : nothing}`;
  }
}
