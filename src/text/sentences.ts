import { buildsOn, continuesRun, liesOnParent } from '../rules/building.js';
import { KING, range, rankOf, type Card } from '../rules/cards.js';
import { openMove, refuse, refuseLift, type IllegalMoveReason } from '../rules/legality.js';
import type { Outcome } from '../rules/play.js';
import { findPile, moveParts, type Move, type Pile, type Position } from '../rules/position.js';
import type { Opening } from '../rules/record.js';
import type { MessageKey } from './english.js';
import type { Texts } from './texts.js';

/** Something to tell the player. It is worded twice, because "7♣" is for the eye alone. */
export type Remark = (texts: Texts, name: (card: Card) => string) => string;

export const remark =
  (key: MessageKey, count = 0): Remark =>
  (texts) =>
    texts.get(key, { count });

export const joined =
  (...remarks: (Remark | false | 0)[]): Remark =>
  (texts, name) =>
    remarks.flatMap((remark) => (remark ? remark(texts, name) : [])).join(' ');

export const aboutCard =
  (key: MessageKey, card: Card): Remark =>
  (texts, name) =>
    texts.get(key, { card: name(card) });

const aboutCards =
  (key: MessageKey, cards: readonly Card[]): Remark =>
  (texts, name) =>
    texts.get(key, { cards: texts.list(cards.map(name)) });

const aboutPlace =
  (key: MessageKey, position: Position, card: Card, pile: string | null): Remark =>
  (texts, name) =>
    texts.get(key, {
      card: name(card),
      pile: texts.pileName(findPile(position, pile)!, position.rules),
    });

export const aboutMove = (key: MessageKey, position: Position, move: Move): Remark =>
  aboutPlace(key, position, moveParts(position, move).card, move.to);

/** One card, and the piles that its `moves` go to. */
export const aboutChoices =
  (key: MessageKey, position: Position, moves: readonly Move[]): Remark =>
  (texts, name) => {
    const piles = moves.map((move) => texts.pileName(moveParts(position, move).to, position.rules));
    const { card } = moveParts(position, moves[0]);
    return texts.get(key, { card: name(card), piles: texts.list(piles, 'disjunction') });
  };

export const dealName = (texts: Texts, { deal, date }: Opening): string =>
  date
    ? texts.get('dailyName', { date: texts.date(date) })
    : texts.get(deal ? 'dealName' : 'setPosition', { deal: `${deal}` });

export const aboutOpening =
  (opening: Opening): Remark =>
  (texts) =>
    texts.get('started', {
      variant: texts.get(opening.position.rules.id),
      deal: dealName(texts, opening),
    });

export const aboutOutcome = ({ position, move, cards, revealed, completed }: Outcome): Remark =>
  joined(
    move.to ? aboutPlace('moved', position, cards[0], move.to) : aboutCards('dealt', cards),
    completed > 0 && remark('completed', completed),
    revealed.length > 0 && aboutCards('revealed', revealed),
  );

export const aboutUndoing = ({ position, move, cards }: Outcome): Remark =>
  move.to ? aboutPlace('undone', position, cards[0], move.from) : remark('undealt');

/** Cards that block each other. One that is `undefined` is face down, and is not named. */
export const aboutBlockers =
  (cards: readonly (Card | undefined)[]): Remark =>
  (texts, name) =>
    texts.get('blockers', {
      cards: texts.list(
        cards.map((card) => (card === undefined ? texts.get('hiddenCard') : name(card))),
      ),
    });

/** What a card can be placed on. */
function aboutParents({ rules }: Position, card: Card): Remark {
  const rank = rankOf(card);
  const alsoOwnRank = buildsOn(rules, card, card);
  if (rank === KING && !alsoOwnRank) return aboutCard('kingNeedsSpace', card);
  const parents = range(52).filter((parent) => continuesRun(rules, card, parent));
  const anySuit = rules.builds === 'any' || rank === KING;
  return (texts, name) =>
    texts.get(anySuit ? 'goesOnRank' : alsoOwnRank ? 'goesOnOrRank' : 'goesOn', {
      card: name(card),
      parents: texts.list(parents.map(name), 'disjunction'),
      rank: texts.word('ranks', alsoOwnRank ? rank - 1 : rank),
    });
}

const REFUSALS: Partial<Record<IllegalMoveReason, MessageKey>> = {
  'game-won': 'won',
  'face-down': 'isFaceDown',
  'not-a-group': 'notAGroup',
  'one-card-only': 'oneCardOnly',
  'space-needs-king': 'spaceNeedsKing',
  'stays-on-foundation': 'staysOnFoundation',
  'whole-run-only': 'wholeRunOnly',
  'stock-empty': 'stockEmpty',
  'space-open': 'spaceOpen',
};

/** Why an illegal move is refused. */
export function aboutRefusal(position: Position, move: Move): Remark {
  const reason = refuse(position, move)!;
  const key = REFUSALS[reason];
  if (key) return remark(key);
  if (!move.to) return aboutMove('moveOpen', position, openMove(position)!);
  const { card } = moveParts(position, move);
  return reason === 'wrong-parent'
    ? aboutParents(position, card)
    : aboutCard('cannotGoThere', card);
}

/** Why the card at `index` has nowhere worth going. */
export function aboutStillCard(position: Position, pile: Pile, index: number): Remark {
  const { rules } = position;
  const { cards } = pile;
  const card = cards[index];
  const reason = refuseLift(rules, pile, cards.length - index);
  if (reason) return remark(REFUSALS[reason]!);
  if (pile.kind === 't' && !index && rankOf(card) === KING) return aboutCard('staysPut', card);
  return pile.kind === 't' && liesOnParent(rules, pile, index)
    ? (texts, name) => texts.get('alreadyOn', { card: name(card), parents: name(cards[index - 1]) })
    : aboutParents(position, card);
}
