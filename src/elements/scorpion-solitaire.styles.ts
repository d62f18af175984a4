import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    container-type: inline-size;
    contain-intrinsic-width: 300px;
    overflow: clip;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    /* Nothing is inherited from the page, and sizes start from the reader's own default. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    /* Defaults go here, not on :host, where they would hide a theme set on an ancestor. */
    --text: var(--scorpion-text, #fff);
    --accent: var(--scorpion-accent, #ffd45e);
    --on-accent: var(--scorpion-accent-text, #1c1e29);
    --panel: var(--scorpion-panel, #fffdf7);
    --on-panel: var(--scorpion-panel-text, #1c1e29);
    --faint: color-mix(in srgb, currentColor 14%, transparent);
    /* The height is only a basis: one that the page sets stretches or shrinks it. */
    flex: auto;
    height: clamp(280px, min(100svh - 16px, 200cqw), 960px);
    min-height: 0;
    display: grid;
    grid-template: 'toolbar' auto 'board' minmax(0, 1fr) 'status' auto / minmax(0, 1fr);
    position: relative;
    isolation: isolate;
    background: var(--scorpion-table, radial-gradient(at 50% 30%, #1d7049, #0e4630) #17603f);
    color: var(--text);
    font-family: var(--scorpion-font, system-ui, sans-serif);
    line-height: 1.35;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  p {
    margin: 0;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0.3em 1em;
    border: 1px solid;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--faint);
    }
  }
  button[aria-disabled] {
    opacity: 0.45;
    background: none;
    cursor: default;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: 2px;
  }
  .icon {
    flex: none;
    width: 22px;
    vertical-align: middle;
  }
  .close {
    flex: none;
    padding: 0;
    border: 0;
  }
  .status {
    grid-area: status;
    display: flex;
    justify-content: space-between;
    gap: 0 1em;
    height: 2.2em;
    padding: 0 12px;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .status p {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }
  .status p:first-child,
  .status p:first-child b {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  [data-verdict] {
    padding: 0 0.6em;
    border: 1px solid;
    border-radius: 1em;
  }
  [data-verdict='unwinnable'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .notice {
    grid-area: board / board / status / -1;
    place-self: end center;
    z-index: 4;
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    margin: 6px;
    padding: 4px;
    border: 1px solid #0003;
    border-radius: 12px;
    background: var(--panel);
    color: var(--on-panel);
    box-shadow: 0 4px 16px #0006;
    font-size: 0.9375em;
    font-variant-emoji: text;
    /* The cards under a message can still be played. */
    pointer-events: none;
  }
  .notice p {
    flex: 1 1 auto;
    padding: 0 10px;
  }
  .notice button {
    pointer-events: auto;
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
  .speech {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @container (width < 560px) {
    .status {
      flex-direction: column;
      justify-content: center;
      align-items: center;
      height: 3.3em;
    }
    .notice:has([data-command]) {
      flex-wrap: wrap;
      justify-content: end;
    }
  }
  @container (width >= 820px) {
    .frame {
      grid-template: 'toolbar status' auto 'board board' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    .status {
      flex-direction: column;
      justify-content: center;
      align-items: end;
      height: auto;
      min-height: 3.3em;
    }
    .notice {
      grid-area: board;
    }
  }
  @container (width >= 1100px) {
    .status {
      font-size: 0.875em;
    }
  }
`;
