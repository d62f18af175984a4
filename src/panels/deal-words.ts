import { dealName } from '../text/sentences.js';
import { dotted, type Texts } from '../text/texts.js';
import type { GameView } from '../view/view-state.js';

/** A longer number was chosen by the game, and means nothing to the player. */
const LONGEST_SHOWN = 999_999;

const withGrade = (texts: Texts, name: string | false, { grade }: GameView) =>
  dotted(name, grade && texts.text(grade));

/** The deal and its grade, as in "Deal 5 · Easy" or "Jan 15, 2027 · Hard". */
export function dealAndGrade(texts: Texts, game: GameView): string {
  const { date } = game.opening;
  return withGrade(texts, date ? texts.date(date) : dealName(texts, game.opening), game);
}

/** The same without a long number. */
export function dealInBrief(texts: Texts, game: GameView): string {
  const { date, deal } = game.opening;
  const isLong = !date && (deal ?? 0) > LONGEST_SHOWN;
  return isLong ? withGrade(texts, false, game) : dealAndGrade(texts, game);
}
