/** One physical card, numbered from 1 so that copies differ. 0 is "no card". */
export type Slot = number;

/** A move as one number: the first card that it lifts, and its two piles by their index. */
export type Step = number;

export const DEAL_STEP: Step = 0;

/** A step has five bits for each pile, and a set of piles is the bits of one 32-bit number. */
export const MAX_PILES = 32;
/** A step has eight bits for its card, and a board one byte. */
export const MAX_CARDS = 255;

export const makeStep = (slot: Slot, from: number, to: number): Step =>
  (slot << 10) | (from << 5) | to;

export const slotOf = (step: Step): Slot => step >> 10;
export const sourceOf = (step: Step): number => (step >> 5) & 31;
export const targetOf = (step: Step): number => step & 31;
