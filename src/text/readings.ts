import { foundationSuit, spaceTakesNow } from '../rules/building.js';
import { ACE, makeCard } from '../rules/cards.js';
import {
  isCardMove,
  pilesOf,
  stockOf,
  type Move,
  type Pile,
  type Position,
} from '../rules/position.js';
import { turnsBack } from '../rules/stock.js';
import { isAceUp, type Rules } from '../rules/variants.js';
import { aboutMoves, joined, remark, type Remark } from './sentences.js';
import type { Texts } from './texts.js';

/** The name of an empty pile, of the stock, of a column's face-down cards, or of the card at `index`. */
export function spotLabel(
  texts: Texts,
  rules: Rules,
  pile: Pile,
  index: number,
  takesWaste = false,
): string {
  const { cards, faceDown, kind } = pile;
  const place = texts.pileName(pile, rules);
  const count = cards.length - 1 - index;
  const takes = (
    {
      column: rules.spaceTakes,
      cell: rules.cellKind === 'free' && 'any',
      foundation: isAceUp(rules) ? 'card' : 'run',
      waste: false,
      stock: takesWaste && 'waste',
    } as const
  )[kind];
  const ace = () => texts.cardName(makeCard(ACE, foundationSuit(pile)));
  const phrases = !cards.length
    ? [
        place,
        texts.text('empty'),
        takes && texts.text(`takes-${takes}`, { card: takes === 'card' ? ace() : '' }),
      ]
    : kind === 'stock'
      ? [place, texts.text('left', { count: cards.length })]
      : index < faceDown
        ? [texts.text('faceDown', { count: faceDown }), place]
        : [texts.cardName(cards[index]), place, count && texts.text('onIt', { count })];
  return phrases.filter(Boolean).join(', ');
}

export const readPile =
  (position: Position, pile: Pile): Remark =>
  (texts, name) => {
    const rules = { ...position.rules, spaceTakes: spaceTakesNow(position) };
    const { cards, faceDown, kind } = pile;
    if (!cards.length || kind === 'stock')
      return spotLabel(texts, rules, pile, 0, turnsBack(position));
    const showing = cards.slice(kind === 'waste' ? -rules.draw : faceDown);
    const hidden = faceDown ? [texts.text('faceDown', { count: faceDown })] : [];
    return texts.text('readPile', {
      pile: texts.pileName(pile, rules),
      cards: texts.list([...hidden, ...showing.map(name)]),
    });
  };

/** A sentence for each card that can move. */
export const readMoves = (position: Position, moves: readonly Move[]): Remark =>
  joined(
    !moves.length && remark('stuck'),
    ...moves.map((move) => {
      const sameCard = moves.filter(
        ({ from, count }) => from === move.from && count === move.count,
      );
      return isCardMove(move)
        ? move === sameCard[0] && aboutMoves('readMove', position, sameCard)
        : remark('readDeal');
    }),
  );

export const readSummary =
  (position: Position, count: number, progress: number): Remark =>
  (texts) =>
    texts.text('summary', {
      moves: texts.text('moveCount', { count }),
      percent: texts.percent(progress),
      hidden: position.piles.reduce((sum, { faceDown }) => sum + faceDown, 0),
      stock: stockOf(position).length,
      spaces: pilesOf(position, 'column').filter(({ cards }) => !cards.length).length,
    });
