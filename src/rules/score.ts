import { runEnds } from './building.js';
import { turnedBack, type Outcome } from './play.js';
import { findPile, type Position } from './position.js';

const KLONDIKE = { wasteToColumn: 5, turn: 5, toFoundation: 10, offFoundation: -15 };
/** What it costs to turn the waste back, after so many times that cost nothing. */
const TURN_BACK = { drawOne: { free: 0, cost: 100 }, drawThree: { free: 2, cost: 20 } };
const SPIDER = { start: 500, move: -1, run: 100 };

function pointsForCards({ position, move, revealed }: Outcome): number {
  const [from, to] = [move.from, move.to].map((id) => findPile(position, id)?.kind);
  const turns = revealed.length * KLONDIKE.turn;
  if (to === 'foundation') return KLONDIKE.toFoundation + turns;
  if (from === 'foundation') return KLONDIKE.offFoundation;
  return from === 'waste' ? KLONDIKE.wasteToColumn : turns;
}

function klondikeScore({ rules }: Position, outcomes: readonly Outcome[]): number {
  const { free, cost } = rules.draw === 1 ? TURN_BACK.drawOne : TURN_BACK.drawThree;
  let score = 0;
  let turnBacks = 0;
  for (const outcome of outcomes) {
    if (!turnedBack(outcome)) score += pointsForCards(outcome);
    else if (++turnBacks > free) score -= cost;
    score = Math.max(0, score);
  }
  return score;
}

function spiderScore(start: Position, outcomes: readonly Outcome[]): number {
  const { rules, piles } = outcomes.at(-1)?.position ?? start;
  const runs = piles.flatMap((pile) => runEnds(rules, pile)).length;
  return SPIDER.start + SPIDER.move * outcomes.length + SPIDER.run * runs;
}

/** The score after these moves from a game's first position, or `null` if the game keeps none. */
export function scoreAfter(start: Position, outcomes: readonly Outcome[]): number | null {
  const { scoring } = start.rules;
  return scoring && { klondike: klondikeScore, spider: spiderScore }[scoring](start, outcomes);
}
