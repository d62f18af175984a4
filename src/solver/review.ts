import { isWon } from '../rules/legality.js';
import { applyMove, play } from '../rules/play.js';
import type { Move, Position } from '../rules/position.js';
import { readRecord, type GameRecord } from '../rules/record.js';
import { blame } from './blame.js';
import type { Verdict } from './engine.js';
import { fairPlans } from './fair/advise.js';
import { Proofs, type Boundary } from './proofs.js';
import { meterFor, run, runSliced, type Task } from './tasks.js';

/** Where a game was lost, and why. */
export interface Review {
  /** Of the last position. */
  verdict: 'won' | 'winnable' | 'unwinnable' | 'unknown';
  /**
   * The move, from 1, after which no win was left, or the earliest that it can be if the review is
   * not `exact`. It is `null` unless the game is proven to have been winnable, and then lost.
   */
  lostAt: number | null;
  /** The move by which the win is proven to have gone. It is `lostAt` if the review is `exact`. */
  lostBy: number | null;
  /**
   * A `mistake` is a move that the cards in view showed to be clearly worse than `better`. With
   * `luck`, the unseen cards decided. It is `null` where no cause is shown, as in an undecided span.
   */
  cause: 'deal' | 'mistake' | 'luck' | null;
  /** A move that keeps the win, in place of move `lostAt`. */
  better: Move | null;
  /** It is `false` if the budget left positions near the loss undecided. */
  exact: boolean;
}

export interface FullReview extends Review {
  /** One for each position, from the start to the last. */
  verdicts: Verdict[];
  /** Cards such as `7C` that block each other in the first lost position, where that is the proof. */
  blockers: string[];
}

/** In positions, for one deck. */
const ALTERNATIVE_BUDGET = 3e4;

/** From a winnable position: the fair player's first choice that keeps the win, or the solver's. */
function* findBetter(proofs: Proofs, position: Position): Task<Move | null> {
  for (const [move] of yield* fairPlans(position, [])) {
    const after = applyMove(position, move).position;
    const { verdict } = yield* proofs.solve(
      after,
      meterFor(ALTERNATIVE_BUDGET * position.rules.decks ** 2),
    );
    if (verdict === 'winnable') return move;
  }
  const solution = yield* proofs.solve(position);
  return solution.verdict === 'winnable' ? solution.moves[0] : null;
}

/** What a boundary says of a game, before any move is judged. */
function findingsOf(
  positions: readonly Position[],
  { lastWinnable, firstLost }: Boundary,
): FullReview {
  const verdicts = positions.map((_, index): Verdict => {
    if (index <= lastWinnable) return 'winnable';
    return index < firstLost ? 'unknown' : 'unwinnable';
  });
  const isLost = firstLost < positions.length;
  return {
    verdict: isWon(positions.at(-1)!) ? 'won' : verdicts.at(-1)!,
    lostAt: isLost && lastWinnable >= 0 ? lastWinnable + 1 : null,
    lostBy: isLost && firstLost ? firstLost : null,
    cause: firstLost ? null : 'deal',
    better: null,
    exact: firstLost === lastWinnable + 1,
    verdicts,
    blockers: [],
  };
}

/** `report` hears what is known so far, each time that it grows. All of it stays true. */
export function* review(
  start: Position,
  moves: readonly Move[],
  proofs = new Proofs(),
  report?: (partial: FullReview) => void,
): Task<FullReview> {
  const positions = [start];
  for (const move of moves) {
    positions.push(play(positions.at(-1)!, move));
    yield;
  }
  const boundary = isWon(positions[moves.length])
    ? { lastWinnable: moves.length, firstLost: positions.length }
    : yield* proofs.findBoundary(positions, (known) => report?.(findingsOf(positions, known)));
  const { lastWinnable, firstLost } = boundary;
  const result = findingsOf(positions, boundary);
  if (result.verdict !== 'unwinnable') return result;

  const proof = yield* proofs.solve(positions[firstLost]);
  if (proof.verdict === 'unwinnable') result.blockers = proof.blockers ?? [];
  if (lastWinnable < 0) return result;

  result.better = yield* findBetter(proofs, positions[lastWinnable]);
  // A move is not judged unless it is proven to have lost the game.
  if (result.exact && result.better) {
    report?.({ ...result });
    result.cause = yield* blame(positions.slice(0, firstLost), moves[lastWinnable], result.better);
  }
  return result;
}

/**
 * Finds the move that lost a game, a better one, and whether the player could have known. It takes
 * a record or its JSON text, and throws for a bad one as `replay` does.
 */
export function reviewGame(record: GameRecord | string): Review {
  const { opening, outcomes, moveCount } = readRecord(record);
  const moves = outcomes.slice(0, moveCount).map(({ move }) => move);
  const { verdict, lostAt, lostBy, cause, better, exact } = run(review(opening.position, moves));
  return { verdict, lostAt, lostBy, cause, better, exact };
}

/** The review in slices, with all that the table shows. `report` hears the findings so far. */
export const reviewAsync = (
  start: Position,
  moves: readonly Move[],
  signal?: AbortSignal,
  report?: (partial: FullReview) => void,
): Promise<FullReview> => runSliced(review(start, moves, new Proofs(), report), signal);
