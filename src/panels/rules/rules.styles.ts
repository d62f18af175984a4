import { css } from 'lit';

export const rulesStyles = css`
  dialog.rules {
    --width: 46em;
  }
  .how-to-play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    outline: 0;
  }
  .goal {
    display: grid;
    gap: 10px;
    padding: 12px;
    border: 1px solid var(--trim);
    border-radius: 12px;
    background: var(--soft);
    text-align: center;
  }
  .goal p {
    font-size: 1.0625em;
    line-height: 1.3;
  }
  .goal button {
    justify-self: center;
    padding-inline: 24px;
  }
  .whole-run {
    --card-width: min((100cqw - 66px) / 13, 44px);
    display: flex;
    gap: 1px;
    justify-content: center;
    direction: ltr;
  }

  .pictured {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: 0 24px;
    padding: 0;
    font-size: 0.9375em;
    list-style: none;
  }
  .pictured li {
    display: grid;
    grid-template-columns: 112px minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    padding-block: 12px;
    border-bottom: 1px solid var(--line);
  }
  @container dialog (width < 16em) {
    .pictured li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .examples {
    --card-width: 42px;
    display: flex;
    justify-content: center;
    gap: 16px;
    padding-right: 8px;
    direction: ltr;
  }
  .example {
    position: relative;
    display: grid;
    align-content: start;
  }
  .example > .static-card,
  .example > .outline {
    margin-top: calc(var(--card-width) * -0.92);
  }
  .example > :first-child {
    margin-top: 0;
  }
  .example > .outline {
    width: var(--card-width);
    aspect-ratio: 5 / 7;
    border: 1.5px dashed var(--muted);
    border-radius: 4px;
  }
  /* The cards in the hand lie a little to one side. */
  .lifts-1 > .static-card:nth-last-of-type(-n + 1),
  .lifts-2 > .static-card:nth-last-of-type(-n + 2) {
    translate: 6px 2px;
    box-shadow:
      0 0 0 1px var(--scorpion-card-edge, var(--theme-card-edge)),
      -2px 2px 5px #0005;
  }
  :is(.shaded, .marked) > .static-card:first-child::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #0003;
  }
  .marked > .static-card:first-child::after {
    background: color-mix(in srgb, var(--accent) 35%, #0000);
    outline: 2.5px solid;
    outline-offset: -1px;
    mix-blend-mode: multiply;
  }
  .example > .icon {
    position: absolute;
    right: -11px;
    bottom: -7px;
    padding: 3px;
    border-radius: 50%;
    background: var(--good);
    box-shadow: 0 0 0 2px var(--panel);
    color: var(--panel);
    stroke-width: 3.5;
  }
  .example.refused > .icon {
    background: var(--bad);
  }

  .rules summary {
    align-content: center;
    min-height: 44px;
    color: var(--strong);
    font: 700 1em/1.25 var(--display-font);
    cursor: pointer;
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
