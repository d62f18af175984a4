import { css } from 'lit';

export const statisticsStyles = css`
  dialog.stats {
    --width: 44em;
  }
  .variant-rates {
    --row: 12em;
  }
  .overview {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 10px 16px;
  }
  .overview .figures {
    flex: 1 1 14em;
    --figure: 30%;
  }
  .ring {
    display: grid;
    place-items: center;
    width: 7.5em;
    text-align: center;
  }
  .ring > * {
    grid-area: 1 / 1;
  }
  .ring span {
    max-width: 5.5em;
    line-height: 1.1;
  }
  .ring svg {
    width: 100%;
    fill: none;
    stroke: color-mix(in srgb, currentColor 14%, #0000);
    stroke-width: 3.5;
  }
  .ring circle + circle {
    stroke: var(--good);
  }
  .statistics-pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 16px 24px;
  }
  .statistics-pair:not(:has(*)) {
    display: none;
  }
  .grade-rates,
  .past-games {
    display: grid;
    padding: 0;
    list-style: none;
  }
  .grade-rates {
    grid-template-columns: auto minmax(2em, 1fr) auto auto;
    gap: 12px 10px;
    font-size: 0.9375em;
  }
  .grade-rates li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .grade-rates :is(b, small) {
    text-align: end;
  }
  .grade-rates .gauge {
    height: 10px;
    border-radius: 5px;
  }
  .recent svg {
    display: block;
    max-height: 6em;
    margin-bottom: 4px;
    fill: var(--good);
  }
  [dir='rtl'] .recent svg {
    scale: -1 1;
  }
  .recent path {
    stroke: var(--line);
  }
  .recent .loss {
    fill: var(--bad);
  }
  .recent figcaption {
    font-size: 0.875em;
  }

  .past-games li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    padding: 8px 0;
    border-bottom: 1px solid var(--line);
  }
  .past-games li:first-child {
    padding-top: 0;
  }
  .past-games .day {
    width: 26px;
    height: 36px;
  }
  .past-games li > p {
    flex: 1;
    font-size: 0.9375em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .past-games b + small {
    display: inline-block;
    margin-inline-start: 4px;
  }
  .past-games .question {
    width: 100%;
  }
  .question .caution {
    font-size: 0.9375em;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  scorpion-player-data [role='status'] {
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  @container dialog (width < 30em) {
    .past-games li > button {
      padding: 0;
    }
    /* The label stays for screen readers. */
    .past-games li > button span {
      font-size: 0;
      position: absolute;
    }
  }
  @media (forced-colors: active) {
    .recent svg,
    .recent .loss {
      fill: CanvasText;
    }
    .ring circle + circle {
      stroke: CanvasText;
    }
  }
`;
