import { html, nothing } from 'lit';
import { icon, type IconName } from '../art/icons.js';
import type { RulesController } from '../game/rules-controller.js';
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

/** A button for a command, if the controls offer it. */
export function commandButton(
  { commands, texts }: View,
  command: Command,
  picture?: IconName,
  usable = true,
) {
  // `aria-disabled` lets the Undo button keep focus when the last move has been undone.
  return commands.offers(command)
    ? html`<button
        type="button"
        part="button"
        data-command=${command}
        aria-disabled=${usable ? nothing : 'true'}
        @click=${() => usable && commands.run(command)}
      >
        ${picture && icon(picture)}<span>${texts.get(command)}</span>
      </button>`
    : nothing;
}

export const closeButton = ({ texts }: View, close: () => void) =>
  html`<button
    type="button"
    part="button"
    class="close"
    aria-label=${texts.get('close')}
    @click=${close}
  >
    ${icon('close')}
  </button>`;
