import { css } from 'lit';

export const pictureStyles = css`
  .hand-of-cards,
  .column-of-cards {
    display: grid;
    flex: none;
    justify-content: center;
    direction: ltr;
  }
  :is(.hand-of-cards, .column-of-cards) > .static-card {
    --card-width: var(--size);
    grid-area: 1 / 1;
    align-self: start;
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge)),
      0 2px 5px #0003;
  }
  .static-card:nth-child(1) {
    --place: 0;
  }
  .static-card:nth-child(2) {
    --place: 1;
  }
  .static-card:nth-child(3) {
    --place: 2;
  }
  .static-card:nth-child(4) {
    --place: 3;
  }
  .static-card:nth-child(5) {
    --place: 4;
  }
  .hand-of-cards .static-card {
    transform-origin: 50% 230%;
    rotate: calc((var(--place) - var(--middle)) * var(--spread, 13deg));
  }
  .column-of-cards .static-card {
    margin-top: calc(var(--place) * var(--size) * var(--overlap, 0.3));
  }
`;
