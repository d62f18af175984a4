import { nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { isCardMove, wasteOf, type Move, type Position } from '../rules/position.js';
import { isPromising, onlyDealIsLeft } from '../rules/promising-moves.js';
import { foundationCount, type Rules } from '../rules/variants.js';
import type { Texts } from '../text/texts.js';
import type { Report } from './events.js';
import { Hand } from './hand.js';
import { tablePoint } from './input/coordinates.js';
import { CardKeys } from './input/keys.js';
import { PointerInput } from './input/pointer.js';
import type { InputContext } from './input/context.js';
import { planLayout, type LayoutOptions } from './layout.js';
import { markedSpots, Marker, type Marks } from './marks.js';
import { Motion } from './motion.js';
import { LightElement, setPixels } from './light-element.js';
import type { Appearance } from './pile.js';
import { Table, type Changes, type Transfer } from './table.js';
import { tableTemplate } from './table-template.js';
import { Viewport } from './viewport.js';

export interface Scene {
  /** Another id is another game: its cards are laid out afresh. */
  readonly id: string;
  /** No move has been made yet. The cards are seen being dealt, and a swipe over them scrolls. */
  readonly isUntouched: boolean;
}

export interface BoardOptions extends LayoutOptions {
  readonly tapSelects: boolean;
  readonly markMovable: boolean;
}

/** For plain data that may be a fresh object on each render. */
const byContent = {
  attribute: false,
  hasChanged: (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b),
};

/** Names the set of piles that some rules are played on. */
const pileSetOf = (rules: Rules | undefined) => rules && `${rules.id} ${foundationCount(rules)}`;

/**
 * The board is told a position, its moves and some marks, and reports what the player tried
 * with the events of `BoardReports`. It knows nothing of the game behind them, if there is one.
 */
export class ScorpionBoard extends LightElement {
  @property({ attribute: false }) position: Position | undefined;
  /** What the player may do in the position. With none, the cards can only be read. */
  @property(byContent) moves: readonly Move[] = [];
  @property({ attribute: false }) texts!: Texts;
  @property(byContent) scene: Scene = { id: '', isUntouched: false };
  @property(byContent) marks: Marks = {};
  @property(byContent) options: BoardOptions = {
    tapSelects: false,
    markMovable: false,
    largePrint: false,
    leftHanded: false,
    stockBelow: false,
  };

  readonly #report: Report = (type, detail) =>
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  readonly #hand = new Hand(this, this.#report);
  readonly #viewport = new Viewport(this);
  readonly #motion = new Motion(this);
  readonly #marker = new Marker();
  readonly #keys = new CardKeys(this.#hand);
  readonly #pointer = new PointerInput(this, () => this.#context);
  /** All that input works on. There is none while there is no position. */
  #context: InputContext | undefined;
  #appearance: Appearance | undefined;
  /** The id of the scene on show. */
  #sceneId: string | undefined;

  constructor() {
    super();
    // A screen reader moves focus by itself.
    this.addEventListener('focusin', ({ target }) => {
      const spot = this.#context?.table.spotOf(target);
      if (!spot || (target as HTMLElement).tabIndex === 0) return;
      this.#hand.cursor = spot;
      this.#paint();
    });
  }

  /**
   * Acts on a key, and says whether it was the board's. Card keys need focus on the board; D, F, C
   * and M do not; Escape is the board's only while a card is in hand.
   */
  pressKey(event: KeyboardEvent): boolean {
    this.flush();
    if (!this.#context) return false;
    if (event.key === 'Escape' && this.#pointer.cancel()) return true;
    const onBoard = event.composedPath().includes(this);
    const action = this.#keys.actionFor(event, onBoard);
    if (!action) return false;
    this.#pointer.cancel();
    this.#hand.source = 'keyboard';
    this.removeAttribute('pointing');
    action();
    this.#refresh();
    // A move may have opened a dialog, which has then taken focus.
    if (onBoard && this.#hasFocus) {
      this.focusCursor();
      this.#context.table.elementAt(this.#hand.cursor).scrollIntoView({ block: 'nearest' });
    }
    return true;
  }

  /** Puts focus on the board's one tab stop. */
  focusCursor(): void {
    this.#paint();
    this.#context?.table.elementAt(this.#hand.cursor).focus({ preventScroll: true });
  }

  /** Scrolls the marks into sight. New marks do that by themselves. */
  revealMarks(): void {
    if (!this.#context) return;
    const { table } = this.#context;
    const tops = markedSpots(this.#hand.position, this.marks).flatMap((spot) => {
      const pile = table.pile(spot.pile);
      const place = pile.cards[spot.index]?.place.y ?? 0;
      return pile.contents.kind === 'column' ? pile.box.y + place : [];
    });
    this.#viewport.reveal(tops, table.layout);
  }

  /** Throws confetti, unless motion is off. */
  celebrate(): void {
    this.flush();
    const layer = this.querySelector('.confetti');
    if (layer) this.#motion.celebrate(layer, this.#viewport.size);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Otherwise a board that scrolls would be a tab stop of its own.
    this.tabIndex = -1;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#motion.settle();
  }

  protected override update(changed: PropertyValues<this>): void {
    const { position, scene, options } = this;
    const hand = this.#hand;
    const hadFocus = this.#hasFocus;
    const isNewGame =
      scene.id !== this.#sceneId ||
      pileSetOf(position?.rules) !== pileSetOf(this.#appearance?.rules);
    const hasMoved = isNewGame || position !== hand.position;
    this.#marker.clear();
    if (!position) {
      this.#pointer.cancel();
      this.#context = this.#appearance = undefined;
      return super.update(changed);
    }

    const appearance = this.#appearanceFor(position, changed.has('options'));
    super.update(changed);
    const { table } = this.#currentContext();
    let changes: Changes | undefined;
    if (isNewGame) this.#showNewGame(table, position, appearance);
    else if (hasMoved) changes = this.#showMove(table, position, appearance);
    else table.arrange(position, appearance);

    // A card in hand would show its own places, and hide those of a newly suggested move.
    const isSuggesting = changed.has('marks') && !!this.marks.move && !!hand.held;
    if (!hasMoved && (changed.has('moves') || isSuggesting)) {
      this.#pointer.cancel();
      hand.turnTo(position, this.moves);
    }
    table.markMovable(
      hand.usefulMoves,
      this.moves.filter((move) => isPromising(position, move)),
    );
    this.toggleAttribute('stock-closed', hand.canPlay && this.moves.every(isCardMove));
    // Between the cards of a pass through the stock, a ring on it would only flicker.
    this.toggleAttribute(
      'only-deal',
      !wasteOf(position).length && onlyDealIsLeft(position, this.moves),
    );
    this.toggleAttribute('mark-movable', options.markMovable && !this.marks.alone);
    this.#paint();

    // These come last, since they make the browser work out the styles.
    if (changes) this.#motion.showChanges(table, changes);
    if (isNewGame && scene.isUntouched) this.#motion.showDeal(table);
    if (hadFocus && hasMoved) this.focusCursor();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.#context) return;
    this.#viewport.fit(this.#context.table.height);
    if (changed.has('marks')) this.revealMarks();
  }

  protected override render(): unknown {
    const appearance = this.#appearance;
    if (!appearance) return nothing;
    return guard([appearance], () =>
      keyed(pileSetOf(appearance.rules), tableTemplate(this.position!, appearance)),
    );
  }

  /** `:focus-within` will not do: Safari drops it while its window is not the active one. */
  get #hasFocus(): boolean {
    return this.contains((this.getRootNode() as ShadowRoot).activeElement);
  }

  #appearanceFor({ rules }: Position, optionsChanged: boolean): Appearance {
    const { texts } = this;
    const { size } = this.#viewport;
    const last = this.#appearance;
    const fits = last?.layout.width === size.width && last.layout.height === size.height;
    if (fits && last.rules === rules && last.texts === texts && !optionsChanged) return last;
    this.#motion.settle(this.#context?.table.piles ?? []);
    const layout = planLayout(rules, size, this.options);
    const { above, below, height } = layout;
    const band = below ? height - below : 0;
    setPixels(this, { '--view': height, '--above': above, '--below': below, '--band': band });
    this.#appearance = { rules, texts, layout };
    return this.#appearance;
  }

  /** What input works on, for the table that is rendered. Each set of piles has a table of its own. */
  #currentContext(): InputContext {
    const element = this.firstElementChild as HTMLElement;
    if (this.#context?.table.element === element) return this.#context;
    const probes = [...element.querySelectorAll('.probe')];
    this.#context = {
      hand: this.#hand,
      motion: this.#motion,
      viewport: this.#viewport,
      table: new Table(element, () => this.#viewport.scrolled),
      isUnderWay: () => !this.scene.isUntouched,
      locate: (event) => tablePoint(probes, event),
      refresh: () => this.#refresh(),
      focusCursor: () => this.focusCursor(),
    };
    return this.#context;
  }

  #showNewGame(table: Table, position: Position, appearance: Appearance): void {
    for (const card of this.#pointer.abandon()) card.carry(undefined);
    this.#motion.settle();
    this.#viewport.scrollTo(0);
    this.#sceneId = this.scene.id;
    this.#hand.turnTo(position, this.moves);
    this.#hand.goHome();
    table.deal(position, appearance);
  }

  #showMove(table: Table, position: Position, appearance: Appearance): Changes {
    const changes = table.rearrange(position);
    for (const { card } of changes.transfers) if (card.carried) card.carry(undefined);
    const strays = this.#pointer.abandon();
    this.#hand.turnTo(position, this.moves);
    table.arrange(position, appearance);
    this.#motion.springBack(strays);
    this.#follow(changes.transfers);
    return changes;
  }

  /** Puts the cursor on the card that moved. It stays put for a deal, and when a run is cleared. */
  #follow(transfers: readonly Transfer[]): void {
    const played = transfers.filter(({ from, to }) =>
      [from, to].every(({ contents }) => contents.kind !== 'stock'),
    );
    const moved = played.find(
      ({ to }) => to.contents.kind !== 'foundation' || transfers.length === 1,
    );
    if (!moved) return;
    this.#hand.cursor = { pile: moved.to.contents.id, index: moved.to.cards.indexOf(moved.card) };
  }

  /** Shows at once whatever an input has changed. */
  #refresh(): void {
    this.flush();
    this.#paint();
  }

  #paint(): void {
    if (this.#context) this.#marker.paint(this.#context.table, this.#hand, this.marks);
  }
}
