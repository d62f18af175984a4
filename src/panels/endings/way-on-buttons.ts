import { css, html, type TemplateResult } from 'lit';
import { button, withSource, type ButtonOptions } from '../buttons.js';
import type { PanelHost } from '../panel.js';
import type { WayOn } from './ways-on.js';

/** The first way on as the main button, and the others in a row under it. */
export function wayOnButtons({ view, run }: PanelHost, ways: readonly WayOn[]): TemplateResult {
  const wayButton = ({ name, label, icon, requests }: WayOn, look: ButtonOptions['look']) =>
    button({
      name,
      icon,
      look,
      label: view.texts.text(label),
      onClick: (event) => requests.forEach((request) => run(withSource(request, event))),
    });
  const main = ways.filter((way, index) => index === 0 || way.isProminent);
  const others = ways.filter((way) => !main.includes(way));
  return html`<div class="ways-on">
    <div class="actions">
      ${main.map((way, index) => wayButton(way, index ? 'secondary' : 'primary'))}
    </div>
    <div class="actions">
      ${others.map((way) => wayButton(way, others.length > 2 ? 'tool' : 'secondary'))}
    </div>
  </div>`;
}

export const wayOnStyles = css`
  .ways-on {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  /* Its label wraps before the button beside it does. */
  .ways-on .primary {
    flex: 6 1 min-content;
  }
  .ways-on .actions:has(.tool) {
    gap: 0;
    margin-block: -4px;
  }
  .ways-on :is(.primary, .secondary) {
    gap: 6px;
    padding-inline: 8px;
  }
  .ways-on .tool {
    padding-inline: 2px;
  }
  .ways-on :not(.primary) > .icon {
    color: var(--strong);
  }
  @container stage (width >= 33.75em) and (height < 30em) {
    dialog:is(.won, .stuck) {
      --width: 40em;
    }
    .ways-on {
      flex-flow: wrap;
    }
    .ways-on > * {
      flex: auto;
    }
  }
`;
