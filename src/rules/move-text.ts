import { DEAL, isDeal, type Move } from './position.js';
import { plain, quote } from './typed-text.js';

export const MAX_MOVES = 100_000;
const MAX_MOVE_LENGTH = 200;
const CARD_MOVE = /^([tcf][1-9]\d?|waste)(?::([1-9]\d*))?>([tcf][1-9]\d?|waste)$/;

/** `t1:4>t3`, `c2>t7`, `waste>f1` or `deal`. */
export function formatMove(move: Move): string {
  const { from, to, count } = move;
  if (isDeal(move)) return 'deal';
  return count > 1 ? `${from}:${count}>${to}` : `${from}>${to}`;
}

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');

const tidy = (text: string) =>
  plain(text)
    .replace(/\s+/g, ' ')
    .replace(/ ?(-?>|→) ?/g, '>')
    .replace(/ ?: ?/g, ':');

const notAMove = (text: unknown) => `${quote(text)} is not a move such as t1:4>t3 or deal.`;

function readMove(word: string): Move | undefined {
  if (word === 'deal') return DEAL;
  const match = CARD_MOVE.exec(word);
  if (!match) return undefined;
  const [, from, count = '1', to] = match;
  return { from, to, count: Number(count) };
}

/** Reads one move, as written or as typed. Throws a `SyntaxError` if the text is not one. */
export function parseMove(text: string): Move {
  const couldBeMove = typeof text === 'string' && text.length <= MAX_MOVE_LENGTH;
  const move = couldBeMove ? readMove(tidy(text)) : undefined;
  if (!move) throw new SyntaxError(notAMove(text));
  return move;
}

/** Reads a list of moves. `counted` moves come before it, for the limit and for error messages. */
export function parseMoves(text: string, counted = 0): Move[] {
  const moves: Move[] = [];
  for (const [word] of tidy(text).matchAll(/[^ ,;]+/g)) {
    const number = counted + moves.length + 1;
    if (number > MAX_MOVES) throw new RangeError('A record holds at most 100,000 moves.');
    const move = readMove(word);
    if (!move) throw new SyntaxError(`Move ${number}: ${notAMove(word)}`);
    moves.push(move);
  }
  return moves;
}
