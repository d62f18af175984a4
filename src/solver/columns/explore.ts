import { range } from '../../rules/cards.js';
import { COST, HIGH_HASH, LOW_HASH, type Appraiser } from './appraise.js';
import type { Board } from './board.js';
import { movesOn } from './moves.js';
import { createHashSet, heapPop, heapPush } from '../collections.js';
import { PACKED_DEAL, slotOf, type PackedMove } from './packed-move.js';
import type { Meter, Task } from '../tasks.js';

/** A round has room for at most this many positions, which take 13 + 26 + 16 MB. */
const MAX_ROOM = 1.3e6;
/** Words of the node store for each position. Most positions are never expanded. */
const WORDS_PER_POSITION = 5;

// A queued move is one number that sorts by cost: cost, then parent node, then move.
const MOVE_RANGE = 2 ** 18;
const NODE_RANGE = 2 ** 20;
const COST_RANGE = 2 ** 15;
/** Keeps costs above zero. One that is still out of range only sorts badly. */
const BASE_COST = 4096;

// Positions compete with those that are as many moves on from the same deal, up to these depths.
const DEPTH_BEFORE_DEAL = 40;
const DEPTH_AFTER_STOCK = 200;
/** Each deal starts a new block of this many queues. */
const LEVELS_PER_DEAL = DEPTH_BEFORE_DEAL + 1;

const EXPANSIONS_PER_PAUSE = 8;

/**
 * One round of cyclic best-first search from the board's position. There is a queue for each depth,
 * and each pass expands the best few of every queue in turn. So the first pass is a narrow beam,
 * later ones widen it, and in the end it is exhaustive.
 */
export class Round {
  readonly #board: Board;
  readonly #appraiser: Appraiser;
  readonly #keepRuns: boolean;
  readonly #meter: Meter;
  readonly #end: number;
  readonly #isNew: (low: number, high: number) => boolean;
  readonly #queues: number[][];
  /** A node is an expanded position: the board's words, its parent, and the move that led to it. */
  readonly #store: Int32Array;
  readonly #stride: number;
  #nodes = 0;
  #room: number;

  constructor(board: Board, appraiser: Appraiser, keepRuns: boolean, meter: Meter, budget: number) {
    this.#board = board;
    this.#appraiser = appraiser;
    this.#keepRuns = keepRuns;
    this.#meter = meter;
    this.#end = meter.positions + budget;
    this.#room = Math.min(budget, MAX_ROOM) | 0;
    // The slack is for the children of the last node.
    this.#isNew = createHashSet(this.#room + (this.#room >> 2) + 999);
    this.#stride = board.words.length + 2;
    this.#store = new Int32Array(this.#room * WORDS_PER_POSITION + this.#stride);
    const deals = board.rules.refill ? 0 : Math.ceil(board.stockSize() / board.columns);
    this.#queues = range(deals * LEVELS_PER_DEAL + DEPTH_AFTER_STOCK + 1).map(() => []);
  }

  #expand(parent: number, arrival: PackedMove, level: number): PackedMove[] | undefined {
    const board = this.#board;
    const appraiser = this.#appraiser;
    const { sums } = appraiser;
    const store = this.#store;
    const queues = this.#queues;
    const stride = this.#stride;
    const node = this.#nodes;
    store.set(board.words, node * stride);
    store[(node + 1) * stride - 2] = parent;
    store[(node + 1) * stride - 1] = arrival;

    const levelAfterDeal = level - (level % LEVELS_PER_DEAL) + LEVELS_PER_DEAL;
    const lastLevel = (board.stockSize() ? levelAfterDeal : queues.length) - 1;
    const levelAfterMove = Math.min(level + 1, lastLevel);
    const legal = movesOn(board, this.#keepRuns);
    const safe = legal.find((move) => board.isSafe(move));
    appraiser.readAll();
    if (!node) this.#isNew(sums[LOW_HASH], sums[HIGH_HASH]);
    for (const move of safe ? [safe] : legal) {
      this.#meter.positions++;
      board.apply(move);
      appraiser.readChanges();
      if (this.#isNew(sums[LOW_HASH], sums[HIGH_HASH])) {
        if (board.isWon()) {
          const line = [move];
          for (let back = node; back; back = store[(back + 1) * stride - 2]) {
            line.unshift(store[(back + 1) * stride - 1]);
          }
          return line;
        }
        // A node with no new children is overwritten by the next.
        this.#nodes = node + 1;
        this.#room--;
        const cost = (BASE_COST + sums[COST]) & (COST_RANGE - 1);
        const next = move === PACKED_DEAL ? levelAfterDeal : levelAfterMove;
        heapPush(queues[next], (cost * NODE_RANGE + node) * MOVE_RANGE + move);
      }
      board.load(store, node * stride);
    }
    return undefined;
  }

  /** Gives a winning line, or `false` if no move is left to try, or `undefined` if it has to stop. */
  *explore(width: number, isDead?: () => Task<boolean>): Task<PackedMove[] | false | undefined> {
    const board = this.#board;
    const meter = this.#meter;
    const queues = this.#queues;
    let line = this.#expand(0, 0, 0);
    for (let turns = 0, before = -1; !line && before < turns;) {
      before = turns;
      for (let level = 0; !line && level < queues.length; level++) {
        for (let left = width; !line && left && queues[level].length;) {
          const isFull = this.#room < 0 || (this.#nodes + 1) * this.#stride > this.#store.length;
          if (isFull || meter.positions >= Math.min(this.#end, meter.limit)) return undefined;
          turns++;
          if (turns % EXPANSIONS_PER_PAUSE === 0) yield;
          const entry = heapPop(queues[level]);
          const move = entry & (MOVE_RANGE - 1);
          const parent = (entry / MOVE_RANGE) & (NODE_RANGE - 1);
          board.load(this.#store, parent * this.#stride);
          // A card that leaves its parent can usually go back, so a check would find nothing new.
          const reversible = board.link(slotOf(move), board.under[slotOf(move)]);
          board.apply(move);
          if (reversible || !isDead || !(yield* isDead())) {
            line = this.#expand(parent, move, level);
            left--;
          }
        }
      }
    }
    return line ?? false;
  }
}
