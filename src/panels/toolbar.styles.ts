import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar {
    /* Its box spans the row, under the strip where they share one, so that a background does. */
    position: relative;
    grid-row: toolbar;
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: subgrid;
    background: #0002;
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--gilt) 22%, #0000);
  }
  /* Short labels get all they need, and the longest share the rest. */
  .tools {
    justify-self: start;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(44px, auto);
    gap: 0 min(0.8cqw, 10px);
    max-width: 100%;
    padding: 2px 4px;
  }
  .below .tools {
    justify-self: center;
  }
  /* For a left hand the row runs the other way, and its labels do not. */
  [dir='ltr'] .below.left-handed .tools,
  [dir='rtl'] .tools > * {
    direction: rtl;
  }
  [dir='rtl'] .below.left-handed .tools,
  [dir='ltr'] .tools > * {
    direction: ltr;
  }
  .tool {
    flex-direction: column;
    gap: 2px;
    min-width: 44px;
    min-height: 50px;
    padding: 4px 5px;
    font-size: 0.75em;
    font-weight: 500;
    line-height: 1.1;
    outline-offset: -2px;
  }
  .tool .icon {
    width: 1.8em;
  }
  .tool span {
    max-width: 100%;
    hyphens: auto;
  }
  .tool[aria-expanded='true'] {
    background-color: #8884;
  }

  .menu {
    position: absolute;
    z-index: 6;
    top: calc(100% + 4px);
    inset-inline: 4px auto;
    grid-template-columns: repeat(var(--across, 3), minmax(0, 1fr));
    width: min(var(--across, 3) * 7em, 100cqw - 8px);
    max-height: calc(100cqh - 100% - 8px);
    padding: 6px;
    overflow: auto;
    border-radius: 16px;
    box-shadow: 0 8px 32px #0007;
    animation: rise calc(var(--move-duration) * 0.7);
  }
  .below .menu {
    inset: auto 4px calc(100% + 4px);
    margin-inline: auto;
  }
  .menu:not([hidden]) {
    display: grid;
  }
  /* A tap that closes the menu does nothing else. */
  .menu-open scorpion-board {
    pointer-events: none;
  }
  .menu .tool {
    justify-content: start;
    gap: 6px;
    padding: 12px 4px;
    font-size: 0.8125em;
  }
  .menu .icon {
    width: 2em;
    color: var(--strong);
  }
  @container stage (width < 33.75em) or ((width < 41.25em) and (height >= 30em)) {
    .tools {
      gap: 0;
      width: 100%;
    }
    .layout .menu {
      inset-inline: auto 4px;
    }
    .below.left-handed .menu {
      inset-inline: 4px auto;
    }
    .tools > .tool {
      padding-inline: 1px;
    }
  }
  /* Where the labels do not fit in one row, the buttons take two. */
  @container stage (width < 20em) {
    .tools {
      display: flex;
      flex-wrap: wrap;
    }
    .tools > .tool {
      flex: auto;
      overflow-wrap: normal;
    }
  }
  @container stage (width < 15em) {
    .tools > .tool {
      flex-basis: 30%;
      min-height: 44px;
      padding-block: 1px;
    }
    .tools > .tool .icon {
      width: 1em;
    }
    .menu {
      --across: 2;
    }
  }
  @container stage (width >= 33.75em) and (height < 30em) {
    /* The strip shares the row, and needs the width. */
    .tools {
      gap: 0;
    }
    .menu {
      --across: 6;
    }
  }
`;
