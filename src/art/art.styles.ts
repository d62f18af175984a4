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
  .suit1,
  .suit2 {
    color: var(--scorpion-red, #c8202f);
  }
  .four-color .suit0 {
    color: var(--scorpion-green, #13773a);
  }
  .four-color .suit1 {
    color: var(--scorpion-blue, #155cc8);
  }
  .back {
    color: var(--scorpion-card-back-ink, #ecc777);
  }
  .back :not(.pip) {
    stroke: currentColor;
  }
  .pip {
    stroke: none;
  }
  .gold,
  .panel {
    fill: var(--scorpion-court-gold, #edb63e);
  }
  .robe {
    fill: var(--scorpion-court-robe, #3f6c9e);
  }
  .skin {
    fill: #fbdfc3;
  }
  .lips {
    fill: #c8202f;
    stroke: none;
  }
  .white {
    fill: #fff;
  }
  .panel {
    fill-opacity: 0.09;
  }
  .panel,
  .rays {
    stroke: var(--scorpion-court-gold, #edb63e);
  }
  .rays,
  .line,
  .beads,
  .leg,
  .tail {
    fill: none;
  }
  .eyes,
  .leg {
    stroke-width: 3.5;
  }
  .beads {
    stroke: #fff;
    stroke-width: 4;
    stroke-dasharray: 0 7;
  }
  .rays {
    stroke-width: 60;
    stroke-dasharray: 3.49;
    stroke-linecap: butt;
    opacity: 0.4;
  }
  .tail {
    stroke-width: 10;
    stroke-dasharray: 4 9;
  }
`;
