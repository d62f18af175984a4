import { COST, HIGH_HASH, LOW_HASH, type Appraiser } from './appraise.js';
import type { Board } from './board.js';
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
const LEVELS_PER_DEAL = 256;

const EXPANSIONS_PER_PAUSE = 8;

/**
 * One round of cyclic best-first search from the board's position. There is a queue for each depth,
 * and each pass expands the best of every queue in turn. So the first pass is a greedy dive, later
 * ones widen it into a beam, and in the end it is exhaustive.
 *
 * Gives a winning line, or `false` if no move is left to try, or `undefined` if it has to stop.
 */
export function* explore(
  { stock, under, tops, link, words, moves, apply, isWon, isSafe }: Board,
  [appraise, appraisal]: Appraiser,
  isDead: () => Task<boolean>,
  keepRuns: boolean,
  meter: Meter,
  budget: number,
): Task<PackedMove[] | false | undefined> {
  const end = meter.positions + budget;
  let room = Math.min(budget, MAX_ROOM) | 0;
  // The slack is for the children of the last node.
  const isNew = createHashSet(room + (room >> 2) + 999);
  const queues: number[][] = [];

  // A node is an expanded position: the board's words, its parent, and the move that led to it.
  const size = words.length;
  const stride = size + 2;
  const store = new Int32Array(room * WORDS_PER_POSITION + stride);
  let nodes = 0;
  function load(node: number) {
    for (let index = 0; index < size; index++) words[index] = store[node * stride + index];
  }

  function expand(parent: number, arrival: PackedMove, level: number): PackedMove[] | undefined {
    const node = nodes;
    store.set(words, node * stride);
    store[node * stride + size] = parent;
    store[node * stride + size + 1] = arrival;

    const depth = level % LEVELS_PER_DEAL;
    const maxDepth = tops[stock] ? DEPTH_BEFORE_DEAL : DEPTH_AFTER_STOCK;
    const levelAfterMove = depth < maxDepth ? level + 1 : level;
    const levelAfterDeal = level - depth + LEVELS_PER_DEAL;
    const legal = moves(keepRuns);
    const safe = legal.find(isSafe);
    appraise(true);
    if (!node) isNew(appraisal[LOW_HASH], appraisal[HIGH_HASH]);
    for (const move of safe ? [safe] : legal) {
      meter.positions++;
      apply(move);
      appraise(false);
      if (isNew(appraisal[LOW_HASH], appraisal[HIGH_HASH])) {
        if (isWon()) {
          const line = [move];
          for (let back = node; back; back = store[back * stride + size]) {
            line.unshift(store[back * stride + size + 1]);
          }
          return line;
        }
        // A node with no new children is overwritten by the next.
        nodes = node + 1;
        room--;
        const cost = (BASE_COST + appraisal[COST]) & (COST_RANGE - 1);
        const next = move === PACKED_DEAL ? levelAfterDeal : levelAfterMove;
        queues[next] ??= [];
        heapPush(queues[next], (cost * NODE_RANGE + node) * MOVE_RANGE + move);
      }
      load(node);
    }
    return undefined;
  }

  let line = expand(0, 0, 0);
  for (let turns = 0, before = -1; !line && before < turns;) {
    before = turns;
    for (let level = 0; !line && level < queues.length; level++) {
      while (queues[level]?.length) {
        const isFull = room < 0 || (nodes + 1) * stride > store.length;
        if (isFull || meter.positions >= Math.min(end, meter.limit)) return undefined;
        turns++;
        if (turns % EXPANSIONS_PER_PAUSE === 0) yield;
        const entry = heapPop(queues[level]);
        const move = entry & (MOVE_RANGE - 1);
        const parent = (entry / MOVE_RANGE) & (NODE_RANGE - 1);
        load(parent);
        // A card that leaves its parent can usually go back, so a check would find nothing new.
        const reversible = link(slotOf(move), under[slotOf(move)]);
        apply(move);
        if (reversible || !(yield* isDead())) {
          line = expand(parent, move, level);
          break;
        }
      }
    }
  }
  return line ?? false;
}
