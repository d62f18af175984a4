import { css } from 'lit';

export const boardStyles = css`
  scorpion-board {
    --height: calc(var(--card) * 1.4);
    --radius: var(--scorpion-card-radius, calc(var(--card) * 0.07));
    grid-area: board;
    isolation: isolate;
    overflow: hidden auto;
    scrollbar-width: thin;
    /* The deal goes from the left in every language, so the arrow keys need no mirroring. */
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    /* There is no such animation: this is how scripts read the duration in one unit. */
    animation-duration: var(--move-duration);
  }
  /* Cards in flight must not make the board scroll. */
  .cloth {
    position: relative;
    min-height: 100%;
    overflow: clip;
  }
  .piles {
    display: grid;
    grid-template: 'left right' auto 'columns columns' auto / auto minmax(0, 1fr);
    width: fit-content;
    max-width: 100%;
    margin: auto;
    padding: 8px 0;
  }
  .beside {
    grid-template: 'left columns right' auto / auto minmax(0, auto) auto;
  }
  .columns {
    grid-area: columns;
    display: grid;
    grid-template-columns: repeat(var(--per-row), minmax(0, var(--card)));
    gap: 12px var(--gap);
  }
  scorpion-column {
    position: relative;
  }
  .rail {
    grid-area: left;
    display: flex;
    gap: var(--gap);
  }
  /* Foundations that do not fit overlap, so their row never widens the board. */
  .foundations {
    grid-area: right;
    justify-content: end;
    contain: inline-size;
  }
  scorpion-pile {
    position: relative;
    width: var(--card);
    height: var(--height);
    min-height: 0;
    margin-bottom: calc(var(--card) * 0.2);
  }
  .rail > :last-child {
    flex: none;
  }
  .rail:first-child > :last-child {
    margin-right: calc(var(--card) * 0.2 + var(--gap));
  }
  .beside .rail {
    flex-direction: column;
    justify-content: start;
    height: var(--room);
    contain: none;
  }
  .beside scorpion-pile {
    margin: 0;
  }
  .beside .foundations > * {
    margin-left: calc(var(--card) * 0.2 + var(--gap));
  }
  .slot {
    color: color-mix(in srgb, var(--text) 85%, #0000);
    height: 100%;
    max-height: var(--height);
    border: 1px solid color-mix(in srgb, var(--text) 45%, #0000);
    border-radius: var(--radius);
    background: #0002;
    display: grid;
    place-content: center;
    justify-items: center;
    font-size: max(11px, var(--card) * 0.3);
    line-height: 1;
    container-type: inline-size;
  }
  .slot::before {
    content: attr(data-sign);
    font-size: min(1em, 48cqw);
    white-space: nowrap;
  }
  .sign {
    width: 1em;
  }
  .count {
    position: absolute;
    top: 2px;
    left: 2px;
    padding: 0 0.4em;
    border-radius: 12px;
    background: var(--panel);
    color: var(--panel-text);
    font-size: max(11px, var(--card) * 0.13);
  }
  /* Confetti. */
  i {
    position: absolute;
    z-index: 3;
    top: 100%;
    left: 50%;
    color: var(--accent);
    font-size: max(24px, var(--card) * 0.3);
  }
  i:nth-child(3n) {
    color: var(--text);
  }
`;
