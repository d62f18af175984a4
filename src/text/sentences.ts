import type { Card } from '../rules/cards.js';
import type { Outcome } from '../rules/play.js';
import { findPile, moveParts, type Move, type Position } from '../rules/position.js';
import type { Opening } from '../rules/record.js';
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

export const aboutCard =
  (key: MessageKey, position: Position, card: Card, piles: (string | null)[] = []): Remark =>
  (texts, name) =>
    texts.text(key, {
      card: name(card),
      pile: texts.list(
        piles.map((pile) => texts.pileName(findPile(position, pile)!, position.rules)),
        'disjunction',
      ),
    });

/** One card, and the piles that its `moves` go to. */
export const aboutMoves = (key: MessageKey, position: Position, moves: readonly Move[]): Remark =>
  aboutCard(
    key,
    position,
    moveParts(position, moves[0]).card,
    moves.map(({ to }) => to),
  );

export const dealName = (texts: Texts, { deal, date }: Pick<Opening, 'deal' | 'date'>): string =>
  date
    ? texts.text('dated', { date: texts.date(date) })
    : texts.text(deal ? 'numbered' : 'startPosition', { deal: `${deal}` });

export const aboutOpening =
  (opening: Opening): Remark =>
  (texts) =>
    `${texts.text(opening.position.rules.id)}. ${dealName(texts, opening)}.`;

export const aboutOutcome = ({ position, move, cards, revealed, completed }: Outcome): Remark =>
  joined(
    move.to ? aboutCard('moved', position, cards[0], [move.to]) : aboutCards('dealt', cards),
    completed > 0 && remark('completed', completed),
    revealed.length > 0 && aboutCards('revealed', revealed),
  );

export const aboutUndoing = ({ position, move, cards, revealed }: Outcome): Remark =>
  joined(
    move.to ? aboutCard('undone', position, cards[0], [move.from]) : remark('undealt'),
    revealed.length > 0 && aboutCards('turnedDown', revealed),
  );

export const aboutRedoing = (outcome: Outcome): Remark =>
  joined(remark('redone'), aboutOutcome(outcome));
