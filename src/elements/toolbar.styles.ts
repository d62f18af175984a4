import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar {
    position: relative;
    grid-area: toolbar;
    display: flex;
    padding: 4px 4px 0;
  }
  .toolbar button {
    display: flex;
    flex-direction: column;
    align-items: center;
    border: 0;
    font-size: 0.75em;
    white-space: nowrap;
  }
  .toolbar span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .toolbar [data-command='more'] {
    display: none;
  }
  .lesser {
    display: contents;
  }
  @container (width < 660px) {
    .toolbar button {
      flex: auto;
      padding: 4px 0;
    }
    .folds [data-command='more'] {
      display: flex;
    }
    .folds .lesser {
      position: absolute;
      z-index: 5;
      top: 100%;
      inset-inline-end: 4px;
      display: none;
      border: 1px solid #8888;
      border-radius: 12px;
      background: var(--panel);
      color: var(--panel-text);
      box-shadow: 0 4px 24px #0007;
    }
    .folds [aria-expanded='true'] + .lesser {
      display: grid;
    }
    .folds .lesser button {
      flex-direction: row;
      gap: 12px;
      padding: 4px 12px;
      font-size: 1em;
    }
  }
`;
