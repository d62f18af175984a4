import { css } from 'lit';

export const artStyles = css`
  .index,
  .picture,
  .sign,
  .icon {
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .index {
    overflow: visible;
    font-size: 38px;
    font-weight: 700;
    text-anchor: middle;
  }
  .picture {
    stroke: #1c1e29;
    stroke-width: 1.4;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .suit-S {
    --ink: var(--scorpion-black, var(--theme-black));
  }
  .suit-H {
    --ink: var(--scorpion-red, var(--theme-red));
  }
  .suit-C {
    --ink: var(--own-clubs, var(--scorpion-black, var(--theme-black)));
  }
  .suit-D {
    --ink: var(--own-diamonds, var(--scorpion-red, var(--theme-red)));
  }
  .four-color {
    --own-clubs: var(--scorpion-green, #007a78);
    --own-diamonds: var(--scorpion-blue, #1428d2);
  }
  .back {
    color: var(--scorpion-card-back-ink, var(--theme-card-back-ink));
  }
  .back path:not(.pip) {
    stroke: currentColor;
  }
  path.pip {
    stroke: none;
  }
  path.gold,
  path.panel {
    fill: var(--scorpion-court-gold, #edb63e);
  }
  path.robe {
    fill: var(--scorpion-court-robe, #3f6c9e);
  }
  path.skin {
    fill: #fbdfc3;
  }
  path.lips {
    fill: #c8202f;
    stroke: none;
  }
  path.white {
    fill: #fff;
  }
  path.panel {
    fill-opacity: 0.09;
  }
  path.panel,
  path.rays {
    stroke: var(--scorpion-court-gold, #edb63e);
  }
  path.rays,
  path.line,
  path.beads,
  path.leg,
  path.tail {
    fill: none;
  }
  path.eyes,
  path.leg {
    stroke-width: 3.5;
  }
  path.beads {
    stroke: #fff;
    stroke-width: 4;
    stroke-dasharray: 0 7;
  }
  path.rays {
    stroke-width: 60;
    stroke-dasharray: 3.49;
    stroke-linecap: butt;
    opacity: 0.4;
  }
  path.tail {
    stroke-width: 10;
    stroke-dasharray: 4 9;
  }
`;
