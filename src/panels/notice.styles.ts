import { css } from 'lit';

export const noticeStyles = css`
  .notice {
    z-index: 1;
    place-self: center;
    display: flex;
    align-items: center;
    max-width: calc(100% - 8px);
    border-radius: 12px;
    box-shadow: 0 1px 4px #0005;
    font-size: 0.875em;
    line-height: 1.2;
    animation: appear calc(var(--move-duration) * 0.6);
  }
  .notice.long {
    font-size: 0.8125em;
  }
  .notice p {
    padding: 3px 0;
    padding-inline-start: 12px;
    min-width: 0;
  }
  .notice p:last-child {
    padding: 10px 14px;
  }
  .notice :is(.primary, .secondary) {
    flex: 0 0 auto;
    max-width: 45cqw;
    margin-inline-start: 8px;
    padding: 1px 10px;
    border-radius: 11px;
    font-size: 0.9375em;
    line-height: 1.05;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  .notice :is(.primary, .secondary) .icon,
  .short-label {
    display: none;
  }
  .notice.question .secondary {
    flex: 0 1 auto;
    min-width: min-content;
    max-width: 24cqw;
    margin-inline-start: 4px;
    padding-inline: 6px;
  }
  /* A wait too short to notice is not shown. */
  .notice[data-waiting] {
    animation: appear 0s 0.3s backwards;
  }
  @container stage (width < 41.25em) and (height >= 25em) {
    .notice {
      width: 100%;
      align-self: stretch;
      margin-top: 4px;
    }
    .notice p {
      flex: auto;
    }
    .notice :is(.primary, .secondary) {
      max-width: 36%;
      padding: 2px 6px;
    }
  }
  @container strip (width < 40em) {
    .notice.long {
      line-height: 1.15;
    }
    .notice.long p {
      /* Room for letters that are taller than so tight a line. */
      padding-block: 1.5px;
      padding-inline-start: 8px;
    }
    .long .primary {
      flex-direction: column;
      gap: 0;
      margin-inline-start: 4px;
    }
    .long .primary .icon,
    .long .short-label {
      display: block;
    }
    .long span:has(+ .short-label) {
      display: none;
    }
  }
  /* On a phone, a question lies above its answers. */
  @container stage (width < 30em) and ((height >= 32.5em) or (width < 18em)) {
    .notice.question {
      flex-wrap: wrap;
      align-content: space-evenly;
      margin-top: 0;
    }
    .notice.question p {
      flex-basis: 100%;
      padding-block: 0;
      padding-inline: 8px;
      text-align: center;
      text-wrap: balance;
    }
    /* The answers are drawn lower than they are to a finger, which leaves the question room. */
    .notice.question button {
      margin-block: -4px -3px;
    }
    .notice.question .secondary {
      flex: 1 1 0;
      max-width: none;
      border-color: #0000;
      background: none;
      font-size: 1.08em;
    }
    .notice.question .secondary::before {
      content: '';
      position: absolute;
      inset: 3px 0;
      border: 1px solid color-mix(in srgb, currentColor 35%, #0000);
      border-radius: 9px;
    }
  }
  /* So does any message, where a line holds only a few words. */
  @container stage (width < 18em) {
    .notice:has(.primary, .secondary) {
      flex-wrap: wrap;
      justify-content: end;
    }
    .notice:has(.primary, .secondary) p {
      flex-basis: 100%;
      padding-inline: 8px;
    }
    .stage .notice :is(.primary, .secondary) {
      flex: 1 1 min-content;
      max-width: none;
    }
  }
`;
