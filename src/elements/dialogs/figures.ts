import { html } from 'lit';
import type { MessageKey } from '../../text/english.js';
import type { Texts } from '../../text/texts.js';

/** Labelled figures. One that is `null` has no value yet. */
export const figures = (texts: Texts, values: [MessageKey, number | string | null][]) =>
  html`<dl class="figures">
    ${values.map(
      ([label, value]) =>
        html`<div>
          <dt>${texts.get(label)}</dt>
          <dd>${typeof value === 'number' ? texts.number(value) : (value ?? '–')}</dd>
        </div>`,
    )}
  </dl>`;
