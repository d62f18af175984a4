import { css } from 'lit';

export const dialogStyles = css`
  .scrim {
    grid-area: board;
    z-index: 5;
  }
  dialog {
    grid-area: board;
    place-self: center;
    position: relative;
    inset: auto;
    z-index: 6;
    width: min(26em, 100% - 16px);
    max-height: calc(100% - 16px);
    margin: 0;
    padding: 16px 20px 20px;
    overflow: auto;
    border: 1px solid #0003;
    border-radius: 14px;
    background: var(--panel);
    color: var(--on-panel);
    box-shadow: 0 10px 50px #0009;
    overflow-wrap: break-word;
  }
  dialog:focus-visible {
    outline-color: var(--text);
  }
  dialog[data-dialog='rules'] {
    width: min(38em, 100% - 16px);
  }
  /* The player will want to look at the cards, and may still move them. */
  .scrim[data-dialog='stuck'] {
    display: none;
  }
  dialog[data-dialog='stuck'] {
    align-self: end;
    margin: 8px 0;
  }
  dialog[data-dialog='won'] {
    width: min(22em, 100% - 16px);
    text-align: center;
    animation: appear var(--scorpion-move-duration, 220ms)
      calc(var(--scorpion-move-duration, 220ms) * 4) backwards;
  }
  dialog .close {
    position: absolute;
    top: 6px;
    inset-inline-end: 6px;
  }
  h2 {
    margin: 0 0 12px;
    padding-inline-end: 28px;
    font-size: 1.25em;
  }
  slot h2 {
    padding: 8px 28px 0;
    font-size: 1.75em;
  }
  h3 {
    margin: 16px 0 6px;
    font-size: 1em;
  }
  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  li {
    margin: 4px 0;
  }
  dl,
  dd {
    margin: 0;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px 6px;
    padding: 10px 4px;
    border-radius: 8px;
    background: color-mix(in srgb, currentColor 6%, transparent);
    text-align: center;
  }
  .figures dt {
    font-size: 0.8125em;
  }
  .figures dd {
    font-size: 1.375em;
    font-weight: 700;
  }
  .keys {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 6px 12px;
    font-size: 0.875em;
  }
  kbd {
    display: inline-block;
    margin: 1px;
    padding: 0 5px;
    border-radius: 4px;
    background: var(--faint);
    font: inherit;
  }
  label,
  .numbered {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
  }
  [type='radio'],
  [type='checkbox'] {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--on-panel);
  }
  select,
  [name='number'] {
    flex: 1;
    width: 0;
    height: 44px;
    padding: 0 10px;
    border: 1px solid;
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    font: inherit;
  }
  .problem {
    font-weight: 600;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 14px;
  }
  .actions button {
    flex: auto;
  }
  .actions :first-child:is(button),
  .notice [data-command] {
    border-color: #0004;
    background: var(--accent);
    color: var(--on-accent);
    outline-color: var(--on-panel);
  }
  @media (prefers-reduced-motion) {
    dialog[data-dialog] {
      animation: none;
    }
  }
`;
