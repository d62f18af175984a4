import { continuesRun } from './building.js';
import { KING, rankOf, type Card } from './cards.js';
import { isWon } from './legality.js';
import type { Pile, Position } from './position.js';
import { isAceUp, type Rules } from './variants.js';

/**
 * How near its final place a face-up card is at `index` of a pile, from 0 to 1. A place in a run
 * is only halfway where the cards must still go to Ace-up foundations.
 */
export function placement(rules: Rules, card: Card, pile: Pile, index: number): number {
  if (pile.kind !== 'column') return pile.kind === 'foundation' ? 1 : 0;
  const inRun =
    index > 0
      ? index > pile.faceDown && continuesRun(rules, card, pile.cards[index - 1])
      : pile.faceDown === 0 && rankOf(card) === KING;
  if (!inRun) return 0;
  return isAceUp(rules) ? 0.5 : 1;
}

/** The share of the cards that are in place, from 0 to 100. Only a won game reaches 100. */
export function progress(position: Position): number {
  const { rules, piles } = position;
  let placed = 0;
  for (const pile of piles) {
    pile.cards.forEach((card, index) => {
      placed += placement(rules, card, pile, index);
    });
  }
  return isWon(position) ? 100 : Math.min(99, Math.floor((100 * placed) / (52 * rules.decks)));
}

/** How much of the way from its start to the win a game has come, from 0 to 100. */
export function headway(start: Position, position: Position): number {
  const [dealt, now] = [progress(start), progress(position)];
  return now === 100 ? now : Math.max(0, Math.floor((100 * (now - dealt)) / (100 - dealt)));
}
