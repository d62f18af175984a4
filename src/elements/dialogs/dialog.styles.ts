import { css } from 'lit';

export const dialogStyles = css`
  /* The cards step back behind a dialog, unless there is confetti. */
  [inert]:not(:has(i)) {
    opacity: 0.5;
  }
  .scrim {
    z-index: 4;
    grid-area: board;
  }
  dialog {
    place-self: center;
    width: min(26em, 100% - 16px);
    max-height: calc(100% - 16px);
    padding: 16px;
    overflow: auto;
  }
  dialog.rules {
    width: min(38em, 100% - 16px);
  }
  /* The player will want to look at the cards, and may still move them. */
  .stuck {
    align-self: end;
    margin: 4px;
  }
  .won,
  .autoplayed {
    text-align: center;
    animation: appear var(--move-duration) calc(var(--move-duration) * 4) backwards;
  }
  dialog [data-command='close'] {
    position: absolute;
    top: 4px;
    inset-inline-end: 4px;
  }
  h2 {
    margin-bottom: 12px;
    padding-inline-end: 32px;
    font-size: 1.25em;
  }
  slot h2 {
    padding: 0 32px;
    font-size: 1.75em;
  }
  h3 {
    margin: 12px 0 4px;
    font-size: 1em;
  }
  ul {
    display: grid;
    gap: 4px;
    padding-inline-start: 1.25em;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px 12px;
    padding: 12px;
    border-radius: 8px;
    background: #8882;
    font-size: 0.875em;
  }
  .figures div {
    display: grid;
    align-content: space-between;
    text-align: center;
  }
  .figures dd {
    font-size: 1.75em;
    font-weight: 700;
  }
  .keys {
    grid-template-columns: auto 1fr;
  }
  .keys dt {
    font-weight: 700;
  }
  label {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 44px;
    line-height: 1.2;
  }
  /* Two columns where they fit, so that Play is in view on a phone held sideways. */
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10em, 100%), 1fr));
  }
  .kinds > input {
    grid-column: -2;
  }
  label input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: var(--panel-text);
  }
  select,
  [name='number'] {
    width: 100%;
    background: var(--panel);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions button {
    flex: auto;
  }
  .actions:has(button) {
    margin-top: 12px;
  }
  .actions > :first-child,
  .notice button:not([data-command='close']) {
    border-color: #0005;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }
`;
