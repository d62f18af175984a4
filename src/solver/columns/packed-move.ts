/** One physical card, numbered from 1 so that copies differ. 0 is "no card". */
export type Slot = number;

/** A move as one number: the first card that it lifts, and its two piles by their index. */
export type PackedMove = number;

export const PACKED_DEAL: PackedMove = 0;

/** A packed move has five bits for each pile, and a set of piles is the bits of one 32-bit number. */
export const MAX_PILES = 32;
/** A packed move has eight bits for its card, and a board one byte. */
export const MAX_CARDS = 255;

export const packMove = (slot: Slot, from: number, to: number): PackedMove =>
  (slot << 10) | (from << 5) | to;

export const slotOf = (move: PackedMove): Slot => move >> 10;
export const sourceOf = (move: PackedMove): number => (move >> 5) & 31;
export const targetOf = (move: PackedMove): number => move & 31;

/** The first of a set of piles. */
export const lowestBit = (piles: number): number => 31 - Math.clz32(piles & -piles);
