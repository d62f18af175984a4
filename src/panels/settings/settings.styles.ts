import { css } from 'lit';

export const settingsStyles = css`
  dialog.settings {
    --width: 31em;
  }
  .swatches {
    gap: 8px 6px;
  }
  .swatches label {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 7em;
  }
  .swatches input + span {
    place-content: start stretch;
    gap: 6px;
    padding: 0;
    border: 0;
    border-radius: 10px;
    font-size: 0.75em;
    font-weight: 400;
  }
  .swatch {
    --size: clamp(24px, 8cqw, 34px);
    --middle: 0.5;
    --spread: 14deg;
    display: grid;
    place-content: center;
    height: calc(var(--size) * 2.05);
    border-radius: 10px;
    background: var(--scorpion-table, var(--theme-table));
    box-shadow: inset 0 0 0 1px #8888;
    forced-color-adjust: none;
  }
  :checked + span > .swatch {
    outline: 2.5px solid var(--strong);
    outline-offset: 2px;
  }
  .swatches :focus-visible + span {
    outline-offset: 6px;
  }
  .switch + .switch {
    border-top: 1px solid var(--soft);
  }
  @container stage (width >= 41.25em) and (height < 45em) {
    dialog.settings {
      --width: 46em;
    }
    scorpion-settings-panel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 12px 28px;
    }
    .swatch {
      --size: 26px;
    }
    scorpion-settings-panel fieldset + section {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (forced-colors: active) {
    .choices.swatches input:checked + span {
      border: 0;
    }
    :checked + span > .swatch {
      outline-color: Highlight;
    }
  }
`;
