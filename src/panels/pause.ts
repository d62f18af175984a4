import { html, type TemplateResult } from 'lit';
import { dialogOn } from '../view/layers.js';
import { commandButton } from './buttons.js';
import type { PanelHost } from './panel.js';
import { cardGroup } from './pictures.js';

/** What lies on the table in place of the cards while the game is paused. */
export function pauseCover(host: PanelHost): TemplateResult {
  const { layers, texts } = host.view;
  return html`<div class="pause" data-layer="pause" ?inert=${dialogOn(layers)?.kind === 'dialog'}>
    ${cardGroup(texts, 'hand-of-cards', [null, null, null])}
    <h2>${texts.text('paused')}</h2>
    ${commandButton(host, 'resume', { look: 'primary', icon: 'play', autofocus: true })}
  </div>`;
}
