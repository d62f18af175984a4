import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { icon } from '../../art/icons.js';
import { Attempt, MAX_STARS } from '../../exercises/attempt.js';
import { range } from '../../rules/cards.js';
import type { Move } from '../../rules/position.js';
import type { Rules } from '../../rules/variants.js';
import { findDailyPuzzles } from '../../solver/puzzles/daily.js';
import type { Puzzle } from '../../solver/puzzles/puzzle.js';
import { runSliced } from '../../solver/tasks.js';
import type { MessageKey } from '../../text/english.js';
import { aboutOutcome, aboutUndoing, joined, remark, type Remark } from '../../text/sentences.js';
import { button, commandButton, type ButtonOptions } from '../buttons.js';
import { withCardChips } from './card-words.js';
import { ExercisePanel } from './exercise-panel.js';
import { aboutAttempt, aboutGoal, shareLines, spotsToUncover } from './puzzle-words.js';

const starRow = (earned: number) =>
  html`<span class="stars" aria-hidden="true"
    >${range(MAX_STARS).map(
      (index) => html`<i class=${index < earned ? 'earned' : ''}>${icon('star')}</i>`,
    )}</span
  >`;

/** A dot for each move of par, filled as the moves are made. */
const moveDots = ({ exercise, moveCount }: Attempt) =>
  html`<span class="move-dots" aria-hidden="true"
    >${range(exercise.par).map(
      (index) => html`<i class=${index < moveCount ? 'made' : ''}></i>`,
    )}</span
  >`;

/** The day's three puzzles of the game in play. */
export class PuzzlesPanel extends ExercisePanel {
  @state()
  private index = 0;

  /** The day on which they were opened: midnight does not take a puzzle away. */
  #date = '';
  #puzzles: readonly Puzzle[] = [];
  #search: AbortController | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved carries on.
    queueMicrotask(() => this.isConnected || this.#search?.abort());
  }

