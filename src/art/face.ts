import { html, nothing, type TemplateResult } from 'lit';
import { ACE, rankOf, suitOf, type Card } from '../rules/cards.js';
import { court } from './courts.js';
import { shape } from './shapes.js';
import { SUIT_PATHS } from './suits.js';

/** The pips of a card from 2 to 10, in two paths: the upright ones and the inverted ones. */
function pips(rank: number, sign: string): TemplateResult[] {
  const single = (y: number) => `M0 ${y}${sign}`;
  const pair = (y: number) => `M-44 ${y}${sign}M44 ${y}${sign}`;
  let half = rank < 4 ? single(-68) : pair(-68);
  let uprightOnly = '';
  if (rank > 8) half += pair(-23);
  else if (rank > 5) uprightOnly = pair(0);
  if (rank === 8 || rank === 10) half += single(rank > 8 ? -46 : -34);
  if (rank % 2) uprightOnly += single(rank === 7 ? -34 : 0);
  return [
    shape('pip', half + uprightOnly, 'translate(50 82)scale(.55)'),
    shape('pip', half, 'translate(50 82)scale(-.55)'),
  ];
}

function picture(card: Card, small: boolean): TemplateResult | TemplateResult[] {
  const rank = rankOf(card);
  const sign = SUIT_PATHS[suitOf(card)];
  if (rank > 10) return court(card, small);
  if (small) return shape('pip', sign, 'translate(50 92)scale(1.7)');
  if (rank === ACE) return shape('pip', sign, 'translate(50 78)scale(1.5)');
  return pips(rank, sign);
}

/**
 * What is printed on a card: the index, whose height is `--index`, and the picture below it.
 * A `small` card has a simpler picture, which leaves room for a taller index.
 */
export function cardFace(card: Card, rankMark: string, small: boolean): TemplateResult {
  const suit = suitOf(card);
  return html`<svg class="index art-suit${suit}" viewBox="0 0 84 40" aria-hidden="true">
      <text
        x="24"
        y="34"
        textLength=${rankMark.length > 1 ? 41 : nothing}
        lengthAdjust="spacingAndGlyphs"
      >
        ${rankMark}
      </text>
      ${shape('pip', SUIT_PATHS[suit], 'translate(64 20)scale(.8)')}
    </svg>
    <svg class="picture art-suit${suit}" viewBox="0 0 100 140" aria-hidden="true">
      ${picture(card, small)}
    </svg>`;
}
