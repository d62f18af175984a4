import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { icon } from '../../art/icons.js';
import { dailyStandings, dayStreak } from '../../game/daily.js';
import type { GameSummary } from '../../game/summary.js';
import type { VariantId } from '../../rules/variants.js';
import type { Result } from '../../storage/results.js';
import { dotted, duration } from '../../text/texts.js';
import { button, commandButton } from '../buttons.js';
import { figures } from '../figures.js';
import { gamesOffered } from '../collection/families.js';
import { focusIn } from '../collection/focus-in.js';
import { Panel } from '../panel.js';
import { collectionStyles } from '../collection/collection.styles.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { calendarStyles } from './calendar.styles.js';
import { effortWords, standingWords } from '../collection/game-words.js';
import { EverySecond } from './every-second.js';
import { dateForKey } from './grid-keys.js';
import { legend, monthGrid, type DayState } from './month-grid.js';
import { addMonths, monthOf } from './month.js';
import { variantList } from './variant-list.js';

/** The calendar of daily deals, for one variant at a time. */
export class CalendarPanel extends Panel {
  static override styles = [dialogStyles, collectionStyles, calendarStyles];

  @state() private pickedVariant: VariantId | undefined;
  @state() private pickedDate: string | undefined;
  @state() private listsVariants = false;

  constructor() {
    super();
    new EverySecond(this);
  }

