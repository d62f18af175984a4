import { html, nothing } from 'lit';
import { icon, type IconName } from '../art/icons.js';
import type { RulesController } from '../game/rules-controller.js';
import type { MessageKey } from '../text/english.js';
import type { Texts } from '../text/texts.js';
import type { Command, Commands } from '../view/commands.js';
import type { Feedback } from '../view/feedback.js';

/** What the toolbar, status line, notice and dialogs are drawn from. */
export interface View {
  readonly controller: RulesController;
  readonly feedback: Feedback;
  readonly commands: Commands;
  readonly texts: Texts;
}

/** `aria-disabled` lets the Undo button keep focus when the last move has been undone. */
export const button = (
  { texts, feedback }: View,
  name: MessageKey,
  act: (event: Event) => void,
  picture?: IconName,
  usable = true,
) =>
  html`<button
    type="button"
    part="button"
    data-command=${name}
    aria-disabled=${!usable}
    .ariaExpanded=${name === 'more' ? `${feedback.menuOpen}` : null}
    @click=${(event: Event) => usable && act(event)}
  >
    ${picture && icon(picture)}<span>${texts.text(name)}</span>
  </button>`;

/** A button for a command, if the controls offer it. */
export const commandButton = (
  view: View,
  command: Command,
  picture?: IconName,
  usable?: boolean,
) =>
  view.commands.offers(command)
    ? button(view, command, () => view.commands.perform(command), picture, usable)
    : nothing;
