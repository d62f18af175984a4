import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { dailyStandings } from '../../game/daily.js';
import type { GameSummary } from '../../game/summary.js';
import { MAX_DEAL } from '../../rules/deal.js';
import { DIFFICULTIES } from '../../rules/difficulty.js';
import { readDealNumber } from '../../rules/typed-text.js';
import { variants, type VariantId } from '../../rules/variants.js';
import { remark } from '../../text/sentences.js';
import { dotted } from '../../text/texts.js';
import { button, sourceOfClick } from '../buttons.js';
import { choices } from '../fields.js';
import { Panel } from '../panel.js';
import { collectionStyles } from '../collection/collection.styles.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { pickerStyles } from './picker.styles.js';
import { gamesOffered, leadingGames, tileOf } from '../collection/families.js';
import { givingUpWords } from '../collection/game-words.js';
import { layoutPicture } from '../collection/layout-picture.js';
import { formChoice, unfinishedTile, variantTiles } from './tiles.js';

/** The two settings that say how a new game is dealt, as the one choice that a player sees. */
const GRADES = [...DIFFICULTIES, 'any', 'random'] as const;

type Grade = (typeof GRADES)[number];

const GRADE_LABELS = {
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  any: 'anyGrade',
  random: 'noGrade',
} as const;

/** More unfinished games than this are folded away, so that the tiles stay in view. */
const UNFINISHED_SHOWN = 2;

/** The New Game dialog. It has no `<form>`, which a sandboxed frame would refuse to submit. */
export class PickerPanel extends Panel {
  static override styles = [dialogStyles, collectionStyles, pickerStyles];

  @state() private pickedVariant: VariantId | undefined;
  @state() private pickedGrade: Grade | undefined;
  @state() private byNumber = false;
  @state() private numberRefused = false;
  @state() private showsAllUnfinished = false;
  @state() private showsAllGames = false;
  @query('[name=number]') private numberField!: HTMLInputElement;

