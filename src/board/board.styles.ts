import { css } from 'lit';
import { PROBE_SPAN } from './input/coordinates.js';
import { ARROW } from './viewport.js';

// From the bottom up lie the cards, their rings (1), the tray (2), and cards on the move (3).
export const tableStyles = css`
  scorpion-board {
    display: block;
    grid-area: board;
    /* The page sizes the board, and nothing on it can change that or lay out the page again. */
    contain: strict;
    overflow: hidden auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    outline: 0;
    /* The deal goes from the left in every language, so the arrow keys need no mirroring. */
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    /* There is no such animation: this is how scripts read the duration in one unit. */
    animation-duration: var(--move-duration);
  }
  /* Here a scrollbar would take up, or lie over, most of a column. The arrows stand in for it. */
  @container (width < 400px) {
    scorpion-board {
      scrollbar-width: none;
    }
  }
  @media (pointer: coarse) {
    scorpion-board {
      scrollbar-width: none;
    }
  }
  /* Cards in flight must not make the board scroll. */
  .table {
    position: relative;
    overflow: clip;
    /* A double tap is the game's, and does not zoom. */
    touch-action: manipulation;
  }
  .table > .probe {
    position: absolute;
    top: 0;
    left: 0;
  }
  .table > .probe:nth-of-type(2) {
    left: ${PROBE_SPAN}px;
  }
  .table > .probe:nth-of-type(3) {
    top: ${PROBE_SPAN}px;
  }
  .table [pile] {
    --radius: var(--scorpion-card-radius, calc(var(--card) * 0.07));
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
  }
  scorpion-board:not([stock-closed]) [pile='stock'] {
    cursor: pointer;
  }

  /* The tray has no height of its own. All that it holds stays in view over the columns. */
  .table > .tray {
    position: sticky;
    z-index: 2;
    top: 0;
  }
  .tray > div {
    position: absolute;
    left: 0;
    width: 100%;
  }
  [scrolls] .tray > .band {
    top: var(--band);
    height: calc(var(--above) + var(--below));
    background: var(--table, var(--scorpion-table, #124f36));
  }
  /* The cells lie on a mat, so that they are not taken for a column. */
  .tray > .mat {
    box-sizing: border-box;
    display: grid;
    align-items: end;
    padding: 0 2px 2px;
    border: 1px solid color-mix(in srgb, var(--text) 35%, #0000);
    border-radius: 8px;
    background: #0003;
    font-size: 11px;
    line-height: 14px;
    text-align: center;
    white-space: nowrap;
  }
  .tray > .mat::after {
    content: attr(data-caption);
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .tray > .more {
    display: none;
    height: ${ARROW.height}px;
    background: linear-gradient(#0000, #0008);
    pointer-events: none;
  }
  .tray > .more.above {
    top: var(--above);
    rotate: 180deg;
  }
  .tray > .more.below {
    top: calc(var(--view) - var(--below) - ${ARROW.height}px);
  }
  [more-above] .tray > .above,
  [more-below] .tray > .below {
    display: block;
  }
  /* The arrow's clear border is part of what can be pressed. */
  .tray > .more::before,
  .tray > .more::after {
    content: '';
    position: absolute;
    inset: 0 calc(50% - ${ARROW.width / 2}px);
    border: solid #0000;
    border-width: 8px 10px 0;
    border-radius: 20px 20px 0 0;
    background: var(--accent) padding-box;
    cursor: pointer;
    pointer-events: auto;
    forced-color-adjust: none;
  }
  .tray > .more::after {
    background: var(--accent-text);
    clip-path: path('M23 15l2-2 7 6 7-6 2 2-9 8z');
  }
  .tray > .confetti {
    top: var(--view);
    pointer-events: none;
  }
  .tray > .confetti > svg {
    position: absolute;
    left: 50%;
    width: max(24px, var(--view) * 0.04);
    color: var(--accent);
  }
  .tray > .confetti > :nth-child(3n) {
    color: var(--text);
  }

  .table .slot {
    position: absolute;
    width: 100%;
    display: grid;
    box-sizing: border-box;
    height: var(--height);
    place-content: center;
    justify-items: center;
    border: 1px solid color-mix(in srgb, var(--text) 45%, #0000);
    border-radius: var(--radius);
    background: #0002;
    color: color-mix(in srgb, var(--text) 85%, #0000);
    font-size: calc(var(--card) * 0.3 + 2px);
    line-height: 1;
    white-space: nowrap;
  }
  .table .slot[data-sign]::before {
    content: attr(data-sign);
  }
  .table .slot .sign {
    width: 1em;
  }
  .table .slot .icon {
    width: calc(var(--card) * 0.6);
  }
  .table .count {
    position: absolute;
    z-index: 2;
    top: 2px;
    left: 2px;
    padding: 0.15em 0.4em;
    border-radius: 12px;
    background: var(--panel);
    color: var(--panel-text);
    font-size: max(11px, var(--card) * 0.13);
  }
`;
