import { foundationSuit } from './building.js';
import { isRed, rankOf, suitOf, type Card } from './cards.js';
import { cardMoves } from './legality.js';
import { moveParts, pilesOf, type Move, type Position } from './position.js';
import { buildsOnlyToPark, isAceUp, type Rules } from './variants.js';

/**
 * Whether a card of this rank, which its Ace-up foundation takes, can go there without ever
 * costing the win. `otherColor` is the lower of the two foundations of the other colour, and
 * `twin` the other foundation of its own. docs/solver.md gives the argument.
 */
export function isSafeRank(rules: Rules, rank: number, otherColor: number, twin: number): boolean {
  if (rules.builds === 'suit') return true;
  const noChildIsLeft = !rules.cardsComeBack && otherColor >= rank - 1;
  return noChildIsLeft || (buildsOnlyToPark(rules) && otherColor >= rank - 2 && twin >= rank - 3);
}

function isSafeCard(position: Position, card: Card): boolean {
  const lowest = (red: boolean) =>
    Math.min(
      ...pilesOf(position, 'foundation')
        // A suit's number is also its Ace.
        .filter((pile) => isRed(foundationSuit(pile)) === red)
        .filter((pile) => foundationSuit(pile) !== suitOf(card))
        .map(({ cards }) => cards.length),
    );
  return isSafeRank(position.rules, rankOf(card), lowest(!isRed(card)), lowest(isRed(card)));
}

/** The move of the lowest card that can go to an Ace-up foundation without ever costing the win. */
export function safeMove(position: Position): Move | undefined {
  if (!isAceUp(position.rules)) return undefined;
  const cardOf = (move: Move) => moveParts(position, move).card;
  return cardMoves(position)
    .filter((move) => {
      const { from, to, card } = moveParts(position, move);
      // Taking a card out of a stock that is dealt in threes changes all the later threes.
      const shiftsStock = from.kind === 'waste' && position.rules.draw > 1;
      return to.kind === 'foundation' && !shiftsStock && isSafeCard(position, card);
    })
    .sort((a, b) => cardOf(a) - cardOf(b))[0];
}
