import { css } from 'lit';

/** The size of the element. The lazy script reserves the same box, so change both together. */
export const boxStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    overflow: clip;
  }
  /* Asks a parent that shrinks to fit, such as a <dialog>, for room, yet accepts any less. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 960px);
  }
  :host([hidden]) {
    display: none;
  }
  .stage {
    --margin: 16px;
    container: stage / size;
    /* The height is only a basis: one that the page sets stretches or shrinks it. */
    flex: auto;
    height: clamp(280px, min(100svh - var(--margin), 220cqw), 960px);
    min-height: 0;
  }
  /* A plain <dialog> takes 38px for its margins, and as much for its padding and border. */
  .in-dialog .stage {
    --margin: 76px;
  }
`;
