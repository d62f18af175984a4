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
    font-variant-emoji: text;
    line-height: 1.35;
    overflow-wrap: break-word;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: #0000;
  }
  .layout {
    --strip: 3em;
    display: grid;
    grid-template: 'toolbar' auto 'strip' var(--strip) 'board' minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .layout.below {
    grid-template: 'strip' var(--strip) 'board' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
  }

  /* The status line and a notice take turns here, so a notice covers no card and moves none. */
  .strip {
    grid-area: strip;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container: strip / size;
    contain: layout;
  }
  .strip > * {
    grid-area: 1 / 1;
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

  @container stage (width < 660px) and (height >= 400px) {
    .layout {
      --strip: 4.25em;
    }
  }
  @container stage (width < 480px) and (height >= 520px) {
    .layout {
      --strip: 4.75em;
    }
  }
  /* One row holds the buttons and the strip, where there is width to spare or height to save. */
  @container stage (width >= 1000px) or ((width >= 540px) and (height < 480px)) {
    .layout:not(.below) {
      /* The narrower the strip, the more lines a notice needs. */
      --strip: clamp(3.375em, 8em - 10cqw, 3.875em);
      grid-template:
        'toolbar strip' minmax(var(--strip), auto) 'board board' minmax(0, 1fr)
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
