import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { gradeStatistics, winRate, type WinRate } from '../../game/statistics.js';
import { DIFFICULTIES } from '../../rules/difficulty.js';
import { VARIANT_IDS, variants, type VariantId } from '../../rules/variants.js';
import { duration } from '../../text/texts.js';
import { figures } from '../figures.js';
import { Panel } from '../panel.js';
import { collectionStyles } from '../collection/collection.styles.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { statisticsStyles } from './statistics.styles.js';
import { gauge } from '../collection/gauge.js';
import { layoutPicture } from '../collection/layout-picture.js';
import { recentChart, ring, winPercent } from './charts.js';

/** One variant in full, then every variant that has been played, past games and the player's file. */
export class StatisticsPanel extends Panel {
  static override styles = [dialogStyles, collectionStyles, statisticsStyles];

  @state() private pickedVariant: VariantId | undefined;

  get #variant(): VariantId {
    return this.pickedVariant ?? this.view.rules.id;
  }

  protected override render(): TemplateResult {
    return html`${this.#everyVariant()} ${this.#overview()}
      <div class="statistics-pair">${this.#grades()}${this.#recent()}</div>
      ${keyed(this.#variant, html`<scorpion-past-games class="stack" .variant=${this.#variant}></scorpion-past-games>`)}
      <scorpion-player-data class="stack"></scorpion-player-data>`;
  }

  #overview() {
    const { texts } = this;
    const totals = this.view.player.statistics[this.#variant];
    const { bestSeconds } = totals;
    const rate = winRate(this.view.player, this.#variant);
    return html`<section class="stack">
      <h3>${texts.text(this.#variant)}</h3>
      <div class="overview">
        <p class="ring">
          ${ring(winPercent(rate))}
          <span
            ><b class="figure">${this.#rate(rate)}</b>
            <small>${texts.text('winRate')}</small>
            ${rate.ended < totals.played ? html`<small>${this.#wonOfEnded(rate)}</small>` : nothing}</span
          >
        </p>
        ${figures(texts, [
          { label: texts.text('played'), value: totals.played },
          { label: texts.text('streak'), value: totals.streak },
          {
            label: texts.text('bestSeconds'),
            value: bestSeconds === null ? null : duration(bestSeconds),
          },
          { label: texts.text('wins'), value: totals.won },
          { label: texts.text('bestStreak'), value: totals.bestStreak },
          { label: texts.text('fewestMoves'), value: totals.fewestMoves },
          ...(variants[this.#variant].scoring
            ? [{ label: texts.text('bestScore'), value: totals.bestScore }]
            : []),
        ])}
      </div>
    </section>`;
  }

  #grades() {
    const { texts } = this;
    const rates = gradeStatistics(this.view.player, this.#variant);
    if (!DIFFICULTIES.some((grade) => rates[grade].ended)) return nothing;
    return html`<section class="stack">
      <h3>${texts.text('byGrade')}</h3>
      <ul class="grade-rates">
        ${DIFFICULTIES.map(
          (grade) =>
            html`<li>
              <span>${texts.text(grade)}</span> ${gauge(winPercent(rates[grade]))}
              <b>${this.#rate(rates[grade])}</b> <small>${this.#wonOfEnded(rates[grade])}</small>
            </li>`,
        )}
      </ul>
    </section>`;
  }

  #recent() {
    const variant = this.#variant;
    const results = this.view.player.results.filter((result) => result.variant === variant);
    if (!results.length) return nothing;
    return html`<section class="stack">
      <h3>${this.texts.text('recentResults')}</h3>
      ${recentChart(this.texts, results)}
    </section>`;
  }

  /** The variant on the table, then the others by how often they were played. */
  #everyVariant() {
    const { texts } = this;
    const { player, rules } = this.view;
    const { statistics } = player;
    const others = VARIANT_IDS.filter((id) => id !== rules.id && statistics[id].played).sort(
      (a, b) => statistics[b].played - statistics[a].played,
    );
    if (!others.length) return nothing;
    const tile = (id: VariantId) =>
      html`<button
        class="tile game-row"
        data-command="show-variant"
        value=${id}
        aria-pressed=${id === this.#variant}
        @click=${() => (this.pickedVariant = id)}
      >
        ${layoutPicture(variants[id])}
        <span>
          <b>${texts.text(id)}</b> ${gauge(winPercent(winRate(player, id)))}
          <small
            >${this.#rate(winRate(player, id))} · ${this.#wonOfEnded(winRate(player, id))}</small
          >
        </span>
      </button>`;
    return html`<div
      class="game-strip variant-rates"
      role="group"
      aria-label=${texts.text('byGame')}
    >
      ${[rules.id, ...others].map(tile)}
    </div>`;
  }

  #rate(rate: WinRate): string {
    return rate.ended ? this.texts.percent(winPercent(rate)) : '–';
  }

  #wonOfEnded({ won, ended }: WinRate): string {
    return this.texts.text('wonOfPlayed', { won, count: ended });
  }
}
