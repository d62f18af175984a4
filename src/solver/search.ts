import type { Move, Position } from '../rules/position.js';
import { createAppraiser, W } from './appraise.js';
import { createBoard, type Step } from './board.js';
import { createHashSet, heapPop, heapPush } from './collections.js';
import { createDeadlockCheck } from './deadlock.js';
import type { Task } from './tasks.js';

/** What the solver found, and how many positions it looked at. */
export type Solution = { positions: number } & (
  | { verdict: 'winnable'; moves: Move[] }
  | { verdict: 'unwinnable'; blockers?: string[] }
  | { verdict: 'unknown' }
);

export function* search(
  position: Position,
  maxPositions: number,
  deadline = Infinity,
): Task<Solution> {
  const board = createBoard(position);
  const { words, tops, stock, apply, steps, isWon, toMove } = board;
  const [isDead, blockers] = createDeadlockCheck(board);
  let positions = 1;
  if (isWon()) return { verdict: 'winnable', moves: [], positions };
  if (isDead()) {
    const circle = blockers();
    return { verdict: 'unwinnable', positions, ...(circle && { blockers: circle }) };
  }
  const [appraise, appraisal] = createAppraiser(board);
  const [perMove, stageDepth, lastDepth] = W[position.rules.builds].slice(10);
  const size = words.length;
  const stride = size + 3;
  const chunks: Int32Array[] = [];
  const levels: number[][] = [];
  const isNew = createHashSet();
  let nodes = 0;
  let stored = 0;
  let line: Step[] | undefined;

  const field = (node: number, index: number) => chunks[node >> 7][(node & 127) * stride + index];
  function load(node: number) {
    const chunk = chunks[node >> 7];
    for (let index = 0, at = (node & 127) * stride; index < size;) words[index++] = chunk[at++];
  }

  function expand(parent: number, last: Step, level: number) {
    const node = nodes;
    const chunk = (chunks[node >> 7] ??= new Int32Array(128 * stride));
    const at = (node & 127) * stride;
    const depth = node && field(parent, size + 2) + 1;
    chunk.set(words, at);
    chunk[at + size] = parent;
    chunk[at + size + 1] = last;
    chunk[at + size + 2] = depth;
    const deeper = level + +(level % 256 < (tops[stock] ? stageDepth : lastDepth));
    for (const step of steps()) {
      apply(step);
      appraise();
      positions++;
      if (isNew(appraisal[0], appraisal[1])) {
        if (isWon()) {
          line = [step];
          for (let back = node; back; back = field(back, size)) line.unshift(field(back, size + 1));
          return;
        }
        nodes = node + 1;
        stored++;
        heapPush(
          (levels[step ? deeper : (level | 255) + 1] ??= []),
          ((appraisal[2] + perMove * depth) * 2 ** 20 + node) * 2 ** 18 + step,
        );
      }
      load(node);
    }
  }

  appraise();
  isNew(appraisal[0], appraisal[1]);
  expand(0, 0, 0);
  for (let open = true, turns = 0; open && !line;) {
    open = false;
    for (let level = 0; level < levels.length && !line; level++) {
      const heap = levels[level];
      while (heap?.length) {
        open = true;
        if (positions >= maxPositions || stored > 1.5e6) return { verdict: 'unknown', positions };
        if (!(++turns & 63)) {
          if (performance.now() > deadline) return { verdict: 'unknown', positions };
          yield;
        }
        const entry = heapPop(heap);
        const step = entry & 0x3ffff;
        const parent = (entry / 2 ** 18) & 0xfffff;
        load(parent);
        apply(step);
        if (isDead()) continue;
        expand(parent, step, level);
        break;
      }
    }
  }
  if (!line) return { verdict: 'unwinnable', positions };
  load(0);
  const moves = line.map((step) => {
    const move = toMove(step);
    apply(step);
    return move;
  });
  return { verdict: 'winnable', moves, positions };
}
