import { html, nothing, type TemplateResult } from 'lit';
import type { DialogName } from '../../view/feedback.js';
import { closeButton, type View } from '../view.js';
import { winDialog, stuckDialog } from './endings.js';
import { helpDialog } from './help.js';
import { newGameDialog } from './new-game.js';
import { settingsDialog } from './settings.js';
import { statisticsDialog } from './statistics.js';

const DIALOGS: Record<DialogName, (view: View) => [title: string, body: TemplateResult]> = {
  newGame: newGameDialog,
  rules: helpDialog,
  stats: statisticsDialog,
  settings: settingsDialog,
  stuck: stuckDialog,
  won: winDialog,
};

/** The open dialog. It covers the board alone, and is never modal: the page stays usable. */
export function dialog(view: View) {
  const { feedback } = view;
  const name = feedback.dialog;
  if (!name) return nothing;
  const [title, body] = DIALOGS[name](view);
  const close = () => feedback.open();
  return html`<div class="scrim" data-dialog=${name} @click=${close}></div>
    <dialog part="dialog" data-dialog=${name} aria-label=${title} tabindex="-1">
      ${name === 'won' ? nothing : html`<h2>${title}</h2>`}${body}${closeButton(view, close)}
    </dialog>`;
}
