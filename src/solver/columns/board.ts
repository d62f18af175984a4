import { buildsOn, continuesRun, foundationSuit } from '../../rules/building.js';
import { KING, rankOf, suitOf } from '../../rules/cards.js';
import {
  DEAL,
  indexOfPile,
  isCardMove,
  type Move,
  type Pile,
  type Position,
} from '../../rules/position.js';
import { isSafeRank } from '../../rules/safe-cards.js';
import { clearsRuns, columnCount, isAceUp, type Rules } from '../../rules/variants.js';
import {
  PACKED_DEAL,
  packMove,
  MAX_CARDS,
  MAX_PILES,
  slotOf,
  sourceOf,
  targetOf,
  type Slot,
  type PackedMove,
} from './packed-move.js';

export type { PackedMove, Slot };

/** The link between a card and one beneath it: 0 for none, 1 for a legal build, or this. */
export const RUN = 2;

/** The face of slot 0. Nothing builds on it. */
const NO_CARD = 63;

/** The link of each pair of faces, at `card << 6 | parent`, for each way of building. */
const linkTables: Partial<Record<Rules['builds'], Uint8Array>> = {};

function makeLinks(rules: Rules): Uint8Array {
  const links = new Uint8Array(64 * 64);
  for (let card = 0; card < 52; card++) {
    // A parent has the card's rank or the next.
    for (let parent = card & ~3; parent < Math.min(card + 8, 52); parent++) {
      if (continuesRun(rules, card, parent)) links[(card << 6) | parent] = RUN;
      else if (buildsOn(rules, card, parent)) links[(card << 6) | parent] = 1;
    }
  }
  return links;
}

function checkLimit(count: number, limit: number, things: string) {
  if (count > limit) {
    throw new RangeError(`The solver takes at most ${limit} ${things}, not ${count}.`);
  }
}

/** Whether each card can be built on just one other. */
const hasOneParent = (rules: Rules): boolean => rules.builds === 'suit' && rules.decks === 1;

/** Whether, cells aside, a card below a King has only one place to go to, as in Scorpion. */
export const movesAreFinal = (rules: Rules): boolean =>
  hasOneParent(rules) && rules.spaceTakes === 'king' && !rules.kingsOpenSpaces;

/**
 * A mutable position for searching. Piles are linked lists, so a move of any size is three writes,
 * and the whole state is a few dozen `words` that are saved and restored by copying.
 */
export class Board {
  readonly rules: Rules;
  readonly aceUp: boolean;
  readonly clears: boolean;
  readonly oneParent: boolean;
  readonly columns: number;
  readonly firstFoundation: number;
  /** The stock's index. A game without one has an empty pile there. */
  readonly stock: number;
  readonly words: Int32Array;
  /** The card beneath each card. */
  readonly under: Uint8Array;
  readonly tops: Uint8Array;
  /** Each column's highest face-down card. */
  readonly hidden: Uint8Array;
  readonly faces: Uint8Array;
  readonly ranks: Uint8Array;
  /** The piles that the last move changed, as bits. */
  changed = 0;
  readonly #piles: readonly Pile[];
  readonly #collects: boolean;
  /** Each suit's Ace-up foundation. */
  readonly #homes = new Uint8Array(4);
  readonly #firstInStock: number;
  readonly #links: Uint8Array;

