import {
  formatMove,
  formatPosition,
  legalMoves,
  parseMove,
  parsePosition,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { withRest } from '../support/positions.js';

/** A position of a variant, in which `...` stands for the other cards. */
export const at = (variant, text, houseRules) =>
  parsePosition(
    { ...variants[variant], ...houseRules },
    withRest(text, variant === 'spider' ? 'CDHSCDHS' : undefined),
  );

export const after = (position, moves) => moves.split(' ').map(parseMove).reduce(play, position);

export const movesOf = (position) => legalMoves(position).map(formatMove);

/** A pile's cards as text, or `undefined` if it is empty. */
export const pileOf = (position, id) =>
  new RegExp(`^${id}: (.*)`, 'm').exec(formatPosition(position))?.[1];
