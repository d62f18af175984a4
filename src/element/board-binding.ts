import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { ScorpionBoard } from '../board/board.js';
import type { BoardEvent } from '../board/events.js';
import { moveByItself } from '../game/safe-cards.js';
import { legalMoves } from '../rules/legality.js';
import { isDeal, type Move, type Position } from '../rules/position.js';
import { moveBeforeDeal } from '../rules/sensible-moves.js';
import { joined, remark } from '../text/sentences.js';
import { dialogOn, layerAtTable, type BoardContent } from '../view/layers.js';
import type { Notice } from '../view/requests.js';
import type { ViewState } from '../view/view-state.js';
import { collectAndTell, runCommand } from './commands.js';
import type { Services } from './services.js';

type MoveReport = BoardEvent<'board-move'>['detail'];

/** Tells the board what to show, and acts on what it reports. */
export class BoardBinding implements ReactiveController {
  /** Absent before the first render. */
  board: ScorpionBoard | null = null;
  readonly #services: Services;
  readonly #renderNow: () => void;
  /** The legal moves of the game's position, which are worked out once. */
  #legal: { position?: Position; moves: readonly Move[] } = { moves: [] };
  #notice: Notice | undefined;
  #owesCelebration = false;
  /** The id of the game in which the player was last asked before a deal. */
  #askedIn: string | undefined;

  constructor(services: Services, renderNow: () => void) {
    this.#services = services;
    this.#renderNow = renderNow;
    const { core, host } = services;
    host.addController(this);
    core.changes.subscribe((change) => {
      const position = core.game?.position;
      if (position !== this.#legal.position) {
        this.#legal = { position, moves: position ? legalMoves(position) : [] };
      }
      if (change.type === 'start') this.#owesCelebration = false;
      if ('outcome' in change) this.#owesCelebration = !!core.game?.won && !this.#content;
    });
  }

  render({ game, layers, notice, page, settings, texts }: ViewState): TemplateResult {
    const { tapSelects, markMovable, largePrint, leftHanded } = settings;
    const dialog = dialogOn(layers);
    const layer = layerAtTable(layers);
    const content = layer?.content;
    const mayMove = !layer && !!this.#services.core.session;
    return html`<scorpion-board
      part="board"
      ?inert=${!!game?.paused || (!!dialog && dialog.name !== 'stuck')}
      .texts=${texts}
      .position=${content?.position ?? game?.position}
      .moves=${content?.moves ?? (mayMove ? this.#legal.moves : [])}
      .scene=${{ id: content?.id ?? game?.id ?? '', isUntouched: !content && game?.started === false }}
      .marks=${{ ...notice?.marks, ...content?.marks }}
      .options=${{ tapSelects, markMovable, largePrint, leftHanded, stockBelow: page.toolbar === 'bottom' }}
      @board-move=${this.#onMove}
      @board-collect=${this.#onCollect}
      @board-notice=${this.#onNotice}
      @board-speech=${this.#onSpeech}
      @board-cue=${this.#onCue}
    ></scorpion-board>`;
  }

  celebrate(): void {
    this.#owesCelebration = true;
    this.#services.host.requestUpdate();
  }

  hostUpdated(): void {
    const notice = this.#services.view?.notice;
    this.board ??= this.#services.host.renderRoot.querySelector('scorpion-board');
    this.board?.flush();
    // A hint that is asked for again has the same marks, which may have been scrolled away.
    if (notice?.marks && notice !== this.#notice) this.board?.revealMarks();
    this.#notice = notice;
    if (this.#owesCelebration) this.board?.celebrate();
    this.#owesCelebration = false;
  }

  get #content(): BoardContent | undefined {
    return layerAtTable(this.#services.layers.shown)?.content;
  }

  /** A stock that is dealt once loses many games if it comes too soon, so the first try only asks. */
  #asksBeforeDeal({ move, position, source }: MoveReport): boolean {
    const { core, help, notices, settings } = this.#services;
    const isHinted = !!help.suggested && isDeal(help.suggested);
    if (!isDeal(move) || isHinted || !settings.askBeforeDeal || this.#askedIn === core.game!.id) {
      return false;
    }
    // The move is not marked: that would read as a hint, and it may well lose.
    if (!moveBeforeDeal(position)) return false;
    this.#askedIn = core.game!.id;
    notices.show({
      remark: remark('stockQuestion'),
      spoken: joined(remark('stockQuestion'), remark('dealAgain')),
      actions: [
        { label: 'dealAnyway', request: { type: 'deal-anyway', source } },
        { label: 'stopAsking', request: { type: 'deal-anyway', source, stopAsking: true } },
      ],
    });
    return true;
  }

  readonly #onMove = ({ detail }: BoardEvent<'board-move'>) => {
    const { core, sounds } = this.#services;
    const { session } = core;
    const content = this.#content;
    // The board may be a render behind, and its move is for the position that it shows.
    if ((content ?? session?.game)?.position !== detail.position) return;
    if (content) content.play?.(detail.move);
    else if (!this.#asksBeforeDeal(detail)) this.#play(detail);
    if (this.#content?.position !== content?.position) sounds.play('place');
    this.#renderNow();
  };

  /** The page hears the player's move before any card follows it, and may have moved on itself. */
  #play({ move, source }: MoveReport): void {
    const { core, events, settings } = this.#services;
    const played = events.sendAfter(() => core.session!.play(move, source) && core.game);
    const isStillOn = played && played.position === core.session?.game.position && !core.paused;
    if (isStillOn && settings.autoFoundation && moveByItself(played)) {
      events.sendAfter(() => collectAndTell(this.#services));
    }
  }

  readonly #onCollect = ({ detail }: BoardEvent<'board-collect'>) => {
    const { events, notices } = this.#services;
    if (
      this.#content ||
      events.sendAfter(() => runCommand(this.#services, 'collect', detail.source))
    )
      return;
    notices.show({ remark: remark('noSafeCard') });
  };

  readonly #onNotice = ({ detail }: BoardEvent<'board-notice'>) =>
    this.#services.notices.show(
      detail ? { remark: detail.remark, marks: { cards: detail.cards } } : undefined,
    );

  readonly #onSpeech = ({ detail }: BoardEvent<'board-speech'>) =>
    this.#services.speech.say(detail.remark);

  readonly #onCue = ({ detail }: BoardEvent<'board-cue'>) => {
    if (detail.cue === 'refuse') this.#content?.refused?.();
  };
}
