import { css } from 'lit';

/** What every panel is made of. Its colours are the tokens in themes.styles.ts. */
export const lookStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: 2px;
  }
  .unseen,
  .bare span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 1.45em;
    vertical-align: middle;
  }
  [dir='rtl'] .directed {
    scale: -1 1;
  }

  h2,
  .display,
  .figure {
    color: var(--strong);
    font-family: var(--display-font);
    font-variant-numeric: lining-nums;
    font-weight: 700;
    line-height: 1.15;
  }
  h2 {
    font-size: 1.375em;
  }
  small,
  .note {
    display: block;
    color: var(--muted);
    font-size: 0.8125em;
    font-weight: 400;
  }
  /* A panel's own paper, on the table. */
  .surface {
    border: 1px solid var(--line);
    background: var(--panel);
    color: var(--panel-text);
    scrollbar-color: var(--line) #0000;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--stack-gap, 10px);
  }

  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: 44px;
    min-height: 44px;
    padding: 4px 14px;
    border: 1px solid #0000;
    border-radius: 12px;
    background: none;
    color: inherit;
    font: inherit;
    line-height: 1.15;
    cursor: pointer;
    touch-action: manipulation;
  }
  .primary,
  .secondary,
  .quiet {
    font-size: 0.9375em;
    font-weight: 600;
  }
  .primary {
    border-color: #0004;
    background-color: var(--accent);
    box-shadow:
      inset 0 1px #fff7,
      inset 0 -2px #0002,
      0 1px 3px #0003;
    color: var(--accent-text);
    font-weight: 700;
    outline-color: var(--panel-text);
  }
  .secondary {
    border-color: var(--line);
    box-shadow: 0 1px 2px #0001;
  }
  .bare {
    flex: none;
    padding: 0;
    border-radius: 50%;
    outline-offset: -4px;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(#8882, #8882);
    }
  }
  button:active {
    background-image: linear-gradient(#8884, #8884);
  }
  button[aria-disabled='true'] {
    background-image: none;
    opacity: 0.45;
    cursor: default;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions > * {
    flex: auto;
  }
  .actions:not(:has(*)) {
    display: none;
  }

  @media (forced-colors: active) {
    button[aria-disabled='true'] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
