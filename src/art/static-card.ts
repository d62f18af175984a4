import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { rankOf, SUIT_LETTERS, suitOf, type Card } from '../rules/cards.js';
import { artStyles } from './art.styles.js';
import { cardBack } from './back.js';
import { cardIndex, cardPicture, type CardDesign } from './face.js';

/** A picture of a card, or of a back for `null`. It is decorative: the caller supplies the words. */
export function staticCard(
  texts: { rankSign(rank: number): string },
  card: Card | null,
  design: CardDesign = 'full',
): TemplateResult {
  if (card === null) return html`<span class="static-card" aria-hidden="true">${cardBack}</span>`;
  return html`<span
    class="static-card suit-${SUIT_LETTERS[suitOf(card)]}"
    data-design=${design}
    aria-hidden="true"
  >
    ${cardPicture(card, design)}${cardIndex(card, texts.rankSign(rankOf(card)), design)}
  </span>`;
}

/** `--card-width` sets the size. */
export const staticCardStyles: CSSResultGroup = [
  artStyles,
  css`
    .static-card {
      position: relative;
      display: inline-block;
      flex: none;
      width: var(--card-width, 48px);
      aspect-ratio: 5 / 7;
      border-radius: calc(var(--card-width, 48px) * 0.07);
      background: var(--scorpion-card-back, var(--theme-card-back));
      box-shadow: 0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge));
      direction: ltr;
      font-family: var(--body-font);
      forced-color-adjust: none;
      color-scheme: only light;
    }
    .static-card[data-design] {
      background: var(--scorpion-card-face, var(--theme-card-face));
      color: var(--ink);
    }
    .static-card > svg {
      position: absolute;
      top: 0;
      left: 0;
      width: 100%;
    }
    .static-card[data-design='full'] > .index {
      width: 59%;
    }
  `,
];
