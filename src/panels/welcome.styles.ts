import { css } from 'lit';

/** It is no taller than the strip, so no card moves when it goes. */
export const welcomeStyles = css`
  .welcome {
    z-index: 1;
    place-self: center;
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: calc(100% - 8px);
    max-height: 100%;
    padding: 1px;
    padding-inline-start: 10px;
    border: 1px solid var(--line);
    border-radius: 13px;
    background: var(--panel);
    box-shadow: 0 1px 4px #0005;
    color: var(--panel-text);
  }
  .goal-picture {
    --card-width: 26px;
    display: flex;
    flex: none;
    align-items: end;
    gap: 3px;
    direction: ltr;
    font-size: 12px;
  }
  .welcome p {
    flex: auto;
    min-width: 0;
    font-size: 0.875em;
    line-height: 1.15;
  }
  .welcome b {
    font-size: 1.15em;
  }
  .welcome .note {
    display: inline;
    white-space: nowrap;
  }
  .welcome .aim {
    display: block;
  }
  .welcome .primary {
    font-size: 0.875em;
    line-height: 1.05;
  }
`;
