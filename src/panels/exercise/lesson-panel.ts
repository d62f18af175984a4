import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../art/icons.js';
import { Attempt } from '../../exercises/attempt.js';
import { lessonFor, type LessonStep, type StepName } from '../../exercises/lesson.js';
import type { Move } from '../../rules/position.js';
import type { Rules } from '../../rules/variants.js';
import { aboutOutcome, joined, remark, type Remark } from '../../text/sentences.js';
import { dotted } from '../../text/texts.js';
import { button, commandButton } from '../buttons.js';
import { needsEasierDeal } from '../endings/ways-on.js';
import { withCardChips } from './card-words.js';
import { aboutPointer, ExercisePanel } from './exercise-panel.js';

/** Long enough to see what a move did, before the next step takes the cards away. */
const STEP_PAUSE = 1400;

/** A step's name begins with its topic. */
type Topic<Name = StepName> = Name extends `${infer First}-${string}` ? First : Name;

const topicOf = ({ name }: LessonStep) => `topic-${name.split('-')[0] as Topic}` as const;

const aboutStep =
  ({ name, names, position }: LessonStep): Remark =>
  (texts, nameCard) => {
    const [card, other] = names.map(nameCard);
    return texts.text(`lesson-${name}`, { card, other, count: 4 * position.rules.decks });
  };

/** Teaches the game in play, one step after another, on its own board. */
export class LessonPanel extends ExercisePanel {
  @state()
  private index = 0;

  #steps: readonly LessonStep[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved carries on.
    queueMicrotask(() => this.isConnected || clearTimeout(this.#pause));
  }

  get #step(): LessonStep {
    return this.#steps[this.index];
  }

  get #isFinished(): boolean {
    return !!this.attempt?.solved && this.index === this.#steps.length - 1;
  }

  get #place(): Remark {
    const values = { number: this.index + 1, count: this.#steps.length };
    return (texts) => texts.text('lessonStep', values);
  }

  /** The keys that the step is the first to need. */
  get #keys(): Remark | undefined {
    if (this.#step.pile === 'stock') return remark('lessonDealKey');
    return this.index === 0 ? remark('lessonKeys') : undefined;
  }

  get #farewell(): Remark {
    const key = this.view.commands.has('puzzles') ? 'lessonNextOrPuzzles' : 'lessonNext';
    return (texts) => texts.text(key, { variant: texts.text(this.#step.position.rules.id) });
  }

  protected begin(rules: Rules): void {
    this.#steps = lessonFor(rules);
    this.#goTo(0);
  }

  protected content(attempt: Attempt) {
    const { pointer, solved, moveCount } = attempt;
    const { pile } = this.#step;
    const point = () => this.#point();
    return {
      id: `lesson ${this.index}`,
      // The pointer takes the place of the cards that a refusal would mark.
      marks: pointer ? { move: pointer, cards: [] } : { piles: pile && !moveCount ? [pile] : [] },
      summary: joined(this.#place, aboutStep(this.#step)),
      play: (move: Move) => this.#play(attempt.play(move)),
      refused: point,
      commands: {
        restart: () => this.#goTo(0),
        ...(!solved && { hint: point }),
        ...((this.index > 0 || moveCount > 0) && { undo: () => this.#goBack() }),
      },
    };
  }

  protected override render(): unknown {
    const { attempt, texts } = this;
    if (!attempt) return nothing;
    const tick = attempt.solved ? html`<span class="tick">${icon('check')}</span>` : nothing;
    return this.panel({
      label: texts.text('howToPlay', { variant: texts.text(attempt.position.rules.id) }),
      progress: this.#progress(attempt),
      heading: html`${tick}${texts.text(this.#isFinished ? 'lessonDone' : topicOf(this.#step))}`,
      message: this.#message(attempt),
      buttons: this.#isFinished ? this.#waysOn() : this.#tools(attempt),
    });
  }

  #progress({ solved }: Attempt) {
    const { index, texts } = this;
    const look = (place: number) => ({ done: place < index + +solved, current: place === index });
    return html`<p class="step-bar">
      <span class="unseen">${this.#place(texts, texts.cardName)}</span>
      ${this.#steps.map((_, place) => html`<i class=${classMap(look(place))}></i>`)}
    </p>`;
  }

  #message(attempt: Attempt) {
    const { boardRemark, texts } = this;
    const line = (words: Remark | undefined, look = '') =>
      words && html`<p class=${look}>${withCardChips(texts, words)}</p>`;
    if (this.#isFinished) return line(this.#farewell);
    if (attempt.solved) return line(remark('stepDone'), 'praise');
    if (boardRemark) return [line(boardRemark, 'reason'), line(aboutPointer(attempt))];
    return [
      line(aboutPointer(attempt) ?? aboutStep(this.#step)),
      line(this.view.usesKeys ? this.#keys : undefined, 'note'),
    ];
  }

  #tools(attempt: Attempt) {
    const { texts } = this;
    return [
      button({
        name: 'back',
        label: texts.text('goBack'),
        icon: 'back',
        disabled: !this.index && !attempt.moveCount,
        onClick: () => this.#goBack(),
      }),
      button({
        name: 'hint',
        label: texts.text('hint'),
        icon: 'hint',
        disabled: attempt.solved,
        onClick: () => this.#point(),
      }),
    ];
  }

  /** To the puzzles or the game that waits, and for a newcomer to an easier deal than a hard one. */
  #waysOn() {
    const { texts } = this;
    const offersEasy = needsEasierDeal(this.view);
    const toGame = button({
      name: 'play',
      label: dotted(texts.text('play'), offersEasy && texts.text('hard')),
      icon: 'play',
      look: offersEasy ? 'secondary' : 'primary',
      onClick: () => this.run({ type: 'close' }),
    });
    const toEasy = button({
      name: 'play-easy',
      label: dotted(texts.text('play'), texts.text('easy')),
      icon: 'play',
      look: 'primary',
      onClick: () => this.run({ type: 'new-game', difficulty: 'easy' }),
    });
    const toPuzzles = commandButton(this, 'puzzles', { icon: 'puzzles' });
    return [toPuzzles, toGame, offersEasy ? toEasy : nothing];
  }

  #goTo(index: number): void {
    clearTimeout(this.#pause);
    this.index = index;
    const step = this.#step;
    this.show(Attempt.atLessonStep(step), this.#place, aboutStep(step), this.#keys);
  }

  /** To the start of this step, or from there to the one before. */
  #goBack(): void {
    this.#goTo(this.attempt!.moveCount ? this.index : this.index - 1);
  }

  #point(): void {
    const attempt = this.attempt!.miss();
    this.show(attempt, aboutPointer(attempt));
  }

  #play(attempt: Attempt): void {
    const moved = aboutOutcome(attempt.outcomes.at(-1)!);
    if (!attempt.solved) return this.show(attempt, moved);
    if (this.index < this.#steps.length - 1) {
      this.show(attempt, moved, remark('stepDone'));
      this.#pause = setTimeout(() => this.#goTo(this.index + 1), STEP_PAUSE);
      return;
    }
    this.show(attempt, moved, remark('lessonDone'), this.#farewell);
    this.leadKeys('button');
    const variant = attempt.position.rules.id;
    this.run({ type: 'exercise-done', exercise: { kind: 'lesson', variant } });
  }
}
