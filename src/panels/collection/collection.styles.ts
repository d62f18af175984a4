import { css } from 'lit';

/** What the picker, the calendar and the statistics share: pictures, days, rows and gauges. */
export const collectionStyles = css`
  .layout-picture,
  .day {
    --face: var(--scorpion-card-face, var(--theme-card-face));
    --edge: var(--scorpion-card-edge, var(--theme-card-edge));
    --back: var(--scorpion-card-back, var(--theme-card-back));
    --back-ink: var(--scorpion-card-back-ink, var(--theme-card-back-ink));
    --red: var(--scorpion-red, var(--theme-red));
    --black: var(--scorpion-black, var(--theme-black));
    color-scheme: only light;
  }
  .layout-picture {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    border-radius: 8px;
    background: var(--table);
    box-shadow: inset 0 0 0 1px var(--line);
    /* A page's own card back may be a gradient, which cannot fill a path. Then this is inherited. */
    fill: var(--theme-card-back);
    stroke-width: 5;
    forced-color-adjust: none;
  }
  [data-paint='slot'] {
    fill: none;
    stroke: var(--text);
    opacity: 0.55;
  }
  [data-paint='back'] {
    fill: var(--back);
    stroke: var(--back-ink);
  }
  [data-paint='face'] {
    fill: var(--face);
    stroke: var(--edge);
  }
  [data-paint~='red'] {
    fill: var(--red);
  }
  [data-paint~='black'] {
    fill: var(--black);
  }

  /* A day or a past game, as a card: face up once won, and face down if not. */
  .day {
    display: flex;
    /* In a low row, the sign goes beside the number. */
    flex-flow: column wrap;
    place-content: center;
    align-items: center;
    height: 100%;
    border: 1px solid #0000;
    border-radius: 5px;
    font-size: 0.875em;
    font-weight: 700;
    line-height: 1;
  }
  .day .icon {
    width: 1.15em;
    stroke-width: 3;
  }
  .day[data-state='begun'] {
    border-color: var(--edge);
    background: var(--back);
    box-shadow:
      inset 0 0 0 2px var(--back),
      inset 0 0 0 3px var(--back-ink);
  }
  /* A page's own card back may have any colours, so the number has a patch of its own. */
  .day[data-state='begun'] > span {
    min-width: 1.5em;
    border-radius: 1em;
    background: var(--face);
    color: var(--black);
    line-height: 1.5;
    text-align: center;
  }
  .day[data-state^='won'] {
    border-color: var(--edge);
    background: var(--face);
    box-shadow: 0 1px 2px #0005;
    color: var(--black);
  }
  .day[data-state='won'] {
    color: var(--red);
  }
  .day[data-state='won'] .icon {
    fill: var(--gilt);
    stroke-width: 1.5;
  }

  .game-rows {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 8px;
  }
  /* It scrolls to the dialog's edges, where the next tile shows that there are more. */
  .game-strip {
    display: flex;
    gap: 8px;
    margin: -6px -14px;
    padding: 6px 14px;
    overflow-x: auto;
    scroll-padding: 14px;
    scrollbar-width: thin;
  }
  .game-strip > * {
    flex: 1 0 var(--row, 14.5em);
  }
  .game-row {
    display: flex;
    align-items: center;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  .tile.game-row {
    padding: 6px 10px;
    padding-inline-start: 6px;
  }
  .game-row .layout-picture {
    flex: none;
    width: 5em;
  }
  .game-strip .layout-picture {
    width: 3.5em;
  }
  .game-row > span {
    flex: 1;
  }
  .game-row b:not(.display) {
    font-size: 0.9375em;
  }

  .gauge {
    display: block;
    width: 100%;
    height: 6px;
    margin: 3px 0;
    border-radius: 3px;
    background: color-mix(in srgb, currentColor 16%, #0000);
    fill: var(--good);
  }
  [dir='rtl'] .gauge {
    scale: -1 1;
  }
  .caution {
    padding-inline-start: 8px;
    border-inline-start: 3px solid;
    color: var(--bad);
    font-size: 0.8125em;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  @media (forced-colors: active) {
    .day[data-state='begun'] {
      border: 2px dashed;
    }
    .gauge {
      border: 1px solid;
      fill: CanvasText;
    }
  }
`;
