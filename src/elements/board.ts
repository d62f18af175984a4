import { ContextConsumer } from '@lit/context';
import { html, nothing } from 'lit';
import { suitSign } from '../art/suits.js';
import type { Game } from '../game/game.js';
import { rulesContext } from '../game/rules-controller.js';
import { PointerController } from '../input/pointer-controller.js';
import type { Surface } from '../input/surface.js';
import { range } from '../rules/cards.js';
import { isWon } from '../rules/legality.js';
import { pilesOf, type PileKind, type Position } from '../rules/position.js';
import type { Texts } from '../text/texts.js';
import type { Notice } from '../view/feedback.js';
import type { Hand } from '../view/hand.js';
import { nearestStop, type Spot } from '../view/spots.js';
import { planLayout, type Look } from './layout.js';
import { marksFor } from './marks.js';
import { celebrate, dealCards, prepareMove, settle, springBack } from './motion.js';
import { holdsFocus, PartElement, setPixels } from './part-element.js';
import type { ScorpionPile } from './pile.js';

const CONFETTI = 48;

/** The table: lays out the piles of the game that the rules controller has, and takes the pointer. */
export class ScorpionBoard extends PartElement implements Surface {
  static override properties = { hand: {}, texts: {}, notice: {} };

  declare hand: Hand;
  declare texts: Texts;
  declare notice: Notice | undefined;
  readonly pointer: PointerController = new PointerController(this);
  readonly #controller = new ContextConsumer(this, { context: rulesContext, subscribe: true });
  readonly #resizes = new ResizeObserver(() => {
    if (this.#size === `${this.#measure()}`) return;
    this.#look = undefined;
    this.renderNow();
  });
  #piles: ScorpionPile[] = [];
  #marked: [element: Element, attribute: string][] = [];
  #look: Look | undefined;
  /** The size that the look was planned for. */
  #size = '';
  /** The game and position that are on show. */
  #game: Game | undefined;
  #position: Position | undefined;
  #followsKey: boolean | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this, { box: 'border-box' });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    settle(this);
  }

  pileElement(id: string): ScorpionPile {
    return this.#piles.find(({ contents }) => contents.id === id)!;
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    const pile = (target as Element | null)?.closest<ScorpionPile>('[pile]');
    // The bare table below a column is the column only for a card that is looking for a place.
    if (!pile || (target === pile && !this.hand.held)) return undefined;
    const index = pile.cards.findIndex((card) => card === target);
    return nearestStop(this.hand.position, {
      pile: pile.contents.id,
      index: index < 0 ? Infinity : index,
    });
  }

  paint(aim?: string): void {
    if (this.#position !== this.hand.position) return;
    this.#unmark();
    this.#marked = marksFor(this.hand, this.notice, aim).map(([spot, name, value = '']) => {
      const element = this.#elementAt(spot);
      element.setAttribute(name, value);
      return [element, name];
    });
  }

  focusCursor(): void {
    if (!this.#game) return;
    const element = this.#elementAt(this.hand.cursor);
    this.paint();
    element.focus({ preventScroll: true });
    if (this.#followsKey) element.scrollIntoView({ block: 'nearest' });
  }

  renderNow(followKey?: boolean): void {
    this.#followsKey = followKey;
    this.requestUpdate();
    this.flush();
    this.#followsKey = false;
  }

  settle(): boolean {
    return settle(this);
  }

  springBack(cards: HTMLElement[]): void {
    springBack(this, cards);
    this.paint();
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    const game = this.#controller.value?.table.game;
    if (!game) return super.update(changed);
    const { rules, position } = game;
    const { texts, notice } = this;
    const hadFocus = holdsFocus(this);
    const before = this.#position;
    const fresh = this.#game !== game;
    const moved = before !== position;
    const animateMove = moved && !fresh && prepareMove(this, this.#piles, position);
    if (this.#look?.rules !== rules || this.#look.texts !== texts) {
      this.#piles = [];
      const size = this.#measure();
      this.#size = `${size}`;
      this.#look = { rules, texts, layout: planLayout(rules, ...size), prints: new Map() };
    }
    if (moved) this.pointer.cancel();
    this.#game = game;
    this.#position = position;
    this.#unmark();
    super.update(changed);
    this.#renderPiles(this.#look);

    // The board scrolls to what a message is about, but the page never does.
    if (changed.has('notice') && notice?.spots?.length) {
      const top =
        this.#elementAt(notice.spots[0]).getBoundingClientRect().top -
        this.getBoundingClientRect().top;
      if (top < 0 || top > this.offsetHeight - 80) this.scrollTop += top - 80;
    }
    if (hadFocus && (moved || this.#followsKey)) this.focusCursor();
    if (fresh) {
      this.scrollTop = 0;
      if (!game.started) dealCards(this, this.#piles);
    } else if (animateMove) {
      animateMove();
      if (game.won) celebrate(this);
    }
  }

  protected override render() {
    const look = this.#look;
    const position = this.#position;
    if (!look || !position) return nothing;
    const stacks = (kind: PileKind) =>
      pilesOf(position, kind).map(
        (pile) =>
          html`<scorpion-pile pile=${pile.id} .contents=${pile} .look=${look}></scorpion-pile>`,
      );
    return html`<div class="cloth">
      <div
        class="piles ${look.layout.beside ? 'beside' : ''}"
        role="listbox"
        aria-label=${look.texts.text(look.rules.id)}
      >
        <div class="rail">${stacks('s')}${stacks('c')}</div>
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
      </div>
      ${range(isWon(position) ? CONFETTI : 0).map((piece) => html`<i>${suitSign(piece % 4)}</i>`)}
    </div>`;
  }

  /** A hidden board has no size, and is laid out again when it gets one. */
  #measure(): [width: number, height: number] {
    return [this.offsetWidth || 600, this.offsetHeight || 600];
  }

  #renderPiles({ layout: { card, gap, strip, perRow, room } }: Look): void {
    const { usefulMoves } = this.hand;
    // The piles and their sizes last as long as the look.
    if (!this.#piles.length) {
      setPixels(this, { card, gap, room, index: strip });
      this.style.setProperty('--per-row', `${perRow}`);
      this.#piles = [...this.querySelectorAll<ScorpionPile>('[pile]')];
    }
    for (const pile of this.#piles) {
      pile.flush();
      pile.showMovable(usefulMoves.filter(({ from, to }) => to && from === pile.contents.id));
    }
    this.paint();
  }

  /** Index −1 is the top of the pile, which for an empty one is its outline. */
  #elementAt({ pile, index }: Spot): HTMLElement {
    const element = this.pileElement(pile);
    return element.cards.at(index) ?? (element.firstElementChild as HTMLElement);
  }

  #unmark(): void {
    for (const [element, name] of this.#marked.splice(0)) {
      if (name === 'tabindex') element.setAttribute(name, '-1');
      else element.removeAttribute(name);
    }
  }
}
