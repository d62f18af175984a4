import { css } from 'lit';

export const frameStyles = css`
  .frame {
    visibility: inherit;
    pointer-events: inherit;
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    background: var(--table);
    color: var(--text);
    color-scheme: only light;
    font-family: var(--body-font);
    font-size: var(--scorpion-font-size, medium);
    font-variant-emoji: text;
    line-height: 1.35;
    overflow-wrap: break-word;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: #0000;
  }
  /* Every query on the stage is in em, so larger text is laid out as on a smaller table. */
  .large-print .stage {
    font-size: 1.25em;
  }
  .layout {
    --strip: 3em;
    display: grid;
    grid-template: 'toolbar' auto 'strip' auto 'board' minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .layout.below {
    grid-template: 'strip' auto 'board' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
  }

  /*
   * The status line and a notice take turns here, so a notice covers no card. It grows, and so
   * moves the cards, only for words that would otherwise be cut off.
   */
  .strip {
    grid-area: strip;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    min-height: var(--strip);
    container: strip / inline-size;
  }
  .strip > * {
    grid-area: 1 / 1;
  }
  .strip > .primary {
    grid-column: 2;
    align-self: center;
    max-width: 40cqw;
    margin-inline: 2px 8px;
    outline-color: var(--text);
  }
  /* A search that passes a second shows that it is moving. */
  .searching {
    position: relative;
  }
  .searching::after {
    content: '';
    position: absolute;
    bottom: 0;
    left: 12px;
    width: calc(25% - 6px);
    border-bottom: 3px solid var(--strong);
    opacity: 0;
    animation: sweep 1s 1s infinite alternate ease-in-out;
  }
  @keyframes sweep {
    from,
    to {
      opacity: 1;
    }
    to {
      translate: 300%;
    }
  }
  @media (prefers-reduced-motion) {
    .searching::after {
      width: calc(100% - 24px);
      opacity: 1;
      animation: appear 1s 1s infinite alternate backwards;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 var(--rise, 12px);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  .paused scorpion-board {
    visibility: hidden;
    opacity: 0;
  }
  .pause {
    --size: clamp(48px, 20cqmin, 120px);
    --middle: 1;
    --strong: var(--text);
    z-index: 1;
    grid-area: board;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: min(3cqh, 20px);
    animation: appear var(--move-duration);
  }
  .pause h2 {
    font-size: 1.75em;
  }
  .pause button {
    min-width: 11em;
    outline-color: var(--text);
  }

  @container stage (width < 41.25em) and (height >= 25em) {
    .layout {
      --strip: 4.25em;
    }
  }
  @container stage (width < 30em) and (height >= 32.5em) {
    .layout {
      --strip: 4.75em;
    }
  }
  /* So few letters fit a line that words may have to break. */
  @container stage (width < 18em) {
    .layout {
      overflow-wrap: anywhere;
      hyphens: auto;
    }
    /* These go to another row first. */
    .layout :is(.choices label, .figures > div, .actions > *, .notice button) {
      max-width: 100%;
      overflow-wrap: break-word;
    }
  }
  @container stage (width < 15em) {
    .stage .layout :is(h2, .hero h2, .display, .status b) {
      font-size: 1em;
    }
    .strip > .primary {
      grid-area: 2 / 1;
      max-width: none;
      margin: 4px 8px;
    }
  }
  /* One row holds the buttons and the strip, where there is width to spare or height to save. */
  @container stage (width >= 62.5em) or ((width >= 33.75em) and (height < 30em)) {
    .layout:not(.below) {
      /* The narrower the strip, the more lines a notice needs. */
      --strip: clamp(3.375em, 8em - 10cqw, 3.875em);
      grid-template:
        'toolbar strip' auto 'board board' minmax(0, 1fr)
        / fit-content(62%) minmax(0, 1fr);
    }
    .layout:not(.below) .status {
      justify-content: end;
    }
    .layout:not(.below) .notice {
      justify-self: end;
      margin-inline-end: 4px;
    }
  }
`;
