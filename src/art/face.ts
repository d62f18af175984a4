import { html, nothing, svg, type TemplateResult } from 'lit';
import { ACE, makeCard, rankOf, suitOf, type Card } from '../rules/cards.js';
import { scorpion } from './back.js';
import { court, JACK } from './courts.js';
import { RING, shape } from './shapes.js';
import { SUIT_PATHS } from './suits.js';

const ACE_OF_SPADES = makeCard(ACE, 3);

const WIDE_INDEX = { width: 84, rankX: 24, rankWidth: 38, sign: 'translate(64 20)scale(.78)' };
const NARROW_INDEX = { width: 62, rankX: 18, rankWidth: 33, sign: 'translate(48 20)scale(.64 .7)' };

/** Puts the origin in the middle of a large card's panel. */
const centred = (scale: number): string => `translate(50 82)scale(${scale})`;

/** Sets the picture apart, so that the sign in the index is not counted as a pip. */
const PANEL = shape(
  'panel',
  'M-80-104h160q0 8 8 8v192q-8 0-8 8h-160q0-8-8-8v-192q8 0 8-8',
  centred(0.5),
);

/** The pips of a card from 2 to 10, in two paths: the upright ones and the inverted ones. */
function pips(rank: number, sign: string): TemplateResult[] {
  const fourRows = rank > 8;
  const [scale, column, top] = fourRows ? [0.49, 49, -73] : [0.56, 43, -62];
  const single = (y: number) => `M0 ${y}${sign}`;
  const pair = (y: number) => `M${-column} ${y}${sign}M${column} ${y}${sign}`;
  let bothWays = rank < 4 ? single(top) : pair(top);
  let uprightOnly = '';
  if (fourRows) bothWays += pair(top / 3);
  else if (rank > 5) uprightOnly = pair(0);
  if (rank === 8) bothWays += single(top / 2);
  if (rank === 10) bothWays += single(top / 1.5);
  if (rank % 2) uprightOnly += single(rank === 7 ? top / 2 : 0);
  return [
    shape('pip', bothWays + uprightOnly, centred(scale)),
    shape('pip', bothWays, centred(-scale)),
  ];
}

function picture(card: Card, small: boolean): unknown {
  const rank = rankOf(card);
  const sign = SUIT_PATHS[suitOf(card)];
  if (rank >= JACK) return court(card, small);
  if (small) return shape('pip', sign, 'translate(50 92)scale(1.7)');
  if (rank > ACE) return pips(rank, sign);
  return [
    shape('rays', RING, centred(0.31)),
    shape('pip', sign, centred(1.45)),
    card === ACE_OF_SPADES
      ? svg`<g class="back" transform="translate(50 81)scale(.2)">${scorpion}</g>`
      : nothing,
  ];
}

/** A small card has a simpler picture and a taller index, and a narrow one a condensed index too. */
export type CardDesign = 'full' | 'small' | 'narrow';

/** The rank and suit at the top of a card, in the current colour. */
export function cardIndex(card: Card, rankSign: string, design: CardDesign): TemplateResult {
  const { width, rankX, rankWidth, sign } = design === 'narrow' ? NARROW_INDEX : WIDE_INDEX;
  return html`<svg class="index" viewBox="0 0 ${width} 40" aria-hidden="true">
    <text
      x=${rankX}
      y="33"
      textLength=${rankSign.length > 1 ? rankWidth : nothing}
      lengthAdjust="spacingAndGlyphs"
    >
      ${rankSign}
    </text>
    ${shape('pip', SUIT_PATHS[suitOf(card)], sign)}
  </svg>`;
}

/** The pips or the court figure, to lie at the foot of the card. */
export function cardPicture(card: Card, design: CardDesign): TemplateResult {
  const small = design !== 'full';
  return html`<svg
    class="picture"
    viewBox="0 0 100 140"
    preserveAspectRatio="xMidYMax"
    aria-hidden="true"
  >
    ${[small ? nothing : PANEL, picture(card, small)]}
  </svg>`;
}
