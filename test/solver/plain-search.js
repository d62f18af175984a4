import { formatPosition, isWon, legalMoves, play } from 'scorpion-solitaire/rules';

/**
 * Depth-first search on the public rules alone, with no pruning and no hashing. It is the oracle
 * for the solver's tests and the baseline for its benchmark.
 */
export function plainSearch(start, maxPositions) {
  const seen = new Set([formatPosition(start)]);
  const stack = [start];
  while (stack.length) {
    const position = stack.pop();
    if (isWon(position)) return 'winnable';
    if (seen.size > maxPositions) return 'unknown';
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (isWon(next)) return 'winnable';
      const text = formatPosition(next);
      if (!seen.has(text)) stack.push(next);
      seen.add(text);
    }
  }
  return 'unwinnable';
}

export const wins = (position, moves) => isWon(moves.reduce(play, position));