  get #variant(): VariantId {
    const picked = this.view.page.controls.has('variant') ? this.pickedVariant : undefined;
    return picked ?? this.view.rules.id;
  }

  /** They stay as they are while the player picks among them. */
  get #leadingGames(): readonly VariantId[] {
    const { page, rules } = this.view;
    const usual = leadingGames(page.variants, rules.id);
    const isAmongThem = usual.includes(tileOf(this.#variant, page.variants).name);
    return isAmongThem ? usual : leadingGames(page.variants, this.#variant);
  }

  get #usualGrade(): Grade {
    const { newDeals, difficulty } = this.view.settings;
    return newDeals === 'random' ? newDeals : difficulty;
  }

  get #grade(): Grade {
    return this.pickedGrade ?? this.#usualGrade;
  }

  protected override render(): TemplateResult {
    const { texts } = this;
    const variant = this.#variant;
    const warning = givingUpWords(texts, this.view.player, variant);
    const choice = {
      games: this.showsAllGames ? this.view.page.variants : this.#leadingGames,
      listed: this.view.page.variants,
      chosen: variant,
      recent: [this.view.rules.id, ...this.view.player.unfinished.map((game) => game.variant)],
      choose: (picked: VariantId) => (this.pickedVariant = picked),
      play: () => this.#play(),
    };
    return html`<div class="picker-games" @keydown=${this.#playOnEnter}>
        ${this.showsAllGames ? nothing : this.#unfinished()}
        ${this.view.page.controls.has('variant') ? variantTiles(texts, choice) : nothing}
      </div>
      <div class="picker-start" @keydown=${this.#playOnEnter}>
        <div class="picker-chosen" aria-hidden="true">
          ${layoutPicture(variants[variant])}
          <b class="display">${texts.text(variant)}</b>
          <small>${texts.text(`about-${variant}`)}</small>
        </div>
        ${this.view.page.controls.has('variant') ? formChoice(texts, choice) : nothing}
        ${this.view.page.controls.has('new') ? this.#dealChoice() : nothing}
        <p id="giving-up" class="caution" ?hidden=${!warning}>${warning}</p>
        <button
          part="button"
          class="primary"
          data-command="play"
          data-autofocus
          aria-describedby="about-grade giving-up"
          @click=${this.#play}
        >
          ${dotted(texts.text('play'), texts.text(variant))}
        </button>
        ${this.#otherChoices()}
      </div>`;
  }

  /** The game to go back to comes first, even one that was given up. */
  #unfinished() {
    const { texts } = this;
    const { commands, game: onTable, player, rules } = this.view;
    const previous = commands.get('previous')?.enabled ? player.previous : undefined;
    const waiting = player.unfinished.filter(
      ({ id, variant }) =>
        id !== onTable?.id &&
        id !== previous?.id &&
        (this.view.page.controls.has('variant') || variant === rules.id),
    );
    const games = previous ? [previous, ...waiting] : waiting;
    if (!games.length) return nothing;
    const tile = (game: GameSummary) => {
      const command = game === previous ? 'previous' : 'continue';
      return unfinishedTile(texts, game, command, (event) => {
        if (command === 'previous')
          this.run({ type: 'command', command, source: sourceOfClick(event) });
        else this.run({ type: 'continue', id: game.id });
      });
    };
    const shown = this.showsAllUnfinished ? games : games.slice(0, UNFINISHED_SHOWN);
    return html`<div class="picker-heading">
        <h3 id="unfinished">${texts.text('unfinishedGames')}</h3>
        ${games.length > UNFINISHED_SHOWN ? this.#unfoldButton(games.length) : nothing}
      </div>
      <div
        class=${this.showsAllUnfinished ? 'game-rows' : 'game-strip'}
        role="group"
        aria-labelledby="unfinished"
      >
        ${shown.map(tile)}
      </div>`;
  }

  #unfoldButton(count: number) {
    return button({
      name: 'all-unfinished',
      label: this.texts.text(this.showsAllUnfinished ? 'showFewerGames' : 'showAllGames', {
        count,
      }),
      look: 'quiet',
      onClick: () => (this.showsAllUnfinished = !this.showsAllUnfinished),
    });
  }

  #dealChoice() {
    return this.byNumber ? this.#numberChoice() : this.#gradeChoice();
  }

  #gradeChoice() {
    const { texts } = this;
    const grade = this.#grade;
    const kind = texts.text(grade === 'random' ? 'randomDeal' : 'winnableDeal');
    // Only a page or an earlier choice asks for a winnable deal of no grade.
    const offered = GRADES.filter((value) => value !== 'any' || this.#usualGrade === 'any');
    const grades = choices({
      name: 'grade',
      legend: texts.text('gradeChoice'),
      hideLegend: true,
      options: offered.map((value) => ({ value, label: texts.text(GRADE_LABELS[value]) })),
      value: grade,
      onChoose: (value) => (this.pickedGrade = value),
    });
    return html`${grades}
      <small id="about-grade">${dotted(kind, texts.text(`grade-${grade}`))}</small>`;
  }

  #numberChoice() {
    const { texts, numberRefused } = this;
    const forgiveIfMended = () => {
      if (readDealNumber(this.numberField.value)) this.numberRefused = false;
    };
    return html`<label class="deal-number">
        ${texts.text('numberDeal')}
        <input
          class="field"
          name="number"
          inputmode="numeric"
          .enterKeyHint=${'go'}
          autocomplete="off"
          aria-invalid=${numberRefused}
          aria-describedby="problem"
          @input=${forgiveIfMended}
        />
      </label>
      <p id="problem" class="caution" ?hidden=${!numberRefused}>
        ${numberRefused ? texts.text('badNumber', { count: MAX_DEAL }) : nothing}
      </p>`;
  }

  #otherChoices() {
    const { page } = this.view;
    const hasNew = page.controls.has('new');
    const byNumber = button({
      name: 'by-number',
      label: this.texts.text('numberDeal'),
      expanded: this.byNumber,
      onClick: () => this.#toggleNumber(),
    });
    // Where there is a calendar, that leads to today's deal.
    const hasToday = hasNew && !page.controls.has('daily');
    return html`<div class="actions">
      ${this.#allGamesButton()} ${hasToday ? this.#todayButton() : nothing}
      ${hasNew ? byNumber : nothing}
    </div>`;
  }

  #allGamesButton() {
    const { page } = this.view;
    const count = gamesOffered(page.variants).length;
    const hasMore = count > this.#leadingGames.length;
    if (!hasMore || !page.controls.has('variant')) return nothing;
    return button({
      name: 'all-games',
      label: this.texts.text('allGames', { count }),
      expanded: this.showsAllGames,
      onClick: () => (this.showsAllGames = !this.showsAllGames),
    });
  }

  #todayButton() {
    const { player } = this.view;
    const isWon = dailyStandings(player, this.#variant).get(player.today)?.startsWith('won');
    return button({
      name: 'today',
      label: this.texts.text('dailyDeal'),
      icon: isWon ? 'check' : 'daily',
      onClick: () => this.#start('daily'),
    });
  }

  #toggleNumber(): void {
    this.byNumber = !this.byNumber;
    this.numberRefused = false;
    // A phone shows its keyboard only for focus that is given during the tap.
    this.flush();
    if (this.byNumber) this.numberField.focus();
  }

  #playOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (!(event.target as Element).matches('input')) return;
    event.preventDefault();
    this.#play();
  }

  #play(): void {
    if (!this.view.page.controls.has('new')) {
      this.#start();
    } else if (this.byNumber) {
      this.#playNumber();
    } else {
      this.#rememberGrade();
      this.#start();
    }
  }

  #playNumber(): void {
    const deal = readDealNumber(this.numberField.value);
    if (deal) return this.#start(deal);
    this.numberRefused = true;
    this.numberField.focus();
    this.run({ type: 'say', remark: remark('badNumber', MAX_DEAL) });
  }

  /** A grade that the player has left alone stays the page's to change. */
  #rememberGrade(): void {
    const grade = this.#grade;
    if (grade === this.#usualGrade) return;
    this.run({
      type: 'choose',
      settings:
        grade === 'random' ? { newDeals: grade } : { newDeals: 'winnable', difficulty: grade },
    });
  }

  #start(deal?: number | 'daily'): void {
    const variant = this.#variant;
    this.run({ type: 'new-game', variant, deal });
  }
}
