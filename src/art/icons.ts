import { html, type TemplateResult } from 'lit';

const ICON_PATHS = {
  new: 'M7 3h10q2 0 2 2v14q0 2-2 2H7q-2 0-2-2V5q0-2 2-2m5 6v6m-3-3h6',
  restart: 'M4 14a8 8 0 1 0 2-7L4 9m0-5v5h5',
  undo: 'M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'm15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4',
  hint: 'M9 17v-3a6 6 0 1 1 6 0v3zm1 4h4',
  solution: 'M7 4v16l13-8z',
  rules: 'M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20M9 9c1-3 6-3 6 0 0 2-3 2-3 4m0 4h0',
  stats: 'M5 20v-6m7 6V4m7 16V9',
  settings: 'M4 7h3m0 0a2 2 0 0 0 5 0 2 2 0 0 0-5 0m5 0h8M4 17h8a2 2 0 0 0 5 0 2 2 0 0 0-5 0m5 0h3',
  more: 'M4.5 11.5v1h1v-1zm7 0v1h1v-1zm7 0v1h1v-1z',
  close: 'm6 6 12 12m0-12L6 18',
  check: 'm4 12 5 5L20 6',
  play: 'M7 4v16l13-8z',
  pause: 'M7 5h3v14H7zm7 0h3v14h-3z',
  review: 'M10.5 3a7.5 7.5 0 0 0 0 15 7.5 7.5 0 0 0 0-15M16 16l5 5M7 12l2.5-3 2 2.5L14 9',
  rewind: 'M12 6v12l-9-6zm9 0v12l-9-6z',
  daily: 'M6 5h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V7q0-2 2-2m2-2v4m8-4v4M4 10h16M9 15.5l2 2 4-4',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  fullscreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 2-5 1 2 2.5 2C9 8 10 5 12 2',
  star: 'm12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.2-5.5-2.9-5.5 2.9 1-6.2L3 9.7l6.2-.9z',
  clock: 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2',
  download: 'M12 3v12m-4-4 4 4 4-4M4 17v4h16v-4',
  upload: 'M12 15V3M8 7l4-4 4 4M4 17v4h16v-4',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  learn: 'm12 4 10 5-10 5L2 9zM6 11.5V17q6 4.5 12 0v-5.5M22 9v6',
  puzzles: 'M4 7h5a2.7 2.7 0 1 1 3 0h5v5a2.7 2.7 0 1 1 0 3v5H4v-4.5a2.4 2.4 0 1 0 0-4z',
  copy: 'M11 9h7q2 0 2 2v8q0 2-2 2h-7q-2 0-2-2v-8q0-2 2-2M5 15q-1 0-1-2V5q0-2 2-2h7q2 0 2 2',
  erase: 'M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14',
};

export type IconName = keyof typeof ICON_PATHS;

/** These point along the text, so they turn round where it runs from the right. */
const DIRECTED: readonly IconName[] = [
  'back',
  'forward',
  'first',
  'last',
  'undo',
  'redo',
  'rewind',
];

/** A line icon in the current colour. It is decorative: the caller supplies the label. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg
    class=${DIRECTED.includes(name) ? 'icon directed' : 'icon'}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${ICON_PATHS[name]} />
  </svg>`;
