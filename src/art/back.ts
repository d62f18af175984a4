import { html, type TemplateResult } from 'lit';
import { shape } from './shapes.js';

const LIMBS = 'M10-16l16-4 12 3 8-7M12-8l18 1 12 7 9-3M12 0l16 6 8 11 9 2M10 8l11 10 3 12 7 5';
const CLAW = 'M6-28l18-8 4-8c-10-4-14-14-12-22l7 10q2-10-7-20c20 2 28 20 19 32l-5 14-22 9z';
const BODY =
  'M0-38q10 2 12 20h-24q2-18 12-20M-13-16h26l1 7h-28zM-14-7h28v7h-28zM-14 2h28l-2 7h-24zM-11 11h22l-5 9h-12z';

export const scorpion = [
  ['scale(1)', 'scale(-1 1)'].map((side) => [shape('limb', LIMBS, side), shape('pip', CLAW, side)]),
  shape('tail', 'M0 26c0 16-4 36 12 40s28-8 24-20'),
  shape('pip', BODY),
];

/** The back of a card, to lie over the back's colour. */
export const cardBack: TemplateResult = html`<svg
  class="picture art-back"
  viewBox="-100 -140 200 280"
  aria-hidden="true"
>
  ${[shape('panel', 'M-88-128h176v256h-176z'), scorpion]}
</svg>`;
