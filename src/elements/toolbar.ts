import { html, nothing } from 'lit';
import { button, commandButton, type View } from './view.js';

/** One row of buttons. In a narrow element, the style sheet folds the lesser ones under More. */
export function toolbar(view: View) {
  const { controller, feedback, commands } = view;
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
    commandButton(view, 'solution', 'solution', playing),
    commandButton(view, 'rules', 'rules'),
    commandButton(view, 'stats', 'stats'),
    commandButton(view, 'settings', 'settings'),
  ];
  const count = [...main, ...lesser].filter((button) => button !== nothing).length;
  if (!count) return nothing;
  return html`<div class="toolbar ${count > 5 ? 'folds' : ''}" part="toolbar">
    ${main} ${button(view, 'more', () => feedback.showMenu(!feedback.menuOpen), 'more')}
    <div class="lesser">${lesser}</div>
  </div>`;
}
