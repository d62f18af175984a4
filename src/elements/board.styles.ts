import { css } from 'lit';

export const boardStyles = css`
  scorpion-board {
    --height: calc(var(--card) * 1.4);
    --radius: var(--scorpion-card-radius, calc(var(--card) * 0.07));
    grid-area: board;
    overflow: hidden auto;
    isolation: isolate;
    contain: size;
    scrollbar-width: thin;
    scrollbar-color: var(--text) transparent;
    /* The deal goes from the left in every language, so the arrow keys need no mirroring. */
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    /* No animation has a name here: this is how scripts read the duration in one unit. */
    animation-duration: var(--scorpion-move-duration, 220ms);
  }
  scorpion-board:focus-visible {
    outline: 0;
  }
  .piles {
    position: relative;
    display: grid;
    grid-template: 'left right' auto 'columns columns' 1fr / auto minmax(0, 1fr);
    width: fit-content;
    min-height: 100%;
    margin: auto;
    max-width: 100%;
    padding: 8px 0 4px;
  }
  .piles[data-beside] {
    grid-template: 'left columns right' 1fr / auto minmax(0, auto) auto;
  }
  .columns {
    grid-area: columns;
    display: grid;
    grid-template-columns: repeat(var(--per-row), minmax(0, var(--card)));
    gap: 12px var(--gap);
  }
  [pile] {
    position: relative;
  }
  scorpion-column {
    min-height: max(var(--length), var(--room), var(--height));
  }
  .rail {
    grid-area: left;
    display: flex;
    gap: var(--gap);
  }
  .foundations {
    grid-area: right;
    justify-content: end;
    /* Foundations that do not fit overlap, so their row never widens the board. */
    contain: inline-size;
  }
  scorpion-pile {
    flex: none;
    width: var(--card);
    height: var(--height);
    margin-bottom: calc(var(--card) * 0.2);
  }
  .foundations > :not(:last-child) {
    flex: 0 1 auto;
  }
  [pile='stock'] {
    margin-right: calc(var(--card) * 0.5);
  }
  .rail:not(.foundations) > [pile^='c']:last-child {
    margin-right: var(--gap);
  }
  [data-beside] .rail {
    flex-direction: column;
    justify-content: start;
    height: calc(var(--room) + 8px);
    contain: none;
  }
  [data-beside] .rail > scorpion-pile[pile] {
    margin: 0 calc(var(--gap) + var(--card) * 0.2) 0 0;
  }
  [data-beside] .foundations > scorpion-pile[pile] {
    margin: 0 0 0 calc(var(--gap) + var(--card) * 0.2);
  }
  .slot,
  scorpion-card {
    position: absolute;
    width: var(--card);
    height: var(--height);
    border-radius: var(--radius);
  }
  .slot {
    border: 1px solid color-mix(in srgb, var(--text) 45%, transparent);
    background: #0002;
    font-size: calc(var(--card) * 0.36);
    font-weight: 600;
    line-height: 1;
  }
  .slot span {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    opacity: 0.7;
  }
  .slot small {
    font-size: 0.7em;
  }
  .sign {
    width: 1em;
  }
  .count {
    position: absolute;
    left: 4%;
    top: 3%;
    min-width: 1.6em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--on-panel);
    font-size: max(11px, var(--card) * 0.13);
    text-align: center;
    pointer-events: none;
  }
  .confetti > * {
    position: absolute;
    top: 100%;
    left: 50%;
    z-index: 3;
    color: var(--accent);
    font-size: max(20px, var(--card) * 0.3);
  }
  .confetti > :nth-child(3n) {
    color: var(--text);
  }
  .confetti > :nth-child(5n) {
    color: #ff6b70;
  }
  /* Cards in flight must not make the board scroll. */
  .cloth {
    display: grid;
    grid-template-columns: 100%;
    min-height: 100%;
    overflow: clip;
  }
  @media (prefers-reduced-motion) {
    scorpion-board {
      --scorpion-move-duration: 0s;
    }
  }
`;
