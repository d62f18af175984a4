import { html } from 'lit';
import { duration } from '../../text/texts.js';
import { commandButton, type View } from '../view.js';
import { figures } from './figures.js';

export function stuckDialog(view: View) {
  const commands = view.controller.table.game!.moveCount
    ? (['rewind', 'undo', 'restart'] as const)
    : [];
  return html`<div class="actions">
    ${commands.map((command) => commandButton(view, command))}${commandButton(view, 'newGame')}
  </div>`;
}

export function winDialog(view: View, title: string) {
  const { tally, clock, moveCount } = view.controller.table.game!;
  return html`<slot name="win">
      <h2>${title}</h2>
      ${figures(view.texts, { time: duration(clock.seconds), moves: moveCount, undos: tally.undos })}
    </slot>
    <div class="actions">${commandButton(view, 'newGame')}</div>`;
}
