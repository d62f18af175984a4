import { dealName } from '../text/sentences.js';
import type { Texts } from '../text/texts.js';
import type { GameView } from '../view/view-state.js';

/** A longer number was chosen by the game, and means nothing to the player. */
const LONGEST_SHOWN = 999_999;

const withGrade = (texts: Texts, name: string | false, { grade }: GameView) =>
  [name, grade && texts.text(grade)].filter(Boolean).join(' · ');

/** The deal and its grade, as in "Deal 5 · Easy". */
export const dealAndGrade = (texts: Texts, game: GameView): string =>
  withGrade(texts, dealName(texts, game.opening), game);

/** The same for a glance: a daily deal by its date alone, and no long number. */
export function dealInBrief(texts: Texts, game: GameView): string {
  const { date, deal } = game.opening;
  if (date) return withGrade(texts, texts.date(date), game);
  return withGrade(texts, (deal ?? 0) <= LONGEST_SHOWN && dealName(texts, game.opening), game);
}
