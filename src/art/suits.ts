import { html, type TemplateResult } from 'lit';

/**
 * The suits' outlines, in the order of `SUIT_LETTERS`. Each is about 40 units across, centred on
 * the pen's position and wholly relative, so that one path can hold many.
 */
export const SUIT_PATHS = [
  // The deep notches keep a tiny club from reading as a spade.
  'm-4-4a9 9 0 1 1 8 0q-6 9 2 3a9 9 0 1 1-2 10c-4-8-3 6 3 11h-14c6-5 7-19 3-11a9 9 0 1 1-2-10q8 6 2-3z',
  'm0-21q7 12 17 21q-10 9-17 21q-7-12-17-21q10-9 17-21z',
  'm0 20c-5-9-19-16-19-28c0-13 16-15 19-3c3-12 19-10 19 3c0 12-14 19-19 28z',
  'm0-21c5 9 18 16 18 26c0 9-12 12-16 4q0 7 5 11h-14q5-4 5-11c-4 8-16 5-16-4c0-10 13-17 18-26z',
];

/** A suit's sign on its own, in the current colour. */
export const suitSign = (suit: number): TemplateResult =>
  html`<svg class="sign" viewBox="-22 -22 44 44" aria-hidden="true">
    <path d=${SUIT_PATHS[suit]} />
  </svg>`;
