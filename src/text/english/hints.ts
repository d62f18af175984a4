import type { Sentence } from '../sentence.js';

/** What a hint says. */
export const hintTexts = {
  hintMove: 'Move the {card} to {pile}.',
  hintDeal: 'Deal from the stock.',
  guess: 'No win was found yet, so this is a guess.',
  noWin: 'No win was found, but there may be one.',
  lost: 'This game cannot be won from here.',
  lostBlocked: {
    one: 'No win is left: the marked card is blocked.',
    other: 'No win is left: the marked cards are blocked.',
  },
  // For screen readers, in place of the marks.
  blockers: 'These cards each wait for another to move first: {cards}.',
  hidden: 'a face-down card',

  // The reasons. Each follows a sentence such as "Move the 8♥ to the 9♥."
  'why-deals': 'That brings new cards into play.',
  'why-deals-for-card': 'The {card} will come up, and you can play it.',
  'why-deals-for-play': 'Further on is a card that you can play.',
  'why-completes-run': 'That completes a run.',
  'why-turns-card': 'That turns a card over.',
  'why-opens-column': 'That opens a column.',
  'why-to-foundation': 'That builds up a foundation.',
  'why-frees-for-foundation': 'That frees the {card} for a foundation.',
  'why-frees-card': 'That frees the {card} for the {other}.',
  'why-prepares-turn': 'Then you can turn a card over.',
  'why-makes-place': 'That makes a place for the {other}.',
  'why-shifts-stock': 'That brings other cards of the stock within reach.',
  'why-extends-run': 'That builds a run.',
  'why-uncovers-card': 'That uncovers the {card}.',
  'why-uses-space': 'That fills an empty column.',
  'why-rearranges': 'That rearranges the cards.',
} satisfies Record<string, Sentence>;
