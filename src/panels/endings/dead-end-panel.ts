import { css, html, nothing } from 'lit';
import { hasWaste } from '../../rules/variants.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { Panel } from '../panel.js';
import { waysOnFromDeadEnd } from './ways-on.js';
import { wayOnButtons, wayOnStyles } from './way-on-buttons.js';

/** The ways on from a game with no moves left. */
export class DeadEndPanel extends Panel {
  static override styles = [
    dialogStyles,
    wayOnStyles,
    css`
      /* The player will want to look at the cards, and may still move them. */
      dialog.stuck {
        align-self: end;
      }
    `,
  ];

  protected override render(): unknown {
    const { game, texts } = this.view;
    if (!game) return nothing;
    return html`${hasWaste(game.rules) ? html`<p>${texts.text('stuckPass')}</p>` : nothing}
    ${wayOnButtons(this, waysOnFromDeadEnd(this.view, game))}`;
  }
}
