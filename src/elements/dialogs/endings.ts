import { html, nothing, type TemplateResult } from 'lit';
import { commandButton, type View } from '../view.js';
import { figures } from './figures.js';

export function stuckDialog(view: View): [string, TemplateResult] {
  const commands = view.controller.table.game!.moveCount
    ? (['rewind', 'undo', 'restart'] as const)
    : [];
  return [
    view.texts.get('stuck'),
    html`<div class="actions">
      ${commands.map((command) => commandButton(view, command))}${commandButton(view, 'newGame')}
    </div>`,
  ];
}

export function winDialog(view: View): [string, TemplateResult] {
  const { texts, controller } = view;
  const { tally, clock, moveCount } = controller.table.game!;
  const title = texts.get(tally.autoplayed ? 'solved' : 'won');
  return [
    title,
    html`<slot name="win">
        <h2>${title}</h2>
        ${figures(texts, [
          ['time', texts.duration(clock.seconds)],
          ['moves', moveCount],
          ['undos', tally.undos],
        ])}
      </slot>
      ${controller.offers('new') ? html`<div class="actions">${commandButton(view, 'newGame')}</div>` : nothing}`,
  ];
}
