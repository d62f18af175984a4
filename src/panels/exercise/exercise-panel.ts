import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { ScorpionBoard } from '../../board/board.js';
import type { Attempt } from '../../exercises/attempt.js';
import type { Rules } from '../../rules/variants.js';
import { aboutMove, joined, type Remark } from '../../text/sentences.js';
import { layerAtTable, type BoardContent } from '../../view/layers.js';
import { closeButton } from '../buttons.js';
import { Panel } from '../panel.js';
import { exerciseStyles } from './exercise.styles.js';

/** What a lesson and the puzzles each put in their panel. */
interface Parts {
  /** The name of the panel as a whole. */
  readonly label: string;
  /** The row that the close button shares. */
  readonly progress: unknown;
  readonly heading: unknown;
  readonly message: unknown;
  readonly buttons: unknown;
}

const nameOf = ({ id, stockDeal, completedRuns }: Rules) => `${id} ${stockDeal} ${completedRuns}`;

/** The move that an attempt points at, in words. */
export const aboutPointer = ({ pointer, position }: Attempt): Remark | undefined =>
  pointer && aboutMove(position, pointer);

/** Plays an attempt on the game's board, and says beside it what to do. */
export abstract class ExercisePanel extends Panel {
  static override styles = [exerciseStyles];

  @state()
  protected attempt?: Attempt;

  /** Names the rules that it began with, and any day that a link asked for. */
  #subject = '';

  /** Starts with the rules of a link or of the game in play, and again whenever those change. */
  protected abstract begin(rules: Rules, date?: string): void;

  /** What the board needs beyond the attempt's position and moves. */
  protected abstract content(attempt: Attempt): Omit<BoardContent, 'position' | 'moves'>;

  protected override updated(): void {
    const { rules = this.view.rules, date } = layerAtTable(this.view.layers)?.puzzles ?? {};
    const subject = `${nameOf(rules)} ${date}`;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.begin(rules, date);
  }

  /** What the board last said of the cards, such as why one cannot move. */
  protected get boardRemark(): Remark | undefined {
    const { notice } = this.view;
    return notice?.marks ? notice.remark : undefined;
  }

  /** Puts an attempt on the board, and tells screen readers these things. */
  protected show(attempt: Attempt, ...news: (Remark | false | undefined)[]): void {
    const { position, moves } = attempt;
    const content = { ...this.content(attempt), position, moves };
    // What the board last said is out of date, unless it is why a lesson now points at a move.
    const followsRefusal = attempt.pointer && !attempt.showsAnswer;
    if (this.boardRemark && !followsRefusal) this.run({ type: 'notify' });
    this.attempt = attempt;
    this.run({
      type: 'show-on-board',
      content: { ...content, id: `${this.#subject} ${content.id}` },
    });
    this.run({ type: 'say', remark: joined(...news.filter((words) => !!words)) });
  }

  /** Takes a keyboard player to what comes next: the cards, or else the main button. */
  protected leadKeys(to: 'cards' | 'button'): void {
    const root = this.getRootNode() as ShadowRoot;
    if (!this.view.usesKeys || !root.activeElement) return;
    this.flush();
    if (to === 'cards') root.querySelector<ScorpionBoard>('scorpion-board')?.focusCursor();
    else this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  protected panel({ label, progress, heading, message, buttons }: Parts): TemplateResult {
    const look = { brief: true, surface: true, 'has-notice': !!this.boardRemark };
    return html`<section class=${classMap(look)} aria-label=${label}>
        <div class="brief-top">${progress} ${closeButton(this)}</div>
        <h2>${heading}</h2>
        <div class="brief-message">${message}</div>
      </section>
      <div class="exercise-buttons surface">${buttons}</div>`;
  }
}
