import { cardMoves, isWon } from './legality.js';
import { applyMove } from './play.js';
import {
  cardsKey,
  DEAL,
  isDeal,
  moveParts,
  stockOf,
  type Move,
  type Position,
} from './position.js';
import { safeMove } from './safe-cards.js';
import { gain } from './sensible-moves.js';
import { stockFeedsColumns, turnsBack } from './stock.js';
import { buildsOnlyToPark, hasWaste } from './variants.js';

/** Where building only parks a card, to move it between the columns is to solve the puzzle. */
function isRoutine(position: Position, move: Move): boolean {
  const { from, to } = moveParts(position, move);
  const isShuffle = from.kind !== 'waste' && to.kind !== 'foundation';
  return gain(position, move) > 0 && !(isShuffle && buildsOnlyToPark(position.rules));
}

const routineMoves = (position: Position): Move[] =>
  cardMoves(position).filter((move) => isRoutine(position, move));

/**
 * Plays a card that gets nearer its final place, to a foundation if it can, and deals when there
 * is none. Unless it `parks`, a card leaves the waste only for a foundation.
 */
function playOut(position: Position, parks: boolean): Move[] | undefined {
  const line: Move[] = [];
  for (let idlePasses = 0; !isWon(position);) {
    const gaining = routineMoves(position);
    const move =
      gaining.find((move) => moveParts(position, move).to.kind === 'foundation') ??
      gaining.find((move) => parks || moveParts(position, move).from.kind !== 'waste') ??
      DEAL;
    if (!isDeal(move)) idlePasses = 0;
    else if (!stockOf(position).length && (!turnsBack(position) || idlePasses++)) return undefined;
    line.push(move);
    position = applyMove(position, move).position;
  }
  return line;
}

const countDeals = (line: readonly Move[]) => line.filter(isDeal).length;

/**
 * The rest of the game, if it is routine: no card is still to turn up in a column, and always
 * playing a card that gets nearer its final place wins. Of two such ways it takes the one with
 * fewer deals, as passes through the stock cost points.
 */
export function routineFinish(position: Position): Move[] | undefined {
  const { rules, piles } = position;
  if (stockFeedsColumns(position) || piles.some(({ faceDown }) => faceDown)) return undefined;
  const direct = playOut(position, false);
  const parking = hasWaste(rules) ? playOut(position, true) : undefined;
  return direct && (!parking || countDeals(direct) <= countDeals(parking)) ? direct : parking;
}

/** How many positions to look at for a finish that turns the waste back less often. */
const THRIFT_BUDGET = 3000;

const countTurnsBack = (start: Position, line: readonly Move[]): number =>
  line.reduce(
    ({ position, count }, move) => ({
      position: applyMove(position, move).position,
      count: count + Number(isDeal(move) && turnsBack(position)),
    }),
    { position: start, count: 0 },
  ).count;

/** A routine finish, or one that a short search finds to lose fewer points to passes. */
export function thriftyFinish(start: Position, routine: Move[]): Move[] {
  const seen = new Set<string>();
  function search(position: Position, passes: number): Move[] | undefined {
    if (isWon(position)) return [];
    const key = `${passes} ${cardsKey(position)}`;
    if (seen.has(key) || seen.size > THRIFT_BUDGET) return undefined;
    seen.add(key);
    const safe = safeMove(position);
    const mayDeal = turnsBack(position) ? passes > 0 : stockOf(position).length > 0;
    for (const move of safe ? [safe] : [...routineMoves(position), ...(mayDeal ? [DEAL] : [])]) {
      const left = passes - Number(isDeal(move) && turnsBack(position));
      const rest = search(applyMove(position, move).position, left);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }
  const passes = countTurnsBack(start, routine);
  const better = passes > 0 && search(start, passes - 1);
  return better ? thriftyFinish(start, better) : routine;
}
