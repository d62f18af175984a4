import { applyMove } from '../rules/play.js';
import { moveParts, type Move, type Position } from '../rules/position.js';
import type { Verdict } from './engine.js';
import { decide } from './engines.js';
import { fairPlans } from './fair/advise.js';
import { layoutsOf, maskAsSeen, unseenCards, type MaskedPosition } from './fair/mask.js';
import { meterFor, type Task } from './tasks.js';

// Budgets, in positions for one deck.
const LAYOUT_BUDGET = 5e3;
const BLAME_BUDGET = 6e4;
/** What laying out the cards counts as. */
const LAYOUT_COST = 100;
/** The comparison of two moves ends once the better one has won this many layouts. */
const ENOUGH_WINS = 20;
/** A lead of this many standard deviations is not chance. */
const CLEAR_LEAD = 2;

/** How many layouts of the unseen cards each of two moves went on to win. */
interface Wins {
  both: number;
  onlyBetter: number;
  onlyPlayed: number;
}

function* compare(view: MaskedPosition, played: Move, better: Move): Task<Wins> {
  const nextLayout = layoutsOf(view);
  const scale = view.rules.decks ** 2;
  let spent = 0;
  function* verdictOf(layout: Position): Task<Verdict> {
    yield;
    const meter = meterFor(LAYOUT_BUDGET * scale);
    const verdict = yield* decide(layout, meter);
    spent += meter.positions + LAYOUT_COST;
    return verdict;
  }

  const wins = { both: 0, onlyBetter: 0, onlyPlayed: 0 };
  while (spent < BLAME_BUDGET * scale && wins.both + wins.onlyBetter < ENOUGH_WINS) {
    const layout = nextLayout();
    if ((yield* verdictOf(layout)) === 'unwinnable') continue;
    const ifBetter = yield* verdictOf(applyMove(layout, better).position);
    const ifPlayed = yield* verdictOf(applyMove(layout, played).position);
    // An undecided layout never counts against the player.
    if (ifBetter === 'winnable' && ifPlayed === 'unwinnable') wins.onlyBetter++;
    else if (ifBetter === 'winnable') wins.both++;
    else if (ifPlayed === 'winnable') wins.onlyPlayed++;
  }
  return wins;
}

/** Whether the played move keeps at most half as many wins, by a lead that is not chance. */
function isClearlyWorse({ both, onlyBetter, onlyPlayed }: Wins): boolean {
  const lead = onlyBetter - onlyPlayed;
  const halves = 2 * (both + onlyPlayed) <= both + onlyBetter;
  return halves && lead > 0 && lead ** 2 >= CLEAR_LEAD ** 2 * (onlyBetter + onlyPlayed);
}

/** Whether two moves differ at most in which of several empty places they choose. */
function areAlike(position: Position, one: Move, other: Move): boolean {
  if (one.from !== other.from || one.count !== other.count) return false;
  if (one.to === other.to) return true;
  const [first, second] = [one, other].map((move) => moveParts(position, move).to);
  return first.kind === second.kind && !first.cards.length && !second.cards.length;
}

/** Whether the fair player advises the move, with the game so far in mind or without it. */
function* isAdvised(history: readonly Position[], move: Move): Task<boolean> {
  const position = history[history.length - 1];
  for (const visited of [history, []]) {
    const [plan] = yield* fairPlans(position, visited);
    if (plan && areAlike(position, plan[0], move)) return true;
  }
  return false;
}

/**
 * Why a move lost the game, where `better` would have kept the win. `history` ends with the
 * position that it was played in.
 *
 * It is a `mistake` if the cards in view showed it to be clearly worse, unless the fair player
 * advises it. It is `luck` if it might have won with the unseen cards in another order. Otherwise
 * nothing can be said.
 */
export function* blame(
  history: readonly Position[],
  played: Move,
  better: Move,
): Task<'mistake' | 'luck' | null> {
  const view = maskAsSeen(history);
  const wins = unseenCards(view).length ? yield* compare(view, played, better) : undefined;
  const looksWrong = !wins || isClearlyWorse(wins);
  if (looksWrong && !(yield* isAdvised(history, played))) return 'mistake';
  return wins && wins.both + wins.onlyPlayed > 0 ? 'luck' : null;
}
