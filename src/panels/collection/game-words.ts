import type { GameSummary } from '../../game/summary.js';
import type { VariantId } from '../../rules/variants.js';
import type { Result } from '../../storage/results.js';
import { dealName } from '../../text/sentences.js';
import { dotted, duration, type Texts } from '../../text/texts.js';
import type { PlayerView } from '../../view/view-state.js';

/** Which cards a game was dealt: "Deal 617 · Easy". */
export const dealWords = (texts: Texts, game: GameSummary | Result): string =>
  dotted(dealName(texts, game), game.difficulty && texts.text(game.difficulty));

/** How far an unfinished game has come: "40% done · 31 moves". */
export const standingWords = (texts: Texts, { progress, moveCount }: GameSummary): string =>
  dotted(
    texts.text('progress', { percent: texts.percent(progress) }),
    texts.text('moveCount', { count: moveCount }),
  );

/** What an ended game took: "4:11 · 53 moves". */
export const effortWords = (texts: Texts, { seconds, moveCount }: Result): string =>
  dotted(duration(seconds), texts.text('moveCount', { count: moveCount }));

/** What a new game of a variant would cost the player, if anything. */
export function givingUpWords(
  texts: Texts,
  player: PlayerView,
  variant: VariantId,
): string | undefined {
  if (!player.wouldGiveUp(variant)) return undefined;
  const count = player.statistics[variant].streak;
  return texts.text(count ? 'givesUpStreak' : 'givesUp', { variant: texts.text(variant), count });
}
