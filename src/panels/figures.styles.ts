import { css } from 'lit';

export const figureStyles = css`
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 4px;
    padding: 12px 6px;
    border: 1px solid var(--trim);
    border-radius: 12px;
    background: var(--soft);
  }
  .figures div {
    display: flex;
    flex: 1 1 var(--figure, 3.5em);
    flex-direction: column;
    align-items: center;
    gap: 2px;
    text-align: center;
  }
  .figures dt {
    font-size: 0.8125em;
    font-weight: 600;
    line-height: 1.15;
  }
  .figure {
    order: -1;
    font-size: 1.625em;
    white-space: nowrap;
  }
  .figures .news {
    padding: 2px 5px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-size: 0.6875em;
    font-weight: 700;
  }
  .figures .note {
    font-size: 0.75em;
    line-height: 1.15;
  }
`;
