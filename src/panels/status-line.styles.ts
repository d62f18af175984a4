import { css } from 'lit';

export const statusStyles = css`
  .status {
    display: flex;
    flex-wrap: wrap;
    place-content: center space-between;
    align-items: baseline;
    gap: 0 1.5em;
    padding: 0 16px;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .telling .status {
    contain: size;
    overflow: clip;
    opacity: 0;
  }
  .status p {
    display: flex;
    flex-wrap: wrap;
    justify-content: inherit;
    align-items: baseline;
    gap: 0 0.9em;
  }
  .status b {
    font: 700 1.35em/1.2 var(--display-font);
  }
  .clock {
    min-width: 4ch;
    font-weight: 700;
    text-align: end;
  }
  .verdict,
  .to-beat {
    font-weight: 700;
  }
  .status .icon {
    width: 1.15em;
    vertical-align: -0.2em;
  }
  .day-streak .icon {
    margin-inline-end: 0.2em;
    fill: var(--gilt);
  }
  /* It is as tall as any button, and takes only a line of the status. */
  .status button {
    margin-block: -15px;
    padding: 0;
    background: none;
    outline-offset: -6px;
  }
  .status .unwinnable {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
  }

  @container stage ((width < 41.25em) and (height >= 25em)) or (width < 18em) {
    .status {
      flex-flow: column;
      place-content: center;
      align-items: center;
      gap: 2px;
      padding: 0 8px;
      text-align: center;
    }
  }
`;
