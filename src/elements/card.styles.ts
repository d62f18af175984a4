import { css } from 'lit';

export const cardStyles = css`
  scorpion-card {
    --tint: #0000;
    position: absolute;
    top: 0;
    left: var(--step, 0);
    width: var(--card);
    height: var(--height);
    border-radius: var(--radius);
    background: var(--scorpion-card-back, #7d1d2b);
    box-shadow: 0 0 0 1px var(--scorpion-card-edge, #0005);
    transition: top var(--move-duration);
    forced-color-adjust: none;
  }
  .beside scorpion-pile scorpion-card {
    top: var(--step);
    left: 0;
  }
  scorpion-card > * {
    pointer-events: none;
  }
  [card] {
    background: linear-gradient(var(--tint), var(--tint)), var(--scorpion-card-face, #fffdf7);
    touch-action: pinch-zoom;
  }
  [movable] {
    cursor: grab;
  }
  [finished],
  [target],
  [hinted],
  .mark-movable [movable] {
    --tint: color-mix(in srgb, var(--accent) 35%, #0000);
  }
  /* The tick on a finished run. */
  [card] .icon {
    position: absolute;
    right: 4px;
    bottom: 4px;
    width: max(16px, 22%);
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--accent-text);
    stroke-width: 4;
  }
  /* A folded corner, so that the mark does not rest on colour. */
  .mark-movable [movable] .picture {
    background: linear-gradient(225deg, var(--scorpion-black, #1c1e29) 8%, #0000 0);
  }

  /*
   * Rings have a light and a dark edge, so they show on any card or table, and each meaning has
   * its own line: solid for the card in hand, dashed for a place, double for a hint.
   */
  :is([aria-selected], [target], [hinted])::after {
    content: '';
  }
  [role='option']::after {
    position: absolute;
    z-index: 2;
    inset: -3px;
    box-sizing: border-box;
    height: calc(var(--shown, var(--height)) + 6px);
    max-height: calc(100% + 6px);
    border: 3px solid var(--accent);
    border-radius: calc(var(--radius) + 3px);
    box-shadow:
      0 0 0 1px var(--accent-text),
      inset 0 0 0 1px var(--accent-text);
    pointer-events: none;
    forced-color-adjust: none;
  }
  [role][target='']::after {
    border-style: dashed;
  }
  [role][hinted]::after {
    border: 4px double var(--accent);
  }
  [role='option']:focus {
    outline: 0;
  }
  scorpion-board:not([pointing]) :focus::after {
    content: '';
    outline: 2px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 6px #000;
  }
  [aria-selected],
  [aria-selected] ~ scorpion-card {
    z-index: 3;
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, #0005),
      0 6px 12px #0005;
    will-change: translate;
  }
`;
