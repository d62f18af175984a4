import { css } from 'lit';

export const cardStyles = css`
  scorpion-card {
    top: var(--top, 0);
    left: var(--step, 0);
    background: var(--scorpion-card-back, #7d1d2b);
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, #0005),
      0 -1px 4px #0002;
    transition: top var(--scorpion-move-duration, 220ms);
    forced-color-adjust: none;
    -webkit-touch-callout: none;
  }
  [data-beside] [pile='stock'] scorpion-card {
    top: var(--step);
    left: 0;
  }
  scorpion-card > * {
    pointer-events: none;
  }
  scorpion-card[card] {
    --paper: var(--scorpion-card-face, #fffdf7);
    background: var(--paper);
    touch-action: pinch-zoom;
  }
  [pile='stock'] {
    cursor: pointer;
    touch-action: manipulation;
  }
  scorpion-card[aria-hidden]:is([card], [buried]) {
    box-shadow: none;
  }
  [movable] {
    cursor: grab;
  }
  scorpion-card[finished] {
    background: linear-gradient(90deg, #edb63e00 30%, #edb63e99), var(--paper);
  }
  scorpion-card > .icon {
    position: absolute;
    right: 5%;
    bottom: 4%;
    width: max(14px, 22%);
    padding: 3%;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 4;
  }
  /* A folded corner, so that it does not rest on colour. */
  [mark-movable] [movable]::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background:
      linear-gradient(225deg, var(--scorpion-black, #1c1e29) max(6px, var(--card) * 0.11), #0000 0),
      color-mix(in srgb, var(--accent) 35%, transparent);
  }

  /*
   * Rings have a light and a dark edge, so they show on any card or table, and each meaning has
   * its own line: solid for the card in hand, dashed for a place, double for a hint.
   */
  :is([aria-selected], [target], [hinted], [role='option']:focus)::after {
    content: '';
    position: absolute;
    inset: -3px;
    z-index: 2;
    height: calc(var(--shown, var(--height)) + 6px);
    box-sizing: border-box;
    border: 3px var(--line, solid) var(--accent);
    border-radius: calc(var(--radius) + 3px);
    box-shadow:
      0 0 0 1px var(--on-accent),
      inset 0 0 0 1px var(--on-accent);
    pointer-events: none;
    forced-color-adjust: none;
  }
  [target] {
    --line: dashed;
  }
  [target='aim'] {
    --line: solid;
  }
  [target]::after {
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }
  [hinted]:not([target])::after {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
    background: color-mix(in srgb, var(--accent) 30%, transparent);
  }
  [role='option']:focus {
    outline: 0;
  }
  [role='option']:focus:not([aria-selected], [target], [hinted])::after {
    border-color: var(--on-accent);
  }
  scorpion-board:not([pointing]) [role='option']:focus::after {
    outline: 3px solid #fff;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px #000;
  }
  [pointing] :focus:not([aria-selected], [target], [hinted])::after,
  scorpion-card[lifted]::after {
    display: none;
  }
  [held] {
    z-index: 1;
    transform: translateY(4px);
  }
  scorpion-card[lifted] {
    z-index: 3;
    transform: none;
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, #0005),
      0 6px 14px #0005;
    cursor: grabbing;
    will-change: translate;
  }
  @media (forced-colors: active) {
    .frame {
      --accent: Highlight;
      --on-accent: HighlightText;
    }
  }
`;
