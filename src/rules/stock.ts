// A stock works in one of three ways: it is dealt onto the columns, it refills a column that is
// emptied, or it is dealt onto a waste, which is then turned back.
import type { Card } from './cards.js';
import {
  indexOfPile,
  isSpace,
  putCards,
  stockOf,
  wasteOf,
  type Pile,
  type Position,
} from './position.js';
import { columnCount, hasWaste, type Rules } from './variants.js';

/** Whether cards from the stock are still to land on columns, so that these are not all alike. */
export const stockFeedsColumns = (position: Position): boolean =>
  !hasWaste(position.rules) && stockOf(position).length > 0;

/** Whether the `when-stuck` house rule is in force. */
export const waitsUntilStuck = (rules: Rules): boolean =>
  rules.stockDeal === 'when-stuck' && !rules.ignoresHouseRules;

/** Whether the next deal turns the waste back into the stock. */
export const turnsBack = (position: Position): boolean =>
  !stockOf(position).length && wasteOf(position).length > 0;

/** Why the stock cannot be dealt, house rules aside. */
export function refuseStock(position: Position) {
  const { rules, piles } = position;
  if (!stockOf(position).length && !turnsBack(position)) return 'stock-empty';
  if (rules.refill) return 'stock-only-refills';
  return rules.spaceBlocksDeal && piles.some(isSpace) ? 'space-open' : undefined;
}

/** Takes up to `count` cards from the start of a pile, in a position in the making. */
function takeFirst(piles: Pile[], id: string, count: number): Card[] {
  const index = indexOfPile(piles, id);
  const { cards } = piles[index];
  piles[index] = { ...piles[index], cards: cards.slice(count) };
  return cards.slice(0, count);
}

/** Makes a deal in a position in the making, and gives the cards dealt. */
export function dealStock(rules: Rules, piles: Pile[]): Card[] {
  if (turnsBack({ rules, piles })) {
    putCards(piles, indexOfPile(piles, 'stock'), takeFirst(piles, 'waste', Infinity));
    return [];
  }
  const cards = takeFirst(piles, 'stock', rules.draw || columnCount(rules));
  if (hasWaste(rules)) putCards(piles, indexOfPile(piles, 'waste'), cards);
  else cards.forEach((card, column) => putCards(piles, column, [card]));
  return cards;
}

/** Refills a column that has just been emptied, if the rules do that, and gives its new cards. */
export function refill(rules: Rules, piles: Pile[], column: number): Card[] {
  if (!rules.refill || !stockOf({ rules, piles }).length) return [];
  const cards = takeFirst(piles, 'stock', rules.refill);
  putCards(piles, column, cards);
  return cards;
}

/**
 * Of the `total` cards in the waste and then the stock, the places of those that are on top of the
 * waste now, later in this pass, or in the next, in that order. `dealt` of them are the waste.
 */
export function placesInReach(rules: Rules, dealt: number, total: number): number[] {
  const { draw } = rules;
  const places = dealt ? [dealt - 1] : [];
  for (let count = dealt; count < total; count += draw)
    places.push(Math.min(count + draw, total) - 1);
  if (dealt) places.push(...placesInReach(rules, 0, total));
  return places;
}

/** The cards that are on top of the waste now or after any number of deals, the soonest first. */
export function cardsInReach(position: Position): Card[] {
  if (!hasWaste(position.rules)) return [];
  const waste = wasteOf(position);
  const cards = [...waste, ...stockOf(position)];
  return placesInReach(position.rules, waste.length, cards.length).map((place) => cards[place]);
}
