import { css } from 'lit';

export const calendarStyles = css`
  dialog.daily {
    --width: 44em;
  }
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .calendar-head {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .calendar .calendar-head .game-row {
    flex: 1 1 8em;
    min-width: 0;
    padding: 2px 10px;
  }
  .calendar-head .tool {
    flex: none;
    max-width: 8em;
    min-height: 44px;
    padding: 0 8px;
  }
  .calendar .game-row .display {
    font-size: 1.125em;
  }
  .calendar .figures {
    padding-block: 4px;
  }
  .month {
    padding: 0 6px 10px;
    border-radius: 12px;
    background: var(--table);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text);
  }
  .month-heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font: 1.125em var(--display-font);
    text-align: center;
  }
  /* As tall for five weeks as for six, so the buttons that turn the month stay under the finger. */
  .month tbody {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    height: clamp(9.5em, 100cqh - var(--around-weeks, 29em), 16em);
  }
  .month table,
  .month thead {
    display: block;
  }
  .month tr {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
  }
  .month th {
    padding: 0 0 2px;
    font-size: 0.75em;
  }
  .month td {
    padding: 2px;
    scroll-margin-bottom: 2em;
    outline: 0;
  }
  .month [aria-disabled='false'] {
    cursor: pointer;
  }

  td > .day {
    max-width: 3em;
    margin: auto;
  }
  td > .day .icon {
    max-width: 3.5cqw;
  }
  .day[data-state='future'] {
    font-weight: 400;
    opacity: 0.7;
  }
  .day[data-state='missed'] {
    border-color: color-mix(in srgb, currentColor 35%, #0000);
    font-weight: 400;
  }
  .day[data-state='today'] {
    background: var(--accent);
    color: var(--accent-text);
  }
  [aria-current='date'] > .day {
    text-decoration: underline;
  }
  [aria-selected='true'] > .day {
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }
  :focus-visible > .day {
    outline-width: 4px;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 12px;
    margin-top: 6px;
    font-size: 0.75em;
  }
  .legend > span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .legend .day {
    flex: none;
    width: 15px;
    height: 19px;
    border-radius: 3px;
  }
  .calendar-foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .calendar-foot p {
    flex: 3 1 8em;
  }
  .calendar-foot button {
    flex: 1 1 min-content;
  }
  .calendar-foot > small {
    width: 100%;
  }

  @container dialog (width >= 32em) {
    .calendar {
      grid-template: auto auto 1fr / minmax(0, 4fr) minmax(0, 3fr);
      column-gap: 16px;
    }
    .month {
      --around-weeks: 12em;
      grid-area: 1 / 1 / 4;
    }
    .calendar-foot {
      position: static;
      align-self: end;
      margin: 0;
      padding: 0;
      background: none;
    }
    .calendar-foot p {
      flex-basis: 100%;
    }
  }
  @media (forced-colors: active) {
    .month {
      border: 1px solid;
    }
    .day[data-state='missed'],
    .day[data-state='future'] {
      border-color: Canvas;
    }
  }
`;
