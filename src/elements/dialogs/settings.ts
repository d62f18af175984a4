import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../../game/saved-format.js';
import type { MessageKey } from '../../text/english.js';
import type { View } from '../view.js';

export function settingsDialog({ controller, texts }: View): [string, TemplateResult] {
  const { settings } = controller;
  const checkbox = (label: MessageKey, on: boolean, change: (on: boolean) => Partial<Settings>) =>
    html`<label>
      <input
        type="checkbox"
        name=${label}
        .checked=${on}
        @change=${({ target }: Event) =>
          controller.changeSaved((saved) =>
            Object.assign(saved.settings, change((target as HTMLInputElement).checked)),
          )}
      />${texts.get(label)}
    </label>`;
  const toggle = (name: keyof Settings & MessageKey, offered = true) =>
    offered ? checkbox(name, !!settings[name], (on) => ({ [name]: on })) : nothing;
  const hasStatus = controller.offers('status');
  return [
    texts.get('settings'),
    html`${[
      checkbox('fourColor', settings.deck === 'four-color', (on) => ({
        deck: on ? 'four-color' : 'two-color',
      })),
      toggle('markMovable'),
      toggle('tapSelects'),
      toggle('showWinnable', hasStatus && controller.offers('hint')),
      toggle('hideClock', hasStatus),
    ]}`,
  ];
}
