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
  .index,
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    color: var(--scorpion-black, #1c1e29);
  }
  .index {
    height: var(--index);
    overflow: visible;
    font-size: 38px;
    font-weight: 700;
    text-anchor: middle;
  }
  .picture {
    width: 100%;
    height: 100%;
    border-radius: inherit;
    stroke: #1c1e29;
    stroke-width: 1.4;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .art-suit1,
  .art-suit2 {
    color: var(--scorpion-red, #c8202f);
  }
  .four-color .art-suit0 {
    color: var(--scorpion-green, #13773a);
  }
  .four-color .art-suit1 {
    color: var(--scorpion-blue, #155cc8);
  }
  .art-back {
    color: var(--scorpion-card-back-ink, #ecc777);
  }
  .art-back :not(.art-pip) {
    stroke: currentColor;
  }
  .art-pip {
    stroke: none;
  }
  .art-gold,
  .art-panel {
    fill: var(--scorpion-court-gold, #edb63e);
  }
  .art-robe {
    fill: var(--scorpion-court-robe, #3f6c9e);
  }
  .art-skin {
    fill: #fbdfc3;
  }
  .art-lips {
    fill: #c8202f;
    stroke: none;
  }
  .art-white {
    fill: #fff;
  }
  .art-panel {
    fill-opacity: 0.09;
  }
  .art-panel,
  .art-rays {
    stroke: var(--scorpion-court-gold, #edb63e);
  }
  .art-rays,
  .art-line,
  .art-beads,
  .art-leg,
  .art-tail {
    fill: none;
  }
  .art-eyes,
  .art-leg {
    stroke-width: 3.5;
  }
  .art-beads {
    stroke: #fff;
    stroke-width: 4;
    stroke-dasharray: 0 7;
  }
  .art-rays {
    stroke-width: 60;
    stroke-dasharray: 3.49;
    stroke-linecap: butt;
    opacity: 0.4;
  }
  .art-tail {
    stroke-width: 10;
    stroke-dasharray: 4 9;
  }
`;
