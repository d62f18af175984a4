import { buildsOn } from '../rules/building.js';
import { formatCard, type Card } from '../rules/cards.js';
import { findPile, type Move, type Pile, type Position } from '../rules/position.js';

/** A place on the board: a card by its index in a pile, or an empty pile with index −1. */
export interface Spot {
  readonly pile: string;
  readonly index: number;
}

export const topSpot = ({ id, cards }: Pile): Spot => ({ pile: id, index: cards.length - 1 });

export const sameSpot = (a: Spot | undefined, b: Spot | undefined): boolean =>
  !!a && a.pile === b?.pile && a.index === b.index;

/** Where a move picks up its first card. */
export const sourceOf = (position: Position, { from, count }: Move): Spot => ({
  pile: from,
  index: findPile(position, from)!.cards.length - count,
});

/** The first index that is a stop of its own: the face-down cards share one, and so does a stack. */
export const firstStop = ({ kind, cards, faceDown }: Pile): number =>
  kind === 'column' && cards.length ? Math.max(0, faceDown - 1) : cards.length - 1;

/** The nearest spot that is a stop in this position. */
export function nearestStop(position: Position, spot: Spot): Spot {
  const pile = findPile(position, spot.pile) ?? position.piles[0];
  const index = Math.min(pile.cards.length - 1, Math.max(firstStop(pile), spot.index));
  return { pile: pile.id, index };
}

/** The face-up cards in columns and cells, and on top of the waste, that pass a test, in reading order. */
export const findFaceUp = (position: Position, wanted: (card: Card) => boolean): Spot[] =>
  position.piles.flatMap((pile) => {
    const { id, kind, cards, faceDown } = pile;
    if (kind === 'stock' || kind === 'foundation') return [];
    const first = Math.max(faceDown, firstStop(pile));
    return cards.flatMap((card, index) =>
      index >= first && wanted(card) ? { pile: id, index } : [],
    );
  });

/** For each card, such as `7C`, the places where it lies face up. */
export const placesOf = (position: Position, names: readonly string[]) =>
  names.map((name) => findFaceUp(position, (card) => formatCard(card) === name));

/** The card at a spot, if the player can see it. */
export function cardAt(position: Position, spot: Spot): Card | undefined {
  const { kind, cards, faceDown } = findPile(position, spot.pile)!;
  return kind === 'stock' || spot.index < faceDown ? undefined : cards[spot.index];
}

/** The other face-up cards that the card at a spot could be placed on. */
export function parentsOf(position: Position, spot: Spot): Spot[] {
  const card = cardAt(position, spot);
  return findFaceUp(
    position,
    (parent) => card !== undefined && buildsOn(position.rules, card, parent),
  ).filter((parent) => !sameSpot(parent, spot));
}
