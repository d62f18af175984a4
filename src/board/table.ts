import { spaceTakesNow } from '../rules/building.js';
import type { Card } from '../rules/cards.js';
import { isCardMove, type Move, type Pile, type Position } from '../rules/position.js';
import { turnsBack } from '../rules/stock.js';
import type { ScorpionCard } from './card.js';
import { ScorpionColumn } from './column.js';
import { contains, plus, type Box, type Point } from './geometry.js';
import { stackRows, type Layout } from './layout.js';
import { setPixels } from './light-element.js';
import type { Appearance, ScorpionPile } from './pile.js';
import type { Spot } from './spots.js';

/** A card that has gone to another pile. */
export interface Transfer {
  readonly card: ScorpionCard;
  readonly from: ScorpionPile;
  readonly to: ScorpionPile;
  /** Where on the table it was last seen. */
  readonly start: Point;
}

/** What showing another position did. */
export interface Changes {
  readonly transfers: Transfer[];
  /** The cards that were turned over where they lie. */
  readonly turned: ScorpionCard[];
  /** For each column that changed, the strips that the cards still in it had. */
  readonly strips: Map<ScorpionColumn, readonly number[]>;
}

/** Bottom card first. The stock is kept in dealing order, and is dealt from its top. */
const stacked = (pile: Pile) => (pile.kind === 'stock' ? [...pile.cards].reverse() : pile.cards);

/**
 * The playing surface, which scrolls inside the board, with its piles and cards. It knows where
 * each one lies from the layout, so neither a move nor a press has to measure the page, and a card
 * in flight counts as already there.
 */
export class Table {
  readonly element: HTMLElement;
  /** The tray's piles come first, as they lie over the columns. */
  readonly piles: readonly ScorpionPile[];
  /** The height of the table. */
  height = 0;
  readonly #byId: ReadonlyMap<string | null, ScorpionPile>;
  readonly #columns: readonly ScorpionColumn[];
  readonly #scrolled: () => number;

  /** Takes the empty piles that the element holds. */
  constructor(element: HTMLElement, scrolled: () => number) {
    this.element = element;
    this.piles = [...element.querySelectorAll<ScorpionPile>('[pile]')];
    this.#byId = new Map(this.piles.map((pile) => [pile.getAttribute('pile'), pile]));
    this.#columns = [...element.querySelectorAll('scorpion-column')];
    this.#scrolled = scrolled;
  }

  get layout(): Layout {
    return this.piles[0].appearance.layout;
  }

  pile(id: string): ScorpionPile {
    return this.#byId.get(id)!;
  }

  /** Lays out another game. The elements that lie in a pile stay there, and show its new cards. */
  deal(position: Position, appearance: Appearance): void {
    for (const contents of position.piles) {
      const pile = this.pile(contents.id);
      const count = contents.cards.length;
      for (const card of pile.cards.splice(count)) card.remove();
      // The game's own document defines the element, whichever one the game has been moved to.
      while (pile.cards.length < count) pile.cards.push(document.createElement('scorpion-card'));
      pile.contents = contents;
      pile.requestUpdate();
    }
    this.arrange(position, appearance);
  }

  /** Moves the cards to where another position of the same game has them. Call `arrange` next. */
  rearrange(position: Position): Changes {
    const loose: (Omit<Transfer, 'to'> & { value: Card })[] = [];
    const turned: ScorpionCard[] = [];
    const strips: Changes['strips'] = new Map();
    const changed = position.piles
      .map((contents) => ({ contents, pile: this.pile(contents.id) }))
      .filter(({ contents, pile }) => pile.contents !== contents);

    for (const { contents, pile } of changed) {
      const [before, after] = [stacked(pile.contents), stacked(contents)];
      let kept = 0;
      while (kept < before.length && before[kept] === after[kept]) kept++;
      pile.cards.splice(kept).forEach((card, index) => {
        const start = plus(this.pointOf(pile, card), card.carried ?? { x: 0, y: 0 });
        loose.push({ card, from: pile, start, value: before[kept + index] });
      });
      if (pile instanceof ScorpionColumn) strips.set(pile, pile.strips.slice(0, kept));
      const faceDown = [pile.contents.faceDown, contents.faceDown];
      turned.push(...pile.cards.slice(Math.min(...faceDown), Math.max(...faceDown)));
      pile.contents = contents;
    }

    const transfers = changed.flatMap(({ contents, pile }) =>
      stacked(contents)
        .slice(pile.cards.length)
        .map((wanted) => {
          const found = loose.findIndex(({ value }) => value === wanted);
          const [{ card, from, start }] = loose.splice(found, 1);
          // A card that stays in its pile may have another place in the order.
          if (from === pile) card.remove();
          pile.cards.push(card);
          return { card, from, to: pile, start };
        }),
    );
    return { transfers, turned, strips };
  }