  get #puzzle(): Puzzle {
    return this.#puzzles[this.index];
  }

  /** The best that each puzzle has earned, counting the try that is on the table. */
  #stars(attempt = this.attempt): number[] {
    const kept = this.view.player.starsOn(this.#puzzle.position.rules.id, this.#date);
    return kept.map((stars, index) =>
      attempt?.exercise === this.#puzzles[index] ? Math.max(stars, attempt.stars) : stars,
    );
  }

  #standing(attempt: Attempt): Remark {
    return aboutAttempt(this.#puzzle, attempt, this.#stars(attempt));
  }

  get #title(): Remark {
    const [number, goal] = [this.index + 1, aboutGoal(this.#puzzle)];
    return (texts, name) =>
      texts.text('puzzleTitle', {
        puzzle: texts.text('puzzleNumber', { number }),
        goal: goal(texts, name),
      });
  }

  protected begin(rules: Rules, date = this.view.today): void {
    const [earlier, search] = [this.#search, new AbortController()];
    this.#search = search;
    earlier?.abort();
    const { signal } = search;
    this.run({ type: 'search', search });
    // With no puzzles to show, Stop leads back to the game.
    const leave = () => this.#search === search && this.isConnected && this.run({ type: 'close' });
    signal.addEventListener('abort', leave);
    runSliced(findDailyPuzzles(rules, date), signal).then(
      (puzzles) => {
        if (signal.aborted) return;
        signal.removeEventListener('abort', leave);
        search.abort();
        this.#date = date;
        this.#puzzles = puzzles;
        const stars = this.view.player.starsOn(rules.id, date);
        this.#open(stars.indexOf(Math.min(...stars)));
      },
      (error: unknown) => {
        if (!signal.aborted) reportError(error);
      },
    );
  }

  protected content(attempt: Attempt) {
    const { pointer, position, moveCount } = attempt;
    const cards = pointer ? [] : spotsToUncover(this.#puzzle, position);
    return {
      id: `puzzle ${this.#date} ${this.index}`,
      marks: pointer || cards.length ? { move: pointer, cards } : {},
      summary: joined(this.#title, this.#standing(attempt)),
      play: (move: Move) => this.#play(move),
      commands: {
        restart: () => this.#retry(),
        solution: () => this.#showAnswer(),
        ...(moveCount > 0 && { undo: () => this.#undo() }),
      },
    };
  }

  protected override render(): unknown {
    const { attempt, texts } = this;
    const label = texts.text('puzzlesOfDay', { date: texts.date(this.#date || this.view.today) });
    if (!attempt) {
      const message = html`<p class="waiting searching">${texts.text('thinking')}</p>`;
      return this.panel({
        label,
        progress: nothing,
        heading: label,
        message,
        buttons: commandButton(this, 'stop'),
      });
    }
    const words = this.boardRemark ?? this.#standing(attempt);
    const picture = attempt.stars ? starRow(attempt.stars) : moveDots(attempt);
    return this.panel({
      label,
      progress: html`<div class="puzzle-tabs">${this.#stars().map(this.#tab)}</div>`,
      heading: withCardChips(texts, aboutGoal(this.#puzzle)),
      message: html`<div class="standing">
        ${this.boardRemark ? nothing : picture}
        <p>${withCardChips(texts, words)}</p>
      </div>`,
      buttons: this.#buttons(attempt).map(button),
    });
  }

  readonly #tab = (stars: number, index: number) => {
    const { texts } = this;
    const name = texts.text('puzzleNumber', { number: index + 1 });
    return html`<button
      type="button"
      part="button"
      data-command="puzzle-${index + 1}"
      aria-label="${name}, ${texts.text('starsEarned', { count: stars })}"
      aria-current=${index === this.index ? 'step' : 'false'}
      @click=${() => this.#open(index)}
    >
      <b>${texts.figure(index + 1)}</b>${starRow(stars)}
    </button>`;
  };

  #buttons(attempt: Attempt): ButtonOptions[] {
    const action = (
      name: MessageKey,
      icon: ButtonOptions['icon'],
      onClick: ButtonOptions['onClick'],
      more?: Partial<ButtonOptions>,
    ): ButtonOptions => ({ name, label: this.texts.text(name), icon, onClick, ...more });
    const main = { look: 'primary' } as const;
    const atStart = { disabled: !attempt.moveCount };
    const undo = action('undo', 'undo', () => this.#undo(), atStart);
    const retry = action('tryAgain', 'restart', () => this.#retry());
    const share = this.view.commands.has('share')
      ? [action('share', 'share', () => this.#share())]
      : [];

    const { pointer } = attempt;
    if (pointer) {
      return [undo, retry, action('stepForward', 'forward', () => this.#play(pointer), main)];
    }
    if (attempt.showsAnswer) return [undo, { ...retry, ...main }];
    if (!attempt.solved) {
      // It lies where Next puzzle did, and a double tap on that must give nothing away.
      const answer = action('answer', 'hint', ({ detail }) => detail < 2 && this.#showAnswer());
      const hasStars = this.#stars().some((stars) => stars > 0);
      if (!attempt.moveCount && hasStars && share.length) return [undo, ...share, answer];
      return [undo, { ...retry, ...atStart }, answer];
    }

    const unsolved = this.#stars().indexOf(0);
    const onward =
      unsolved < 0
        ? action('play', 'play', () => this.run({ type: 'close' }), main)
        : action('nextPuzzle', 'forward', () => this.#open(unsolved), main);
    return [retry, ...share, onward];
  }

  #open(index: number): void {
    this.index = index;
    const attempt = Attempt.atPuzzle(this.#puzzle);
    this.show(attempt, this.#title, this.#standing(attempt));
    this.leadKeys('cards');
  }

  #play(move: Move): void {
    const attempt = this.attempt!.play(move);
    const { moveCount, stars } = attempt;
    const earned = stars > 0 && remark('starsWon', stars);
    this.show(attempt, aboutOutcome(attempt.outcomes.at(-1)!), earned, this.#standing(attempt));
    if (attempt.solved) this.leadKeys('button');
    if (!stars) return;
    const { par, position } = this.#puzzle;
    const puzzle = { date: this.#date, number: this.index + 1, moveCount, par };
    const exercise = { kind: 'puzzle', variant: position.rules.id, ...puzzle } as const;
    this.run({ type: 'exercise-done', exercise, stars });
  }

  #undo(): void {
    const { outcomes } = this.attempt!;
    const attempt = this.attempt!.undo();
    this.show(attempt, aboutUndoing(outcomes.at(-1)!), this.#standing(attempt));
  }

  #retry(): void {
    this.show(this.attempt!.retry(), remark('restarted'), this.#title);
    this.leadKeys('cards');
  }

  #showAnswer(): void {
    const attempt = Attempt.atAnswer(this.#puzzle);
    this.show(attempt, !!this.attempt?.moveCount && remark('restarted'), this.#standing(attempt));
  }

  #share(): void {
    const text = shareLines(this.texts, this.#date, this.#puzzles, this.#stars());
    const variant = this.#puzzle.position.rules.id;
    const link = { variant, deal: this.#date, difficulty: null, puzzles: true } as const;
    this.run({ type: 'share', shared: { text, link } });
  }
}
