import { css } from 'lit';

/** It is no taller than the strip, so no card moves when it goes. */
export const welcomeStyles = css`
  .welcome {
    z-index: 1;
    place-self: center;
    display: grid;
    grid-template:
      'picture name button' auto 'picture aim button' auto
      / auto minmax(0, 1fr) auto;
    gap: 0 14px;
    max-width: calc(100% - 8px);
    min-height: min(var(--strip), 3.125em);
    padding-inline: 10px 2px;
    overflow: hidden;
    border-radius: 14px;
    box-shadow: 0 1px 4px #0005;
    line-height: 1.1;
  }
  .goal-picture {
    --card-width: 28px;
    grid-area: picture;
    display: flex;
    align-items: center;
    gap: 3px;
    min-height: 0;
    direction: ltr;
  }
  .welcome .name {
    grid-area: name;
    align-self: end;
    color: var(--muted);
    font-size: 0.75em;
  }
  .welcome b {
    margin-inline-end: 0.3em;
    font-size: 1.45em;
  }
  .welcome strong {
    display: inline-block;
    color: var(--panel-text);
  }
  .welcome .aim {
    grid-area: aim;
    font-size: 0.8125em;
  }
  .welcome .primary {
    grid-area: button;
    align-self: center;
    font-size: 0.8125em;
    line-height: 1.05;
    outline-color: currentColor;
    outline-offset: -4px;
  }

  /* With little width, the picture is the head of a column, as it would lie on the table. */
  @container strip (width < 43.75em) {
    .welcome {
      gap: 0 8px;
      width: 100%;
      align-self: stretch;
      margin-block: 2px;
      padding-inline: 8px 3px;
    }
    .goal-picture {
      --card-width: 24px;
      flex-direction: column;
      gap: 0;
      height: 0;
      padding-top: 2px;
    }
    .goal-picture .static-card {
      margin-bottom: calc(var(--card-width) * -0.76);
    }
    .goal-picture :is(.picture, :nth-child(n + 4)) {
      display: none;
    }
    .welcome .primary {
      width: min-content;
      min-width: 6.5em;
      padding-inline: 6px;
    }
  }
  @container stage (width < 41.25em) and (height >= 32.5em) {
    .welcome {
      grid-template-areas: 'picture name name' 'picture aim button';
      margin-block: 4px 0;
      padding-block: 2px;
    }
    .welcome .aim {
      align-self: center;
    }
  }
  /* Where a line holds only a few words, the picture makes way for them. */
  @container stage (width < 18em) {
    .welcome {
      grid-template: 'name' auto 'aim' auto 'button' auto / minmax(0, 1fr);
      gap: 2px;
      padding: 2px 6px 4px;
    }
    .goal-picture {
      display: none;
    }
    .welcome .primary {
      width: auto;
    }
  }
`;
