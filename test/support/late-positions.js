import { isWon, legalMoves, parsePosition, play, variants } from 'scorpion-solitaire/rules';
import { columnCount, hasWaste } from '../../dist/lib/rules/variants.js';

const RANKS = [...'A23456789TJQK'];
const isRed = (card) => 'HD'.includes(card[1]);
const fitsOn = (card, parent) =>
  RANKS.indexOf(parent[0]) === RANKS.indexOf(card[0]) + 1 && isRed(card) !== isRed(parent);

/** A game with fewer columns and cells, in which every place counts and a plain search soon ends. */
export const narrowed = (id, columns) => ({
  ...variants[id],
  rounds: [[1, 'u'.repeat(columns)]],
  cellCount: Math.min(1, variants[id].cellCount),
});

/**
 * A set position of a game with Ace-up foundations, with about `left` cards still to go up. They
 * lie in any order: some in runs, some face down, and some face up on cards that they do not fit.
 */
export function latePosition(rules, left, random) {
  const lines = [];
  const cards = [...'CSHD'].flatMap((suit, index) => {
    const all = RANKS.map((rank) => rank + suit);
    const height = Math.max(0, Math.min(13, 15 - Math.round(left / 4) - random(5)));
    lines.push(`f${index + 1}: ${all.splice(0, height).join(' ')}`);
    return all;
  });
  const draw = () => cards.splice(random(cards.length), 1);
  const drawUpTo = (most) => Array.from({ length: random(most + 1) }, draw).flat();
  if (hasWaste(rules)) lines.push(`waste: ${drawUpTo(3)}`, `stock: ${drawUpTo(5)}`);
  for (let cell = 1; cell <= rules.cellCount; cell++) lines.push(`c${cell}: ${draw()}`);

  const columns = Array.from({ length: columnCount(rules) }, () => (random(12) ? draw() : []));
  while (cards.length) {
    const [card] = draw();
    const parent = random(3) ? undefined : columns.find((pile) => fitsOn(card, pile.at(-1) ?? ''));
    (parent ?? columns[random(random(columns.length) + 1)]).push(card);
  }
  columns.forEach((pile, index) => {
    const faceDown = random(3) && !rules.cellCount ? pile.length - 1 - random(2) : 0;
    lines.push(`t${index + 1}: ${pile.map((card, at) => (at < faceDown ? `<${card}>` : card))}`);
  });
  return parsePosition(rules, lines.join('\n'));
}

/** Columns are all alike in these games, and so are cells. */
const essence = ({ piles }) =>
  piles
    .map(({ kind, cards, faceDown }) => kind + String.fromCharCode(faceDown, ...cards))
    .sort()
    .join();

const countLeft = ({ piles }) =>
  piles.reduce((left, { kind, cards }) => left + (kind === 'foundation' ? 0 : cards.length), 0);

/**
 * Tries every legal move of the public rules, the positions with the fewest cards left first.
 * Gives `true` for a win, `false` if there is none, and `undefined` after `limit` positions.
 */
export function canWin(start, limit) {
  const seen = new Set([essence(start)]);
  const queues = Array.from({ length: 53 }, () => []);
  for (let position = start; position; position = queues.find(({ length }) => length)?.pop()) {
    if (isWon(position)) return true;
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      const key = essence(next);
      if (!seen.has(key)) queues[countLeft(next)].push(next);
      seen.add(key);
    }
  }
  return false;
}
