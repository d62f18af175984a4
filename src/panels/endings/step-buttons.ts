import { css, html, type TemplateResult } from 'lit';
import { button, withSource, type ButtonOptions } from '../buttons.js';
import type { PanelHost } from '../panel.js';
import type { Step } from './next-steps.js';

/** The first step as the main button, and the others in a row under it. */
export function stepButtons({ view, run }: PanelHost, steps: readonly Step[]): TemplateResult {
  const stepButton = ({ name, label, icon, requests }: Step, look: ButtonOptions['look']) =>
    button({
      name,
      icon,
      look,
      label: view.texts.text(label),
      onClick: (event) => requests.forEach((request) => run(withSource(request, event))),
    });
  const main = steps.filter((step, index) => index === 0 || step.isProminent);
  const others = steps.filter((step) => !main.includes(step));
  return html`<div class="steps">
    <div class="actions">
      ${main.map((step, index) => stepButton(step, index ? 'secondary' : 'primary'))}
    </div>
    <div class="actions">
      ${others.map((step) => stepButton(step, others.length > 2 ? 'tool' : 'secondary'))}
    </div>
  </div>`;
}

export const stepStyles = css`
  .steps {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  /* Its label wraps before the button beside it does. */
  .steps .primary {
    flex: 6 1 min-content;
  }
  .steps .actions:has(.tool) {
    gap: 0;
    margin-block: -4px;
  }
  .steps :is(.primary, .secondary) {
    gap: 6px;
    padding-inline: 8px;
  }
  .steps .tool {
    padding-inline: 2px;
  }
  .steps :not(.primary) > .icon {
    color: var(--strong);
  }
  @container stage (width >= 33.75em) and (height < 30em) {
    dialog:is(.won, .stuck) {
      --width: 40em;
    }
    .steps {
      flex-flow: wrap;
    }
    .steps > * {
      flex: auto;
    }
  }
`;