  /** Renders the piles that have changed, and puts every pile in its place. */
  arrange(position: Position, appearance: Appearance): void {
    const spaceTakes = spaceTakesNow(position);
    const { layout } = appearance;
    for (const pile of this.piles) {
      pile.appearance = appearance;
      if (!pile.cards.length) pile.spaceTakes = spaceTakes;
      if (pile.contents.kind === 'stock') pile.turnsBack = turnsBack(position);
      pile.flush();
    }
    for (const [id, box] of layout.tray) this.pile(id).moveTo(box);

    const waiting = [...this.#columns];
    const columns = layout.rows.map((edges) => waiting.splice(0, edges.length));
    const lengths = columns.map((row) => Math.max(...row.map(({ length }) => length)));
    const { rows, height } = stackRows(layout, lengths);
    columns.forEach((inRow, row) =>
      inRow.forEach((column, index) =>
        column.moveTo({ ...rows[row], x: layout.rows[row][index], width: layout.card.width }),
      ),
    );
    if (height !== this.height) setPixels(this.element, { height });
    this.height = height;
  }

  markMovable(useful: readonly Move[], promising: readonly Move[]): void {
    for (const pile of this.piles) {
      const countsOf = (moves: readonly Move[]) =>
        moves.flatMap((move) =>
          isCardMove(move) && move.from === pile.contents.id ? move.count : [],
        );
      pile.markMovable(countsOf(useful), countsOf(promising));
    }
  }

  /** A pile's box on the table. A column's reaches to the foot of its row. */
  boxOf({ box, contents, cards }: ScorpionPile): Box {
    if (contents.kind === 'column') return box;
    return { ...box, y: box.y + this.#scrolled(), width: box.width + (cards.at(-1)?.place.x ?? 0) };
  }

  /** A card's top left corner on the table. */
  pointOf(pile: ScorpionPile, card: ScorpionCard): Point {
    return plus(this.boxOf(pile), card.place);
  }

  /** The pile at a point of the table, unless the tray's band hides it. */
  pileAt(point: Point): ScorpionPile | undefined {
    const { above, below, height } = this.layout;
    const y = point.y - this.#scrolled();
    const inBand = (above > 0 && y < above) || (below > 0 && y > height - below);
    return this.piles.find(
      (pile) => contains(this.boxOf(pile), point) && !(inBand && pile.contents.kind === 'column'),
    );
  }

  /** The spot at a point of the table. `bare` says that the point is below a column's cards. */
  spotAt(point: Point): { spot: Spot; bare: boolean } | undefined {
    const pile = this.pileAt(point);
    if (!pile) return undefined;
    const y = point.y - this.boxOf(pile).y;
    const index = pile.cards.findLastIndex(({ place }) => place.y <= y);
    const bare = y > (pile.cards[index]?.place.y ?? 0) + pile.cardSize.height;
    return { spot: { pile: pile.contents.id, index }, bare };
  }

  /** The spot of a card's or an outline's element. */
  spotOf(element: EventTarget | null): Spot | undefined {
    const pile = this.piles.find((pile) => pile.contains(element as Node | null));
    if (!pile) return undefined;
    const index = pile.cards.findIndex((card) => card === element);
    return { pile: pile.contents.id, index: index < 0 ? pile.cards.length - 1 : index };
  }

  /** Index −1 is the top of the pile, which for an empty one is its outline. */
  elementAt({ pile: id, index }: Spot): HTMLElement {
    const pile = this.pile(id);
    return pile.cards.at(index) ?? pile.cards.at(-1) ?? pile.outline;
  }
}
