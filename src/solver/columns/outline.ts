import { KING, range } from '../../rules/cards.js';
import type { Rules } from '../../rules/variants.js';
import { RUN, type Board, type Slot } from './board.js';

/**
 * Something that happens at most once in a game. A card's slot stands for "it leaves the place
 * where it lies now". Its slot plus `FINISH` stands for "it reaches an Ace-up foundation" or, where
 * runs are cleared, "it is in a run that is whole from there to the Ace".
 */
export type Milestone = number;
export const FINISH = 256;

/**
 * A proof that the game is lost once the blamed cards (the negative members) have all left, unless
 * one of the milestones (the positive members) has happened. With no blame, it is simply lost.
 */
export type Knot = number[];

const NEVER = 0;
const PENDING = 1;
const DONE = 2;

/** Whether any group lifts and no cell is free. */
export const hasOutline = (rules: Rules): boolean =>
  rules.lifts === 'any' && !(rules.cellCount && rules.cellKind === 'free');

export type Outline = ReturnType<typeof createOutline>;

/**
 * The outline of a game that has one: just the order of its milestones. Every real win is also a
 * win in outline, so a loss in outline is a proof. docs/solver.md gives the argument.
 */
export function createOutline(board: Board) {
  const { rules, aceUp, clears, oneParent, columns, firstFoundation, stock } = board;
  const { under, tops, hidden, faces, ranks } = board;
  const anyFillsSpace = rules.spaceTakes === 'any';

  const zeros = () => Array<number>(faces.length + columns).fill(0);
  /** The card that has to leave before this one can be built on. Card 0 has always left. */
  const cover = zeros();
  const beneath = zeros();
  const faceDown = zeros();
  /** Whether the card lies on a face-up parent already. */
  const settled = zeros();

  const cards = [...faces.keys()].slice(1);
  const byRank = range(KING + 1).map((): Slot[] => []);
  for (const slot of cards) byRank[ranks[slot]].push(slot);
  /** The floor of each column is numbered after the cards, and is a parent to every King. */
  const floors = range(columns).map((column) => faces.length + column);
  const parents: Slot[][] = [];
  /** The cards that can finish just before this one. */
  const children: Slot[][] = [];
  /** The cards that compete for this one's parents, itself included. */
  const rivals: Slot[][] = [];
  for (const slot of cards) {
    parents[slot] = byRank[ranks[slot] + 1]?.filter((parent) => board.link(slot, parent)) ?? floors;
    children[slot] = byRank[ranks[slot] - 1].filter((child) =>
      aceUp ? faces[child] + 4 === faces[slot] : board.link(child, slot),
    );
    rivals[slot] =
      anyFillsSpace && ranks[slot] === KING
        ? cards
        : byRank[ranks[slot]].filter(
            (rival) => ranks[slot] === KING || board.link(rival, parents[slot][0]),
          );
  }

  const initial = new Uint8Array(2 * FINISH);
  const state = initial.slice();
  /** The order in which the milestones last happened. It usually works again, in one pass. */
  const order = aceUp || clears ? cards.flatMap((slot) => [slot, slot + FINISH]) : [...cards];
  /** A win needs all of these. */
  let goals: Milestone[];
  /** The knots learned since `read`, newest first, under each card that they blame. */
  let lessons: Knot[][];
  let obstructing: boolean;
  /** Why the last milestone asked about was blocked: its first `reasonLength` members. */
  const reason: Knot = [];
  let reasonLength = 0;

  /** Takes the board's present position as the start. */
  function read() {
    goals = [];
    lessons = [];
    initial[0] = DONE;
    for (let pile = 0; pile <= stock; pile++) {
      const inFoundation = pile >= firstFoundation && pile < stock;
      const isGone = inFoundation && !rules.cardsComeBack;
      // A foundation that gives cards back is as good as a column that needs no floor.
      const isColumn = pile < columns || (inFoundation && !isGone);
      let above = 0;
      for (let slot = tops[pile], down = 0; slot; above = slot, slot = under[slot]) {
        const below = isColumn ? under[slot] : 0;
        beneath[slot] = below;
        // A reserve card takes nothing until it has left. A stock card counts as uncovered.
        if (isColumn) cover[slot] = above;
        else cover[slot] = pile < stock ? slot : 0;
        faceDown[slot] = down;
        if (pile < columns && below === hidden[pile]) down = 1;
        const isInPlace = below ? !down && board.link(slot, below) === RUN : ranks[slot] === KING;
        settled[slot] = isColumn && isInPlace ? 1 : 0;
        const isFixed = settled[slot] && below && oneParent && !aceUp && !anyFillsSpace;
        initial[slot] = isGone || isFixed ? NEVER : PENDING;
        if (inFoundation && (aceUp || !under[slot])) initial[slot + FINISH] = DONE;
        else initial[slot + FINISH] = isGone ? NEVER : PENDING;
        if (aceUp) goals.push(slot + FINISH);
        else if (!isGone && !settled[slot]) goals.push(slot);
      }
      if (pile < columns) cover[floors[pile]] = above;
    }
  }

  const isDone = (milestone: Milestone) => state[milestone] === DONE;
  const leavesByFinishing = (slot: Slot) => aceUp || (clears && ranks[slot] === KING);

  /** Whether the milestone has yet to happen. If so, it becomes part of the reason. */
  function awaits(milestone: Milestone) {
    if (state[milestone] === PENDING) reason[reasonLength++] = milestone;
    return !isDone(milestone);
  }

  /** Whether the card has left. If so, the reason blames it. */
  function blames(slot: Slot) {
    if (isDone(slot)) reason[reasonLength++] = -slot;
    return isDone(slot);
  }

  /** Takes back what has been added to the reason since `lengthBefore`, unless it blocks. */
  function keepIf(blocks: boolean, lengthBefore: number) {
    if (!blocks) reasonLength = lengthBefore;
    return blocks;
  }

  /** Whether `parent` is in the group that `slot` would lift. */
  function carries(slot: Slot, parent: Slot, movesAreFinal: boolean) {
    const lengthBefore = reasonLength;
    while (parent && parent !== slot) {
      if (awaits(parent)) parent = beneath[parent];
      else
        parent = movesAreFinal && ranks[parent] < KING && blames(parent) ? parents[parent][0] : 0;
    }
    return keepIf(parent > 0, lengthBefore);
  }

  /** Whether every parent is covered, or is carried by the card. */
  function lacksParent(slot: Slot, movesAreFinal: boolean) {
    const lengthBefore = reasonLength;
    let lacks = true;
    for (const parent of parents[slot]) {
      lacks &&= awaits(cover[parent]) || carries(slot, parent, movesAreFinal);
    }
    return keepIf(lacks, lengthBefore);
  }

  /** Whether the card's rivals hold every parent that is not otherwise covered. */
  function lacksPlace(slot: Slot) {
    const lengthBefore = reasonLength;
    let places = 0;
    for (const parent of parents[slot]) {
      if (settled[cover[parent]] || !awaits(cover[parent])) places++;
    }
    for (const rival of rivals[slot]) {
      const holds =
        ranks[rival] < ranks[slot]
          ? // It has left, and not for its parent, so it is in a space.
            isDone(rival) && awaits(cover[parents[rival][0]])
          : (settled[rival] || isDone(rival)) &&
            (!leavesByFinishing(slot) || awaits(rival + FINISH));
      if (holds) places--;
      if (holds && !settled[rival]) blames(rival);
    }
    return keepIf(places < 1, lengthBefore);
  }

  /** Whether leaving now would tie a knot that is already known. */
  function repeatsMistake(slot: Slot) {
    const lengthBefore = reasonLength;
    for (const knot of lessons[slot] ?? []) {
      const ties = knot.every(
        (member) => member === -slot || (member < 0 ? blames(-member) : awaits(member)),
      );
      if (keepIf(ties, lengthBefore)) return true;
    }
    return false;
  }

  /** Whether the milestone cannot happen next. If so, the reason says why. */
  function isBlocked(milestone: Milestone): boolean {
    reasonLength = 0;
    const slot = milestone % FINISH;
    if (milestone > FINISH) {
      return (
        ((aceUp || !settled[cover[slot]]) && awaits(cover[slot])) ||
        (!aceUp && !settled[slot] && ranks[slot] < KING && awaits(slot)) ||
        (ranks[slot] > 1 && children[slot].every((child) => awaits(child + FINISH)))
      );
    }
    if (leavesByFinishing(slot) && !awaits(slot + FINISH)) return false;
    if (faceDown[slot] && awaits(cover[slot])) return true;
    const lengthBefore = reasonLength;
    const king = byRank[KING][0];
    // Until there is a space that would take it, a card that has one parent never leaves it.
    const noSpaceYet = !anyFillsSpace || lacksParent(king, false);
    const isStuck =
      (noSpaceYet || (obstructing && lacksPlace(king))) &&
      (lacksParent(slot, obstructing && oneParent && noSpaceYet) ||
        (obstructing && lacksPlace(slot)));
    return keepIf(isStuck, lengthBefore) || (obstructing && repeatsMistake(slot));
  }

  /**
   * Lets milestones happen until none can, and says whether that wins. Unless `inEarnest`, moves
   * never obstruct each other, so their order does not matter and a failure is final.
   */
  function playOut(inEarnest: boolean): boolean {
    obstructing = inEarnest;
    state.set(initial);
    for (let passed = 0, before = -1; before < passed;) {
      before = passed;
      for (let index = passed; index < order.length; index++) {
        const milestone = order[index];
        if (state[milestone] === PENDING) {
          if (isBlocked(milestone)) continue;
          state[milestone] = DONE;
        }
        order[index] = order[passed];
        order[passed++] = milestone;
      }
    }
    return goals.every(isDone);
  }

  /** An unmet goal, all that it waits for or blames, all that those wait for, and so on. */
  function knotOf(goal: Milestone, maxSize: number): Knot {
    const knot = new Set([goal]);
    for (const member of knot) {
      if (member > 0 && knot.size <= maxSize) {
        isBlocked(member);
        while (reasonLength) knot.add(reason[--reasonLength]);
      }
    }
    return [...knot];
  }

  /** After a failed `playOut`: learns from it, and says whether the failure was nobody's fault. */
  function learn(): boolean {
    const knotOfLastGoal = (milestones: Milestone[]) =>
      knotOf(
        milestones.findLast((goal) => !isDone(goal) && goals.includes(goal))!,
        Infinity,
      );
    // The far end of a knot often ties a smaller one. Blames go first: they rule it out soonest.
    const knot = knotOfLastGoal(knotOfLastGoal(goals)).sort((a, b) => a - b);
    const blamed = knot.filter((member) => member < 0);
    for (const member of blamed) {
      lessons[-member] ??= [];
      lessons[-member].unshift(knot);
    }
    return !blamed.length;
  }

  /** After a failed `playOut`: the smallest knot, if it has no more than `maxSize` members. */
  function smallestKnot(maxSize: number): Knot | undefined {
    let smallest;
    for (const goal of goals) {
      if (isDone(goal)) continue;
      const knot = knotOf(goal, maxSize);
      if (knot.length > maxSize) continue;
      smallest = knot;
      maxSize = knot.length - 1;
    }
    return smallest;
  }

  return { read, playOut, learn, smallestKnot };
}
