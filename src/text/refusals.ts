import {
  buildsOn,
  continuesRun,
  fillsSpace,
  foundationTakes,
  longestMove,
  spaceTakesNow,
} from '../rules/building.js';
import { KING, range, rankOf, type Card } from '../rules/cards.js';
import { legalMoves, openMove, refuse, refuseLift } from '../rules/legality.js';
import {
  findPile,
  isDeal,
  isSpace,
  moveParts,
  type Move,
  type Pile,
  type Position,
} from '../rules/position.js';
import { isPointless } from '../rules/sensible-moves.js';
import { isAceUp, type Rules } from '../rules/variants.js';
import { english, type MessageKey } from './english.js';
import { aboutCard, aboutMoves, aboutPlace, remark, type Remark } from './sentences.js';

const DECK = range(52);

const parentsInDeck = (rules: Rules, card: Card) =>
  DECK.filter((parent) => continuesRun(rules, card, parent));

/** The places other than on a card that the rules let the card at `index` go to. */
function otherPlaces(position: Position, { cards }: Pile, index: number): MessageKey[] {
  const { rules } = position;
  const when = index < cards.length - 1 ? 'Later' : '';
  const places: MessageKey[] = [];
  if (fillsSpace(rules, cards[index]) || spaceTakesNow(position) === 'any') {
    places.push('placeSpace');
  }
  if (rules.cellCount && rules.cellKind === 'free') places.push(`placeCell${when}`);
  if (isAceUp(rules)) places.push(`placeFoundation${when}`);
  return places;
}

/** Every kind of place that the rules let the card at `index` go to, whether or not one is open now. */
function aboutPlaces(position: Position, pile: Pile, index: number): Remark {
  const { rules } = position;
  const card = pile.cards[index];
  const parents = parentsInDeck(rules, card);
  const takesAnySuit = rules.builds === 'any' && parents.length > 0;
  const takesOwnRank = buildsOn(rules, card, card);
  const others = otherPlaces(position, pile, index);

  return (texts, name) => {
    const rank = texts.word('ranks', rankOf(card) - (takesAnySuit ? 0 : 1));
    const cards = texts.list(parents.map(name), 'disjunction');
    const values = { card: name(card), cards, rank };
    if (!others.length && takesAnySuit) return texts.text('onRank', values);
    if (!others.length) return texts.text(takesOwnRank ? 'onEither' : 'onCard', values);

    const places = takesAnySuit
      ? [texts.text('placeRank', values)]
      : parents.map((parent) => texts.text('placeCard', { card: name(parent) }));
    if (takesOwnRank) places.push(texts.text('placeOwnRank', values));
    places.push(...others.map((key) => texts.text(key)));
    // Only a king has no card to go on, and every game lets a king fill a space.
    if (places.length === 1) return texts.text('inSpace', values);
    return texts.text('goesOnly', { ...values, places: texts.list(places, 'disjunction') });
  };
}

/** Why a foundation does not take a single card. */
function aboutFoundation(position: Position, move: Move): Remark {
  const { rules } = position;
  const { from, to } = moveParts(position, move);
  const wanted = DECK.filter((card) => foundationTakes(rules, to, card));
  if (from.kind !== 'column' && !isAceUp(rules)) return remark('fromColumnOnly');
  if (!wanted.length) return aboutMoves('refused', position, [move]);
  return (texts, name) =>
    texts.text('foundationNext', {
      pile: aboutPlace(position, to)(texts, name),
      cards: texts.list(wanted.map(name), 'disjunction'),
    });
}

/** Whether a move ends on a face-down card, as only a puzzle leaves on top of a column. */
function endsFaceDown(position: Position, move: Move): boolean {
  const to = findPile(position, move.to);
  return !!to?.faceDown && to.faceDown === to.cards.length;
}

/** Why a move that is not on offer is refused. */
export function aboutRefusal(position: Position, move: Move): Remark {
  // This comes first, since what the rules say would give the card away.
  if (endsFaceDown(position, move)) return remark('onFaceDown');
  const reason = refuse(position, move);
  if (!reason) return remark(isDeal(move) ? 'noDealHere' : 'notHere');
  if (reason === 'move-open') return aboutMoves(reason, position, [openMove(position)!]);
  if (reason === 'run-too-long') {
    return remark(reason, longestMove(position, moveParts(position, move).to));
  }
  if (reason in english) return remark(reason as MessageKey);
  if (reason === 'wrong-foundation-card') return aboutFoundation(position, move);
  if (reason !== 'wrong-parent') return aboutMoves('refused', position, [move]);
  const { from, index } = moveParts(position, move);
  return aboutPlaces(position, from, index);
}

/** Whether a card lies where it will end the game, in a game whose runs are built in the columns. */
function isInPlace(rules: Rules, { kind, cards, faceDown }: Pile, index: number): boolean {
  if (kind !== 'column' || isAceUp(rules)) return false;
  if (!index) return rankOf(cards[0]) === KING;
  return index > faceDown && continuesRun(rules, cards[index], cards[index - 1]);
}

/** Why the card at `index` has nowhere worth going. */
export function aboutStillCard(position: Position, pile: Pile, index: number): Remark {
  const card = pile.cards[index];
  const count = pile.cards.length - index;
  const reason = refuseLift(position.rules, pile, count);
  if (reason) return remark(reason as MessageKey);
  if (isInPlace(position.rules, pile, index)) return aboutCard('inPlace', card);
  const moves = legalMoves(position).filter(
    (move) => move.from === pile.id && move.count === count && !endsFaceDown(position, move),
  );
  if (!moves.length) {
    const tooLong = position.piles
      .map(({ id }) => ({ from: pile.id, to: id, count }))
      .filter((move) => !endsFaceDown(position, move) && refuse(position, move) === 'run-too-long');
    // More cards can move onto a card than into a space.
    const move = tooLong.find((move) => !isSpace(moveParts(position, move).to)) ?? tooLong[0];
    return move ? aboutRefusal(position, move) : aboutPlaces(position, pile, index);
  }
  const gainsNothing = moves.every((move) => isPointless(position, move));
  return gainsNothing ? aboutCard('noGain', card) : remark('notHere');
}

/** Why no card in view would take the card at `index`: none is face up, or there is no such card. */
export const aboutMissingParent = (position: Position, pile: Pile, index: number): Remark =>
  parentsInDeck(position.rules, pile.cards[index]).length
    ? remark('notFound')
    : aboutPlaces(position, pile, index);
