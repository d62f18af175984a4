import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { reviewAsync, type FullReview } from '../../solver/review.js';
import { joined } from '../../text/sentences.js';
import type { GameView } from '../../view/view-state.js';
import { button, closeButton, commandButton } from '../buttons.js';
import { Panel } from '../panel.js';
import {
  aboutGame,
  aboutSoFar,
  aboutStep,
  fullStop,
  marksAt,
  placeName,
  positionAt,
  spokenStep,
  turningPoint,
} from './review-words.js';
import { reviewStyles } from './review.styles.js';
import { timeline } from './timeline.js';

const STEP_ICONS = { stepBack: 'back', stepForward: 'forward', turningPoint: 'flag' } as const;
const ARROW_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Steps through the game beside the board, and says where it was lost and why. */
export class ReviewPanel extends Panel {
  static override styles = reviewStyles;

  /** How many moves have been played in the position on show, once that is not the last. */
  @state() private chosenStep: number | undefined;
  /** What is proven so far. It grows while the solver thinks. */
  @state() private result: FullReview | undefined;
  #search = new AbortController();
  #isDone = false;
  #root: Node | undefined;

  /** A review closes when the cards move, so this is one game throughout. */
  get #game(): GameView {
    return this.view.game!;
  }

  get #step(): number {
    return this.chosenStep ?? this.#game.moveCount;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#isDone) void this.#think((this.#search = new AbortController()));
    this.#root = this.getRootNode();
    this.#root.addEventListener('click', this.#keepKeys);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#search.abort();
    this.#root?.removeEventListener('click', this.#keepKeys);
  }

  /** After a click on the words or the cards, the arrow keys still step through the game. */
  readonly #keepKeys = (click: Event) => {
    const isOnControl = (click.target as Element).closest('button, input, dialog');
    if ((click as MouseEvent).detail && !isOnControl) {
      this.querySelector('input')!.focus({ preventScroll: true });
    }
  };

  protected override render(): unknown {
    const { result, texts } = this;
    const [game, step] = [this.#game, this.#step];
    const isThinking = !this.#search.signal.aborted;
    const summary = isThinking ? aboutSoFar(game, result) : aboutGame(game, result);
    const verdict = result?.verdicts[step];
    return html`<section class="review surface" aria-label=${texts.text('review')}>
      <div class="findings" tabindex="0">
        <h2 class=${isThinking ? 'searching' : ''}>${summary.heading(texts, texts.cardSign)}</h2>
        <p class="step">${aboutStep(game, result, step)(texts, texts.cardSign)}</p>
        <p class="note">${summary.detail(texts, texts.cardSign)}</p>
      </div>
      <p class="place">
        <b>${placeName(game, step)(texts, texts.cardSign)}</b>
        <span class="verdict ${verdict ?? ''}">${verdict && texts.text(verdict)}</span>
      </p>
      <div class="timeline">
        ${guard([result], () => timeline(game, result))}
        <input
          type="range"
          data-autofocus
          max=${game.moveCount}
          .value=${live(`${step}`)}
          aria-label=${texts.text('reviewSlider')}
          aria-valuetext=${spokenStep(game, result, step)(texts, texts.cardName)}
          @input=${(event: Event) => this.#goTo((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      ${this.#buttons()} ${closeButton(this)}
    </section>`;
  }

  #buttons() {
    const { result, texts, view } = this;
    const [{ moveCount, status }, step] = [this.#game, this.#step];
    const turn = result && turningPoint(result);
    const stepper = (name: keyof typeof STEP_ICONS, to: number) =>
      button({
        name,
        label: texts.text(name),
        icon: STEP_ICONS[name],
        look: 'bare',
        disabled: to < 0 || to > moveCount || to === step,
        onClick: () => this.#stepTo(to),
      });
    const better = marksAt(this.#game, result, step).move;
    const playOn = button({
      name: 'playFromHere',
      label: texts.text('playFromHere'),
      look: 'primary',
      disabled: status === 'won' && step === moveCount,
      onClick: () => this.run({ type: 'play-from', moveCount: step, better }),
    });
    const mayGoBack = view.commands.has('undo') || view.commands.has('rewind');
    return html`<div class="steppers" @keydown=${this.#stepByArrow}>
      ${stepper('stepBack', step - 1)} ${stepper('stepForward', step + 1)}
      ${turn === undefined ? nothing : stepper('turningPoint', turn)}
      ${this.#wayOn(mayGoBack ? playOn : nothing)}
    </div>`;
  }

  /** Stop while it thinks, and then other cards where these could never be won. */
  #wayOn(playOn: unknown): unknown {
    const { result, texts, view } = this;
    if (view.commands.get('stop')!.enabled) return commandButton(this, 'stop', { look: 'primary' });
    if (result?.cause !== 'deal' || !view.page.controls.has('new')) return playOn;
    const onClick = () => this.run({ type: 'new-game' });
    return button({ name: 'newGame', label: texts.text('newGame'), look: 'primary', onClick });
  }

  /** A click leaves focus on a button, where the arrows go on doing what they do on the slider. */
  #stepByArrow(event: KeyboardEvent): void {
    const direction = ARROW_STEPS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#stepTo(this.#step + (this.matches(':dir(rtl)') ? -direction : direction));
  }

  /** The slider speaks for itself, and a button does not. */
  #stepTo(step: number): void {
    this.#goTo(step);
    this.run({ type: 'say', remark: spokenStep(this.#game, this.result, this.#step) });
  }

  #goTo(wanted: number): void {
    const game = this.#game;
    const step = Math.min(game.moveCount, Math.max(0, wanted));
    this.chosenStep = step;
    const content = {
      id: game.id,
      position: positionAt(game, step),
      moves: [],
      marks: marksAt(game, this.result, step),
      summary: spokenStep(game, this.result, step),
    };
    this.run({ type: 'show-on-board', content });
  }

  async #think(search: AbortController): Promise<void> {
    const { signal } = search;
    await this.updateComplete;
    this.run({ type: 'search', search });
    const game = this.#game;
    const moves = game.outcomes.slice(0, game.moveCount).map(({ move }) => move);
    const note = (found: FullReview) => (this.result = found);
    signal.addEventListener('abort', () => this.isConnected && this.#conclude());
    try {
      note(await reviewAsync(game.opening.position, moves, signal, note));
      search.abort();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** The search has finished or been stopped: what is known by now is the finding. */
  #conclude(): void {
    const [game, result] = [this.#game, this.result];
    this.#isDone = true;
    this.requestUpdate();
    // Start where the game was lost: at the deal, or with the better move still to be had.
    const lostFrom = result?.cause === 'deal' ? 0 : result && turningPoint(result);
    this.#goTo(this.chosenStep ?? lostFrom ?? game.moveCount);
    const { heading, detail } = aboutGame(game, result);
    const findings = joined(fullStop(heading), detail, aboutStep(game, result, this.#step));
    this.run({ type: 'say', remark: findings });
  }
}
