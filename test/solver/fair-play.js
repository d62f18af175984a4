import { play } from 'scorpion-solitaire/rules';
import { advise } from 'scorpion-solitaire/solver';
import { hasWaste } from '../../dist/lib/rules/variants.js';

const MAX_MOVES = 1000;

/** Plays the fair player's moves, with no Undo, until it has none. `ask` stands in for `advise`. */
export function followAdvice(start, ask = advise) {
  const visited = [];
  let end = start;
  for (let advice; visited.length < MAX_MOVES && (advice = ask(end, { visited }));) {
    visited.push(end);
    end = play(end, advice.move);
  }
  return { visited, end };
}

const isHidden = (rules, pile, index) =>
  (pile.kind === 'stock' && !hasWaste(rules)) || index < pile.faceDown;

export const hiddenCards = ({ rules, piles }) =>
  piles.flatMap((pile) => pile.cards.filter((_, index) => isHidden(rules, pile, index)));

/** A position that looks the same, with the cards that the fair player cannot know in other places. */
export function shuffleHidden(position, random) {
  const hidden = hiddenCards(position);
  const draw = () => hidden.splice(random(hidden.length), 1)[0];
  const piles = position.piles.map((pile) => ({
    ...pile,
    cards: pile.cards.map((card, index) => (isHidden(position.rules, pile, index) ? draw() : card)),
  }));
  return { ...position, piles };
}
