import { buildsOn, continuesRun, liesOnParent } from '../rules/building.js';
import { KING, range, rankOf, type Card } from '../rules/cards.js';
import { openMove, refuse, refuseLift } from '../rules/legality.js';
import type { Outcome } from '../rules/play.js';
import { findPile, moveParts, type Move, type Pile, type Position } from '../rules/position.js';
import type { Opening } from '../rules/record.js';
import { english, type MessageKey } from './english.js';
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

const aboutCard =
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

export const dealName = (texts: Texts, { deal, date }: Opening): string =>
  date
    ? texts.text('dated', {
        date: new Date(`${date}T12:00`).toLocaleDateString(texts.lang, { dateStyle: 'medium' }),
      })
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

export const aboutUndoing = ({ position, move, cards }: Outcome): Remark =>
  move.to ? aboutCard('undone', position, cards[0], [move.from]) : remark('undealt');

/** What a card can be placed on. */
function aboutParents({ rules }: Position, card: Card): Remark {
  const ownRank = buildsOn(rules, card, card);
  const parents = range(52).filter((parent) => continuesRun(rules, card, parent));
  const ifParents = ownRank ? 'onEither' : rules.builds === 'any' ? 'onRank' : 'onCard';
  return (texts, name) =>
    texts.text(parents.length ? ifParents : ownRank ? 'onRank' : 'inSpace', {
      card: name(card),
      cards: texts.list(parents.map(name), 'disjunction'),
      rank: texts.word('ranks', Math.min(KING - 1, rankOf(card) - +ownRank)),
    });
}

/** Why an illegal move is refused. */
export function aboutRefusal(position: Position, move: Move): Remark {
  const reason = refuse(position, move)!;
  if (reason === 'move-open') return aboutMoves(reason, position, [openMove(position)!]);
  if (reason in english) return remark(reason as MessageKey);
  if (!move.to) return remark('stock-empty');
  return reason === 'wrong-parent'
    ? aboutParents(position, moveParts(position, move).card)
    : aboutMoves('refused', position, [move]);
}

/** Why the card at `index` has nowhere worth going. */
export function aboutStillCard(position: Position, pile: Pile, index: number): Remark {
  const card = pile.cards[index];
  const reason = refuseLift(position.rules, pile, pile.cards.length - index);
  if (reason) return remark(reason as MessageKey);
  const inPlace = index ? liesOnParent(position.rules, pile, index) : rankOf(card) === KING;
  return pile.kind === 't' && inPlace
    ? aboutCard('inPlace', position, card)
    : aboutParents(position, card);
}
