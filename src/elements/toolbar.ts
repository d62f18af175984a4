import { html, nothing } from 'lit';
import { icon } from '../art/icons.js';
import { commandButton, type View } from './view.js';

/** One row of buttons. In a narrow element, the style sheet folds the lesser ones under More. */
export function toolbar(view: View) {
  const { controller, feedback, commands, texts } = view;
  const { game, status } = controller.table;
  const playing = !!game && status !== 'won';
  const main = [
    commandButton(view, commands.offers('new') ? 'new' : 'variant', 'new'),
    commandButton(view, 'undo', 'undo', !!game?.moveCount),
    commandButton(view, 'redo', 'redo', !!game?.canRedo),
    commandButton(view, 'hint', 'hint', playing),
  ];
  const lesser = [
    commandButton(view, 'restart', 'restart', !!game?.moveCount),
    commandButton(view, 'showSolution', 'solution', playing),
    commandButton(view, 'rules', 'rules'),
    commandButton(view, 'stats', 'stats'),
    commandButton(view, 'settings', 'settings'),
  ];
  const count = [...main, ...lesser].filter((button) => button !== nothing).length;
  if (!count) return nothing;
  return html`<div class="toolbar" part="toolbar" ?data-folds=${count > 5}>
    ${main}
    <button
      type="button"
      part="button"
      class="more"
      aria-expanded=${feedback.menuOpen}
      @click=${() => feedback.showMenu(!feedback.menuOpen)}
    >
      ${icon('more')}<span>${texts.get('more')}</span>
    </button>
    <div class="lesser">${lesser}</div>
  </div>`;
}
