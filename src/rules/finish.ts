import { cardMoves, isWon } from './legality.js';
import { applyMove } from './play.js';
import { DEAL, isDeal, moveParts, stockOf, type Move, type Position } from './position.js';
import { gain } from './sensible-moves.js';
import { stockFeedsColumns, turnsBack } from './stock.js';
import { hasWaste } from './variants.js';

/**
 * Plays a card that gets nearer its final place, to a foundation if it can, and deals when there
 * is none. Unless it `parks`, a card leaves the waste only for a foundation.
 */
function playOut(position: Position, parks: boolean): Move[] | undefined {
  const line: Move[] = [];
  for (let idlePasses = 0; !isWon(position);) {
    const gaining = cardMoves(position).filter((move) => gain(position, move) > 0);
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
