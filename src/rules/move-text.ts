import { DEAL, type Move } from './position.js';
import { plain, quote } from './typed-text.js';

export const MAX_MOVES = 100_000;

/** `t1:4>t3`, `c2>t7` or `deal`. */
export const formatMove = (move: Move): string =>
  move.to ? `${move.from}${move.count > 1 ? `:${move.count}` : ''}>${move.to}` : 'deal';

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');

const tidy = (text: string) =>
  plain(text)
    .replace(/\s+/g, ' ')
    .replace(/ ?(-?>|→) ?/g, '>')
    .replace(/ ?: ?/g, ':');

function readMove(word: string, place: string): Move {
  if (word === 'deal') return DEAL;
  const [, from, count = 1, to] =
    /^([tcf][1-9]\d?)(?::([1-9]\d*))?>([tcf][1-9]\d?)$/.exec(word) ?? [];
  if (!from) throw new SyntaxError(`${place}${quote(word)} is not a move such as t1:4>t3 or deal.`);
  return { from, to, count: +count };
}

/** Reads one move, as written or as typed. Throws a `SyntaxError` if the text is not one. */
export const parseMove = (text: string): Move => readMove(tidy(String(text)), '');

/** Reads a list of moves. `counted` moves come before it, for the limit and for error messages. */
export function parseMoves(text: string, counted = 0): Move[] {
  const words = tidy(text).match(/[^ ,;]+/g) ?? [];
  if (counted + words.length > MAX_MOVES)
    throw new RangeError('A record holds at most 100,000 moves.');
  return words.map((word, index) => readMove(word, `Move ${counted + index + 1}: `));
}
