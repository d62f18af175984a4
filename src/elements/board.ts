import { ContextConsumer } from '@lit/context';
import { html, nothing } from 'lit';
import { suitSign } from '../art/suits.js';
import type { Game } from '../game/game.js';
import { rulesContext } from '../game/rules-controller.js';
import { PointerController } from '../input/pointer-controller.js';
import type { Surface } from '../input/surface.js';
import { range } from '../rules/cards.js';
import { findPile, pilesOf, type PileKind, type Position } from '../rules/position.js';
import type { Texts } from '../text/texts.js';
import type { Notice } from '../view/feedback.js';
import type { Hand } from '../view/hand.js';
import { nearestStop, sourceOf, type Spot } from '../view/spots.js';
import { planLayout } from './layout.js';
import { Marks } from './marks.js';
import { Motion } from './motion.js';
import { PartElement, setPixels } from './part-element.js';
import type { Look, ScorpionPile } from './pile.js';

const CONFETTI = 40;

/** The table: lays out the piles of the game that the rules controller has, and takes the pointer. */
export class ScorpionBoard extends PartElement implements Surface {
  static override properties = { hand: {}, texts: {}, notice: {} };

  declare hand: Hand;
  declare texts: Texts;
  declare notice: Notice | undefined;
  readonly #pointer = new PointerController(this);
  readonly #controller = new ContextConsumer(this, { context: rulesContext, subscribe: true });
  readonly #motion = new Motion(this);
  readonly #marks = new Marks((id) => this.pileElement(id));
  readonly #resizes = new ResizeObserver(() => {
    this.#look = undefined;
    this.renderNow();
  });
  #piles: ScorpionPile[] = [];
  #look: Look | undefined;
  #shown: { game: Game; position: Position; won: boolean } | undefined;
  #followingKey = false;
  #afterRender: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this, { box: 'border-box' });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  pileElement(id: string): ScorpionPile {
    return this.#piles.find(({ contents }) => contents.id === id)!;
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    const element = target instanceof Element ? target : undefined;
    const pile = element?.closest<ScorpionPile>('[pile]');
    if (!pile) return undefined;
    const card = element!.closest('scorpion-card');
    // The bare table below a column is the column only for a card that is looking for a place.
    if (element === pile && !this.hand.held) return undefined;
    const index = card ? pile.cards.indexOf(card) : Infinity;
    return nearestStop(this.hand.position, { pile: pile.contents.id, index });
  }

  groupAt({ pile, index }: Spot): HTMLElement[] {
    return this.pileElement(pile).cards.slice(index);
  }

  paint(aim?: string): void {
    if (this.#shown?.position === this.hand.position)
      this.#marks.paint(this.hand, this.notice, aim);
  }

  focusCursor(): void {
    if (!this.#shown) return;
    const { pile, index } = this.hand.cursor;
    const stop = this.pileElement(pile).stop(index);
    this.paint();
    stop.focus({ preventScroll: true });
    if (this.#followingKey) stop.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  followKey(): void {
    this.#followingKey = true;
    this.renderNow();
    this.#followingKey = false;
  }

  cancelDrag(): boolean {
    return this.#pointer.cancel();
  }

  renderNow(): void {
    this.requestUpdate();
    this.flush();
  }

  settle(): boolean {
    return this.#motion.settle();
  }

  springBack(cards: HTMLElement[]): void {
    this.#motion.springBack(cards);
    this.paint();
  }

  protected override willUpdate(): void {
    const game = this.#controller.value?.table.game;
    if (!game) return;
    const { rules, position, won } = game;
    const { texts } = this;
    const shown = this.#shown;
    if (this.#look?.rules !== rules || this.#look.texts !== texts) {
      // A hidden board has no size, and is laid out again when it gets one.
      const layout = planLayout(rules, this.offsetWidth || 600, this.offsetHeight || 600);
      this.#look = { rules, texts, layout };
    }
    const hadFocus = this.matches(':focus-within');
    const moved = shown?.position !== position;
    let animate: (() => void) | undefined;
    if (shown?.game !== game) {
      this.settle();
      this.scrollTop = 0;
      if (!game.started) animate = () => this.#motion.deal(this.#piles);
    } else if (moved) {
      animate = this.#motion.prepare(this.#piles, ({ id }) => findPile(position, id)!);
    }
    if (moved) this.#pointer.cancel();
    this.#marks.clear();
    this.#shown = { game, position, won };
    this.#afterRender = () => {
      if (hadFocus && (moved || this.#followingKey)) this.focusCursor();
      animate?.();
      if (won && shown?.game === game && !shown.won) {
        const cards = this.#piles.flatMap(({ cards }) => cards);
        this.#motion.celebrate(cards, this.querySelectorAll('.confetti>*'));
      }
    };
  }

  protected override render() {
    const look = this.#look;
    if (!look || !this.#shown) return nothing;
    const { position, won } = this.#shown;
    const stacks = (...kinds: PileKind[]) =>
      kinds
        .flatMap((kind) => pilesOf(position, kind))
        .map(
          (pile) =>
            html`<scorpion-pile pile=${pile.id} .contents=${pile} .look=${look}></scorpion-pile>`,
        );
    const label = look.texts.get('board', { variant: look.texts.get(look.rules.id) });
    return html`<div class="cloth">
      <div class="piles" role="listbox" aria-label=${label} ?data-beside=${look.layout.beside}>
        <div class="rail">${stacks('s', 'c')}</div>
        <div class="rail foundations">${stacks('f')}</div>
        <div class="columns">
          ${pilesOf(position, 't').map(
            (pile) =>
              html`<scorpion-column
                part="column"
                pile=${pile.id}
                .contents=${pile}
                .look=${look}
              ></scorpion-column>`,
          )}
        </div>
        <div class="confetti">
          ${range(won ? CONFETTI : 0).map((piece) => html`<i>${suitSign(piece % 4)}</i>`)}
        </div>
      </div>
    </div>`;
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    if (!this.#look) return;
    const { card, gap, strip, perRow, room } = this.#look.layout;
    const { position, usefulMoves } = this.hand;
    const movable = usefulMoves.filter(({ to }) => to).map((move) => sourceOf(position, move));
    setPixels(this, { card, gap, room, index: strip });
    this.style.setProperty('--per-row', `${perRow}`);
    this.#piles = [...this.querySelectorAll<ScorpionPile>('[pile]')];
    for (const pile of this.#piles) {
      const own = movable.filter((spot) => spot.pile === pile.contents.id);
      pile.flush();
      pile.showMovable((index) => own.some((spot) => spot.index === index));
    }
    this.paint();
    if (changed.has('notice') && this.notice?.spots?.length) this.#scrollTo(this.notice.spots[0]);
    this.#afterRender?.();
  }

  /** Scrolls the board, and never the page. */
  #scrollTo(spot: Spot): void {
    const { top, bottom } = this.groupAt(spot)[0].getBoundingClientRect();
    const view = this.getBoundingClientRect();
    this.scrollTop += Math.min(top - view.top, Math.max(0, bottom - view.bottom));
  }
}
