import {
  buildsOn,
  continuesRun,
  fillsSpace,
  foundationSuit,
  liftsGroup,
  roomFor,
  spacesAreOpen,
} from '../../rules/building.js';
import { KING, range, rankOf, type Card } from '../../rules/cards.js';
import { DEAL, type Move, type Position } from '../../rules/position.js';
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
const linkTables: Partial<Record<Rules['builds'], number[]>> = {};

function linkTable(rules: Rules): number[] {
  linkTables[rules.builds] ??= range(4096).map((pair) => {
    const [card, parent] = [pair >> 6, pair & 63];
    if (continuesRun(rules, card, parent)) return RUN;
    return buildsOn(rules, card, parent) ? 1 : 0;
  });
  return linkTables[rules.builds]!;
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

export type Board = ReturnType<typeof createBoard>;

/**
 * A mutable position for searching. Piles are linked lists, so a move of any size is three writes,
 * and the whole state is a few dozen `words` that are saved and restored by copying.
 */
export function createBoard({ rules, piles }: Position) {
  checkLimit(piles.length, MAX_PILES, 'piles');
  checkLimit(52 * rules.decks, MAX_CARDS, 'cards');
  const columns = columnCount(rules);
  const firstFoundation = columns + rules.cellCount;
  /** The stock's index. A game without one has an empty pile there. */
  const stock = piles.filter((pile) => pile.kind !== 'stock').length;
  const slots = 52 * rules.decks + 1;
  const firstInStock = slots - (piles[stock]?.cards.length ?? 0);
  const aceUp = isAceUp(rules);
  const clears = clearsRuns(rules);
  const oneParent = hasOneParent(rules);
  const links = linkTable(rules);
  const { refill, kingsOpenSpaces } = rules;
  /** A run that leaves takes its King along, which closes the spaces that the Kings had opened. */
  const finishingCanHarm = clears && kingsOpenSpaces;

  const words = new Int32Array((slots + stock + columns + 4) >> 2);
  const under = new Uint8Array(words.buffer);
  const tops = under.subarray(slots);
  /** Each column's highest face-down card. */
  const hidden = tops.subarray(stock + 1);
  const faces: Card[] = [NO_CARD];
  piles.forEach(({ cards, faceDown }, pile) => {
    const bottomFirst = pile < stock ? cards : [...cards].reverse();
    bottomFirst.forEach((card, index) => {
      const slot = faces.length;
      faces.push(card);
      under[slot] = tops[pile];
      tops[pile] = slot;
      if (index < faceDown) hidden[pile] = slot;
    });
  });

  const link = (slot: Slot, parent: Slot) => links[(faces[slot] << 6) | faces[parent]];
  const rank = (slot: Slot) => rankOf(faces[slot]);

  /** How many columns a deal has yet to reach. The others are interchangeable. */
  const dealtTo = () =>
    tops[stock] && !refill ? Math.min(columns, tops[stock] - firstInStock + 1) : 0;

  /** The King that the face-up run on top of a column starts from, if it starts from one. */
  function runKing(column: number): Slot {
    let slot = tops[column];
    while (under[slot] !== hidden[column] && link(slot, under[slot]) === RUN) slot = under[slot];
    return rank(slot) === KING ? slot : 0;
  }

  function isOneRun(column: number): boolean {
    const king = runKing(column);
    return king > 0 && !under[king];
  }

  function kingsAtFoot(): number {
    let kings = 0;
    for (let column = 0; column < columns; column++) {
      let slot = tops[column];
      while (under[slot]) slot = under[slot];
      if (rank(slot) === KING && !hidden[column]) kings++;
    }
    return kings;
  }

  function shift(slot: Slot, from: number, to: number) {
    const top = tops[from];
    const uncovered = under[slot];
    tops[from] = uncovered;
    if (from < columns && uncovered === hidden[from]) hidden[from] = under[uncovered];
    under[slot] = tops[to];
    tops[to] = top;
    if (refill && from < columns && !uncovered) {
      for (let count = 0; count < refill && tops[stock]; count++) shift(tops[stock], stock, from);
    }
    // From the left, as the rules do, so that each run reaches the same foundation.
    clear(Math.min(from, to));
    clear(Math.max(from, to));
  }

  function clear(pile: number) {
    if (!clears || pile >= columns || rank(tops[pile]) !== 1) return;
    const king = runKing(pile);
    if (king) shift(king, pile, tops.indexOf(0, firstFoundation));
  }

  /** Makes a legal move. */
  function apply(move: PackedMove) {
    if (move === PACKED_DEAL) {
      for (let to = 0; to < columns && tops[stock]; to++) shift(tops[stock], stock, to);
    } else {
      shift(slotOf(move), sourceOf(move), targetOf(move));
    }
  }

  function isWon() {
    for (let pile = 0; pile < firstFoundation; pile++) {
      // Columns that each start from a King can only hold every card by being whole runs.
      if (tops[pile] && (aceUp || clears || pile >= columns || !isOneRun(pile))) return false;
    }
    return !tops[stock];
  }

  function fitsFoundation(slot: Slot, foundation: number): boolean {
    const top = tops[foundation];
    if (!aceUp) return link(slot, top) === RUN;
    return faces[slot] === (top ? faces[top] + 4 : foundationSuit(piles[foundation]));
  }

  /** For each face, the columns whose top card it builds on, as bits. */
  const takers = Array<number>(64);

  /**
   * The legal moves, but to only one of several interchangeable empty piles, and never from cell
   * to cell. With `keepRuns` it also leaves out those that split a run, but for a card that
   * goes to a foundation.
   */
  function moves(keepRuns?: boolean): PackedMove[] {
    const found: PackedMove[] = [];
    let spaces = 0;
    let cell = 0;
    let spaceCount = 0;
    let cellCount = 0;
    takers.fill(0);
    for (let pile = 0; pile < firstFoundation; pile++) {
      const top = faces[tops[pile]];
      if (!tops[pile] && pile < columns) {
        const hasOneLikeIt = spaces >> dealtTo() !== 0;
        if (!hasOneLikeIt) spaces |= 1 << pile;
        spaceCount++;
      } else if (!tops[pile]) {
        if (rules.cellKind === 'free') cell ||= 1 << pile;
        cellCount++;
      } else if (pile < columns) {
        for (let face = top | 3; face >= 0 && face > top - 8; face--) {
          if (links[(face << 6) | top]) takers[face] |= 1 << pile;
        }
      }
    }

    const areOpen = spacesAreOpen(rules, spaces && kingsOpenSpaces ? kingsAtFoot() : 0);
    let mayDeal = tops[stock] > 0 && !refill && !(spaces && rules.spaceBlocksDeal);
    const sources = rules.cardsComeBack ? stock : firstFoundation;
    const longest = rules.runsNeedRoom ? roomFor(cellCount, spaceCount) : MAX_CARDS;
    const longestToSpace = rules.runsNeedRoom ? longest >> 1 : MAX_CARDS;
    for (let from = 0; from < sources; from++) {
      let inRun = true;
      let inSet = true;
      for (
        let slot = tops[from], count = 1;
        slot && count <= longest;
        slot = under[slot], count++
      ) {
        const below = under[slot];
        const isLowest = from >= columns || below === hidden[from];
        const held = isLowest ? 0 : link(slot, below);
        let targets = takers[faces[slot]];
        if ((areOpen || fillsSpace(rules, faces[slot])) && count <= longestToSpace)
          targets |= spaces;
        if (from < columns && count === 1) targets |= cell;
        if (keepRuns && held === RUN) targets = 0;
        if ((from < columns || aceUp) && count === 1) {
          for (let to = firstFoundation; to < stock; to++) {
            if (fitsFoundation(slot, to)) targets |= 1 << to;
          }
        }
        for (targets &= ~(1 << from); targets; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          found.push(packMove(slot, from, to));
          // No game has both cells and a stock, so what leaves another pile leaves a foundation.
          const isIdle = from >= columns || held || !(below || tops[to]);
          if (!isIdle && rules.stockDeal === 'when-stuck') mayDeal = false;
        }
        inRun &&= held === RUN;
        inSet &&= rank(slot) === rank(below);
        if (isLowest || !liftsGroup(rules, inRun, inSet)) break;
      }
    }
    if (mayDeal) found.push(PACKED_DEAL);
    return found;
  }

  /** Whether a win, if there is one, can begin with this move. docs/solver.md gives the argument. */
  function isSafe(move: PackedMove) {
    const to = targetOf(move);
    if (tops[stock] || finishingCanHarm) return false;
    if (to < firstFoundation) return oneParent && to < columns && isOneRun(to);
    // Two black foundations come first, then two red.
    const height = (offset: number) => {
      const top = tops[firstFoundation + ((to - firstFoundation) ^ offset)];
      return top ? rank(top) : 0;
    };
    return (
      aceUp && isSafeRank(rules, rank(slotOf(move)), Math.min(height(2), height(3)), height(1))
    );
  }

  /** A packed move that is about to be made, as the rules know it. */
  function unpack(move: PackedMove): Move {
    if (move === PACKED_DEAL) return DEAL;
    const from = sourceOf(move);
    let count = 1;
    for (let slot = tops[from]; slot !== slotOf(move); slot = under[slot]) count++;
    return { from: piles[from].id, to: piles[targetOf(move)].id, count };
  }

  // prettier-ignore
  return {
    rules, aceUp, clears, oneParent, columns, firstFoundation, stock,
    under, tops, hidden, faces, link, rank, dealtTo,
    words, moves, apply, isWon, isSafe, unpack,
  };
}
