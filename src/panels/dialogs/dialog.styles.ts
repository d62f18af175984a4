import { css } from 'lit';
import { fieldStyles } from '../fields.styles.js';
import { figureStyles } from '../figures.styles.js';

/** The shell of every dialog: the face of a card, with its gilt line. */
const shellStyles = css`
  /* The toolbar stays in reach. */
  .scrim,
  dialog {
    grid-area: strip / 1 / board / -1;
  }
  /* So does a notice, beside an ending. */
  .layout:not(.covered) > dialog {
    grid-row: board;
  }
  .scrim {
    z-index: 4;
    background: #0006;
    animation: appear var(--move-duration);
  }
  dialog {
    --width: 27em;
    /* It stays in view when the element runs past the edge of the window. */
    position: sticky;
    inset: 4px auto;
    z-index: 5;
    place-self: center;
    container: dialog / inline-size;
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100% - 16px);
    max-height: min(100% - 16px, 100svh - 16px);
    padding: 5px;
    border-radius: 18px;
    box-shadow: 0 12px 48px #0008;
    animation: rise var(--move-duration) ease-out;
  }
  dialog:focus-visible {
    outline: 0;
  }
  dialog::after {
    content: '';
    position: absolute;
    z-index: 3;
    inset: 5px;
    border: 1px solid var(--trim);
    border-radius: 13px;
    pointer-events: none;
  }
  .dialog-title {
    flex: none;
    padding: 13px 14px 9px;
    padding-inline-end: 48px;
  }
  dialog > .bare {
    position: absolute;
    z-index: 4;
    top: 8px;
    inset-inline-end: 8px;
  }
  .dialog-body {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 4px 14px 0;
    overflow: hidden auto;
    scrollbar-width: thin;
    scroll-padding-bottom: 5em;
    border-radius: 0 0 13px 13px;
    outline-offset: -2px;
  }
  :where(.dialog-body > *) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding-bottom: 14px;
  }
  .footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    margin: -8px -14px -14px;
    padding: 8px 14px 14px;
    background: var(--panel);
  }

  @container stage (width >= 62.5em) {
    .layout:not(.below) > :is(.scrim, dialog) {
      grid-row: board;
    }
  }
  /* A sheet, which rises from the toolbar. */
  @container stage (width < 41.25em) {
    .below dialog {
      --rise: 64px;
      inset: 0 auto;
      align-self: end;
      width: 100%;
      max-height: min(100% - 8px, 100svh);
      border-radius: 18px 18px 0 0;
      box-shadow: 0 -4px 24px #0005;
    }
    .below dialog::after {
      border-radius: 13px 13px 4px 4px;
    }
  }
  @container stage (width < 18em) {
    .footer {
      position: static;
    }
  }
  /* With little height, a dialog takes the toolbar's too. */
  @container stage (height < 30em) {
    .covered .toolbar {
      visibility: hidden;
    }
    .layout.covered > :is(.scrim, dialog) {
      grid-row: 1 / -1;
    }
    .covered dialog {
      max-height: min(100% - 8px, 100svh - 8px);
    }
  }
  /* So do the picker and the calendar on a short phone, as their footers leave little room. */
  @container stage (width < 33.75em) and (height < 37.5em) {
    .layout:has(> dialog:is(.new, .daily)) > .toolbar {
      visibility: hidden;
    }
    .layout:has(> dialog:is(.new, .daily)) > :is(.scrim, dialog) {
      grid-row: 1 / -1;
    }
  }
`;

/** What every dialog's panel lists first in its own styles. */
export const dialogStyles = [shellStyles, fieldStyles, figureStyles];
