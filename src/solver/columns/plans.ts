import { KING } from '../../rules/cards.js';
import { stockOf, type Move } from '../../rules/position.js';
import { safeMove } from '../../rules/safe-cards.js';
import { hasDeal } from '../../rules/variants.js';
import { Board, type PackedMove } from './board.js';
import { movesOn } from './moves.js';
import { PACKED_DEAL } from './packed-move.js';
import type { Task } from '../tasks.js';
import { Judge } from './judge.js';
import { hiddenCount, type MaskedPosition } from '../fair/mask.js';
import type { Weights } from './weights.js';

export interface Plan {
  /** Only the last of them may turn or deal cards, but for the safe cards that follow it. */
  readonly moves: Move[];
  /** Of the best line that begins with these moves. Lower is better. */
  readonly score: number;
}

export interface Beam {
  /** How many lines of each length it keeps. */
  readonly width: number;
  /** The search ends after this many moves in a row that improve on nothing. */
  readonly patience: number;
  /** Whether it leaves out the moves that split a run. */
  readonly keepRuns?: boolean;
}

/** A line of moves, known by its last. */
interface Line {
  readonly previous: Line | undefined;
  readonly move: PackedMove;
  readonly length: number;
  readonly score: number;
  /** The part of the line that ends by turning its first card, or by refilling a column. */
  firstTurn: Line | undefined;
  /** The part of the score that is settled once a card is turned. */
  readonly settled: number;
  /** The board at its end, once the search has gone on from there. */
  state: number[];
}

const MAX_LENGTH = 40;
const WIN = -1e6;
/** How many of the latest visited positions a plan avoids beyond its first move. */
const MEMORY = 40;

// For so few words, a loop over a plain array is faster than a typed array's own methods.
function save({ words }: Board): number[] {
  const state: number[] = [];
  for (let index = 0; index < words.length; index++) state.push(words[index]);
  return state;
}

function load({ words }: Board, state: number[]): void {
  for (let index = 0; index < words.length; index++) words[index] = state[index];
}

function movesOf(board: Board, end: Line): Move[] {
  const moves: PackedMove[] = [];
  let line = end;
  for (; line.previous; line = line.previous) moves.unshift(line.move);
  load(board, line.state);
  return board.playOut(moves);
}

/** Gives a test of whether so many runs have left that the columns cannot be filled for a deal. */
function strandsStock({ rules, columns, firstFoundation, tops }: Board, stockSize: number) {
  const spareRuns = Math.floor((52 * rules.decks - stockSize - columns) / KING);
  return () => rules.spaceBlocksDeal && stockSize > 0 && tops[firstFoundation + spareRuns] > 0;
}

function hashOf(view: MaskedPosition, weights: Weights): number {
  const judge = new Judge(new Board(view), weights);
  judge.readAll();
  return judge.hash;
}

/**
 * The best `limit` ways to turn a card, deal or win, best first, from a beam search. A card that a
 * line turns up stays a blank, so the search also counts what is sure to be possible afterwards.
 */
export function* findPlans(
  view: MaskedPosition,
  visited: readonly MaskedPosition[],
  weights: Weights,
  { width, patience, keepRuns }: Beam,
  limit: number,
): Task<Plan[]> {
  // A safe card is left at the start only if the player has taken it back.
  const board = new Board(view, !safeMove(view));
  const judge = new Judge(board, weights);
  judge.readAll();
  const { faceDown } = judge;
  const stockSize = stockOf(view).length;
  const stockTop = board.tops[board.stock];
  const isStranded = strandsStock(board, stockSize);
  const caution = weights.caution / 100;
  const delay = faceDown ? weights.delay : 0;
  const recent = visited.slice(-MEMORY).filter((other) => hiddenCount(other) === hiddenCount(view));
  const seen = new Set([view, ...recent].map((other) => hashOf(other, weights)));

  /** The line that the board has just made longer by a move. */
  function extend(previous: Line, move: PackedMove): Line {
    const { firstTurn } = previous;
    const length = previous.length + 1;
    const cost = board.isWon() ? WIN : judge.cost;
    const settled = firstTurn ? firstTurn.settled : caution * cost + length * delay;
    const score = settled + (1 - caution) * cost + length;
    const line = { previous, move, length, score, firstTurn, settled, state: previous.state };
    const showsCard = judge.faceDown < faceDown || board.tops[board.stock] !== stockTop;
    if (!firstTurn && showsCard) line.firstTurn = line;
    return line;
  }

  const scores = new Map<Line, number>();
  const offer = (plan: Line, score: number) =>
    scores.set(plan, Math.min(score, scores.get(plan) ?? Infinity));

  /** Adds the lines that are a move longer to `next`, which keeps the best for each position. */
  function expand(line: Line, next: Map<number, Line>): void {
    load(board, line.state);
    if (line.previous) board.apply(line.move);
    line.state = save(board);
    if (line.firstTurn || board.isWon()) offer(line.firstTurn ?? line, line.score);
    judge.readAll();
    for (const move of movesOn(board, keepRuns)) {
      if (move === PACKED_DEAL) {
        const score = line.score + weights.dealing - line.length * delay;
        if (!line.firstTurn) offer({ ...line, previous: line, move }, score);
        continue;
      }
      board.apply(move);
      judge.readChanges();
      if (!seen.has(judge.hash) && !isStranded()) {
        const longer = extend(line, move);
        if (longer.score < (next.get(judge.hash)?.score ?? Infinity)) next.set(judge.hash, longer);
      }
      load(board, line.state);
    }
  }

  const start: Line = {
    previous: undefined,
    move: PACKED_DEAL,
    length: 0,
    score: judge.cost,
    firstTurn: undefined,
    settled: 0,
    state: save(board),
  };
  let best = start;
  for (let beam = [start]; beam.length;) {
    const next = new Map<number, Line>();
    for (const [index, line] of beam.entries()) {
      if (index % 16 === 0) yield;
      expand(line, next);
    }
    const [leader] = beam;
    if (leader.score < best.score) best = leader;
    const isStale = scores.size > 0 && leader.length - best.length >= patience;
    if (isStale || leader.length === MAX_LENGTH || best.score < WIN / 2) break;
    for (const hash of next.keys()) seen.add(hash);
    beam = [...next.values()].sort((a, b) => a.score - b.score).slice(0, width);
  }
  // With nothing to turn or deal, tidying up may still bring a longer plan within reach.
  const canDeal = stockSize > 0 && hasDeal(view.rules);
  if (!scores.size && !canDeal && best !== start) offer(best, best.score);

  return [...scores]
    .sort((a, b) => a[1] - b[1])
    .slice(0, limit)
    .map(([line, score]) => ({ moves: movesOf(board, line), score }));
}
