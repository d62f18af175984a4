import { fillsSpace, liftsGroup, roomFor, spacesAreOpen } from '../../rules/building.js';
import { KING } from '../../rules/cards.js';
import { RUN, type Board } from './board.js';
import { lowestBit, MAX_CARDS, PACKED_DEAL, packMove, type PackedMove } from './packed-move.js';

/** For each rank, the piles that end in it, as bits. An unseen card ranks 16, and asks for 17. */
const endingIn = new Int32Array(18);

function kingsAtFoot({ columns, under, tops, hidden, ranks }: Board): number {
  let kings = 0;
  for (let column = 0; column < columns; column++) {
    let slot = tops[column];
    while (under[slot]) slot = under[slot];
    if (ranks[slot] === KING && !hidden[column]) kings++;
  }
  return kings;
}

/**
 * The legal moves, but to only one of several interchangeable empty piles, and never from cell
 * to cell. With `keepRuns` it also leaves out those that split a run, but for a card that
 * goes to a foundation.
 */
export function movesOn(board: Board, keepRuns = false): PackedMove[] {
  const { rules, aceUp, columns, firstFoundation, stock, under, tops, hidden, ranks } = board;
  const found: PackedMove[] = [];
  let spaces = 0;
  let cell = 0;
  let spaceCount = 0;
  let cellCount = 0;
  for (let rank = 0; rank < endingIn.length; rank++) endingIn[rank] = 0;
  for (let pile = 0; pile < stock; pile++) {
    const top = tops[pile];
    if (pile >= firstFoundation) {
      // An Ace-up foundation is filed with the columns that take the same rank.
      if (aceUp) endingIn[top ? ranks[top] + 2 : 2] |= 1 << pile;
      else if (top) endingIn[ranks[top]] |= 1 << pile;
    } else if (top) {
      if (pile < columns) endingIn[ranks[top]] |= 1 << pile;
    } else if (pile < columns) {
      const hasOneLikeIt = spaces >> board.dealtTo() !== 0;
      if (!hasOneLikeIt) spaces |= 1 << pile;
      spaceCount++;
    } else {
      if (rules.cellKind === 'free') cell ||= 1 << pile;
      cellCount++;
    }
  }

  const areOpen = spacesAreOpen(rules, spaces && rules.kingsOpenSpaces ? kingsAtFoot(board) : 0);
  let mayDeal = tops[stock] > 0 && !rules.refill && !(spaces && rules.spaceBlocksDeal);
  const waits = rules.stockDeal === 'when-stuck';
  const sources = rules.cardsComeBack ? stock : firstFoundation;
  const longest = rules.runsNeedRoom ? roomFor(cellCount, spaceCount) : MAX_CARDS;
  const longestToSpace = rules.runsNeedRoom ? longest >> 1 : MAX_CARDS;
  const takesOwnRank = rules.builds === 'suit-or-rank';
  for (let from = 0; from < sources; from++) {
    let inRun = true;
    let inSet = true;
    for (let slot = tops[from], count = 1; slot && count <= longest; count++) {
      const below = under[slot];
      const rank = ranks[slot];
      const isLowest = from >= columns || below === hidden[from];
      const held = isLowest ? 0 : board.link(slot, below);
      const stays = keepRuns && held === RUN;
      let targets = endingIn[rank + 1] | (takesOwnRank ? endingIn[rank] : 0);
      if (spaces && count <= longestToSpace && (areOpen || fillsSpace(rules, board.faces[slot]))) {
        targets |= spaces;
      }
      if (from < columns && count === 1) targets |= cell;
      for (targets &= ~(1 << from); targets; targets &= targets - 1) {
        const to = lowestBit(targets);
        const fits =
          to < firstFoundation
            ? !stays && (!tops[to] || board.link(slot, tops[to]) > 0)
            : count === 1 && (from < columns || aceUp) && board.fitsFoundation(slot, to);
        if (!fits) continue;
        found.push(packMove(slot, from, to));
        // No game has both cells and a stock, so what leaves another pile leaves a foundation.
        const isIdle = from >= columns || held || !(below || tops[to]);
        if (waits && !isIdle) mayDeal = false;
      }
      inRun &&= held === RUN;
      inSet &&= rank === ranks[below];
      if (isLowest || !liftsGroup(rules, inRun, inSet)) break;
      slot = below;
    }
  }
  if (mayDeal) found.push(PACKED_DEAL);
  return found;
}
