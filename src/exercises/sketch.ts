import { foundationSuit } from '../rules/building.js';
import { makeCard, range, RANK_LETTERS, SUIT_LETTERS, type Card } from '../rules/cards.js';
import { emptyPiles, type OpenPile, type Position } from '../rules/position.js';
import { columnCount, stockSize, type Rules } from '../rules/variants.js';

/**
 * A few cards that teach the same thing under any rules. A card is a rank and a letter from `a` to
 * `d`, and cards of one letter make a run: `6a` goes on `7a`, whether the game builds in suit or in
 * alternate colours. `H` is hearts in every game, and `<9a>` is face down.
 */
export interface Sketch {
  /** They lie in the middle of the table. Those that it has no room for are left out. */
  readonly columns: readonly string[];
  readonly cell?: string;
  /** At most one deal or refill of these is used. */
  readonly stock?: string;
  /** How many hearts are on their foundation. */
  readonly heartsUp?: number;
}

const HEARTS = SUIT_LETTERS.indexOf('H');

/** Where each letter's suit is among the deck's four, so that the colours alternate from red. */
const SUIT_ORDER = [2, 0, 3, 1];

export function sketchedCard({ builds, deckSuits }: Rules, word: string): Card {
  const [rankLetter, letter] = word.replace('<', '');
  const rank = RANK_LETTERS.indexOf(rankLetter) + 1;
  if (letter === 'H') return makeCard(rank, HEARTS);
  const index = 'abcd'.indexOf(letter);
  const changesColour = builds === 'alternate' && rank % 2 === 0;
  const suit = deckSuits[SUIT_ORDER[changesColour ? 3 - index : index]];
  return makeCard(rank, SUIT_LETTERS.indexOf(suit));
}

/** The sketch on the table of a game with these rules. */
export function layOut(rules: Rules, { columns, cell, stock, heartsUp = 0 }: Sketch): Position {
  const piles = emptyPiles(rules);
  function fill(pile: OpenPile, text = '', limit = Infinity) {
    const words = text.split(' ').filter(Boolean).slice(0, limit);
    pile.cards = words.map((word) => sketchedCard(rules, word));
    pile.faceDown = words.filter((word) => word.startsWith('<')).length;
  }

  const margin = Math.max(0, Math.floor((columnCount(rules) - columns.length) / 2));
  for (const pile of piles) {
    if (pile.kind === 'column') fill(pile, columns[pile.number - 1 - margin]);
    if (pile.id === 'c1') fill(pile, cell);
    if (pile.kind === 'stock') {
      fill(pile, stock, rules.refill || Math.min(stockSize(rules), columnCount(rules)));
    }
    if (pile.kind === 'foundation' && foundationSuit(pile) === HEARTS) {
      pile.cards = range(heartsUp).map((index) => makeCard(index + 1, HEARTS));
    }
  }
  return { rules, piles };
}
