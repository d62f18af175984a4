// Plain text, because the lazy script reserves the box with these rules before Lit is fetched.
const css = String.raw;

/** All that decides the element's size, given `<div class="frame"><div class="stage">`. */
export const boxRules = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    min-height: 0;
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
  .frame {
    /* Nothing is inherited from the page, and sizes start from the reader's own default. */
    all: initial;
    container-type: inline-size;
    display: flex;
    flex: auto;
    flex-direction: column;
    /* For a page that sets a height along with display: block. */
    height: 100%;
    min-height: 0;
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
