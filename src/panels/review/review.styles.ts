import { css } from 'lit';

/** The review takes the room of the toolbar and more: under the cards, or beside them. */
export const reviewStyles = css`
  .stage > .layout.beside:has(> scorpion-review-panel) {
    grid-template: 'board' minmax(0, 1fr) 'strip' min(17.5em, 56%) / minmax(0, 1fr);
  }
  .layout:has(> scorpion-review-panel)
    > :not(scorpion-board, scorpion-review-panel, .scrim, dialog) {
    display: none;
  }
  .stage .layout:has(> scorpion-review-panel) > :is(.scrim, dialog) {
    grid-area: 1 / 1 / -1 / -1;
  }
  scorpion-review-panel {
    grid-area: strip;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .review {
    --timeline: clamp(44px, 7cqh, 64px);
    position: relative;
    display: grid;
    grid-template: minmax(2.5em, 1fr) auto auto auto / minmax(0, 1fr);
    gap: 4px;
    padding: 12px 12px 8px;
    overflow: auto;
    border-radius: 18px 18px 0 0;
    box-shadow: 0 0 16px #0005;
    animation: rise var(--move-duration) ease-out;
  }
  .review > .bare {
    position: absolute;
    top: 2px;
    inset-inline-end: 2px;
  }
  .findings {
    overflow: auto;
    scrollbar-width: thin;
    outline-offset: 0;
  }
  .findings h2 {
    padding-bottom: 4px;
    padding-inline-end: 36px;
    font-size: 1.25em;
  }
  .findings .step {
    margin-block: 2px 6px;
    padding-inline-start: 8px;
    border-inline-start: 3px solid var(--gilt);
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.25;
  }
  .place {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  .review .winnable {
    color: var(--good);
  }
  .review .unwinnable {
    color: var(--bad);
  }
  .review .unknown {
    color: var(--muted);
  }

  .timeline {
    position: relative;
    height: var(--timeline);
  }
  .timeline svg {
    /* The middle of the slider's thumb stops this far from either end. */
    width: calc(100% - 20px);
    height: calc(100% - 10px);
    margin-inline: 10px;
    overflow: visible;
    border-bottom: 1px solid var(--line);
  }
  .timeline path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .timeline .unwinnable path {
    stroke-dasharray: 6 4;
  }
  .timeline .unknown path {
    stroke-dasharray: 2 4;
  }
  .timeline .area {
    fill: currentColor;
    fill-opacity: 0.06;
    stroke: none;
  }
  .timeline .winnable .area {
    fill-opacity: 0.28;
  }
  .timeline .turn {
    color: var(--bad);
    stroke-width: 1.5;
  }
  .timeline input {
    --thumb:
      radial-gradient(circle, var(--accent) 6.5px, var(--strong) 7.5px 9px, #0000 10px) bottom /
        20px 20px no-repeat,
      linear-gradient(var(--strong) 0 0) center / 2px 100% no-repeat;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    background: none;
    color: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: ew-resize;
    touch-action: pan-y;
  }
  .timeline ::-webkit-slider-thumb {
    width: 20px;
    height: var(--timeline);
    border: 0;
    background: var(--thumb);
    box-shadow: none;
    appearance: none;
  }
  .timeline ::-moz-range-thumb {
    width: 20px;
    height: 100%;
    border: 0;
    border-radius: 0;
    background: var(--thumb);
  }
  .steppers {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .steppers .bare {
    border-color: var(--line);
  }
  .steppers .primary {
    flex: auto;
    margin-inline-start: 4px;
    padding-inline: 8px;
    font-size: 0.875em;
  }

  @container stage (width >= 33.75em) and (aspect-ratio > 1) {
    .stage > .layout.beside:has(> scorpion-review-panel) {
      grid-template: 'board strip' minmax(0, 1fr) / minmax(0, 1fr) clamp(17em, 34%, 22em);
    }
    .review {
      --timeline: clamp(44px, 17cqh, 120px);
      align-self: start;
      height: min(100% - 16px, 25em);
      margin: 8px;
      margin-inline-start: 0;
      padding: 14px;
      border-radius: 18px;
    }
  }
  @media (forced-colors: active) {
    .timeline input {
      appearance: auto;
    }
  }
`;
