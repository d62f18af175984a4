import { css } from 'lit';

/**
 * On an upright table the words lie above the cards, and the buttons below, by the thumb. On a wide
 * one both lie beside the cards. Their room grows only for words that would be cut off, so cards stay put.
 */
export const exerciseStyles = css`
  .stage > .layout.beside.exercising {
    --brief: 9.5em;
    grid-template:
      'strip' minmax(min(var(--brief), 45cqh), auto) 'board' minmax(0, 1fr) 'toolbar' minmax(
        56px,
        auto
      )
      / minmax(0, 1fr);
  }
  /* A puzzle has less to say than a lesson, and longer columns. */
  .stage > .layout.exercising:has(> scorpion-puzzles-panel) {
    --brief: clamp(7.5em, 20cqh, 8.5em);
  }
  .exercising > :is(scorpion-learn-panel, scorpion-puzzles-panel) {
    display: contents;
  }
  /* The panel words what the board has to say. Any other notice lies over it. */
  .exercising > .strip:not(.telling),
  .exercising:has(.brief.has-notice) > .strip {
    display: none;
  }
  .exercising > .strip {
    z-index: 2;
    align-self: end;
  }
  .stage .exercising > :is(.scrim, dialog) {
    grid-area: 1 / 1 / -1 / -1;
  }

  .brief,
  .exercise-buttons {
    position: relative;
    z-index: 1;
    animation: appear var(--move-duration);
  }
  .brief {
    grid-area: strip;
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    max-height: 55cqh;
    overflow: hidden auto;
    scrollbar-width: thin;
    padding: 0 14px 6px;
    border-radius: 0 0 18px 18px;
    box-shadow: 0 0 16px #0005;
  }
  .brief-top {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .brief-top > .bare {
    margin-inline: auto -12px;
  }
  .brief h2 {
    font-size: 1.25em;
    line-height: 1.25;
  }
  .brief-message {
    padding-top: 3px;
    line-height: 1.3;
  }
  .brief-message p {
    position: relative;
  }
  .brief .reason {
    color: var(--muted);
    font-size: 0.875em;
  }
  .brief .waiting {
    animation: appear 0s 0.3s backwards;
  }
  .card-chip {
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--scorpion-card-face, var(--theme-card-face));
    box-shadow: 0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge));
    color: var(--ink);
    font-family: var(--body-font);
    font-weight: 700;
    white-space: nowrap;
  }

  .exercise-buttons {
    grid-area: toolbar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 4px 8px;
    border-radius: 18px 18px 0 0;
  }
  .exercise-buttons button {
    flex: 1 1 min-content;
    gap: 5px;
    overflow-wrap: normal;
    padding: 2px 6px;
    font-size: 0.875em;
  }
  .exercise-buttons .icon {
    width: 1.3em;
  }

  .step-bar {
    flex: auto;
    display: flex;
    gap: 5px;
  }
  .step-bar i {
    flex: 1;
    height: 8px;
    border: 1px solid var(--line);
    border-radius: 4px;
    transition: background-color var(--move-duration);
  }
  .step-bar .current {
    border-color: var(--strong);
  }
  .step-bar .done,
  .move-dots .made {
    border-color: #0004;
    background-color: var(--accent);
    forced-color-adjust: none;
  }
  .tick {
    display: inline-block;
    margin-inline-end: 6px;
    color: var(--good);
    animation: pop calc(var(--move-duration) * 2) ease-out;
  }
  .tick .icon {
    width: 1em;
    vertical-align: -0.12em;
    stroke-width: 3.5;
  }
  .praise {
    color: var(--good);
    font-size: 1.25em;
    font-weight: 700;
    animation: rise var(--move-duration) ease-out;
  }

  .puzzle-tabs {
    flex: auto;
    display: flex;
    gap: 2px;
    min-width: 0;
    margin-bottom: 4px;
    box-shadow: inset 0 -1px var(--line);
  }
  .puzzle-tabs button {
    flex: 1;
    gap: 5px;
    padding: 0;
    border-width: 0 0 3px;
    border-radius: 0;
    color: var(--muted);
    outline-offset: -4px;
  }
  .puzzle-tabs [aria-current='step'] {
    border-color: var(--strong);
    color: var(--strong);
  }
  .stars,
  .move-dots {
    flex: none;
    display: flex;
  }
  .stars .icon {
    display: block;
    width: var(--star, 16px);
    color: var(--muted);
    stroke-width: 1.25;
  }
  .stars .earned .icon {
    color: color-mix(in srgb, var(--gilt) 60%, #000);
    fill: var(--gilt);
  }
  .standing {
    --star: 30px;
    display: flex;
    align-items: center;
    gap: 6px 10px;
    min-height: 100%;
  }
  .standing .earned {
    animation: pop calc(var(--move-duration) * 2) ease-out backwards;
  }
  .standing .earned:nth-child(2) {
    animation-delay: var(--move-duration);
  }
  .standing .earned:nth-child(3) {
    animation-delay: calc(var(--move-duration) * 2);
  }
  .move-dots {
    gap: 3px;
  }
  .move-dots i {
    width: 11px;
    height: 11px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
    60% {
      scale: 1.3;
    }
  }

  @container stage (width < 23.75em) or ((33.75em <= width < 56.25em) and (aspect-ratio > 1)) {
    .exercise-buttons:has(> :nth-child(3)) .icon {
      display: none;
    }
  }
  @container stage (width >= 33.75em) and (aspect-ratio > 1) {
    .stage > .layout.beside.exercising {
      grid-template: 'board strip' minmax(0, 1fr) / minmax(0, 1fr) clamp(15em, 28%, 21em);
    }
    .exercising > :is(scorpion-learn-panel, scorpion-puzzles-panel) {
      grid-area: strip;
      align-self: start;
      display: grid;
      grid-template: 'strip' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
      height: min(100% - 16px, 22em);
      margin: 8px;
      margin-inline-start: 0;
      border: 1px solid var(--line);
      border-radius: 18px;
      background: var(--panel);
      box-shadow: 0 0 16px #0005;
    }
    .brief,
    .exercise-buttons {
      border: 0;
      background: none;
      box-shadow: none;
    }
    .brief {
      gap: 6px;
      max-height: none;
      padding-top: 4px;
    }
    .brief-message {
      line-height: 1.4;
    }
    .brief-message p + p {
      margin-top: 6px;
    }
    .puzzle-tabs button {
      flex-direction: column;
      gap: 0;
      padding-bottom: 3px;
    }
    .standing {
      --star: clamp(30px, 4cqw, 44px);
      flex-direction: column;
      align-items: start;
    }
    .move-dots {
      gap: 5px;
      padding-block: 4px;
    }
    .move-dots i {
      width: 14px;
      height: 14px;
    }
    .exercise-buttons {
      padding: 4px 12px 12px;
    }
    .exercise-buttons button {
      flex-basis: 40%;
    }
  }
  @media (forced-colors: active) {
    .puzzle-tabs button {
      border-color: Canvas;
    }
    .puzzle-tabs [aria-current='step'] {
      border-color: Highlight;
    }
  }
`;
