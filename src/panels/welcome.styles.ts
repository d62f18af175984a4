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
    height: min(100%, 3.125em);
    padding-inline: 10px 2px;
    overflow: hidden;
    border-radius: 14px;
    box-shadow: 0 1px 4px #0005;
    line-height: 1.1;
  }
  /* A screen reader would read the name twice. */
  .status:has(+ .welcome) {
    visibility: hidden;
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
    overflow-x: clip;
    color: var(--muted);
    font-size: 0.75em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .welcome b {
    margin-inline-end: 0.3em;
    font-size: 1.45em;
  }
  .welcome .aim {
    grid-area: aim;
    font-size: clamp(0.75em, 1.6cqw, 0.875em);
  }
  .welcome .primary {
    grid-area: button;
    align-self: center;
    font-size: 0.875em;
    line-height: 1.05;
    outline-color: currentColor;
    outline-offset: -4px;
  }

  /* With little width, the picture is the head of a column, as it would lie on the table. */
  @container strip (width < 700px) {
    .welcome {
      gap: 0 8px;
      width: 100%;
      height: calc(100% - 4px);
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
      max-width: 6.5em;
      padding-inline: 6px;
      font-size: 0.8125em;
    }
  }
  @container strip (width < 700px) and (height >= 66px) {
    .welcome {
      grid-template-areas: 'picture name name' 'picture aim button';
      margin-top: 4px;
      padding-block: 2px;
    }
    .welcome .aim {
      align-self: center;
      font-size: clamp(0.75em, 3.8cqw, 0.875em);
    }
  }
`;
