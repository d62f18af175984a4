import { boardTexts } from './english/board.js';
import { classicTexts } from './english/classics.js';
import { collectionTexts } from './english/collection.js';
import { exerciseTexts } from './english/exercises.js';
import { gameTexts } from './english/games.js';
import { hintTexts } from './english/hints.js';
import { noticeTexts } from './english/notices.js';
import { panelTexts } from './english/panels.js';
import { reviewTexts } from './english/review.js';
import type { Sentence } from './sentence.js';

/** Every word that a player reads or hears. */
export const english = {
  ...boardTexts,
  ...classicTexts,
  ...collectionTexts,
  ...exerciseTexts,
  ...gameTexts,
  ...hintTexts,
  ...noticeTexts,
  ...panelTexts,
  ...reviewTexts,
};

export type MessageKey = keyof typeof english;

/** A table of texts. `{name}` stands for a value. English stands in for a text that is left out. */
export type Messages = Partial<Record<MessageKey, Sentence>>;