  /** Where it `collects`, safe cards go to Ace-up foundations as part of each move. */
  constructor({ rules, piles }: Position, collects = false) {
    checkLimit(piles.length, MAX_PILES, 'piles');
    checkLimit(52 * rules.decks, MAX_CARDS, 'cards');
    const slots = 52 * rules.decks + 1;
    const stock = piles.filter((pile) => pile.kind !== 'stock').length;
    this.rules = rules;
    this.aceUp = isAceUp(rules);
    this.clears = clearsRuns(rules);
    this.oneParent = hasOneParent(rules);
    this.columns = columnCount(rules);
    this.firstFoundation = this.columns + rules.cellCount;
    this.stock = stock;
    this.#piles = piles;
    this.#collects = collects && this.aceUp;
    piles.forEach((pile, index) => {
      if (this.aceUp && pile.kind === 'foundation') this.#homes[foundationSuit(pile)] = index;
    });
    this.#firstInStock = slots - (piles[stock]?.cards.length ?? 0);
    this.#links = linkTables[rules.builds] ??= makeLinks(rules);

    this.words = new Int32Array((slots + stock + this.columns + 4) >> 2);
    this.under = new Uint8Array(this.words.buffer);
    this.tops = this.under.subarray(slots);
    this.hidden = this.tops.subarray(stock + 1);
    this.faces = new Uint8Array(slots).fill(NO_CARD);
    let slot = 0;
    piles.forEach(({ cards, faceDown }, pile) => {
      (pile < stock ? cards : [...cards].reverse()).forEach((card, index) => {
        this.faces[++slot] = card;
        this.under[slot] = this.tops[pile];
        this.tops[pile] = slot;
        if (index < faceDown) this.hidden[pile] = slot;
      });
    });
    this.ranks = this.faces.map(rankOf);
  }

  link(slot: Slot, parent: Slot): number {
    return this.#links[(this.faces[slot] << 6) | this.faces[parent]];
  }

  /** How many cards the stock has. */
  stockSize(): number {
    const top = this.tops[this.stock];
    return top && top - this.#firstInStock + 1;
  }

  /** How many columns a deal has yet to reach. The others are interchangeable. */
  dealtTo(): number {
    return this.rules.refill ? 0 : Math.min(this.columns, this.stockSize());
  }

  /** Takes the state that `words` had, from a copy that begins at `offset`. */
  load(copy: Int32Array, offset = 0): void {
    const { words } = this;
    for (let index = 0; index < words.length; index++) words[index] = copy[offset + index];
  }

