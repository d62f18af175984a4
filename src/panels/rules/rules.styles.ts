import { css } from 'lit';

export const rulesStyles = css`
  .goal {
    --size: 56px;
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 12px 16px;
    border: 1px solid var(--trim);
    border-radius: 12px;
    background: var(--soft);
  }
  .goal p {
    min-width: 0;
    font-size: 1.0625em;
    line-height: 1.3;
  }
  .points {
    display: grid;
    gap: 6px;
    padding-inline-start: 1.25em;
    font-size: 0.9375em;
    list-style: '♦  ';
  }
  .points ::marker {
    color: var(--gilt);
  }
  .keys {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: baseline;
    gap: 6px 14px;
    font-size: 0.875em;
  }
  .keys dt {
    line-height: 1.9;
    text-align: end;
  }
  kbd {
    display: inline-block;
    min-width: 1.9em;
    padding: 2px 5px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 5px;
    font: 600 0.875em/1.3 var(--body-font);
    text-align: center;
  }
`;
