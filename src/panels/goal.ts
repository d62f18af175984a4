import { continuesRun } from '../rules/building.js';
import { ACE, KING, makeCard, SUIT_LETTERS, type Card } from '../rules/cards.js';
import { isAceUp, type Rules } from '../rules/variants.js';
import type { MessageKey } from '../text/english.js';

/** A card from its rank and the letter of its suit. */
export const cardOf = (rank: number, suit: string): Card =>
  makeCard(rank, SUIT_LETTERS.indexOf(suit));

/** A column from king down to ace as the game builds it, in suits that it has. */
export function runFromKing(rules: Rules): Card[] {
  const run = [cardOf(KING, rules.deckSuits.includes('H') ? 'H' : 'S')];
  for (let rank = KING - 1; rank >= ACE; rank--) {
    const cards = [cardOf(rank, 'H'), cardOf(rank, 'S')];
    run.push(cards.find((card) => continuesRun(rules, card, run.at(-1)!))!);
  }
  return run;
}

/** The goal and the rule of suit, in one short sentence. */
export function goalInBrief(rules: Rules): MessageKey {
  if (!isAceUp(rules)) return `welcome-${rules.builds}`;
  return rules.builds === 'alternate' ? 'welcome-up-alternate' : 'welcome-up-suit';
}
