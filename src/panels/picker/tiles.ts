import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameSummary } from '../../game/summary.js';
import { variants, type Rules, type VariantId } from '../../rules/variants.js';
import type { Texts } from '../../text/texts.js';
import { FAMILIES, suitCount, tileOf, type Tile } from '../collection/families.js';
import { choices } from '../fields.js';
import { dealWords, standingWords } from '../collection/game-words.js';
import { gauge } from '../collection/gauge.js';
import { layoutPicture } from '../collection/layout-picture.js';

interface VariantChoice {
  /** Without a list, every game is shown in its family. */
  games: readonly VariantId[] | undefined;
  /** The page's own list of games, if it has one. */
  listed: readonly VariantId[] | undefined;
  chosen: VariantId;
  /** The latest first. A tile stands for the form of its game that was last played. */
  recent: readonly VariantId[];
  choose(variant: VariantId): void;
  play(): void;
}

/** Games as tiles, which are one set of radio buttons. */
export function variantTiles(
  texts: Texts,
  { games, listed, chosen, recent, choose, play }: VariantChoice,
): TemplateResult {
  const tile = ({ name, forms }: Tile) => {
    const id = [chosen, ...recent].find((one) => forms.includes(one)) ?? forms[0];
    return html`<label class="tile variant-tile" @dblclick=${play}>
      <input
        type="radio"
        name="variant"
        value=${name}
        aria-labelledby="name-${name}"
        aria-describedby="about-${name}"
        .checked=${live(id === chosen)}
        @change=${() => choose(id)}
      />
      ${layoutPicture(variants[id])}
      <b id="name-${name}">${texts.text(name)}</b>
      <small id="about-${name}">${texts.text(`about-${id}`)}</small>
    </label>`;
  };
  const tiles = (ids: readonly VariantId[]) =>
    html`<div class="tiles">
      ${ids.filter((id) => tileOf(id, listed).name === id).map((id) => tile(tileOf(id, listed)))}
    </div>`;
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

/** The choice of suits or of draw, for a tile that stands for several forms of a game. */
export function formChoice(texts: Texts, { listed, chosen, choose }: VariantChoice): unknown {
  const { forms } = tileOf(chosen, listed);
  if (forms.length < 2) return nothing;
  const { draw } = variants[chosen];
  const labelOf = (rules: Rules) =>
    texts.text(draw ? 'drawCount' : 'suitCount', { count: rules.draw || suitCount(rules) });
  return choices({
    name: 'form',
    legend: texts.text(draw ? 'drawChoice' : 'suitChoice'),
    hideLegend: true,
    options: forms.map((value) => ({ value, label: labelOf(variants[value]) })),
    value: chosen,
    onChoose: choose,
  });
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
