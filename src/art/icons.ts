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
};

export type IconName = keyof typeof ICON_PATHS;

/** A line icon in the current colour. It is decorative: the caller supplies the label. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICON_PATHS[name]} />
  </svg>`;
