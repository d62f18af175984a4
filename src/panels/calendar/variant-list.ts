import { html, type TemplateResult } from 'lit';
import { variants, type VariantId } from '../../rules/variants.js';
import type { Texts } from '../../text/texts.js';
import { layoutPicture } from '../collection/layout-picture.js';

interface Switch {
  games: readonly VariantId[];
  chosen: VariantId;
  choose(variant: VariantId): void;
  /** A few words under a variant's name. */
  noteOn(variant: VariantId): string;
}

/** The games as small pictures, to choose whose calendar is shown. */
export const variantList = (
  texts: Texts,
  { games, chosen, choose, noteOn }: Switch,
): TemplateResult =>
  html`<div class="game-rows" role="group" aria-label=${texts.text('variant')}>
    ${games.map(
      (id) =>
        html`<button
          class="tile game-row"
          data-command="show-variant"
          value=${id}
          aria-current=${id === chosen}
          @click=${() => choose(id)}
        >
          ${layoutPicture(variants[id])}
          <span><b>${texts.text(id)}</b> <small>${noteOn(id)}</small></span>
        </button>`,
    )}
  </div>`;
