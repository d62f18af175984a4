import { html } from 'lit';
import { SUIT_LETTERS, suitOf, type Card } from '../../rules/cards.js';
import type { Remark } from '../../text/sentences.js';
import type { Texts } from '../../text/texts.js';

/** Stands on both sides of a card's number in a sentence. No text holds it. */
const FENCE = '\0';

const chip = (texts: Texts, card: Card) =>
  html`<bdi class="card-chip suit-${SUIT_LETTERS[suitOf(card)]}" dir="ltr" aria-hidden="true"
      >${texts.cardMark(card)}</bdi
    ><span class="unseen">${texts.cardName(card)}</span>`;

/** A remark in which each card looks like the corner of one, and is read out by its name. */
export const withCardChips = (texts: Texts, remark: Remark): unknown[] =>
  remark(texts, (card) => FENCE + card + FENCE)
    .split(FENCE)
    .map((piece, index) => (index % 2 ? chip(texts, Number(piece)) : piece));
