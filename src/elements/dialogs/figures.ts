import { html } from 'lit';
import type { MessageKey } from '../../text/english.js';
import type { Texts } from '../../text/texts.js';

/** Figures under their labels. One that is `null` has no value yet. */
export const figures = (
  texts: Texts,
  values: Partial<Record<MessageKey, number | string | null>>,
) =>
  html`<dl class="figures">
    ${Object.entries(values).map(
      ([label, value]) =>
        html`<div>
          <dt>${texts.text(label as MessageKey)}</dt>
          <dd>${texts.figure(value ?? '–')}</dd>
        </div>`,
    )}
  </dl>`;