  /** The King that the face-up run on top of a column starts from, if it starts from one. */
  #runKing(column: number): Slot {
    const { under } = this;
    let slot = this.tops[column];
    while (under[slot] !== this.hidden[column] && this.link(slot, under[slot]) === RUN) {
      slot = under[slot];
    }
    return this.ranks[slot] === KING ? slot : 0;
  }

  #isOneRun(column: number): boolean {
    const king = this.#runKing(column);
    return king > 0 && !this.under[king];
  }

  #shift(slot: Slot, from: number, to: number): void {
    const { under, tops, hidden, columns, stock } = this;
    const top = tops[from];
    const uncovered = under[slot];
    tops[from] = uncovered;
    if (from < columns && uncovered === hidden[from]) hidden[from] = under[uncovered];
    under[slot] = tops[to];
    tops[to] = top;
    this.changed |= (1 << from) | (1 << to);
    if (from < columns && !uncovered) {
      for (let left = this.rules.refill; left && tops[stock]; left--) {
        this.#shift(tops[stock], stock, from);
      }
    }
    if (!this.clears) return;
    // From the left, as the rules do, so that each run reaches the same foundation.
    this.#clear(Math.min(from, to));
    this.#clear(Math.max(from, to));
  }

  #clear(pile: number): void {
    const king = pile < this.columns && this.ranks[this.tops[pile]] === 1 && this.#runKing(pile);
    if (king) this.#shift(king, pile, this.tops.indexOf(0, this.firstFoundation));
  }

  /** Makes a legal move. */
  apply(move: PackedMove): void {
    this.changed = 0;
    this.#make(move);
    this.collect();
  }

  /** Sends up every safe card, on a board that collects. */
  collect(): void {
    for (let safe; (safe = this.#nextCollected());) this.#make(safe);
  }

  /** Whether the card is on an Ace-up foundation. */
  isHome(slot: Slot): boolean {
    const top = this.tops[this.#homes[suitOf(this.faces[slot])]];
    return this.aceUp && top > 0 && this.faces[slot] <= this.faces[top];
  }

  /** The move that `safeMove` gives, on a board that collects. */
  #nextCollected(): PackedMove | undefined {
    if (!this.#collects) return undefined;
    const { tops, faces } = this;
    let lowest;
    for (let from = 0; from < this.firstFoundation; from++) {
      const slot = tops[from];
      const to = this.#homes[suitOf(faces[slot])];
      if (!this.fitsFoundation(slot, to) || (lowest && faces[slotOf(lowest)] < faces[slot]))
        continue;
      if (this.isSafe(packMove(slot, from, to))) lowest = packMove(slot, from, to);
    }
    return lowest;
  }

  #make(move: PackedMove): void {
    const { tops, stock } = this;
    if (move === PACKED_DEAL) {
      for (let to = 0; to < this.columns && tops[stock]; to++) this.#shift(tops[stock], stock, to);
    } else {
      this.#shift(slotOf(move), sourceOf(move), targetOf(move));
    }
  }

  isWon(): boolean {
    const { tops } = this;
    const runsStay = !this.aceUp && !this.clears;
    for (let pile = 0; pile < this.firstFoundation; pile++) {
      // Columns that each start from a King can only hold every card by being whole runs.
      if (tops[pile] && !(runsStay && pile < this.columns && this.#isOneRun(pile))) return false;
    }
    return !tops[this.stock];
  }

  fitsFoundation(slot: Slot, foundation: number): boolean {
    const top = this.tops[foundation];
    if (!this.aceUp) return this.link(slot, top) === RUN;
    const face = this.faces[slot];
    return top ? face === this.faces[top] + 4 : face < 4 && this.#homes[face] === foundation;
  }

  /** Whether a win, if there is one, can begin with this move. docs/solver.md gives the argument. */
  isSafe(move: PackedMove): boolean {
    const { rules, tops, firstFoundation } = this;
    const to = targetOf(move);
    // A run that leaves takes its King along, which closes the spaces that the Kings had opened.
    if (tops[this.stock] || (this.clears && rules.kingsOpenSpaces)) return false;
    if (to < firstFoundation) return this.oneParent && to < this.columns && this.#isOneRun(to);
    if (!this.aceUp) return false;
    // Two black foundations come first, then two red.
    const otherColor = Math.min(this.#heightBeside(to, 2), this.#heightBeside(to, 3));
    return isSafeRank(rules, this.ranks[slotOf(move)], otherColor, this.#heightBeside(to, 1));
  }

  #heightBeside(foundation: number, offset: number): number {
    const top = this.tops[this.firstFoundation + ((foundation - this.firstFoundation) ^ offset)];
    return top && this.ranks[top];
  }

  /** A legal move, packed. */
  pack(move: Move): PackedMove {
    if (!isCardMove(move)) return PACKED_DEAL;
    const from = indexOfPile(this.#piles, move.from);
    let slot = this.tops[from];
    for (let count = 1; count < move.count; count++) slot = this.under[slot];
    return packMove(slot, from, indexOfPile(this.#piles, move.to));
  }

  /** A packed move that is about to be made, as the rules know it. */
  unpack(move: PackedMove): Move {
    if (move === PACKED_DEAL) return DEAL;
    const from = sourceOf(move);
    let count = 1;
    for (let slot = this.tops[from]; slot !== slotOf(move); slot = this.under[slot]) count++;
    return { from: this.#piles[from].id, to: this.#piles[targetOf(move)].id, count };
  }

  /** Plays a line, and gives it as the rules know it, with the cards collected before and on the way. */
  playOut(line: readonly PackedMove[]): Move[] {
    const moves: Move[] = [];
    for (let index = 0, move; (move = this.#nextCollected() ?? line[index++]) !== undefined;) {
      moves.push(this.unpack(move));
      this.#make(move);
    }
    return moves;
  }
}
