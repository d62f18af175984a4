import { KING, range } from '../rules/cards.js';
import { clearsRuns, isAceUp } from '../rules/variants.js';
import { W } from './appraise.js';
import { hasOneParent, RUN, type Board, type Slot } from './board.js';

/**
 * Something that happens at most once in a game. A card's slot stands for "it leaves the place
 * where it lies now". Its slot plus `FINISH` stands for "it reaches an Ace-up foundation" or, where
 * runs are cleared, "it is part of a run that is whole from there to the Ace".
 */
export type Milestone = number;
export const FINISH = 256;

/**
 * A proof that the game is lost while certain cards have left (given as negative slots) and none
 * of certain milestones has happened.
 */
export type Knot = number[];

const NEVER = 0;
const PENDING = 1;
const DONE = 2;

/**
 * The outline of a game in which any group lifts and no cell is free: only the order of its
 * milestones. Every real win is also a win in outline, so a loss in outline is a proof.
 * docs/solver.md gives the argument.
 */
export function createOutline(board: Board) {
  const { rules, columns, firstFoundation, stock, under, tops, hidden, faces, link, rank } = board;
  const aceUp = isAceUp(rules);
  const clears = clearsRuns(rules);
  const oneParent = hasOneParent(rules);
  const returnable = rules.foundationKind === 'returnable-runs';

  const cards = faces.map((_, slot) => slot).slice(1);
  // The floor of each column is numbered after the cards, and is a parent to every King.
  const floors = range(columns).map((column) => faces.length + column);
  const byRank: Slot[][] = range(17).map(() => []);
  for (const slot of cards) byRank[rank(slot)].push(slot);
  const kings = byRank[KING];
  const parents: Slot[][] = [];
  const children: Slot[][] = [];
  /** The cards that compete for the same parents, this one included. */
  const rivals: Slot[][] = [];
  for (const slot of cards) {
    const isKing = rank(slot) === KING;
    parents[slot] = isKing ? floors : byRank[rank(slot) + 1].filter((parent) => link(slot, parent));
    rivals[slot] = isKing
      ? kings
      : byRank[rank(slot)].filter((rival) => link(rival, parents[slot][0]));
    children[slot] = byRank[rank(slot) - 1].filter((child) =>
      aceUp ? faces[child] + 4 === faces[slot] : link(child, slot),
    );
  }

  const zeros = () => Array<number>(faces.length + columns).fill(0);
  /** The card that has to leave before this one can be built on. */
  const cover = zeros();
  const beneath = zeros();
  const faceDown = zeros();
  /** Whether the card lies on a face-up parent already. */
  const settled = zeros();
  const initial = new Uint8Array(2 * FINISH);
  const state = initial.slice();
  /** The order in which the milestones last happened. It usually works again, in one pass. */
  const order = aceUp || clears ? cards.flatMap((slot) => [slot, slot + FINISH]) : [...cards];
  /** A win needs all of these. */
  let goals: Milestone[];
  /** After any of these the outline no longer holds, so they count as a win. */
  let escapes: Milestone[];
  /** The knots found so far, under each card that they blame. */
  let lessons: Knot[][];
  let strict: boolean;
  const reason: number[] = [];
  let reasonLength = 0;
  const marks = new Int32Array(3 * FINISH);
  let stamp = 0;

  /** Takes the board's present position as the start. */
  function read() {
    goals = [];
    lessons = [];
    escapes = [];
    initial[0] = DONE;
    for (let pile = 0; pile <= stock; pile++) {
      const inColumn = pile < columns;
      const inFoundation = pile >= firstFoundation && pile < stock;
      // A foundation that gives cards back is as good as a column with no floor.
      const stacked = inColumn || (inFoundation && returnable);
      const gone = inFoundation && !returnable;
      let above = 0;
      let down = 0;
      for (let slot = tops[pile]; slot; above = slot, slot = under[slot]) {
        const below = (beneath[slot] = stacked ? under[slot] : 0);
        cover[slot] = stacked ? above : pile < stock ? slot : 0;
        faceDown[slot] = down;
        if (inColumn && below === hidden[pile]) down = 1;
        settled[slot] = +(
          stacked && (below ? !down && link(slot, below) === RUN : rank(slot) === KING)
        );
        initial[slot] = gone || (settled[slot] && oneParent && !aceUp && below) ? NEVER : PENDING;
        initial[slot + FINISH] = gone
          ? aceUp
            ? DONE
            : NEVER
          : inFoundation && !below
            ? DONE
            : PENDING;
        if (aceUp) goals.push(slot + FINISH);
        else if (!gone && !settled[slot]) goals.push(slot);
      }
      if (inColumn) {
        cover[floors[pile]] = above;
        if (rules.spaceTakes === 'any') escapes.push(above);
      }
    }
  }

  const leavesByFinishing = (slot: Slot) => aceUp || (clears && rank(slot) === KING);
  const isDone = (milestone: Milestone) => state[milestone] === DONE;

  /** Whether the milestone has yet to happen. If so, it becomes part of the reason. */
  function awaits(milestone: Milestone) {
    if (isDone(milestone)) return false;
    reason[reasonLength++] = milestone;
    return true;
  }

  /** Whether `parent` is in the group that `slot` would lift. */
  function carries(slot: Slot, parent: Slot) {
    const mark = reasonLength;
    while (parent && parent !== slot) {
      if (awaits(parent)) parent = beneath[parent];
      else
        parent =
          strict && oneParent && rank(parent) < KING && blames(parent) ? parents[parent][0] : 0;
    }
    if (!parent) reasonLength = mark;
    return parent > 0;
  }

  /** Whether the milestone has happened. If so, it is blamed. */
  function blames(milestone: Milestone) {
    if (!isDone(milestone)) return false;
    reason[reasonLength++] = -milestone;
    return true;
  }

  /** Whether this card's rivals have taken every place on its parents. */
  function lacksPlace(slot: Slot) {
    const mark = reasonLength;
    let places = 0;
    for (const parent of parents[slot]) {
      if (settled[cover[parent]] || !awaits(cover[parent])) places++;
    }
    for (const rival of rivals[slot]) {
      const isHolding = settled[rival] || isDone(rival);
      if (isHolding && (!leavesByFinishing(slot) || awaits(rival + FINISH))) {
        if (!settled[rival]) blames(rival);
        places--;
      }
    }
    if (places > 0) reasonLength = mark;
    return places < 1;
  }

  /** Whether the milestone would tie a knot that is already known. */
  function repeatsMistake(milestone: Milestone) {
    const mark = reasonLength;
    return !!lessons[milestone]?.some((knot) => {
      reasonLength = mark;
      return knot.every(
        (member) => member === -milestone || (member < 0 ? blames(-member) : awaits(member)),
      );
    });
  }

  function isBlocked(milestone: Milestone): boolean {
    reasonLength = 0;
    const slot = milestone % FINISH;
    let blocked = true;
    if (milestone > FINISH) {
      if ((aceUp || !settled[cover[slot]]) && awaits(cover[slot])) return true;
      if (!aceUp && !settled[slot] && rank(slot) < KING && awaits(slot)) return true;
      if (rank(slot) === 1) return false;
      for (const child of children[slot]) {
        blocked &&= awaits(child + FINISH);
      }
      return blocked;
    }
    if (leavesByFinishing(slot) && !awaits(slot + FINISH)) return false;
    if (faceDown[slot] && awaits(cover[slot])) return true;
    const mark = reasonLength;
    for (const parent of parents[slot]) blocked &&= awaits(cover[parent]) || carries(slot, parent);
    if (blocked) return true;
    reasonLength = mark;
    return strict && (lacksPlace(slot) || repeatsMistake(slot));
  }

  function reasonFor(milestone: Milestone) {
    isBlocked(milestone);
    return reason.slice(0, reasonLength);
  }

  /**
   * Lets milestones happen until none can, and says whether that wins. Unless `obstructing`, moves
   * never get in each other's way, so the order does not matter and a failure is final.
   */
  function playOut(obstructing: boolean): boolean {
    strict = obstructing;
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
    return goals.every(isDone) || escapes.some(isDone);
  }

  /**
   * After a failed `playOut`: a goal, all that it waits for, all that those wait for, and so on, with
   * the cards blamed on the way. It takes the goal with the least blame and then the smallest knot.
   */
  function learnKnot(): Knot {
    const reasons = Array<Knot>(2 * FINISH);
    let best: Knot = [];
    let tried = 0;
    let leastCost = Infinity;
    for (const goal of goals) {
      if (isDone(goal)) continue;
      const knot: Knot = [];
      let cost = 0;
      const add = (member: number) => {
        if (marks[member + FINISH] === stamp || (member > 0 && state[member] === NEVER)) return;
        marks[member + FINISH] = stamp;
        knot.push(member);
        cost += member < 0 ? FINISH : 1;
      };
      stamp++;
      [goal, ...escapes].forEach(add);
      for (const member of knot) {
        if (cost >= leastCost) break;
        if (member > 0) for (const next of (reasons[member] ??= reasonFor(member))) add(next);
      }
      if (cost < leastCost) [best, leastCost] = [knot, cost];
      // Nearly every goal leads to the same knot, which only an explanation needs at its smallest.
      if (W.s && strict && ++tried >= W.s) break;
    }
    for (const member of best) if (member < 0) (lessons[-member] ??= []).unshift(best);
    return best;
  }

  return [read, playOut, learnKnot] as const;
}