  get #variant(): VariantId {
    const picked = this.view.page.controls.has('variant') ? this.pickedVariant : undefined;
    return picked ?? this.view.rules.id;
  }

  /** The day in hand, which is never one still to come. */
  get #date(): string {
    const { today } = this.view.player;
    return this.pickedDate && this.pickedDate < today ? this.pickedDate : today;
  }

  get #firstDay(): number {
    return this.texts.firstDayOfWeek(navigator.language);
  }

  protected override render(): TemplateResult {
    const { texts } = this;
    const { player } = this.view;
    if (this.listsVariants && this.view.page.controls.has('variant')) return this.#variantList();
    const { today } = player;
    const standings = dailyStandings(player, this.#variant);
    const stateOf = (date: string): DayState => {
      if (date > today) return standings.get(date) ?? 'future';
      return standings.get(date) ?? (date === today ? 'today' : 'missed');
    };
    const streak = dayStreak(player, this.#variant);
    const daysWon = [...standings.values()].filter((standing) => standing !== 'begun').length;
    const grid = monthGrid(texts, {
      selected: this.#date,
      today,
      firstDay: this.#firstDay,
      stateOf,
      select: (date) => (this.pickedDate = date),
      onKey: (event) => this.#pressKey(event),
    });
    return html`<div class="calendar">
      <div class="calendar-head">${this.#variantHeading()}${this.#puzzlesButton()}</div>
      <div class="stack">
        ${figures(texts, [
          { label: texts.text('dayStreak'), value: streak.current },
          { label: texts.text('bestDayStreak'), value: streak.best },
          { label: texts.text('daysWon'), value: daysWon },
        ])}
        ${this.view.page.saves ? nothing : html`<small>${texts.text('visitOnly')}</small>`}
      </div>
      <div class="month">${this.#monthHeading()}${grid}${legend(texts)}</div>
      <div class="calendar-foot footer">${this.#dayInHand(stateOf(this.#date))}</div>
    </div>`;
  }

  #variantHeading() {
    const { texts } = this;
    const name = html`<b class="display">${texts.text(this.#variant)}</b>`;
    if (!this.view.page.controls.has('variant')) {
      return html`<div class="game-row">${name}</div>`;
    }
    return html`<button
      class="tile game-row"
      data-command="change-variant"
      @click=${() => this.#listVariants()}
    >
      <span>${name} <small>${texts.text('changeGame')}</small></span
      >${icon('forward')}
    </button>`;
  }

  /** The puzzles are those of the variant on the table, so another's calendar does not offer them. */
  #puzzlesButton() {
    if (this.#variant !== this.view.rules.id) return nothing;
    return commandButton(this, 'puzzles', { icon: 'puzzles', look: 'tool' });
  }

  #variantList(): TemplateResult {
    const { texts } = this;
    const { player } = this.view;
    return variantList(texts, {
      games: gamesOffered(this.view.page.variants),
      chosen: this.#variant,
      choose: (variant) => {
        this.pickedVariant = variant;
        this.listsVariants = false;
        focusIn(this, '[data-command=change-variant]');
      },
      noteOn: (variant) => {
        const count = dayStreak(player, variant).current;
        return count ? texts.text('daysInARow', { count }) : '';
      },
    });
  }

  #listVariants(): void {
    this.listsVariants = true;
    focusIn(this, '[aria-current=true], .game-rows:not(:has([aria-current=true])) button');
  }

  #monthHeading() {
    const { texts } = this;
    const date = this.#date;
    const turn = (months: number) => () => {
      // A screen reader's press leaves focus on the day, which the next month may not have.
      const { activeElement } = this.getRootNode() as ShadowRoot;
      this.pickedDate = addMonths(date, months);
      if (activeElement?.matches('[data-date]')) focusIn(this, '[aria-selected=true]');
    };
    return html`<div class="month-heading">
      ${button({ name: 'previous-month', label: texts.text('previousMonth'), icon: 'back', look: 'bare', onClick: turn(-1) })}
      <b id="month" aria-live="polite"> ${texts.date(date, 'month')} </b>
      ${button({
        name: 'next-month',
        label: texts.text('nextMonth'),
        icon: 'forward',
        look: 'bare',
        disabled: monthOf(date) === monthOf(this.view.player.today),
        onClick: turn(1),
      })}
    </div>`;
  }

  #dayInHand(dayState: DayState) {
    const { texts } = this;
    const date = this.#date;
    const isToday = date === this.view.player.today;
    const { win, underWay } = this.#gamesOf(date);
    const standing = win ? effortWords(texts, win) : underWay && standingWords(texts, underWay);
    const afresh = win ? 'replayDeal' : 'play';
    return html`<p id="day-in-hand">
        <b class="display"> ${texts.date(date, 'day')} </b>
        <small>${dotted(texts.text(`day-${dayState}`), standing)}</small>
      </p>
      <button
        part="button"
        class="primary"
        data-command="play"
        aria-describedby="day-in-hand"
        @click=${this.#play}
      >
        ${texts.text(underWay ? 'continueGame' : afresh)}
      </button>
      <small>${isToday ? this.#countdown() : texts.text('streakRule')}</small>`;
  }

  #countdown() {
    return this.texts.text('nextDailyDeal', {
      time: duration(Math.floor(this.view.player.millisToTomorrow / 1000)),
    });
  }

  /** The day's first win, and its game that is under way. */
  #gamesOf(day: string) {
    const { results, unfinished } = this.view.player;
    const isOfDay = ({ variant, date }: Result | GameSummary) =>
      variant === this.#variant && date === day;
    return {
      win: results.findLast((result) => isOfDay(result) && result.outcome === 'won'),
      underWay: unfinished.find(isOfDay),
    };
  }

  #pressKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isRightToLeft = getComputedStyle(this).direction === 'rtl';
    const date = dateForKey(event, this.#date, { firstDay: this.#firstDay, isRightToLeft });
    const plays = event.key === 'Enter' || event.key === ' ';
    if (!date && !plays) return;
    event.preventDefault();
    event.stopPropagation();
    if (plays) return this.#play();
    this.pickedDate = date;
    focusIn(this, '[aria-selected=true]');
  }

  #play(): void {
    const [variant, date] = [this.#variant, this.#date];
    const { underWay } = this.#gamesOf(date);
    if (underWay) return this.run({ type: 'continue', id: underWay.id });
    this.run({ type: 'new-game', variant, deal: date === this.view.player.today ? 'daily' : date });
  }
}
