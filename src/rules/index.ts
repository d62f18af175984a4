export { deal } from './deal.js';
export { isWon, legalMoves, type IllegalMoveReason } from './legality.js';
export { formatMove, parseMove } from './move-text.js';
export { IllegalMoveError, play } from './play.js';
export { formatPosition, parsePosition } from './position-text.js';
export type { Move, Position } from './position.js';
export { replay, type GameRecord, type Replay } from './record.js';
export { variants, type Rules, type VariantId } from './variants.js';
