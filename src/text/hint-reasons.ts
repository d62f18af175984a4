import type { Move, Position } from '../rules/position.js';
import { mask } from '../solver/fair/mask.js';
import { reasonFor } from '../solver/fair/reasons.js';
import type { Remark } from './sentences.js';

interface Background {
  /** The planned moves, from this one on. With them, a reason says what the plan really does. */
  readonly line?: readonly Move[];
  /** The game's positions so far, which tell what the player has seen of the stock. */
  readonly visited?: readonly Position[];
}

/** A short, true reason for any legal move. It names no card that the player has not seen. */
export function aboutReason(
  position: Position,
  move: Move,
  { line = [move], visited = [] }: Background = {},
): Remark {
  const { code, card, other } = reasonFor(mask(position), line, visited);
  return (texts, name) =>
    texts.text(`why-${code}`, {
      card: card === undefined ? '' : name(card),
      other: other === undefined ? '' : name(other),
    });
}
