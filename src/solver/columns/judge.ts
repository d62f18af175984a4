import { ACE, KING, rankOf, suitOf } from '../../rules/cards.js';
import { RUN, type Board, type Slot } from './board.js';
import { UNSEEN } from '../fair/mask.js';
import type { Weights } from './weights.js';

interface ColumnJudgement {
  cost: number;
  hash: number;
  faceDown: number;
  /** The column's top card, which any move to or from it changes. */
  top: Slot;
}

// What a pile's hash starts from. Piles that start alike are interchangeable.
const CELL_SEED = 0x1357bdf;
const COLUMN_SEED = 0x7654321;
const DEALT_COLUMN_SEED = 0x1234567;

function mix(hash: number, value: number): number {
  hash = Math.imul(hash ^ value, 0x2c1b3c6d);
  return hash ^ (hash >>> 15);
}

/** Judges the positions of a board on which the hidden cards are `UNSEEN`. */
export class Judge {
  /** How far from a win the position looks. */
  cost = 0;
  /** The same for positions that differ only in the order of interchangeable piles. */
  hash = 0;
  faceDown = 0;
  readonly #board: Board;
  readonly #weights: Weights;
  /** The columns of the position last given to `readAll`. */
  readonly #columns: ColumnJudgement[] = [];
  readonly #changed = { cost: 0, hash: 0, faceDown: 0, top: 0 };
  /** For each suit, the ranks of the heads met so far in a column, as bits. */
  readonly #heads = new Int32Array(4);

  constructor(board: Board, weights: Weights) {
    this.#board = board;
    this.#weights = weights;
    while (this.#columns.length < board.columns) this.#columns.push({ ...this.#changed });
  }

  /** Judges the board's position from scratch. */
  readAll(): void {
    this.#columns.forEach((_, column) => this.#readColumn(column, this.#columns[column]));
    this.readChanges();
  }

  /** Judges a position that is one move on from the one last given to `readAll`. */
  readChanges(): void {
    const { columns, firstFoundation, tops, faces } = this.#board;
    const weights = this.#weights;
    let cost = 0;
    let hash = 0;
    let faceDown = 0;
    let spaces = 0;
    let topRanks = 0;
    for (let column = 0; column < columns; column++) {
      let judgement = this.#columns[column];
      if (judgement.top !== tops[column]) {
        judgement = this.#changed;
        this.#readColumn(column, judgement);
      }
      cost += judgement.cost;
      hash = (hash + judgement.hash) | 0;
      faceDown += judgement.faceDown;
      if (!tops[column]) spaces++;
      const rank = rankOf(faces[tops[column]]);
      if (rank > ACE && rank <= KING && topRanks & (1 << rank)) cost += weights.twinTop;
      topRanks |= 1 << rank;
    }
    for (let cell = columns; cell < firstFoundation; cell++) {
      if (!tops[cell]) continue;
      cost += weights.inCell + weights.inPlay;
      hash = (hash + mix(mix(CELL_SEED, faces[tops[cell]]), 0)) | 0;
    }
    this.cost = spaces ? cost + weights.anySpace + spaces * weights.space : cost;
    // Small integers are much the fastest keys of a `Map`.
    this.hash = hash >> 2;
    this.faceDown = faceDown;
  }

  #readColumn(column: number, judgement: ColumnJudgement): void {
    const board = this.#board;
    const { under, tops, hidden, faces } = board;
    const weights = this.#weights;
    const heads = this.#heads;
    heads[0] = heads[1] = heads[2] = heads[3] = 0;
    let hash = column < board.dealtTo() ? DEALT_COLUMN_SEED : COLUMN_SEED;
    let cost = rankOf(faces[tops[column]]) === ACE ? weights.aceOnTop : 0;
    let breaks = 0;
    let run = 0;
    let slot = tops[column];
    for (; slot !== hidden[column]; slot = under[slot]) {
      const card = faces[slot];
      const below = under[slot];
      const rank = rankOf(card);
      const headsAbove = heads[suitOf(card)];
      hash = mix(hash, card);
      cost += weights.inPlay;
      if (card !== UNSEEN) {
        if ((headsAbove >> (rank - 1)) & 1) cost += weights.underChild;
        if (headsAbove >> rank) cost += weights.underHigher;
      }
      run++;
      const held = board.link(slot, below);
      if (held === RUN) continue;

      cost += (run * run * weights.runLength) / 10;
      run = 0;
      if (!below) {
        if (rank !== KING) cost += weights.notKing;
        if (card !== UNSEEN) cost += (KING - rank) * weights.lowFoot;
        continue;
      }
      breaks++;
      cost += held ? weights.offRun : weights.misplaced;
      if (hidden[column]) cost += weights.covering;
      if (card === UNSEEN) continue;
      heads[suitOf(card)] |= 1 << rank;
      cost += (rank - 7) * weights.height;
      if (rank === KING) cost += hidden[column] ? weights.hidingKing : weights.buriedKing;
      if (rank > rankOf(faces[below])) cost += weights.uphill;
    }
    if (breaks > 0) cost += weights.mixed;
    if (breaks > 1) cost += weights.tangled;

    let faceDown = 0;
    for (; slot; slot = under[slot]) faceDown++;
    if (faceDown) cost += weights.hiding + weights.nearTurn / breaks;
    if (!tops[column] && column < board.dealtTo()) cost += weights.dealtSpace;
    if (tops[column]) cost += weights.nearSpace / (1 + breaks + faceDown);
    cost += faceDown * (weights.inPlay + weights.faceDown + faceDown * weights.depth);

    judgement.cost = Math.round(cost);
    judgement.hash = mix(mix(hash, UNSEEN + 1 + faceDown), 0);
    judgement.faceDown = faceDown;
    judgement.top = tops[column];
  }
}
