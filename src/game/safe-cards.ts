import { findPile, type Move } from '../rules/position.js';
import { safeMove } from '../rules/safe-cards.js';
import type { GameSession } from './game-session.js';
import type { Game } from './game.js';

/** The move that `autoFoundation` makes next: none at the deal, nor after a move off a foundation. */
export function moveByItself({ outcomes, moveCount, position }: Game): Move | undefined {
  const last = outcomes[moveCount - 1]?.move;
  return last && findPile(position, last.from)!.kind !== 'foundation'
    ? safeMove(position)
    : undefined;
}

/** Plays safe cards to the foundations while there are any, and gives their number. */
export function collect(session: GameSession): number {
  let count = 0;
  for (let move; (move = safeMove(session.game.position)) && session.play(move, 'auto');) count++;
  return count;
}

/** Undoes or redoes, on past each position in which a card would go up by itself. */
export function stepOverSafeCards(session: GameSession, way: 'undo' | 'redo'): void {
  // One press counts as one undo, however many cards had gone up.
  const step = (count: number) => (way === 'undo' ? session.undo(count === 0) : session.redo());
  for (let count = 0; step(count); count++) if (!moveByItself(session.game)) return;
  // The moves to redo have run out.
  collect(session);
}
