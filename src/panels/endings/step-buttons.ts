import { css, html, type TemplateResult } from 'lit';
import { button, withSource } from '../buttons.js';
import type { PanelHost } from '../panel.js';
import type { Step } from './next-steps.js';

/** The first step as the main button, and the others in a row under it. */
export const stepButtons = ({ view, run }: PanelHost, steps: readonly Step[]): TemplateResult =>
  html`<div class="actions steps">
    ${steps.map(({ name, label, icon, requests }, index) =>
      button({
        name,
        icon,
        label: view.texts.text(label),
        look: index === 0 ? 'primary' : steps.length > 3 ? 'tool' : 'secondary',
        onClick: (event) => requests.forEach((request) => run(withSource(request, event))),
      }),
    )}
  </div>`;

export const stepStyles = css`
  .steps:has(.tool) {
    gap: 4px 0;
  }
  .steps .primary {
    flex-basis: 100%;
  }
  .steps .secondary {
    gap: 6px;
    padding-inline: 8px;
  }
  .steps .tool {
    padding-inline: 2px;
  }
  .steps :not(.primary) > .icon {
    color: var(--strong);
  }
  @container stage (width >= 540px) and (height < 480px) {
    dialog:has(.steps) {
      --width: 40em;
    }
    .steps .primary {
      flex-basis: auto;
    }
  }
`;
