import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from '../art/icons.js';
import { suitSign } from '../art/suits.js';
import { foundationSuit, runEnds } from '../rules/building.js';
import { ACE, KING } from '../rules/cards.js';
import { refuseLift } from '../rules/legality.js';
import { isFaceUp, type Pile } from '../rules/position.js';
import { buildsOnlyToPark, isAceUp, type Rules } from '../rules/variants.js';
import { spotLabel } from '../text/readings.js';
import type { Texts } from '../text/texts.js';
import type { ScorpionCard } from './card.js';
import type { Box, Size } from './geometry.js';
import { INDEX_HEIGHT, type Layout } from './layout.js';
import { LightElement, setPixels } from './light-element.js';
import { firstStop } from './spots.js';
import { layerSize, STOCK_STEP, stockLayers, WASTE_STEP } from './tray.js';

/** What all the piles of a board share. It is replaced, never changed, so a pile can tell. */
export interface Appearance {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly texts: Texts;
}

/**
 * A stack of cards: the stock, the waste, a cell or a foundation. It renders only when its own cards change.
 * Its template is the outline alone, since the cards come from other piles and leave for them.
 */
export class ScorpionPile extends LightElement {
  @property({ attribute: false }) contents!: Pile;
  @property({ attribute: false }) appearance!: Appearance;
  /** What an empty column takes, which in some games depends on the other columns. */
  @property({ attribute: false }) spaceTakes: Rules['spaceTakes'] = 'king';
  /** Whether an empty stock would take the waste back. */
  @property({ attribute: false }) turnsBack = false;

  /** Bottom card first. */
  readonly cards: ScorpionCard[] = [];
  /** Where it lies: a column on the table, and any other pile in the board's view. */
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The sizes of the groups that are marked as movable, until the next render. */
  #movable: string | undefined;

  /** What stands for the pile while it is empty. */
  get outline(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  get cardSize(): Size {
    return this.appearance.layout.tray.get(this.contents.id)!;
  }

  moveTo(box: Box): void {
    const { x, y, width, height } = this.box;
    if (box.x === x && box.y === y && box.width === width && box.height === height) return;
    this.box = box;
    setPixels(this, { left: box.x, top: box.y, width: box.width, height: box.height });
  }

  /** Whether a card can move depends on other piles, so the board says, with no render. */
  markMovable(movable: readonly number[], promising: readonly number[]): void {
    const key = `${movable};${promising}`;
    if (this.#movable === key) return;
    this.#movable = key;
    this.cards.forEach((card, index) => {
      card.markMovable(movable.includes(this.cards.length - index));
      card.toggleAttribute('promising', promising.includes(this.cards.length - index));
    });
  }

  protected override render(): TemplateResult {
    const { rules, texts } = this.appearance;
    const { contents: pile, spaceTakes, turnsBack } = this;
    const isEmpty = !pile.cards.length;
    const hasSuit = pile.kind === 'foundation' && isAceUp(rules);
    const hasCount = pile.kind === 'stock' && pile.cards.length > 0;
    return html`<div
      class="slot"
      role=${ifDefined(isEmpty ? 'option' : undefined)}
      tabindex=${ifDefined(isEmpty ? -1 : undefined)}
      aria-selected=${ifDefined(isEmpty ? 'false' : undefined)}
      aria-label=${isEmpty ? spotLabel(texts, { ...rules, spaceTakes }, pile, 0, turnsBack) : nothing}
      data-sign=${isEmpty ? this.#sign() : nothing}
    >
      ${hasSuit ? suitSign(foundationSuit(pile)) : nothing}
      ${isEmpty && turnsBack ? icon('restart') : nothing}
      ${hasCount ? html`<b class="count" aria-hidden="true">${pile.cards.length}</b>` : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { layout } = this.appearance;
    if (changed.has('appearance')) {
      const { width, height } = this.cardSize;
      const index = width * INDEX_HEIGHT[layout.design];
      setPixels(this, { '--card': width, '--height': height, '--index': index });
      // Each card's name has its pile in it. As a group, the pile would be said twice.
      this.role = 'none';
    }
    this.#movable = undefined;
    this.#dressCards();
    this.arrange();
    this.append(...this.cards.filter((card) => card.parentNode !== this));
  }

  /** Lays the cards on each other. */
  protected arrange(): void {
    const { cards, cardSize } = this;
    cards.forEach((card, index) => {
      const x = this.#offsetOf(index) * cardSize.width;
      if (x !== card.place.x) card.style.left = `${x}px`;
      card.place = { x, y: 0 };
      card.cover(index < cards.length - 1);
    });
  }

  /** In card widths. The stock shows how many deals it has left, and the waste fans its top cards. */
  #offsetOf(index: number): number {
    const { rules, layout } = this.appearance;
    const count = this.cards.length;
    if (this.contents.kind === 'waste') {
      return Math.max(0, index - Math.max(0, count - rules.draw)) * WASTE_STEP[layout.design];
    }
    if (this.contents.kind !== 'stock') return 0;
    const size = layerSize(rules, count);
    // The last deal may be a short one, and it lies at the bottom.
    const missing = stockLayers(rules, count) * size - count;
    return Math.floor((index + missing) / size) * STOCK_STEP;
  }

  #dressCards(): void {
    const { rules, texts, layout } = this.appearance;
    const pile = this.contents;
    const ends = runEnds(rules, pile);
    const first = firstStop(pile);
    this.cards.forEach((card, index) => {
      card.show(isFaceUp(pile, index) ? pile.cards[index] : undefined, layout.design, texts);
      card.nameAs(index < first ? undefined : spotLabel(texts, rules, pile, index));
      const lift = refuseLift(rules, pile, pile.cards.length - index);
      // Shading would grey nearly all of FreeCell, whose runs show by their colours anyway.
      card.toggleAttribute('pinned', lift === 'not-a-group' && !buildsOnlyToPark(rules));
      card.tick(ends.includes(index));
      card.toggleAttribute(
        'finished',
        ends.some((end) => index <= end && index > end - KING),
      );
    });
  }

  /** What the empty pile takes. */
  #sign(): string {
    const { rules, texts } = this.appearance;
    switch (this.contents.kind) {
      case 'column':
        return this.spaceTakes === 'king' ? texts.rankSign(KING) : '+';
      case 'cell':
        return rules.cellKind === 'free' ? '+' : '';
      case 'foundation':
        return (isAceUp(rules) ? [ACE] : [KING, ACE]).map((rank) => texts.rankSign(rank)).join('–');
      case 'waste':
      case 'stock':
        return '';
    }
  }
}
