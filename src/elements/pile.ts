import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { suitSign } from '../art/suits.js';
import { foundationSuit, runEnds } from '../rules/building.js';
import { ACE, formatCard, KING } from '../rules/cards.js';
import type { Move, Pile } from '../rules/position.js';
import { columnCount, isAceUp } from '../rules/variants.js';
import { spotLabel } from '../text/readings.js';
import { firstStop } from '../view/spots.js';
import type { ScorpionCard } from './card.js';
import type { Look } from './layout.js';
import { PartElement, setPixels } from './part-element.js';

/** A stack of cards: the stock, a cell or a foundation. It renders only when its own cards change. */
export class ScorpionPile extends PartElement {
  static override properties = { contents: {}, look: {} };

  declare contents: Pile;
  declare look: Look;
  /** Bottom card first. */
  cards: ScorpionCard[] = [];
  #labels: (string | null)[] = [];
  /** The sizes of the groups that are marked as movable, until the next render. */
  #movable: string | undefined;

  /** Whether a card can move depends on other piles, so the board says, with no render. */
  showMovable(moves: readonly Move[]): void {
    const { cards, look } = this;
    const counts = moves.map(({ count }) => count);
    if (this.#movable === `${counts}`) return;
    this.#movable = `${counts}`;
    cards.forEach((card, index) => {
      const movable = counts.includes(cards.length - index);
      const name = this.#labels[index];
      const label = movable ? `${name}, ${look.texts.text('movable')}` : name;
      card.toggleAttribute('movable', movable);
      if (card.ariaLabel !== label) card.ariaLabel = label;
    });
  }

  protected override render() {
    const { look, contents: pile } = this;
    const { rules, texts } = look;
    const { cards, faceDown, kind } = pile;
    const ends = runEnds(rules, pile);
    const slot = html`<div
      class="slot"
      role="option"
      tabindex="-1"
      data-sign=${this.#sign()}
      aria-label=${spotLabel(texts, rules, pile, 0)}
    >
      ${kind === 'f' && isAceUp(rules) ? suitSign(foundationSuit(pile)) : nothing}
    </div>`;
    return html`${cards.length ? html`<div class="slot"></div>` : slot}
    ${cards.map((card, index) => {
      const face = kind === 's' || index < faceDown ? undefined : card;
      const stop = index >= firstStop(pile);
      return html`<scorpion-card
        part="card"
        role=${ifDefined(stop ? 'option' : undefined)}
        tabindex=${ifDefined(stop ? -1 : undefined)}
        card=${ifDefined(face === undefined ? face : formatCard(face))}
        aria-hidden=${ifDefined(stop ? undefined : 'true')}
        ?finished=${ends.some((end) => index <= end && index > end - KING)}
        .face=${face}
        .look=${look}
        .last=${ends.includes(index)}
      ></scorpion-card>`;
    })}
    ${kind === 's' && cards.length ? html`<b class="count" aria-hidden="true">${cards.length}</b>` : nothing}`;
  }

  protected override updated(): void {
    const { rules, texts } = this.look;
    const pile = this.contents;
    this.#movable = undefined;
    this.cards = [...this.querySelectorAll('scorpion-card')];
    this.#labels = this.cards.map((card, index) => {
      card.flush();
      return index < firstStop(pile) ? null : spotLabel(texts, rules, pile, index);
    });
    this.role = 'group';
    this.ariaLabel = texts.pileName(pile, rules);
    this.arrange();
  }

  /** The stock is stepped: by card where one deal takes it all, and otherwise by deal. */
  protected arrange(): void {
    const { rules, layout } = this.look;
    const perStep = this.cards.length < columnCount(rules) ? 1 : columnCount(rules);
    const step = this.contents.kind === 's' ? layout.card / 10 : 0;
    this.cards.forEach((card, index) =>
      setPixels(card, { step: Math.floor(index / perStep) * step }),
    );
  }

  /** What the empty pile takes. */
  #sign(): string {
    const { rules, texts } = this.look;
    const pile = this.contents;
    const [ace, king] = [texts.rankMark(ACE), texts.rankMark(KING)];
    if (pile.kind === 'f') return isAceUp(rules) ? ace : `${king}–${ace}`;
    if (pile.kind === 't') return rules.spaceTakes === 'king' ? king : '+';
    return pile.kind === 'c' && rules.cellKind === 'free' ? '+' : '';
  }
}
