import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Layer } from '../../view/layers.js';
import { closeButton } from '../buttons.js';
import { layerElement } from '../layer-element.js';
import type { PanelHost } from '../panel.js';

const keepFocus = (event: MouseEvent) => event.preventDefault();

/**
 * A dialog or an ending. It stays inside the element and is never modal, so the page is usable. Its
 * styles show it: with `open`, the browser would keep Escape from a modal of the page's.
 */
export function dialog(host: PanelHost, layer: Layer): unknown {
  const { game, rules, texts } = host.view;
  // The win shows its title itself, as the page may replace it.
  const isWin = layer.name === 'won';
  const title = isWin && game?.tally.autoplayed ? 'autoplayed' : layer.title;
  const heading = texts.text(title, { variant: texts.text(rules.id) });
  return keyed(
    layer.name,
    html`<div
        class="scrim"
        ?hidden=${layer.kind === 'ending'}
        @mousedown=${keepFocus}
        @click=${() => host.run({ type: 'close' })}
      ></div>
      <dialog
        role="dialog"
        part="dialog"
        class="surface ${layer.name}"
        data-layer=${layer.name}
        aria-label=${heading}
        tabindex="-1"
      >
        ${isWin ? undefined : html`<h2 class="dialog-title">${heading}</h2>`}
        <div class="dialog-body">${layerElement(layer)}</div>
        ${closeButton(host)}
      </dialog>`,
  );
}
