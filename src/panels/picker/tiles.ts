import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameSummary } from '../../game/summary.js';
import { variants, type Rules, type VariantId } from '../../rules/variants.js';
import type { Texts } from '../../text/texts.js';
import { FAMILIES } from '../collection/families.js';
import { dealWords, standingWords } from '../collection/game-words.js';
import { gauge } from '../collection/gauge.js';
import { layoutPicture } from '../collection/layout-picture.js';

interface VariantChoice {
  /** Without a list, every game is shown in its family. */
  games: readonly VariantId[] | undefined;
  chosen: VariantId;
  choose(variant: VariantId): void;
  play(): void;
}

/** Games as tiles, which are one set of radio buttons. */
export function variantTiles(
  texts: Texts,
  { games, chosen, choose, play }: VariantChoice,
): TemplateResult {
  const tile = (rules: Rules) =>
    html`<label class="tile variant-tile" @dblclick=${play}>
      <input
        type="radio"
        name="variant"
        value=${rules.id}
        aria-labelledby="name-${rules.id}"
        aria-describedby="about-${rules.id}"
        .checked=${live(rules.id === chosen)}
        @change=${() => choose(rules.id)}
      />
      ${layoutPicture(rules)}
      <b id="name-${rules.id}">${texts.text(rules.id)}</b>
      <small id="about-${rules.id}">${texts.text(`about-${rules.id}`)}</small>
    </label>`;
  const tiles = (ids: readonly VariantId[]) =>
    html`<div class="tiles">${ids.map((id) => tile(variants[id]))}</div>`;
  const families = () =>
    FAMILIES.map(
      ({ name, members }) =>
        html`<h3>${texts.text(`family-${name}`)}</h3>
          ${tiles(members.map(({ id }) => id))}`,
    );
  return html`<div class="stack" role="radiogroup" aria-label=${texts.text('variant')}>
    ${games ? tiles(games) : families()}
  </div>`;
}

/** An unfinished game, as a button that continues it. The way back says that it is one. */
export function unfinishedTile(
  texts: Texts,
  game: GameSummary,
  command: 'continue' | 'previous',
  onClick: (event: MouseEvent) => void,
): TemplateResult {
  return html`<button class="tile game-row" data-command=${command} @click=${onClick}>
    ${layoutPicture(variants[game.variant])}
    <span>
      ${command === 'previous' ? html`<small class="way-back">${texts.text(command)}</small>` : nothing}
      <b>${texts.text(game.variant)}</b>
      <small>${dealWords(texts, game)}</small>
      ${gauge(game.progress)}
      <small>${standingWords(texts, game)}</small>
    </span>
  </button>`;
}
