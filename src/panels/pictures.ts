import { html, type TemplateResult } from 'lit';
import type { CardDesign } from '../art/face.js';
import { staticCard } from '../art/static-card.js';
import type { Card } from '../rules/cards.js';
import type { Texts } from '../text/texts.js';

/** Cards fanned out as in a hand, or lying on each other as in a column. `null` is a back. */
export const cardGroup = (
  texts: Texts,
  shape: 'hand-of-cards' | 'column-of-cards',
  cards: readonly (Card | null)[],
  design: CardDesign = 'full',
): TemplateResult =>
  html`<span class=${shape} aria-hidden="true"
    >${cards.map((card) => staticCard(texts, card, design))}</span
  >`;
