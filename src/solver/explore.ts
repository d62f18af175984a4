import { COST, HIGH_HASH, LOW_HASH, type Appraiser } from './appraise.js';
import type { Board, Step } from './board.js';
import { createHashSet, heapPop, heapPush } from './collections.js';
import type { Meter, Task } from './tasks.js';

/** With its hash table, a round that is this large takes about 50 MB. */
const MAX_SEEN = 1.4e6;
const MAX_BYTES = 34e6;
/** A queued number, with the slack of its growing array. */
const ENTRY_BYTES = 12;

// A queued move is one number that sorts by cost: cost, then parent node, then step.
const STEP_RANGE = 2 ** 18;
const NODE_RANGE = 2 ** 20;
const COST_RANGE = 2 ** 15;
/** Keeps costs above zero. One that is still out of range only sorts badly. */
const BASE_COST = 4096;
const COST_PER_MOVE = 2;

// Positions compete with those that are as many moves on from the same deal, up to these depths.
const DEPTH_BEFORE_DEAL = 40;
const DEPTH_AFTER_STOCK = 200;

/**
 * One round of cyclic best-first search from the board's position. There is a queue for each depth,
 * and each pass expands the best of every queue in turn. So the first pass is a greedy dive, later
 * ones widen it into a beam, and in the end it is exhaustive.
 *
 * Gives a winning line, or `false` if no move is left to try, or `undefined` if it has to stop.
 */
export function* explore(
  { stock, under, tops, link, words, steps, apply, isWon, isSafe }: Board,
  [appraise, appraisal]: Appraiser,
  isDead: () => Task<boolean>,
  keepRuns: boolean,
  meter: Meter,
  budget: number,
): Task<Step[] | false | undefined> {
  const end = meter.positions + budget;
  const isNew = createHashSet(Math.ceil(Math.min(budget, MAX_SEEN) * 1.3) + 999);
  const queues: number[][] = [];
  let seen = 0;

  // A node is an expanded position: the board's words, then these three. They come 128 to a chunk.
  const size = words.length;
  const [parentField, stepField, depthField, stride] = [size, size + 1, size + 2, size + 3];
  const chunks: Int32Array[] = [];
  let nodes = 0;
  const field = (node: number, index: number) => chunks[node >> 7][(node & 127) * stride + index];
  function load(node: number) {
    const chunk = chunks[node >> 7];
    for (let index = 0, at = (node & 127) * stride; index < size;) words[index++] = chunk[at++];
  }

  function expand(parent: number, arrival: Step, level: number): Step[] | undefined {
    const node = nodes;
    const chunk = (chunks[node >> 7] ??= new Int32Array(128 * stride));
    const at = (node & 127) * stride;
    const depth = node && field(parent, depthField) + 1;
    chunk.set(words, at);
    chunk[at + parentField] = parent;
    chunk[at + stepField] = arrival;
    chunk[at + depthField] = depth;

    const deeper = level + +(level % 256 < (tops[stock] ? DEPTH_BEFORE_DEAL : DEPTH_AFTER_STOCK));
    const legal = steps(keepRuns);
    const safe = legal.find(isSafe);
    appraise(true);
    if (!node) isNew(appraisal[LOW_HASH], appraisal[HIGH_HASH]);
    for (const step of safe ? [safe] : legal) {
      meter.positions++;
      apply(step);
      appraise(false);
      if (isNew(appraisal[LOW_HASH], appraisal[HIGH_HASH])) {
        if (isWon()) {
          const line = [step];
          for (let back = node; back; back = field(back, parentField)) {
            line.unshift(field(back, stepField));
          }
          return line;
        }
        // A node with no new children is overwritten by the next.
        nodes = node + 1;
        seen++;
        const cost = (BASE_COST + appraisal[COST] + COST_PER_MOVE * depth) & (COST_RANGE - 1);
        const queue = (queues[step ? deeper : (level | 255) + 1] ??= []);
        heapPush(queue, (cost * NODE_RANGE + node) * STEP_RANGE + step);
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
        const isFull = seen > MAX_SEEN || ENTRY_BYTES * seen + 4 * stride * nodes > MAX_BYTES;
        if (isFull || meter.positions >= Math.min(end, meter.limit)) return undefined;
        if (++turns % 16 === 0) yield;
        const entry = heapPop(queues[level]);
        const step = entry & (STEP_RANGE - 1);
        const parent = (entry / STEP_RANGE) & (NODE_RANGE - 1);
        load(parent);
        // A card that leaves its parent can usually go back, so a check would find nothing new.
        const reversible = link(step >> 10, under[step >> 10]);
        apply(step);
        if (reversible || !(yield* isDead())) {
          line = expand(parent, step, level);
          break;
        }
      }
    }
  }
  return line ?? false;
}
