import { svg, type TemplateResult } from 'lit';
import { isRed, rankOf, suitOf, type Card } from '../rules/cards.js';
import { shape, type Paint } from './shapes.js';
import { SUIT_PATHS } from './suits.js';

export const JACK = 11;

/**
 * One colour of a figure's upper half, whose waist is at the origin and whose crown reaches −100.
 * The path starts with `M` and has no arcs, so that negating its numbers turns it upside down.
 */
type Layer = [paint: Paint, path: string];

const SHOULDERS: Layer[] = [
  ['robe', 'M-72 0c0-26 28-32 54-38h36c26 6 54 12 54 38'],
  ['suit', 'M-50 0v-28l32-10h36l32 10v28'],
  ['beads', 'M-60-4v-15M60-4v-15'],
];

const FACE: Layer[] = [
  ['skin', 'M-18-76v20c0 13 9 21 18 21s18-8 18-21v-20'],
  ['line', 'M-13-65q5-3 9 0l-2 12h5M3-65q5-3 10 0M-6-46q5 3 10 0'],
  ['eyes', 'M-9-61v1M7-61v1'],
];

const JACK_FIGURE: Layer[] = [
  ['gold', 'M13 0l-39-36-16 5 29 31'],
  ['beads', 'M-28-28l28 28'],
  ['gold', 'M-20-78c-8 10-4 22-10 30q2 9 14 6h32q12 3 14-6c-6-8-2-20-10-30'],
  ['white', 'M-14-44l-10 10 14 12 10-10 10 10 14-12-10-10'],
  ...FACE,
  ['white', 'M8-82q6-22 38-16q-8 20-38 16'],
  ['suit', 'M-21-72c-22-8-4-24 17-22q26 2 26 20z'],
  ['robe', 'M-21-70v-7q21-5 43 0v7q-22-5-43 0'],
];

const QUEEN_FIGURE: Layer[] = [
  ['gold', 'M-42-31c4 40 80 40 84 0l-24-7h-36'],
  ['beads', 'M-34-29c7 28 61 28 68 0'],
  ['suit', 'M0-86c-32 0-24 26-33 38q-4 14 13 16h40q17-2 13-16c-9-12-1-38-33-38'],
  ['skin', 'M-7-40q0 7-17 9c8 20 40 20 48 0q-17-2-17-9'],
  ...FACE,
  ['suit', 'M0-77q-6 11-21 16q-2-22 21-22t21 22q-15-5-21-16'],
  ['lips', 'M-6-45q5-4 10 0q-5 6-10 0'],
  ['gold', 'M-17-78l-6-14 14 5 9-11 9 11 14-5-6 14q-17-5-34 0'],
];

const KING_FIGURE: Layer[] = [
  ['gold', 'M-14 0v-30h28v30'],
  ['robe', 'M-8 0c0-11 16-11 16 0'],
  ['white', 'M-14 0v-38l-26 5q12 14 10 33M14 0v-38l26 5q-12 14-10 33'],
  ['eyes', 'M-27-29v2M-21-18v2M-22-6v2M27-29v2M21-18v2M22-6v2'],
  ['white', 'M-20-78c-8 10-4 22-10 30q2 9 14 6h32q12 3 14-6c-6-8-2-20-10-30'],
  ...FACE,
  ['white', 'M-18-56q3 10 9 8h18q6 2 9-8c4 22-8 32-18 42c-10-10-22-20-18-42'],
  ['white', 'M-1-51q-8-3-14 8q10 1 14-5q4 6 14 5q-6-11-14-8'],
  ['line', 'M-6-36l2 9M6-36l-2 9M-4-42h6'],
  ['suit', 'M-20-80c0-20 40-20 40 0'],
  ['gold', 'M-21-72l-8-24 17 12 12-15 12 15 17-12-8 24z'],
];

const STAFF: Layer = ['gold', 'M58-8v-70h4v70'];
const SWORD: Layer[] = [
  ['white', 'M55-34v-50l5-12 5 12v50M60-34v-48'],
  ['gold', 'M58-8v-22h-11v-5h26v5h-11v22'],
];
const HALBERD: Layer[] = [
  STAFF,
  ['white', 'M60-97l-5 17 3 6-10 5 10 5h4l11 9q12-14 0-28l-11 9 3-6z'],
];
const SCEPTRE: Layer[] = [
  STAFF,
  ['gold', 'M58-80v-6h-5v-4h5v-6h4v6h5v4h-5v6M60-81c-14 0-14 20 0 20s14-20 0-20M50-71h20'],
];
const FLOWER: Layer[] = [
  ['robe', 'M59-8v-60h3v60M62-36q0-16 16-18q0 16-16 18'],
  ['suit', 'M60-62q-15-2-13-24l8 6 5-10 5 10 8-6q2 22-13 24'],
];
const HAND: Layer = ['skin', 'M54-27h10c6 0 6 14 0 14h-10c-4 0-4-14 0-14'];

/** From Jack to King: the figure, and what it holds in a black suit and in a red one. */
const COURTS = [
  [JACK_FIGURE, HALBERD, SWORD],
  [QUEEN_FIGURE, SCEPTRE, FLOWER],
  [KING_FIGURE, SWORD, SCEPTRE],
];

const upsideDown = (path: string): string => path.replace(/-?\d+/g, (value) => ` ${-value}`);

/** A Jack, Queen or King: double-headed in a panel, or on a small card just the bust. */
export function court(card: Card, small: boolean): TemplateResult {
  const [figure, heldByBlack, heldByRed] = COURTS[rankOf(card) - JACK];
  const suit = suitOf(card);
  const facing = suit % 2 ? -1 : 1;
  const bust = [...SHOULDERS, ...figure];
  const sign = 'M-82-100' + SUIT_PATHS[suit];
  const placing = small
    ? `matrix(${facing * 0.88} 0 0 .88 50 140)`
    : `matrix(${facing / 2} 0 0 .5 50 82)`;
  const shapes = small
    ? bust.map((layer) => shape(...layer))
    : [
        shape('pip', sign, 'scale(.74)'),
        shape('pip', sign, 'scale(-.74)'),
        [...bust, ...(isRed(card) ? heldByRed : heldByBlack), HAND].map(([paint, path]) =>
          shape(paint, path + upsideDown(path)),
        ),
      ];
  return svg`<g transform=${placing}>${shapes}</g>`;
}
