import { LitElement, type CSSResultGroup, type PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import { boardStyles } from '../board/styles.js';
import { exportData, importData } from '../game/player-files.js';
import { frame } from '../panels/frame.js';
import { panelStyles } from '../panels/styles.js';
import type { Difficulty } from '../rules/difficulty.js';
import { formatMove, formatMoves, parseMove } from '../rules/move-text.js';
import type { Move } from '../rules/position.js';
import { readRecord, type GameRecord } from '../rules/record.js';
import { readKeyword } from '../rules/typed-text.js';
import type { CompletedRuns, StockDeal, VariantId } from '../rules/variants.js';
import type { Solution } from '../solver/engine.js';
import type { ItemStorage } from '../storage/item-storage.js';
import type { PlayerFile } from '../storage/player-file.js';
import { readAssignedSettings, type Settings } from '../storage/settings.js';
import { readAssignedTotals, type Statistics } from '../storage/totals.js';
import type { Messages } from '../text/english.js';
import type { CommandSource } from '../view/commands.js';
import { addStyles } from '../view/styles.js';
import { readAttribute } from './attributes.js';
import { can, exerciseFor } from './availability.js';
import { listenToInvokers } from './browser/invokers.js';
import { COMMANDS, type Command } from './command-names.js';
import { runCommand } from './commands.js';
import { assignAgain, removeOwnProperties } from './early-properties.js';
import type { EndedGame, GameSnapshot } from './events.js';
import { rewind, showHint } from './help.js';
import { endedGameOf, snapshotOf } from './public-data.js';
import { RulesController } from './rules-controller.js';

/** Suggests the keywords, yet takes any text, as the attribute does. Empty means the default. */
type Keyword<Known extends string> = Known | (string & {}) | null | undefined;

export interface NewGameOptions {
  variant?: Keyword<VariantId>;
  deal?: number | Keyword<'daily'>;
  difficulty?: Keyword<Difficulty | 'any' | 'week'>;
}

/** What the player has chosen. A setting that is absent follows the page. */
export type PlayerSettings = Partial<Settings>;

/** These are not Lit's properties, as Lit reads each of those at the start, and these read every result. */
const DATA_MEMBERS = ['game', 'history', 'statistics', 'settings'];

/**
 * A game of Scorpion solitaire, or of Klondike, FreeCell, Spider or another relative.
 *
 * @tagname scorpion-solitaire
 *
 * @fires {CustomEvent<BeforeStartDetail>} scorpion-before-start - The player has asked for a new deal. It can be cancelled, and `newGame(detail)` then deals it. Methods, resuming and Play again do not fire it.
 * @fires {CustomEvent<StartDetail>} scorpion-start - A game came on the table. `variant`, `deal`, `date`, `difficulty`, and `reason`: `new`, `restart`, `load` or `resume`.
 * @fires {CustomEvent<MoveDetail>} scorpion-move - A move or deal was made. `move`, `cards`, `revealed`, `from`, `to` (`stock` and `null` for a deal), `completed` (runs finished), `moveCount`, `progress`, `score`, and `source`: `pointer`, `keyboard`, `method`, or `auto` for Finish, the solution and safe cards. Turning the waste back is a deal with no `cards`.
 * @fires {CustomEvent<HistoryDetail>} scorpion-undo - A move was undone; a rewind fires one for each. `move`, `moveCount`, `progress`.
 * @fires {CustomEvent<HistoryDetail>} scorpion-redo - A move was redone. `move`, `moveCount`, `progress`.
 * @fires {CustomEvent<StuckDetail>} scorpion-stuck - No move is left, or only moves that go round in circles. Never while the game can be won. `moveCount`, `progress`.
 * @fires {CustomEvent<WinDetail>} scorpion-win - The game was won: once for a game, through any undo or restart, and not for loading a won game. `variant`, `deal`, `date`, `difficulty`, `moveCount`, `totalMoves`, `score`, `seconds`, `undos`, `hints`, `assisted`, `autoplayed`, `dayStreak` (`null` unless it is a daily deal), `record`.
 * @fires {CustomEvent<GiveUpDetail>} scorpion-give-up - A game was given up for a new one. `variant`, `deal`, `date`, `moveCount`, `seconds`.
 * @fires {CustomEvent<ExerciseDetail>} scorpion-exercise - A lesson was finished, or a puzzle solved. `kind` (`lesson` or `puzzle`) and `variant`; for a puzzle also `date`, `number` (1 to 3), `moveCount` and `par`.
 * @fires {CustomEvent<null>} scorpion-change - Something changed `save()`, `game` (the ticking clock aside), `settings`, `statistics` or an answer of `can`. It follows the event of that change.
 * @fires {CustomEvent<CommandDetail>} scorpion-command - A command ran. `command`, and `source`: `pointer`, `keyboard` or `method`.
 * @fires {CustomEvent<ErrorDetail>} scorpion-error - An attribute or stored game cannot be used, or storage fails. `message`, and `code`: `bad-attribute`, `storage-blocked`, `storage-full`, `storage-damaged` or `storage-newer`.
 *
 * @slot win - Replaces the win message.
 * @slot after-win - Is shown under the result, inside the win message.
 *
 * @csspart board - The area that holds the piles.
 * @csspart column - Each column.
 * @csspart card - Each card.
 * @csspart toolbar - The row of buttons.
 * @csspart button - Each button, in the toolbar and elsewhere.
 * @csspart dialog - The open dialog.
 *
 * @cssprop [--scorpion-table=green felt] - The table: any `background` value.
 * @cssprop [--scorpion-text=#fff] - Text and outlines on the table.
 * @cssprop [--scorpion-accent=#ffd45e] - Selection, hints, targets and the main button.
 * @cssprop [--scorpion-accent-text=#1c1e29] - Text on the accent, and the dark edge of its rings.
 * @cssprop [--scorpion-panel=#fffdf7] - Dialogs, menus and messages: any `background` value.
 * @cssprop [--scorpion-panel-text=#1c1e29] - Text on a panel.
 * @cssprop [--scorpion-font=system-ui, sans-serif] - The font family, also of the ranks.
 * @cssprop [--scorpion-font-size=the reader's default, mostly 16px] - The size that all text scales with, except on the cards.
 * @cssprop [--scorpion-card-face=#fffdf7] - The paper of the cards.
 * @cssprop [--scorpion-card-edge=#0005] - The line round each card.
 * @cssprop [--scorpion-card-radius=7% of a card's width] - The cards' corners.
 * @cssprop [--scorpion-card-back=#7d1d2b] - The back of the cards: any `background` value.
 * @cssprop [--scorpion-card-back-ink=#ecc777] - The scorpion and its frame. `transparent` hides them.
 * @cssprop [--scorpion-red=#c8202f] - Hearts and diamonds.
 * @cssprop [--scorpion-black=#1c1e29] - Spades and clubs.
 * @cssprop [--scorpion-blue=#1428d2] - Diamonds in the four-colour deck.
 * @cssprop [--scorpion-green=#007a78] - Clubs in the four-colour deck.
 * @cssprop [--scorpion-court-gold=#edb63e] - Crowns and trim.
 * @cssprop [--scorpion-court-robe=#3f6c9e] - The second colour of the court cards.
 * @cssprop [--scorpion-move-duration=220ms] - How long a card takes to move. `0s` turns motion off.
 */
export class ScorpionSolitaire extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = [boardStyles, panelStyles];

  /** A variant's id or name. Default: `scorpion`. */
  @property() variant: Keyword<VariantId>;
  /** A number (`617`, `#617`, `1,000`), a date (`2027-01-15`) for that day's deal, or `daily` for today's. Default: a fresh deal. */
  @property() deal: number | Keyword<'daily'>;
  /** A position to start from, in the game's notation. It wins over `deal`. */
  @property({ attribute: 'start-position' }) startPosition: string | null | undefined;
  /** House rule: `any-time` or `when-stuck`. Default: the variant's. */
  @property({ attribute: 'stock-deal' }) stockDeal: Keyword<StockDeal>;
  /** House rule: `stay` or `clear`. Default: the variant's. */
  @property({ attribute: 'completed-runs' }) completedRuns: Keyword<CompletedRuns>;
  /** `easy`, `medium`, `hard`, or `any` for winnable and ungraded. It grades the daily deal too. `week` makes that easy from Monday, medium from Thursday and hard on Sunday. For fresh deals, the player's own choice wins where `controls` has `new`. Default: `easy` fresh deals and an ungraded daily one. */
  @property() difficulty: Keyword<Difficulty | 'any' | 'week'>;
  /** An IANA name such as `Europe/London`, whose days the daily deal, calendar and streak follow. Default: the visitor's. */
  @property({ attribute: 'time-zone' }) timeZone: string | null | undefined;
  /** The ids of the games that the picker offers, in that order. Default: all. */
  @property() variants: string | readonly VariantId[] | null | undefined;
  /** `winnable` (default), or `random`, which overrides `difficulty` for fresh deals. The player's own choice wins where `controls` has `new`. */
  @property({ attribute: 'new-deals' }) newDeals: Keyword<'winnable' | 'random'>;
  /** `winning` (default) keeps to a proven win. `fair` uses only the cards in view, and withholds the solution, rewind, review and winnable sign until the game is won or stuck. */
  @property({ attribute: 'hint-mode' }) hintMode: Keyword<'winning' | 'fair'>;
  /** `two-color` (default) or `four-color`. The player's own choice wins where `controls` has `settings`. */
  @property() deck: Keyword<'two-color' | 'four-color'>;
  /** `felt` (default), `midnight`, `wine`, `paper` or `contrast`. The player's own choice wins where `controls` has `themes`. */
  @property() theme: Keyword<'felt' | 'midnight' | 'wine' | 'paper' | 'contrast'>;
  /** `on` or `off` (default). The player's own choice wins where `controls` has `settings`. */
  @property() sound: Keyword<'on' | 'off'>;
  /** `on` gives every card one big rank and suit, and enlarges all text. Default: `off`. The player's own choice wins where `controls` has `settings`. */
  @property({ attribute: 'large-print' }) largePrint: Keyword<'on' | 'off'>;
  /** `auto` (default; at the bottom on an upright phone), `top`, `bottom`, or `none`, which leaves the keys, dialogs and `run` working. */
  @property() toolbar: Keyword<'auto' | 'top' | 'bottom' | 'none'>;
  /** Any of `new restart undo redo hint rewind solution review variant daily learn puzzles rules stats settings themes status pause share fullscreen`, or `none`. Words with a sign change the default: `-share` takes one away, and `+themes` names one. Default: all. */
  @property() controls: string | null | undefined;
  /** The page that Share links to, or `none`. `{variant}`, `{deal}`, `{date}`, `{difficulty}`, `{stockDeal}` and `{completedRuns}` are filled in. Default: this page. */
  @property({ attribute: 'share-url' }) shareUrl: string | null | undefined;
  /** `on` (default), or `off`, which reads and writes no storage of any kind. */
  @property() saving: Keyword<'on' | 'off'>;
  /** The name under which games, settings and results are kept. Default: `scorpion-solitaire`, for the first element of a page. */
  @property({ attribute: 'storage-key' }) storageKey: string | null | undefined;
  /** Overrides any of the texts, spoken ones included: an object, or its JSON text. They are shown as text, never as HTML. */
  @property() messages: Partial<Messages> | string | null | undefined;
  /** With `storage-key`, takes the place of `localStorage`: an object with `getItem`, `setItem`, `removeItem` and perhaps `updateItem`, each of which may return a promise. */
  @property({ attribute: false }) storage: ItemStorage | null | undefined;

  readonly #controller = new RulesController(this, () => this.performUpdate());
  #hasTakenEarlyProperties = false;
  readonly #earlyData = removeOwnProperties(this, DATA_MEMBERS);

  constructor() {
    super();
    listenToInvokers(this, (command, source) => this.#run(command, source));
  }

  /** The language, as in HTML; also taken from an ancestor. Default: English. */
  @property({ noAccessor: true })
  override get lang(): string {
    return this.getAttribute('lang') ?? '';
  }

  override set lang(tag: string | null | undefined) {
    if (typeof tag !== 'string') this.removeAttribute('lang');
    else if (tag !== this.getAttribute('lang')) this.setAttribute('lang', tag);
    this.requestUpdate();
  }

  /**
   * A snapshot: `{ variant, deal, date, difficulty, position, moveCount, totalMoves, progress, score, seconds, status, paused, undos, hints, assisted }`. It is `null` before the first deal.
   * @readonly
   */
  get game(): GameSnapshot | null {
    return snapshotOf(this.#controller.core);
  }

  /** @internal */
  set game(_: unknown) {
    warnReadOnly('game');
  }

  /**
   * Ended games, the latest first: `{ id, variant, deal, startPosition, stockDeal, completedRuns, date, difficulty, won, assisted, moveCount, score, seconds, undos, hints, endedAt }`.
   * @readonly
   */
  get history(): EndedGame[] {
    return this.#stored().core.player.results.map(endedGameOf);
  }

  /** @internal */
  set history(_: unknown) {
    warnReadOnly('history');
  }

  /** For each variant, `{ played, won, streak, bestStreak, bestSeconds, fewestMoves, bestScore }`. Set it to import totals from your old game, in place of these. Bad data throws a `TypeError`. */
  get statistics(): Statistics {
    return structuredClone(this.#stored().core.player.history.statistics);
  }

  set statistics(value: Partial<Statistics> | null | undefined) {
    const totals = readAssignedTotals(value);
    this.#call(() => this.#stored().core.player.setStatistics(totals));
  }

  /** The player's own choices. Assigning replaces them all, and throws a `TypeError` for bad data. */
  get settings(): PlayerSettings {
    return { ...this.#stored().core.player.settings };
  }

  set settings(value: PlayerSettings | null | undefined) {
    const choices = readAssignedSettings(value);
    this.#call(() => this.#stored().core.player.choose(choices));
  }

  /**
   * Resolves when the element has rendered. It also waits for a deal that is being chosen, and up to 3 s for the first read of `storage`.
   * @readonly
   */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** @internal */
  override set updateComplete(_: unknown) {
    warnReadOnly('updateComplete');
  }

  /** Starts a game: `{ variant, deal, difficulty }`, by default the same rules and a fresh deal. Resolves to `true` when it is on the table and to `false` if superseded; rejects a bad argument. */
  async newGame(options?: NewGameOptions): Promise<boolean> {
    if (typeof (options ?? {}) !== 'object') {
      throw new TypeError('newGame takes { variant, deal, difficulty }.');
    }
    const variant = readAttribute('variant', options?.variant);
    const deal = readAttribute('deal', options?.deal);
    const difficulty = readAttribute('difficulty', options?.difficulty);
    return this.#call(() => this.#forOwnGame().core.newGame({ variant, deal, difficulty }));
  }

  /** The same game from its start. Its moves can be redone, and time, undos and hints carry on. */
  restart(): void {
    this.#call(() => this.#applied().core.session?.restart());
  }

  /** Makes a move such as `t1:4>t3` or `deal`. Returns `false` for one that is illegal or cannot be read. */
  move(text: string): boolean {
    let move: Move;
    try {
      move = parseMove(text);
    } catch {
      return false;
    }
    return this.#call(() => !!this.#applied().core.session?.play(move, 'method'));
  }

  /** Takes back a move, and returns whether there was one. */
  undo(): boolean {
    return this.#call(() => !!this.#applied().core.session?.undo());
  }

  /** Makes an undone move again, and returns whether there was one. */
  redo(): boolean {
    return this.#call(() => !!this.#applied().core.session?.redo());
  }

  /** Shows the player a move, as `hint-mode` says. Resolves to its text, or to `null` if none is worth making or the position changes meanwhile. */
  async hint(): Promise<string | null> {
    const controller = this.#applied();
    // An exercise has the table, and a hint of its own.
    if (exerciseFor(controller, 'hint')) {
      this.run('hint');
      return null;
    }
    const move = await showHint(controller, controller.page.hintMode ?? 'winning');
    return move ? formatMove(move) : null;
  }

  /** Resolves to the verdict on the current position, with the moves that win as text. It shows nothing, and does not mark the game as assisted. */
  async solve(): Promise<{ verdict: Solution['verdict']; moves: string }> {
    const solution = await this.#applied().help.solveUnseen();
    const moves = solution?.verdict === 'winnable' ? formatMoves(solution.moves) : '';
    return { verdict: solution?.verdict ?? 'unknown', moves };
  }

  /** Undoes back to the last position proven winnable, which may be the current one. Resolves to whether there was one. */
  rewind(): Promise<boolean> {
    return rewind(this.#applied());
  }

  /** Does what a command's button does, dialogs and confirmations included. Returns whether it could. */
  run(command: Command): boolean {
    const name = readKeyword(COMMANDS, command);
    return !!name && this.#run(name, 'method');
  }

  /** Whether `run` would work now. Both obey `controls`. */
  can(command: Command): boolean {
    const name = COMMANDS.includes(command) ? command : readKeyword(COMMANDS, command);
    return !!name && can(this.#applied(), name);
  }

  /** The game as a record, or `null` before the first deal. */
  save(): GameRecord | null {
    return this.#controller.core.record ?? null;
  }

  /** Opens a record or its JSON text. A bad one throws an error that names the cause, and the game in progress stays. */
  load(record: GameRecord | string): void {
    const read = readRecord(record);
    this.#call(() => this.#forOwnGame().core.load(read));
  }

  /** All that is stored for the player, as their file holds it. */
  exportData(): PlayerFile {
    return exportData(this.#stored().core.player);
  }

  /** Merges in what `exportData` gave, or its JSON text. A refusal changes nothing, and throws a `TypeError` whose `code` is `too-large`, `not-json`, `not-ours`, `newer`, `damaged` or `no-room`. */
  importData(data: PlayerFile | string): void {
    this.#call(() => importData(this.#stored().core.player, data));
  }

  /** Removes all that is stored under the element's key, also with `saving="off"`. No open tab writes it back, and the game on the table stays. */
  clearData(): Promise<void> {
    return this.#stored().core.clearData();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // A method must see a change before Lit's next update does.
    if (name && !Object.is(this[name as keyof this], old)) this.#controller.sync.noteChange(name);
    super.requestUpdate(name, old, options);
  }

  /** @internal */
  override connectedCallback(): void {
    this.#takeEarlyProperties();
    super.connectedCallback();
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) addStyles(this.shadowRoot, ScorpionSolitaire.elementStyles);
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { core, events } = this.#controller;
    const isBusy = () => core.isBusy && (this.isConnected || core.state.kind === 'dealing');
    do {
      await super.getUpdateComplete();
      await core.changes.until(() => !isBusy());
    } while (this.isUpdatePending || isBusy());
    events.release();
    return true;
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return this.#hasTakenEarlyProperties;
  }

  /** @internal */
  protected override render(): unknown {
    const { board, run, view } = this.#controller;
    return view && frame({ view, run }, board.render(view));
  }

  #run(command: Command, source: CommandSource): boolean {
    return this.#call(() => runCommand(this.#applied(), command, source));
  }

  /** The page hears a call's events before the call returns. */
  #call<Result>(work: () => Result): Result {
    return this.#controller.events.sendAfter(work);
  }

  /**
   * Lit keeps properties that were set before the upgrade for its first update, where they would
   * override a call made meanwhile. An update that renders nothing has it hand them over now.
   */
  #takeEarlyProperties(): void {
    if (this.#hasTakenEarlyProperties) return;
    this.performUpdate();
    this.#hasTakenEarlyProperties = true;
    assignAgain(this, this.#earlyData, (fault) => {
      this.#controller.events.report('bad-attribute', fault);
    });
    this.requestUpdate();
  }

  /** The controller, for a method that brings its own game. */
  #forOwnGame(): RulesController {
    const controller = this.#stored();
    controller.events.release();
    controller.layers.close('exercise');
    return controller;
  }

  /** The controller, with the game that the attributes now ask for. */
  #applied(): RulesController {
    this.#takeEarlyProperties();
    this.#controller.sync.openGame();
    return this.#controller;
  }

  /** The controller, with the data of the key that the attributes now name, and no game dealt. */
  #stored(): RulesController {
    this.#takeEarlyProperties();
    this.#controller.sync.passOn();
    this.#controller.core.refreshIfLocal();
    return this.#controller;
  }
}

/** A framework assigns any prop that names a member, and must not be thrown at for that. */
function warnReadOnly(name: string): void {
  console.warn(`<scorpion-solitaire>: ${name} is read-only.`);
}
