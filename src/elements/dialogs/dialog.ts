import { html, nothing } from 'lit';
import type { DialogName } from '../../view/feedback.js';
import { button, type View } from '../view.js';
import { stuckDialog, winDialog } from './endings.js';
import { helpDialog } from './help.js';
import { newGameDialog } from './new-game.js';
import { settingsDialog } from './settings.js';
import { statisticsDialog } from './statistics.js';

const BODIES: Record<DialogName, (view: View, title: string) => unknown> = {
  new: newGameDialog,
  variant: newGameDialog,
  rules: helpDialog,
  stats: statisticsDialog,
  settings: settingsDialog,
  stuck: stuckDialog,
  won: winDialog,
  autoplayed: winDialog,
};

/** The open dialog. It covers the board alone, and is never modal: the page stays usable. */
export function dialog(view: View) {
  const { controller, feedback, texts } = view;
  const name = feedback.dialog;
  if (!name) return nothing;
  const body = BODIES[name];
  const titleKey = name === 'rules' ? 'howToPlay' : body === newGameDialog ? 'newGame' : name;
  const title = texts.text(titleKey, { variant: texts.text(controller.rules.id) });
  const close = () => feedback.open();
  return html`<div class="scrim" ?hidden=${name === 'stuck'} @click=${close}></div>
    <dialog part="dialog" class=${name} aria-label=${title} tabindex="-1">
      ${body === winDialog ? nothing : html`<h2>${title}</h2>`}${body(view, title)}${button(view, 'close', close, 'close')}
    </dialog>`;
}
