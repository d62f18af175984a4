import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { icon } from '../../art/icons.js';
import { dayAt } from '../../game/days.js';
import type { VariantId } from '../../rules/variants.js';
import type { Result } from '../../storage/results.js';
import type { MessageKey } from '../../text/english.js';
import { dotted } from '../../text/texts.js';
import { button } from '../buttons.js';
import { focusIn } from '../collection/focus-in.js';
import { Panel } from '../panel.js';
import { dealWords, effortWords, givingUpWords } from '../collection/game-words.js';
import { question } from './question.js';

const PAGE_SIZE = 6;

/** The ended games of one variant, a page at a time, each of which can be dealt again. */
export class PastGamesPanel extends Panel {
  @property({ attribute: false }) variant!: VariantId;
  @state() private page = 0;
  /** The id of the result whose deal waits on the player's word. */
  @state() private askingAbout: string | undefined;

  protected override render(): TemplateResult {
    const { texts } = this;
    const results = this.view.player.results.filter(({ variant }) => variant === this.variant);
    const lastPage = Math.max(0, Math.ceil(results.length / PAGE_SIZE) - 1);
    const page = Math.min(this.page, lastPage);
    const shown = results.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const list = html`<ul class="past-games">
      ${shown.map((result, index) => this.#row(result, index))}
    </ul>`;
    return html`<h3>${texts.text('pastGames')}</h3>
      ${shown.length ? list : html`<small>${texts.text('noResults')}</small>`}
      ${lastPage ? this.#pager(page, lastPage, results.length) : nothing}`;
  }

  #row(result: Result, index: number) {
    const { texts } = this;
    const isWin = result.outcome === 'won';
    const day = texts.date(dayAt(result.endedAt, result.zone));
    const ending = dotted(
      texts.text(`outcome-${result.outcome}`),
      effortWords(texts, result),
      isWin && result.assisted && texts.text('withHelp'),
    );
    const again = html`<button
      part="button"
      class="secondary"
      data-command="deal-again"
      value=${result.id}
      aria-describedby="past-game-${index}"
      @click=${() => this.#askOrDeal(result)}
    >
      ${icon('restart')}<span>${texts.text('replayDeal')}</span>
    </button>`;
    return html`<li>
      <span class="day" data-state=${isWin ? 'won' : 'begun'}
        >${isWin ? icon('star') : nothing}</span
      >
      <p id="past-game-${index}">
        <b>${texts.text(result.variant)}</b> <small>${day}</small>
        <small>${dealWords(texts, result)}</small>
        <small>${ending}</small>
      </p>
      ${this.#mayDeal(result) ? again : nothing} ${this.#question(result)}
    </li>`;
  }

  #question(result: Result) {
    const text = this.askingAbout === result.id && this.#mayDeal(result) && this.#cost(result);
    if (!text) return nothing;
    return question(this.texts, {
      text,
      yes: this.texts.text('replayDeal'),
      onYes: () => this.#deal(result),
      onNo: () => {
        this.querySelector<HTMLElement>('li:has(.question) > button')!.focus();
        this.askingAbout = undefined;
      },
    });
  }

  #pager(page: number, lastPage: number, count: number) {
    const { texts } = this;
    const first = page * PAGE_SIZE + 1;
    const last = Math.min(first + PAGE_SIZE - 1, count);
    const turn = (name: 'first' | 'back' | 'forward' | 'last', label: MessageKey, to: number) =>
      button({
        name: `page-${name}`,
        label: texts.text(label),
        icon: name,
        look: 'bare',
        disabled: to === page,
        onClick: () => (this.page = to),
      });
    return html`<div class="pager">
      ${turn('first', 'newestGames', 0)}${turn('back', 'newerGames', Math.max(page - 1, 0))}
      <small role="status">${texts.text('pageRange', { first, last, count })}</small>
      ${turn('forward', 'olderGames', Math.min(page + 1, lastPage))}${turn('last', 'oldestGames', lastPage)}
    </div>`;
  }

  #mayDeal({ variant, date }: Result): boolean {
    const mayStart =
      this.view.page.controls.has('new') || (date !== null && this.view.page.controls.has('daily'));
    return mayStart && (variant === this.view.rules.id || this.view.page.controls.has('variant'));
  }

  /** What dealing a game again would give up. A daily deal gives up nothing. */
  #cost({ variant, date }: Result): string | undefined {
    return date ? undefined : givingUpWords(this.texts, this.view.player, variant);
  }

  #askOrDeal(result: Result): void {
    if (!this.#cost(result)) return this.#deal(result);
    this.askingAbout = result.id;
    focusIn(this, '[data-command=cancel]');
  }

  #deal(result: Result): void {
    this.run({ type: 'play-again', deal: result });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'scorpion-past-games': PastGamesPanel;
  }
}
