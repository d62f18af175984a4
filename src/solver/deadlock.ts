import { formatCard, KING, range } from '../rules/cards.js';
import { clearsRuns, isAceUp } from '../rules/variants.js';
import { RUN, type Board, type Slot } from './board.js';

// What a card might come to do.
const FACE_UP = 1;
/** Leave the card that it lies on now. */
const LEAVES = 2;
/** Reach an Ace-up foundation, or carry a whole run down to the Ace. */
const FINISHES = 4;

/**
 * Proves positions lost without searching. It pretends that moves never obstruct each other, and
 * frees cards until nothing changes. Every real move is also possible in that pretence, so a card
 * that has to move and is never freed proves a loss. docs/solver.md gives the argument.
 */
export function createDeadlockCheck(board: Board) {
  const { rules, columns, firstFoundation, stock, under, tops, hidden, faces, link, rank } = board;
  const aceUp = isAceUp(rules);
  const clears = clearsRuns(rules);
  const returnable = clears && rules.foundationKind === 'returnable-runs';
  const applies = rules.lifts === 'any' && !(rules.cellCount && rules.cellKind === 'free');
  const slots = range(faces.length);
  const byRank: Slot[][] = range(17).map(() => []);
  for (const slot of slots) byRank[rank(slot)].push(slot);
  const parents = slots.map((slot) =>
    byRank[rank(slot) + 1]?.filter((parent) => link(slot, parent)),
  );
  const children = slots.map((slot) =>
    byRank[rank(slot) - 1].filter((child) =>
      aceUp ? faces[child] + 4 === faces[slot] : link(child, slot),
    ),
  );
  const over = slots.map(() => 0);
  const pileOf = [...over];
  const start = [...over];
  let inPlay: Slot[];
  let mustLeave: Slot[];

  /** Whether `parent` is in the group that `slot` lifts, and nothing between them can leave. */
  function carries(able: number[], slot: Slot, parent: Slot) {
    if (pileOf[slot] !== pileOf[parent] || pileOf[slot] >= columns) return false;
    while (parent && parent !== slot && !(able[parent] & LEAVES)) parent = under[parent];
    return parent === slot;
  }

  function canFree(able: number[], spaces: number): boolean {
    for (let changed = true; changed;) {
      changed = false;
      for (const slot of inPlay) {
        const before = able[slot];
        if (before & (aceUp || clears ? FINISHES : LEAVES)) continue;
        let now = before;
        const uncovered = able[over[slot]] & LEAVES;
        if (uncovered) now |= FACE_UP;
        if (!now) continue;
        if (aceUp ? uncovered : clears && (uncovered || link(over[slot], slot))) {
          let follows = rank(slot) === 1;
          for (const child of children[slot]) if (able[child] & FINISHES) follows = true;
          if (follows) {
            now |= aceUp ? FINISHES | LEAVES : FINISHES;
            if (rank(slot) === KING) {
              if (returnable) return true;
              now |= LEAVES;
              spaces = Infinity;
            }
          }
        }
        if (!(now & LEAVES)) {
          for (const parent of parents[slot]) {
            if (able[over[parent]] & LEAVES && !carries(able, slot, parent)) now |= LEAVES;
          }
          if (
            spaces &&
            (rules.spaceTakes === 'any' || (rank(slot) === KING && (spaces > 3 || rules.decks > 1)))
          )
            now |= LEAVES;
        }
        if (now !== before) {
          if ((now ^ before) & LEAVES && !under[slot] && pileOf[slot] < columns) spaces++;
          able[slot] = now;
          changed = true;
        }
      }
    }
    return (
      mustLeave.every((slot) => able[slot] & (aceUp ? FINISHES : LEAVES)) ||
      (spaces > 0 &&
        byRank[KING].some((king) => {
          if (able[king] !== FACE_UP || (!under[king] && pileOf[king] < columns)) return false;
          const next = [...able];
          next[king] |= LEAVES;
          return canFree(next, spaces - 1);
        }))
    );
  }

  function isDead(): boolean {
    if (!applies) return false;
    let spaces = 0;
    inPlay = [];
    mustLeave = [];
    start[0] = LEAVES;
    for (let pile = 0; pile <= stock; pile++) {
      const inColumn = pile < columns;
      const gone = pile >= firstFoundation && pile < stock;
      if (gone && returnable && tops[pile]) return false;
      if (inColumn && !tops[pile]) spaces++;
      let faceUp = FACE_UP;
      for (let slot = tops[pile], above = 0; slot; above = slot, slot = under[slot]) {
        pileOf[slot] = pile;
        // A card that has gone lies "under" itself, so it never takes another.
        over[slot] = gone ? slot : inColumn ? above : 0;
        start[slot] = gone ? (aceUp ? FINISHES : 0) : faceUp;
        if (gone) continue;
        const below = under[slot];
        if (inColumn && below === hidden[pile]) faceUp = 0;
        inPlay.push(slot);
        const settled =
          inColumn && (below ? faceUp && link(slot, below) === RUN : rank(slot) === KING);
        if (aceUp || !settled) mustLeave.push(slot);
      }
    }
    return !canFree([...start], spaces);
  }

  /** After `isDead` has said yes: a smallest set of cards that block each other even with spaces to spare. */
  function blockers(): string[] | undefined {
    let smallest: Slot[] | undefined;
    const stuckWith = (able: number[]) => !canFree(able, Infinity);
    for (const rest = [...start]; stuckWith(rest);) {
      let able = rest;
      const circle = inPlay.filter((slot) => {
        if (able[slot] & LEAVES) return false;
        const next = [...able];
        next[slot] |= FACE_UP | LEAVES;
        if (!stuckWith(next)) return true;
        able = next;
        return false;
      });
      if (!circle.length) break;
      rest[circle[0]] |= FACE_UP | LEAVES;
      if (!smallest || circle.length < smallest.length) smallest = circle;
    }
    if (smallest?.length === 1) smallest.push(under[smallest[0]]);
    return smallest?.map((slot) => formatCard(faces[slot]));
  }

  return [isDead, blockers] as const;
}
