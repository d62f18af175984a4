import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    overflow: clip;
    container-type: inline-size;
    contain-intrinsic-width: 300px;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame {
    /* Nothing is inherited from the page, and sizes start from the reader's own default. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    /* Defaults go here, not on :host, where they would hide a theme set on an ancestor. */
    --text: var(--scorpion-text, #fff);
    --accent: var(--scorpion-accent, #ffd45e);
    --accent-text: var(--scorpion-accent-text, #1c1e29);
    --panel: var(--scorpion-panel, #fffdf7);
    --panel-text: var(--scorpion-panel-text, #1c1e29);
    --move-duration: var(--scorpion-move-duration, 220ms);
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: 'toolbar' auto 'board' minmax(0, 1fr) 'status' auto / minmax(0, 1fr);
    /* The height is only a basis: one that the page sets stretches or shrinks it. */
    flex: auto;
    height: clamp(280px, min(100svh - 16px, 220cqw), 960px);
    min-height: 0;
    background: var(--scorpion-table, radial-gradient(#1d7049, #0e4630) #17603f);
    color: var(--text);
    font-family: var(--scorpion-font, system-ui, sans-serif);
    font-variant-emoji: text;
    line-height: 1.35;
    -webkit-tap-highlight-color: #0000;
  }
  button,
  select,
  [name='number'] {
    min-width: 44px;
    min-height: 44px;
    padding: 4px 12px;
    border: 1px solid;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
  }
  button,
  [pile='stock'] {
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover {
      background: #8883;
    }
  }
  button[aria-disabled='true'] {
    background: none;
    opacity: 0.45;
    cursor: default;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
  .icon {
    width: 22px;
    vertical-align: middle;
  }
  [data-command='close'] {
    padding: 0;
    border: 0;
  }
  .speech,
  [data-command='close'] span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .status {
    grid-area: status;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 2em;
    height: 3.2em;
    padding: 0 12px;
    overflow: hidden;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .status p {
    display: flex;
    gap: 0.8em;
  }
  .unwinnable {
    padding: 0 4px;
    background: var(--accent);
    color: var(--accent-text);
  }
  .notice,
  dialog {
    position: relative;
    z-index: 4;
    grid-area: board;
    border: 1px solid #8888;
    border-radius: 12px;
    background: var(--panel);
    color: var(--panel-text);
    box-shadow: 0 4px 24px #0007;
  }
  .notice {
    place-self: end center;
    display: flex;
    align-items: center;
    margin: 4px;
    padding: 4px;
    font-size: 0.9375em;
    /* The cards under a message can still be played. */
    pointer-events: none;
  }
  .notice p {
    flex: auto;
    padding: 10px 12px;
  }
  .notice button {
    pointer-events: auto;
  }
  .notice [data-command='rewind'] {
    flex: 0 1 12em;
  }
  /* A wait too short to notice is not shown. */
  .notice[data-waiting] {
    animation: appear 0s 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @container (width > 820px) {
    .frame {
      grid-template: 'toolbar status' auto 'board board' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    .status {
      justify-content: end;
      height: 50px;
    }
  }
  @media (prefers-reduced-motion) {
    .frame {
      --move-duration: 0s;
    }
  }
`;
