import { css } from 'lit';

export const cardStyles = css`
  scorpion-card {
    position: relative;
    border-radius: var(--radius);
    background: var(--scorpion-card-back, var(--theme-card-back));
    /* Neither a forced palette nor a browser's own dark mode may repaint a card. */
    forced-color-adjust: none;
    color-scheme: only light;
  }
  scorpion-pile > scorpion-card {
    grid-area: 1 / 1;
  }
  /* The paper: a covered card's own box is only its strip. */
  scorpion-card::before {
    content: '';
    position: absolute;
    width: 100%;
    height: var(--height);
    border-radius: inherit;
    background: inherit;
    box-shadow: 0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge));
    pointer-events: none;
  }
  scorpion-card > svg {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  scorpion-card > .index {
    height: min(100%, var(--index));
  }
  scorpion-card > .picture {
    width: 100%;
    height: var(--height);
    border-radius: inherit;
  }
  /* Half a pip would only clutter a strip. */
  scorpion-card[card][covered] > .picture {
    display: none;
  }
  scorpion-column [role='option'] {
    scroll-margin: calc(var(--above) + 28px) 0 calc(var(--below) + 28px);
  }
  scorpion-card[card] {
    --paper: var(--scorpion-card-face, var(--theme-card-face));
    background: var(--paper);
    color: var(--ink);
    touch-action: pan-y pinch-zoom;
  }
  scorpion-card[movable] {
    cursor: grab;
  }
  /* A card that cannot be lifted lies in shadow. Its ink darkens with its paper, to keep their contrast. */
  scorpion-card[card][pinned] {
    background: linear-gradient(#0003, #0003), var(--paper);
    color: color-mix(in srgb, var(--ink) 75%, #000);
  }
  scorpion-card[card]:is([finished], [target], [hinted]),
  [mark-movable] scorpion-card[promising] {
    --tint: color-mix(in srgb, var(--accent) 35%, #0000);
    background: linear-gradient(var(--tint), var(--tint)), var(--paper);
  }
  /* A heavy edge, so that the mark does not rest on colour. */
  [mark-movable] scorpion-card[promising]::before {
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1px var(--ink);
  }
  [mark-movable] scorpion-column > [promising][covered]::before {
    height: calc(100% + var(--radius));
  }
  /* A fanned card shows only its left side, so its suit goes under its rank. */
  [pile='waste'] > [covered] > .index > .pip {
    transform: translate(20px, 58px) scale(0.64);
  }
  [stock-closed] [pile='stock'] > scorpion-card {
    filter: saturate(0.4) brightness(0.8);
  }
  /* The tick on a finished run. */
  scorpion-card > .icon {
    top: calc(var(--height) - 4px);
    right: 4px;
    left: auto;
    box-sizing: border-box;
    width: max(16px, 22%);
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--accent-text);
    stroke-width: 4;
    translate: 0 -100%;
  }
  scorpion-card:is([flying], [carried]) {
    z-index: 3;
  }
  scorpion-card[carried] {
    cursor: grabbing;
    will-change: translate;
  }
  scorpion-card[carried]::before {
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge)),
      0 6px 12px #0005;
  }

  /*
   * Rings have a light and a dark edge, so they show on any card or table, and each meaning has
   * its own line: solid for the card in hand, dashed for a place, double for a hint.
   */
  .table :is([aria-selected='true'], [target], [hinted])::after,
  [mark-movable][only-deal] [pile='stock'] > :last-child::after,
  scorpion-board:not([pointing]) .table :focus::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -3px;
    border: 3px solid var(--accent);
    border-radius: calc(var(--radius) + 3px);
    box-shadow:
      0 0 0 1px var(--accent-text),
      inset 0 0 0 1px var(--accent-text);
    pointer-events: none;
    forced-color-adjust: none;
  }
  scorpion-board .table [role][target='']::after {
    border-style: dashed;
  }
  scorpion-board .table [role][hinted]::after {
    border: 4px double var(--accent);
  }
  /* A target can lie too far from its card for both to be in view. Its column always is. */
  [scrolls] scorpion-column[holds-target] {
    outline: 2px dashed var(--accent);
    outline-offset: 1px;
  }
  .table [role='option']:focus {
    outline: 0;
  }
  scorpion-board:not([pointing]) .table :focus::after {
    outline: 2px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 6px #000;
  }
`;
