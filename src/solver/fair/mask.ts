import type { Card } from '../../rules/cards.js';
import { freshCards } from '../../rules/deal.js';
import { applyMove } from '../../rules/play.js';
import { wasteOf, type Move, type Pile, type Position } from '../../rules/position.js';
import { hasWaste, type Rules } from '../../rules/variants.js';

/** Stands for a card that the player has not seen. It builds on nothing, and nothing on it. */
export const UNSEEN: Card = 63;

declare const masked: unique symbol;

/** A position with `UNSEEN` in place of the cards that a player cannot know. */
export type MaskedPosition = Position & { readonly [masked]: true };

const blanked = ({ rules, piles }: Position, isBlank: (pile: Pile, index: number) => boolean) =>
  ({
    rules,
    piles: piles.map((pile) => ({
      ...pile,
      cards: pile.cards.map((card, index) => (isBlank(pile, index) ? UNSEEN : card)),
    })),
  }) as Position as MaskedPosition;

/** A stock that is dealt onto a waste can be looked through, so it hides nothing. */
const countHidden = (rules: Rules, pile: Pile): number =>
  pile.kind === 'stock' && !hasWaste(rules) ? pile.cards.length : pile.faceDown;

/** The position as the fair player knows it. */
export const mask = (position: Position): MaskedPosition =>
  blanked(position, (pile, index) => index < countHidden(position.rules, pile));

/** How many cards `mask` hides. No move adds to them. */
export const hiddenCount = ({ rules, piles }: Position): number =>
  piles.reduce((sum, pile) => sum + countHidden(rules, pile), 0);

/** The cards that have shown on the waste in any of these positions. */
export const seenOnWaste = (positions: readonly Position[]): Set<Card> =>
  new Set(positions.flatMap((position) => wasteOf(position).slice(-position.rules.draw)));

/** A game's last position as its player knows it, who may not have looked through the stock yet. */
export function maskAsSeen(history: readonly Position[]): MaskedPosition {
  const seen = seenOnWaste(history);
  return blanked(history[history.length - 1], ({ kind, cards, faceDown }, index) =>
    kind === 'stock' || kind === 'waste' ? !seen.has(cards[index]) : index < faceDown,
  );
}

/** Whether a move leads to one of these positions, whatever cards it turns up. */
export function leadsTo(view: MaskedPosition, move: Move, others: readonly MaskedPosition[]) {
  const { piles } = applyMove(view, move).position;
  return others.some((other) =>
    piles.every(({ cards, faceDown }, index) => {
      const pile = other.piles[index];
      return (
        pile.faceDown === faceDown &&
        pile.cards.length === cards.length &&
        cards.every((card, place) => card === UNSEEN || card === pile.cards[place])
      );
    }),
  );
}

/** The cards that are out of sight, in an order that says nothing of where they lie. */
export function unseenCards({ rules, piles }: MaskedPosition): Card[] {
  const cards = freshCards(rules);
  for (const card of piles.flatMap((pile) => pile.cards)) {
    if (card !== UNSEEN) cards.splice(cards.indexOf(card), 1);
  }
  return cards;
}

/** Gives whole numbers below a bound, and the same ones on every device. */
function fixedRandom(): (bound: number) => number {
  let seed = 1;
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    return ((seed >>> 16) * bound) >>> 16;
  };
}

/** Gives one position after another that looks like `view`, with the unseen cards shuffled. */
export function layoutsOf(view: MaskedPosition): () => Position {
  const unseen = unseenCards(view);
  const random = fixedRandom();
  return () => {
    const left = [...unseen];
    const fill = (card: Card) => (card === UNSEEN ? left.splice(random(left.length), 1)[0] : card);
    const piles = view.piles.map((pile) => ({ ...pile, cards: pile.cards.map(fill) }));
    return { rules: view.rules, piles };
  };
}
