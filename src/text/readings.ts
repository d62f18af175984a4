import { foundationSuit } from '../rules/building.js';
import { ACE, makeCard } from '../rules/cards.js';
import { pilesOf, stockOf, type Move, type Pile, type Position } from '../rules/position.js';
import { isAceUp, type Rules } from '../rules/variants.js';
import { aboutChoices, joined, remark, type Remark } from './sentences.js';
import type { Texts } from './texts.js';

/** The name of an empty pile, with what it takes. */
export function emptyPileLabel(texts: Texts, rules: Rules, pile: Pile): string {
  const takes = {
    t: rules.spaceTakes === 'king' ? 'takesKing' : 'takesAny',
    c: rules.cellKind === 'free' && 'takesAny',
    f: isAceUp(rules) ? 'takesCard' : 'takesRun',
    s: false,
  } as const;
  const key = takes[pile.kind];
  const card = key === 'takesCard' ? texts.cardName(makeCard(ACE, foundationSuit(pile))) : '';
  const phrases = [texts.pileName(pile, rules), texts.get('empty')];
  return [...phrases, ...(key ? [texts.get(key, { card })] : [])].join(', ');
}

/** The name of the card at `index`, of the stock, or of all of a column's face-down cards. */
export function cardLabel(texts: Texts, rules: Rules, pile: Pile, index: number): string {
  const { cards, faceDown, kind } = pile;
  const place = texts.pileName(pile, rules);
  const onIt = cards.length - 1 - index;
  if (kind === 's') return `${place}, ${texts.counted('cardsLeft', cards.length)}`;
  if (index < faceDown) return `${texts.counted('faceDownCards', faceDown)}, ${place}`;
  const label = `${texts.cardName(cards[index])}, ${place}`;
  return onIt ? `${label}, ${texts.counted('cardsOnIt', onIt)}` : label;
}

export const readPile =
  ({ rules }: Position, pile: Pile): Remark =>
  (texts, name) => {
    const { cards, faceDown, kind } = pile;
    if (!cards.length) return emptyPileLabel(texts, rules, pile);
    if (kind === 's') return cardLabel(texts, rules, pile, 0);
    const hidden = faceDown ? [texts.counted('faceDownCards', faceDown)] : [];
    return texts.get('pileContents', {
      pile: texts.pileName(pile, rules),
      cards: texts.list([...hidden, ...cards.slice(faceDown).map(name)]),
    });
  };

export function readMoves(position: Position, moves: readonly Move[]): Remark {
  const byCard = new Map<string, Move[]>();
  for (const move of moves) {
    const card = `${move.from}:${move.count}`;
    byCard.set(card, [...(byCard.get(card) ?? []), move]);
  }
  return (texts, name) => {
    const choices = [...byCard.values()].map((moves) =>
      moves[0].to ? aboutChoices('moveTo', position, moves)(texts, name) : texts.get('deal'),
    );
    return texts.get(choices.length ? 'movesAvailable' : 'stuck', {
      count: choices.length,
      moves: choices.join('; '),
    });
  };
}

export function readSummary(position: Position, moveCount: number, progress: number): Remark {
  const columns = pilesOf(position, 't');
  return joined(
    (texts) =>
      `${texts.get('moveCount', { count: moveCount })}, ${texts.get('progress', { percent: texts.percent(progress) })}.`,
    remark(
      'hiddenCount',
      columns.reduce((sum, { faceDown }) => sum + faceDown, 0),
    ),
    stockOf(position).length > 0 && remark('stockCount', stockOf(position).length),
    remark('spaceCount', columns.filter(({ cards }) => !cards.length).length),
  );
}
