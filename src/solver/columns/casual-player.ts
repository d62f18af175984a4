// FROZEN. Grades, and so graded daily deals, follow from every choice that the casual player makes,
// and are promised for all later releases. The one to improve is the fair player.
import { KING } from '../../rules/cards.js';
import type { Dice } from '../dice.js';
import { RUN, type Board, type Slot } from './board.js';
import { movesOn } from './moves.js';
import {
  PACKED_DEAL,
  packMove,
  slotOf,
  sourceOf,
  targetOf,
  type PackedMove,
} from './packed-move.js';
import type { Task } from '../tasks.js';

/** How a play ended. */
export interface PlayResult {
  won: boolean;
  /** The cards that ended on a foundation or in a run. */
  placed: number;
  /** The moves that neither bettered a card's place nor turned one over. */
  detours: number;
}

/** A place is worth its link (0, 1 or `RUN`), or this. */
const ON_FOUNDATION = RUN + 1;

/** For each deck. Every other move makes progress, so this ends the play. */
const MAX_DETOURS = 40;
const MOVES_PER_PAUSE = 32;

// The kinds of move, from the least wanted. Chance and small preferences choose within a kind.
const POINTLESS = 0;
const SETBACK = 1;
const SIDESTEP = 2;
const DEAL = 3;
const FREES_PARENT = 4;
const TURNS_CARD = 5;
const BETTERS_PLACE = 6;

const CHANCE = 16;
const PREFERENCE = 6;
const KIND_RANGE = 64;

const isDetour = (kind: number) => kind <= FREES_PARENT && kind !== DEAL;

/** What the place of a face-up card is worth, if it lies in `pile` on `below`. */
function worth(board: Board, slot: Slot, pile: number, below: Slot): number {
  if (pile >= board.firstFoundation) return ON_FOUNDATION;
  if (pile >= board.columns) return 0;
  if (!below) return board.ranks[slot] === KING ? RUN : 0;
  return below === board.hidden[pile] ? 0 : board.link(slot, below);
}

/** Whether a card that can be lifted from another pile would be better off on `parent`. */
function isWanted(board: Board, parent: Slot, parentPile: number): boolean {
  const { rules, under, tops, hidden, columns, firstFoundation, stock, faces } = board;
  for (let pile = 0; pile < firstFoundation; pile++) {
    if (pile === parentPile) continue;
    const end = pile < columns ? hidden[pile] : 0;
    for (let slot = tops[pile]; slot !== end; slot = under[slot]) {
      const held = worth(board, slot, pile, under[slot]);
      if (board.link(slot, parent) > held) return true;
      if (rules.lifts !== 'any' && held !== RUN) break;
    }
  }
  if (!board.aceUp) return false;
  const goesOn = (top: Slot) => top > 0 && faces[top] + 4 === faces[parent];
  return board.ranks[parent] === 1 || tops.subarray(firstFoundation, stock).some(goesOn);
}

/** A move's kind times `KIND_RANGE`, plus the preferences for it. It reads no hidden card. */
function appeal(board: Board, move: PackedMove): number {
  if (move === PACKED_DEAL) return DEAL * KIND_RANGE;
  const slot = slotOf(move);
  const from = sourceOf(move);
  const to = targetOf(move);
  const below = board.under[slot];
  const turnsCard = from < board.columns && below > 0 && below === board.hidden[from];
  const after = worth(board, slot, to, board.tops[to]);
  const gain = after - worth(board, slot, from, below);

  let kind = SIDESTEP;
  if (gain > 0) kind = BETTERS_PLACE;
  else if (turnsCard) kind = TURNS_CARD;
  else if (!below && !board.tops[to]) kind = POINTLESS;
  else if (gain < 0) kind = SETBACK;
  else if (below && isWanted(board, below, from)) kind = FREES_PARENT;
  return kind * KIND_RANGE + PREFERENCE * (turnsCard ? after + 1 : after);
}

const reverse = (move: PackedMove): PackedMove =>
  packMove(slotOf(move), targetOf(move), sourceOf(move));

/**
 * The casual player's next move, from the face-up cards alone. It never takes back the `previous` one.
 * `undefined` means that it gives up.
 */
export function chooseMove(
  board: Board,
  dice: Dice,
  { previous, mayDetour }: { previous: PackedMove; mayDetour: boolean },
): { move: PackedMove; isDetour: boolean } | undefined {
  let choice;
  let best = 0;
  for (const move of movesOn(board)) {
    const value = appeal(board, move) + dice(CHANCE);
    const kind = Math.floor(value / KIND_RANGE);
    const goesBack = move !== PACKED_DEAL && move === reverse(previous);
    if (value <= best || kind === POINTLESS || goesBack) continue;
    if (isDetour(kind) && !mayDetour) continue;
    best = value;
    choice = { move, isDetour: isDetour(kind) };
  }
  return choice;
}

function countPlaced(board: Board): number {
  const { under, tops, hidden, columns, stock } = board;
  let placed = 0;
  for (let pile = 0; pile < stock; pile++) {
    const end = pile < columns ? hidden[pile] : 0;
    for (let slot = tops[pile]; slot !== end; slot = under[slot]) {
      if (worth(board, slot, pile, under[slot]) >= RUN) placed++;
    }
  }
  return placed;
}

/** Plays the board on to the game's end with no undo, as a casual player would. */
export function* playOnce(board: Board, dice: Dice): Task<PlayResult> {
  let detours = 0;
  let previous = PACKED_DEAL;
  for (let moves = 1; !board.isWon(); moves++) {
    const mayDetour = detours < MAX_DETOURS * board.rules.decks;
    const choice = chooseMove(board, dice, { previous, mayDetour });
    if (!choice) break;
    board.apply(choice.move);
    previous = choice.move;
    if (choice.isDetour) detours++;
    if (moves % MOVES_PER_PAUSE === 0) yield;
  }
  return { won: board.isWon(), placed: countPlaced(board), detours };
}
