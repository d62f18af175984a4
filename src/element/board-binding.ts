import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { ScorpionBoard } from '../board/board.js';
import type { BoardEvent } from '../board/events.js';
import { placesOf } from '../board/spots.js';
import type { ReviewSession } from '../game/review-session.js';
import { legalMoves } from '../rules/legality.js';
import type { RulesController } from './rules-controller.js';

/** The better move where it could still be played, and the blocking cards once the game is lost. */
function reviewMarks({ position, result, step }: ReviewSession): ScorpionBoard['marks'] {
  if (!result) return {};
  const { better, blockers, lostAt, verdicts } = result;
  if (better && lostAt === step + 1) return { move: better };
  const isFirstLost = step === verdicts.indexOf('unwinnable');
  return isFirstLost ? { cards: placesOf(position, blockers).flat() } : {};
}

/** Tells the board what to show, and acts on what it reports. */
export class BoardBinding implements ReactiveController {
  readonly #controller: RulesController;
  #board: ScorpionBoard | null = null;
  #owesCelebration = false;

  constructor(controller: RulesController) {
    this.#controller = controller;
    controller.core.changes.subscribe((change) => {
      if (change.type === 'start') this.#owesCelebration = false;
      if ('outcome' in change) this.#owesCelebration = !!controller.core.game?.won;
    });
  }

  /** Absent before the first render. */
  get board(): ScorpionBoard | null {
    this.#board ??= this.#controller.host.shadowRoot?.querySelector('scorpion-board') ?? null;
    return this.#board;
  }

  render(): TemplateResult {
    const { core, review, screen, settings, texts } = this.#controller;
    const { game, paused } = core;
    const { tapSelects, markMovable, leftHanded } = settings;
    const { notice, dialog, toolbarBelow: stockBelow } = screen;
    return html`<scorpion-board
      part="board"
      ?inert=${paused || (!!dialog && dialog !== 'stuck')}
      .texts=${texts}
      .position=${review?.position ?? game?.position}
      .moves=${game && !review ? legalMoves(game.position) : []}
      .scene=${{ id: game?.id ?? '', deals: game?.started === false }}
      .marks=${review ? reviewMarks(review) : { move: notice?.move, cards: notice?.cards }}
      .options=${{ tapSelects, markMovable, leftHanded, stockBelow }}
      @board-move=${this.#onMove}
      @board-notice=${this.#onNotice}
      @board-speech=${this.#onSpeech}
    ></scorpion-board>`;
  }

  hostUpdated(): void {
    this.board?.flush();
    if (this.#owesCelebration) this.board?.celebrate();
    this.#owesCelebration = false;
  }

  readonly #onMove = ({ detail }: BoardEvent<'board-move'>) => {
    const { core, host } = this.#controller;
    // The board may be a render behind, and its move is for the position that it shows.
    if (core.session?.game.position !== detail.position) return;
    core.session.play(detail.move, detail.source);
    (host as unknown as { performUpdate(): void }).performUpdate();
  };

  readonly #onNotice = ({ detail }: BoardEvent<'board-notice'>) =>
    this.#controller.screen.show(detail ?? undefined);

  readonly #onSpeech = ({ detail }: BoardEvent<'board-speech'>) =>
    this.#controller.screen.say(detail.remark);
}
