import { continuesRun } from '../rules/building.js';
import { ACE, KING, makeCard, SUIT_LETTERS, type Card } from '../rules/cards.js';
import { isAceUp, type Rules } from '../rules/variants.js';
import type { MessageKey } from '../text/english.js';

/** A card from its rank and the letter of its suit. */
export const cardOf = (rank: number, suit: string): Card =>
  makeCard(rank, SUIT_LETTERS.indexOf(suit));

/** A black suit and a red one that the game deals, or twice its only suit. */
export function suitsOf({ deckSuits }: Rules): [black: string, red: string] {
  const black = deckSuits.includes('S') ? 'S' : 'C';
  return [black, deckSuits.includes('H') ? 'H' : black];
}

/** A column from king down to ace as the game builds it, in suits that it has. */
export function runFromKing(rules: Rules): Card[] {
  const [black, red] = suitsOf(rules);
  const run = [cardOf(KING, red)];
  for (let rank = KING - 1; rank >= ACE; rank--) {
    const cards = [cardOf(rank, red), cardOf(rank, black)];
    run.push(cards.find((card) => continuesRun(rules, card, run.at(-1)!))!);
  }
  return run;
}

/** The goal and the rule of suit, in one short sentence. */
export function goalInBrief(rules: Rules): MessageKey {
  if (!isAceUp(rules)) return `welcome-${rules.builds}`;
  return rules.builds === 'alternate' ? 'welcome-up-alternate' : 'welcome-up-suit';
}
