import { html, nothing } from 'lit';
import type { View } from '../view.js';

export function settingsDialog({ controller, texts }: View) {
  const hasStatus = controller.offers('status');
  const names = [
    'deck',
    'markMovable',
    'tapSelects',
    hasStatus && controller.offers('hint') && 'showWinnable',
    hasStatus && 'hideClock',
  ] as const;
  return names.map((name) => {
    if (!name) return nothing;
    const [off, on] = name === 'deck' ? ['two-color', 'four-color'] : [false, true];
    const checked = controller.settings[name] === on;
    const toggle = () =>
      controller.changeSaved(({ settings }) =>
        Object.assign(settings, { [name]: checked ? off : on }),
      );
    return html`<label
      ><input
        type="checkbox"
        name=${name}
        .checked=${checked}
        @change=${toggle}
      />${texts.text(name)}</label
    >`;
  });
}
