import type { Sentence } from '../sentence.js';

/** Lessons and puzzles. */
export const exerciseTexts = {
  learn: 'Learn',
  puzzles: 'Puzzles',
} satisfies Record<string, Sentence>;
