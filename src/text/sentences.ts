import type { Card } from '../rules/cards.js';
import type { Outcome } from '../rules/play.js';
import {
  findPile,
  isCardMove,
  moveParts,
  topCard,
  type Move,
  type Pile,
  type Position,
} from '../rules/position.js';
import type { Opening } from '../rules/record.js';
import { turnsBack } from '../rules/stock.js';
import type { MessageKey } from './english.js';
import type { Texts } from './texts.js';

/** Something to tell the player. It is worded twice, because "7♣" is for the eye alone. */
export type Remark = (texts: Texts, name: (card: Card) => string) => string;

export const remark =
  (key: MessageKey, count = 0): Remark =>
  (texts) =>
    texts.text(key, { count });

export const joined =
  (...remarks: (Remark | false | 0)[]): Remark =>
  (texts, name) =>
    remarks.flatMap((remark) => (remark ? remark(texts, name) : [])).join(' ');

/** A card that is `undefined` is face down, and is not named. */
export const aboutCards =
  (key: MessageKey, cards: readonly (Card | undefined)[]): Remark =>
  (texts, name) =>
    texts.text(key, {
      cards: texts.list(
        cards.map((card) => (card === undefined ? texts.text('hidden') : name(card))),
      ),
    });

/**
 * A pile that a card goes to. The table shows no numbers, so for the eye it is named by its top card
 * or its kind. For the ear it has its number, which is how a screen reader finds it.
 */
export const aboutPlace =
  ({ rules }: Position, pile: Pile): Remark =>
  (texts, name) => {
    const isForEye = name === texts.cardSign;
    if (!isForEye || pile.kind === 'stock') return texts.pileName(pile, rules);
    if (pile.kind === 'foundation') return texts.text('toFoundation');
    if (pile.kind === 'cell') return texts.text('toCell');
    if (!pile.cards.length) return texts.text('toSpace');
    return texts.text('toCard', { card: name(topCard(pile)) });
  };

export const aboutCard =
  (key: MessageKey, card: Card): Remark =>
  (texts, name) =>
    texts.text(key, { card: name(card) });

/** One card, and the places that its `moves` go to. */
export const aboutMoves =
  (key: MessageKey, position: Position, moves: readonly Move[]): Remark =>
  (texts, name) => {
    const places = moves.map(({ to }) => aboutPlace(position, findPile(position, to)!));
    return texts.text(key, {
      card: name(moveParts(position, moves[0]).card),
      pile: texts.list([...new Set(places.map((place) => place(texts, name)))], 'disjunction'),
    });
  };

/** A move or a deal, as advice. */
export const aboutMove = (position: Position, move: Move): Remark =>
  isCardMove(move)
    ? aboutMoves('hintMove', position, [move])
    : remark(turnsBack(position) ? 'hintTurnBack' : 'hintDeal');

/** A card, and the pile that it now lies in. This is for the ear alone. */
const aboutArrival =
  (key: MessageKey, position: Position, card: Card, pile: string): Remark =>
  (texts, name) =>
    texts.text(key, {
      card: name(card),
      pile: texts.pileName(findPile(position, pile)!, position.rules),
    });

export const dealName = (texts: Texts, { deal, date }: Pick<Opening, 'deal' | 'date'>): string =>
  date
    ? texts.text('dated', { date: texts.date(date) })
    : texts.text(deal ? 'numbered' : 'startPosition', { deal: `${deal}` });

export const aboutOpening =
  (opening: Opening): Remark =>
  (texts) =>
    `${texts.text(opening.position.rules.id)}. ${dealName(texts, opening)}.`;

/** Whether the cards that a move revealed came from the stock. A column turns over only one. */
const isRefill = ({ rules }: Position, revealed: readonly Card[]) =>
  rules.refill > 0 && revealed.length > 1;

export const aboutOutcome = ({ position, move, cards, revealed, completed }: Outcome): Remark =>
  joined(
    isCardMove(move)
      ? aboutArrival('moved', position, cards[0], move.to)
      : aboutCards(cards.length ? 'dealt' : 'turnedBack', cards),
    completed > 0 && remark('completed', completed),
    revealed.length > 0 &&
      aboutCards(isRefill(position, revealed) ? 'refilled' : 'revealed', revealed),
  );

export const aboutUndoing = ({ position, move, cards, revealed }: Outcome): Remark =>
  joined(
    isCardMove(move)
      ? aboutArrival('undone', position, cards[0], move.from)
      : remark(cards.length ? 'undealt' : 'unturnedBack'),
    revealed.length > 0 &&
      aboutCards(isRefill(position, revealed) ? 'unrefilled' : 'turnedDown', revealed),
  );

export const aboutRedoing = (outcome: Outcome): Remark =>
  joined(remark('redone'), aboutOutcome(outcome));
