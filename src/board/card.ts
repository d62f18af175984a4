import { ReactiveElement } from 'lit';
import { backBorder, cardBack } from '../art/back.js';
import { cardIndex, cardPicture, type CardDesign } from '../art/face.js';
import { icon } from '../art/icons.js';
import { formatCard, rankOf, SUIT_LETTERS, suitOf, type Card } from '../rules/cards.js';
import type { Texts } from '../text/texts.js';
import type { Point } from './geometry.js';
import { copyOfDrawing } from './drawings.js';

/**
 * One card, which keeps its element and its drawing as it moves from pile to pile. A face-down card
 * is never told which it is.
 *
 * Its box is only the part that shows, because assistive technology presses the middle of a box.
 */
export class ScorpionCard extends ReactiveElement {
  /** Where it lies in its pile. */
  place: Point = { x: 0, y: 0 };
  /** How far a drag has taken it from its place. */
  carried: Point | undefined;
  #face: Card | undefined;
  #design: CardDesign | undefined;
  #texts: Texts | undefined;
  #hasPicture = false;
  #tick: Element | undefined;
  #name: string | undefined;
  #spokenName: string | undefined;

  /** Shows a face, or the back for `undefined`. Only what a covered card shows is drawn. */
  show(face: Card | undefined, design: CardDesign, texts: Texts): void {
    if (face === this.#face && design === this.#design && texts === this.#texts) return;
    this.#face = face;
    this.#design = design;
    this.#texts = texts;
    this.#hasPicture = false;
    if (face === undefined) {
      this.removeAttribute('card');
      this.removeAttribute('class');
      this.replaceChildren(copyOfDrawing('border', () => backBorder));
    } else {
      const mark = texts.rankSign(rankOf(face));
      this.setAttribute('card', formatCard(face));
      this.className = `suit-${SUIT_LETTERS[suitOf(face)]}`;
      this.replaceChildren(
        copyOfDrawing(`index ${design} ${suitOf(face)} ${mark}`, () =>
          cardIndex(face, mark, design),
        ),
      );
    }
  }

  /** A covered card shows only its index. The rest is drawn when it is first uncovered. */
  cover(covered: boolean): void {
    this.toggleAttribute('covered', covered);
    if (!covered) this.#drawPicture();
  }

  #drawPicture(): void {
    if (this.#hasPicture) return;
    this.#hasPicture = true;
    const face = this.#face;
    const design = this.#design!;
    if (face === undefined) this.replaceChildren(copyOfDrawing('back', () => cardBack));
    else this.append(copyOfDrawing(`picture ${design} ${face}`, () => cardPicture(face, design)));
  }

  /** Shows whether it is the last card of a finished run. */
  tick(ticked: boolean): void {
    if (ticked === (this.#tick?.parentNode === this)) return;
    if (ticked) {
      this.#tick = this.appendChild(copyOfDrawing('tick', () => icon('check')));
    } else {
      this.#tick!.remove();
    }
  }

  /** Follows a drag, or with `undefined` goes back to its place. */
  carry(offset: Point | undefined): void {
    this.toggleAttribute('carried', !!offset);
    this.carried = offset;
    // It is important so that no animation of the page's takes the card from the pointer.
    this.style.setProperty('translate', offset ? `${offset.x}px ${offset.y}px` : '', 'important');
  }

  /** Makes it a stop for keys and screen readers, or with `undefined` hides it from them. */
  nameAs(name: string | undefined): void {
    const isStop = name !== undefined;
    if (isStop !== (this.#name !== undefined) || !this.hasAttribute('part')) {
      this.setAttribute('part', 'card');
      this.role = isStop ? 'option' : null;
      this.ariaHidden = isStop ? null : 'true';
      this.ariaSelected = isStop ? 'false' : null;
      if (isStop) this.tabIndex = -1;
      else this.removeAttribute('tabindex');
    }
    this.#name = name;
  }

  /** Says whether it has a move worth making, and completes its name with that. */
  markMovable(movable: boolean): void {
    const name = movable ? `${this.#name}, ${this.#texts!.text('movable')}` : this.#name;
    if (name === this.#spokenName) return;
    this.#spokenName = name;
    this.ariaLabel = name ?? null;
    this.toggleAttribute('movable', movable);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
