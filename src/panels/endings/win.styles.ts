import { css } from 'lit';

export const winStyles = css`
  dialog.won {
    text-align: center;
  }
  /* A fresh win lets the last card land first. */
  dialog.won:has(.fresh) {
    animation: arrive var(--move-duration) calc(var(--move-duration) * 2) ease-out backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
  /* A tap in the first second was meant for the cards, however fast or slow they move. */
  dialog.won:has(.fresh) > * {
    animation: ignore-taps max(1s, var(--move-duration) * 3);
  }
  @keyframes ignore-taps {
    from,
    to {
      pointer-events: none;
    }
  }
  scorpion-won-panel {
    gap: 12px;
    padding-top: 14px;
  }
  /* So that a page's plain link can be read on a dark panel. */
  :is([data-theme='midnight'], [data-theme='contrast']) slot::slotted(*) {
    color-scheme: dark;
  }
  [name='win']::slotted(*) {
    padding-inline: 32px;
  }
  .hero {
    --size: clamp(40px, 13cqh - 34px, 76px);
    --middle: 2;
    position: relative;
    display: grid;
    gap: calc(var(--size) * 0.42);
  }
  .hero:not(.plain)::before {
    content: '';
    position: absolute;
    inset: -18px -14px 30%;
    background: repeating-conic-gradient(at 50% 100%, var(--gilt) 0 2.5deg, #0000 0 7.5deg);
    mask: radial-gradient(farthest-side at 50% 70%, #000 30%, #0000);
    opacity: 0.4;
  }
  .hero > div {
    position: relative;
  }
  .hero.plain {
    padding-inline: 32px;
  }
  .hero:not(.plain) h2 {
    font-size: 2em;
  }
  .fresh .static-card {
    animation: fan-out calc(var(--move-duration) * 3) calc(var(--move-duration) * 3) backwards
      cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  @keyframes fan-out {
    from {
      rotate: 0deg;
    }
  }
  /* A score makes five figures, which take two rows. */
  @container dialog (width < 30em) {
    .won .figures:has(> :nth-child(5)) {
      --figure: 30%;
      gap: 6px 4px;
      padding-block: 8px;
    }
  }
  .comparison {
    font-size: 0.9375em;
    font-weight: 600;
  }
  .streaks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 20px;
    font-size: 0.875em;
    font-weight: 600;
  }
  .streaks span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .streaks .icon {
    color: var(--strong);
  }
  .streaks :not(.countdown) > .icon {
    fill: var(--gilt);
  }
  .countdown {
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }

  @container stage (width >= 33.75em) and (height < 30em) {
    .hero:not(.plain) {
      grid-template-columns: calc(var(--size) * 3.6) auto;
      justify-content: center;
      align-items: center;
      padding: 0 32px 8px;
      text-align: start;
    }
    .hero:not(.plain)::before {
      content: none;
    }
  }
`;
