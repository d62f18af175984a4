import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar {
    grid-area: toolbar;
    position: relative;
    display: flex;
    padding: 3px 6px 0;
    user-select: none;
    -webkit-user-select: none;
  }
  .toolbar button {
    display: flex;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    padding: 3px 0.9em;
    border: 0;
    font-size: 0.75em;
    font-weight: 500;
    white-space: nowrap;
    outline-offset: -2px;
  }
  .toolbar span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .toolbar .more {
    display: none;
  }
  .lesser {
    display: contents;
  }
  @container (width < 660px) {
    .toolbar button {
      flex: auto;
      padding: 3px 0;
    }
    [data-folds] .more {
      display: flex;
    }
    [data-folds] .lesser {
      display: none;
    }
    [data-folds] [aria-expanded='true'] + .lesser {
      display: grid;
      position: absolute;
      inset-inline-end: 6px;
      top: 100%;
      z-index: 7;
      padding: 4px;
      border: 1px solid #0003;
      border-radius: 12px;
      background: var(--panel);
      color: var(--on-panel);
      box-shadow: 0 4px 16px #0006;
    }
    [data-folds] .lesser button {
      flex-direction: row;
      justify-content: start;
      gap: 12px;
      padding: 0 16px;
      font-size: 1em;
    }
  }
`;
