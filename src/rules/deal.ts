import { KING, makeCard, range, SUIT_LETTERS, type Card } from './cards.js';
import { emptyPiles, type Position } from './position.js';
import { columnCount, type Rules } from './variants.js';

export const MAX_DEAL = 0x7fffffff;
export const DEAL_RANGE = 'a whole number from 1 to 2,147,483,647';

export const isDealNumber = (value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= MAX_DEAL;

/** The variant's cards, in the order that the shuffle starts from. */
export function freshCards(rules: Rules): Card[] {
  const { decks, deckSuits } = rules;
  // One deck starts rank by rank, and several start suit by suit.
  if (decks === 1) return range(52);
  return [...deckSuits.repeat(decks)].flatMap((letter) =>
    range(KING).map((index) => makeCard(index + 1, SUIT_LETTERS.indexOf(letter))),
  );
}

/** Microsoft FreeCell's shuffle. Deal numbers are public, so it can never change. */
function shuffle(cards: Card[], seed: number): Card[] {
  for (let last = cards.length - 1; last > 0; last--) {
    seed = (Math.imul(seed, 214013) + 2531011) & MAX_DEAL;
    const other = (seed >> 16) % (last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** The starting position of a numbered deal. Throws a `RangeError` for a number that is not one. */
export function deal(rules: Rules, number: number): Position {
  if (!isDealNumber(number)) throw new RangeError(`A deal is ${DEAL_RANGE}, not ${number}.`);
  const cards = shuffle(freshCards(rules), number).reverse();
  const piles = emptyPiles(rules);
  const order = range(columnCount(rules));
  if (rules.dealsFromRight) order.reverse();
  for (const [times, pattern] of rules.rounds) {
    for (const column of range(times).flatMap(() => order)) {
      if (pattern[column] !== '-') piles[column].cards.push(cards.shift()!);
      if (pattern[column] === 'd') piles[column].faceDown++;
    }
  }
  for (const pile of piles) {
    if (pile.kind === 'cell' && pile.number >= rules.firstDealtCell)
      pile.cards = cards.splice(0, 1);
    if (pile.kind === 'stock') pile.cards = cards.splice(0);
  }
  return { rules, piles };
}
