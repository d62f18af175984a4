import { html, nothing } from 'lit';
import { suitSign } from '../art/suits.js';
import { foundationSuit, isRun } from '../rules/building.js';
import { ACE, KING, rankOf } from '../rules/cards.js';
import type { Pile } from '../rules/position.js';
import { columnCount, isAceUp, type Rules } from '../rules/variants.js';
import { cardLabel, emptyPileLabel } from '../text/readings.js';
import type { Texts } from '../text/texts.js';
import { firstStop } from '../view/spots.js';
import type { ScorpionCard } from './card.js';
import type { Layout } from './layout.js';
import { PartElement, setAttribute, setPixels } from './part-element.js';

/** What all the piles of a board share. It is replaced, never changed, so a pile can tell. */
export interface Look {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly texts: Texts;
}

/** A stack of cards: the stock, a cell or a foundation. It renders only when its own cards change. */
export class ScorpionPile extends PartElement {
  static override properties = { contents: {}, look: {} };

  declare contents: Pile;
  declare look: Look;
  /** Bottom card first. */
  cards: ScorpionCard[] = [];
  #labels: string[] = [];

  /** The card at an index or, for −1, the mark of the empty pile. */
  stop(index: number): HTMLElement {
    return this.cards[index] ?? this.firstElementChild;
  }

  /** Whether a card can move depends on other piles, so the board says, with no render. */
  showMovable(movable: (index: number) => boolean): void {
    this.cards.forEach((card, index) => {
      const label = this.#labels[index];
      const can = card.toggleAttribute('movable', movable(index));
      setAttribute(card, 'aria-label', can ? `${label}, ${this.look.texts.get('canMove')}` : label);
    });
  }

  protected override render() {
    const { rules, layout, texts } = this.look;
    const pile = this.contents;
    const { cards, faceDown, kind } = pile;
    const runEnds = cards.map(
      (_, index) =>
        index - faceDown >= KING - 1 &&
        (isAceUp(rules) ? kind === 'f' : isRun(rules, cards.slice(index + 1 - KING, index + 1))),
    );
    const empty = !cards.length;
    return html`<div
        class="slot"
        role=${empty ? 'option' : nothing}
        tabindex=${empty ? -1 : nothing}
        aria-label=${empty ? emptyPileLabel(texts, rules, pile) : nothing}
      >
        <span aria-hidden="true">${this.#wanted()}</span>
      </div>
      ${cards.map((card, index) => {
        const hidden = kind === 's' || index < faceDown;
        const stop = index >= firstStop(pile);
        return html`<scorpion-card
          part="card"
          role=${stop ? 'option' : nothing}
          tabindex=${stop ? -1 : nothing}
          aria-hidden=${stop ? nothing : 'true'}
          ?finished=${!hidden && runEnds.slice(index, index + KING).includes(true)}
          .face=${hidden ? undefined : card}
          .mark=${hidden ? '' : texts.rankMark(rankOf(card))}
          .small=${layout.small}
          .ticked=${!hidden && runEnds[index]}
        ></scorpion-card>`;
      })}
      ${kind === 's' && !empty ? html`<b class="count" aria-hidden="true">${texts.number(cards.length)}</b>` : nothing}`;
  }

  protected override updated(): void {
    const { rules, texts } = this.look;
    const pile = this.contents;
    this.cards = [...this.querySelectorAll('scorpion-card')];
    this.#labels = [];
    this.cards.forEach((card, index) => {
      if (index >= firstStop(pile)) this.#labels[index] = cardLabel(texts, rules, pile, index);
      card.flush();
    });
    this.role = 'group';
    this.ariaLabel = texts.pileName(pile, rules);
    this.arrange();
  }

  /** The stock is stepped: by card where one deal takes it all, and otherwise by deal. */
  protected arrange(): void {
    const { rules, layout } = this.look;
    const { cards } = this;
    const perStep = cards.length < columnCount(rules) ? 1 : columnCount(rules);
    if (this.contents.kind !== 's') return;
    cards.forEach((card, index) => {
      setPixels(card, { step: Math.floor(index / perStep) * layout.card * 0.1 });
      card.toggleAttribute('buried', (index + 1) % perStep > 0 && index < cards.length - 1);
    });
  }

  /** What the empty pile takes. */
  #wanted() {
    const { rules, texts } = this.look;
    const pile = this.contents;
    const [ace, king] = [texts.rankMark(ACE), texts.rankMark(KING)];
    if (pile.kind === 't') return rules.spaceTakes === 'king' ? king : '+';
    if (pile.kind === 'c') return rules.cellKind === 'free' ? '+' : '';
    if (pile.kind === 's') return '';
    return isAceUp(rules)
      ? html`${ace}${suitSign(foundationSuit(pile))}`
      : html`<small>${king}–${ace}</small>`;
  }
}
