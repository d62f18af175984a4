import { isRed, KING, rankOf, SUIT_LETTERS, suitOf, type Card } from './cards.js';
import { isSpace, topCard, type Pile, type Position } from './position.js';
import { isAceUp, type Rules } from './variants.js';

/** Whether `card` lying on `parent` is a link of a run. */
export const continuesRun = (rules: Rules, card: Card, parent: Card): boolean =>
  rankOf(parent) === rankOf(card) + 1 &&
  (rules.builds === 'alternate' ? isRed(card) !== isRed(parent) : suitOf(card) === suitOf(parent));

/** Whether `card` may be placed on `parent` in a column. */
export const buildsOn = (rules: Rules, card: Card, parent: Card): boolean =>
  continuesRun(rules, card, parent) ||
  (rules.builds === 'any' && rankOf(parent) === rankOf(card) + 1) ||
  (rules.builds === 'suit-or-rank' && rankOf(parent) === rankOf(card));

/** Whether the card may fill a space in every position. See also `spaceTakesNow`. */
export const fillsSpace = (rules: Rules, card: Card): boolean =>
  rules.spaceTakes === 'any' || rankOf(card) === KING;

/** Whether a space takes any card, when so many face-up Kings begin columns. */
export const spacesAreOpen = (rules: Rules, kingsAtFoot: number): boolean =>
  rules.spaceTakes === 'any' || (rules.kingsOpenSpaces && kingsAtFoot === 4 * rules.decks);

const beginsWithKing = ({ kind, cards, faceDown }: Pile): boolean =>
  kind === 'column' && !faceDown && cards.length > 0 && rankOf(cards[0]) === KING;

/** What a space takes in this position. */
export const spaceTakesNow = ({ rules, piles }: Position): Rules['spaceTakes'] =>
  spacesAreOpen(rules, piles.filter(beginsWithKing).length) ? 'any' : 'king';

export const isRun = (rules: Rules, cards: readonly Card[]): boolean =>
  cards.every((card, index) => index === 0 || continuesRun(rules, card, cards[index - 1]));

/** Whether a group of face-up cards may move, given whether it is a run, and all of one rank. */
export const liftsGroup = ({ lifts }: Rules, isOneRun: boolean, isOneRank: boolean): boolean =>
  lifts === 'any' || isOneRun || (lifts === 'run-or-set' && isOneRank);

/** Whether these face-up cards may move as one group. */
export const liftsTogether = (rules: Rules, cards: readonly Card[]): boolean =>
  rules.lifts === 'any' ||
  liftsGroup(
    rules,
    isRun(rules, cards),
    cards.every((card) => rankOf(card) === rankOf(cards[0])),
  );

/**
 * The most cards that can move together to a pile, or else onto a card: one more than the empty
 * cells, doubled for each other space. It is `Infinity` where runs need no room.
 */
export function longestMove({ rules, piles }: Position, to?: Pile): number {
  if (!rules.runsNeedRoom) return Infinity;
  const cells = piles.filter(({ kind, cards }) => kind === 'cell' && !cards.length).length;
  return roomFor(cells, piles.filter((pile) => isSpace(pile) && pile !== to).length);
}

/** How long a run can be moved card by card through so many empty cells and spaces. */
export const roomFor = (cells: number, spaces: number): number => (cells + 1) * 2 ** spaces;

/** Whether the pile's top thirteen cards are a face-up King-to-Ace run. */
export const endsInFullRun = (rules: Rules, { cards, faceDown }: Pile): boolean =>
  cards.length - faceDown >= KING && isRun(rules, cards.slice(-KING));

/** The index of the last card of each finished, face-up run in a pile. */
export function runEnds(rules: Rules, { kind, cards, faceDown }: Pile): number[] {
  if (kind === 'stock') return [];
  if (isAceUp(rules)) return kind === 'foundation' && cards.length === KING ? [KING - 1] : [];
  const ends: number[] = [];
  for (let start = faceDown; start + KING <= cards.length; start++) {
    if (isRun(rules, cards.slice(start, start + KING))) ends.push(start + KING - 1);
  }
  return ends;
}

/** Whether the card at `index` lies on a face-up card that it could be placed on. */
export const liesOnParent = (rules: Rules, { cards, faceDown }: Pile, index: number): boolean =>
  index > faceDown && buildsOn(rules, cards[index], cards[index - 1]);

/** The suit that an Ace-up foundation builds. */
export const foundationSuit = (foundation: Pile): number =>
  SUIT_LETTERS.indexOf('CSHD'[foundation.number - 1]);

/** Whether the player may put this one card on the foundation. */
export const foundationTakes = (rules: Rules, foundation: Pile, card: Card): boolean =>
  isAceUp(rules)
    ? suitOf(card) === foundationSuit(foundation) && rankOf(card) === foundation.cards.length + 1
    : foundation.cards.length > 0 && continuesRun(rules, card, topCard(foundation));
