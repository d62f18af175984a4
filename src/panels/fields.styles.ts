import { css } from 'lit';

/** Headings, tiles, radio buttons, switches and text fields. */
export const fieldStyles = css`
  h3,
  legend {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 0;
    color: var(--strong);
    font: 700 1em/1.25 var(--display-font);
  }
  legend {
    margin-bottom: 8px;
  }
  :is(h3, legend)::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--trim);
  }
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--tile, 9em), 100%), 1fr));
    gap: 8px;
  }
  .tile {
    display: grid;
    align-content: start;
    align-items: start;
    justify-content: stretch;
    gap: 4px;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background-color: var(--soft);
    line-height: 1.25;
    text-align: start;
  }
  .tile:is([aria-current='true'], [aria-pressed='true'], :has(:checked)) {
    border-color: var(--strong);
    box-shadow:
      0 0 0 1px var(--strong),
      0 0 0 4px var(--accent);
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
  }
  .choices label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
  }
  /* The radio button lies unseen over its label, where a finger or voice control finds it. */
  .choices input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .choices input + span {
    display: grid;
    place-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 4px 10px;
    border: 1px solid #0000;
    border-radius: 12px;
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .choices :focus-visible + span {
    outline: 2px solid var(--panel-text);
    outline-offset: 2px;
  }
  .segments {
    border-radius: 12px;
    background: var(--soft);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .segments label {
    flex: auto;
  }
  .segments input:checked + span {
    border-color: var(--strong);
    background-color: var(--accent);
    box-shadow: 0 1px 3px #0003;
    color: var(--accent-text);
  }

  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 44px;
    padding-block: 3px;
    font-size: 0.9375em;
    line-height: 1.25;
    cursor: pointer;
  }
  .switch input {
    flex: none;
    width: 46px;
    height: 28px;
    border: 1.5px solid;
    border-radius: 14px;
    background: radial-gradient(circle closest-side, currentColor 58%, #0000 64%) 0 / 25px no-repeat;
    color: var(--muted);
    outline-color: var(--panel-text);
    transition: background calc(var(--move-duration) * 0.6);
    appearance: none;
    cursor: inherit;
  }
  .switch :checked {
    border-color: var(--strong);
    background-color: var(--accent);
    background-image: radial-gradient(circle closest-side, currentColor 76%, #0000 82%);
    color: var(--accent-text);
  }
  [dir='ltr'] .switch :checked,
  [dir='rtl'] .switch input:not(:checked) {
    background-position: 100%;
  }
  .field {
    min-width: 0;
    min-height: 44px;
    padding: 8px 12px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    background: var(--soft);
    color: inherit;
    font: inherit;
  }
  .field[aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--bad);
  }

  @media (hover: hover) {
    .choices input:hover + span {
      background-image: linear-gradient(#8882, #8882);
    }
  }
  @media (forced-colors: active) {
    .switch input {
      width: 28px;
      background: none;
      appearance: auto;
    }
    .choices input + span {
      border-color: ButtonBorder;
    }
    .choices input:checked + span,
    .tile:is([aria-current='true'], [aria-pressed='true'], :has(:checked)) {
      border: 3px solid Highlight;
    }
  }
`;
