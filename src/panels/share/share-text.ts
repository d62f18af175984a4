import { dayStreak } from '../../game/daily.js';
import { linkTo, type DealLink } from '../../game/deal-link.js';
import { dealName } from '../../text/sentences.js';
import { dotted, duration } from '../../text/texts.js';
import type { GameView, ViewState } from '../../view/view-state.js';

const SQUARES = 10;

/** A game that was won without help gives the friend its time and moves to beat. */
export function linkToShare({
  description,
  status,
  tally,
  clock,
  moveCount,
}: GameView): DealLink | undefined {
  const link = linkTo(description);
  const isOwnWin = status === 'won' && !tally.assisted;
  return link && isOwnWin ? { ...link, toBeat: { seconds: clock.seconds, moveCount } } : link;
}

/** A few lines on how the game went. They name no card and no move. */
export function shareText({ player, texts }: ViewState, game: GameView, link?: string): string {
  const { grade, opening, rules, tally } = game;
  const won = game.status === 'won' && !tally.autoplayed;
  const played = game.moveCount > 0 && !tally.autoplayed;
  const days = won && opening.date ? dayStreak(player, rules.id).current : 0;
  const lines = [
    [
      `🦂 ${texts.text(rules.id)}`,
      dealName(texts, opening),
      opening.date && !link && texts.text('numbered', { deal: `${opening.deal}` }),
      grade && texts.text(grade),
    ],
    played && [squares(game)],
    played && [
      won
        ? `🏆 ${texts.text('shareWon', { time: duration(game.clock.seconds) })}`
        : texts.text('progress', { percent: texts.percent(game.headway) }),
      texts.text('moveCount', { count: game.moveCount }),
      game.score !== null && texts.text('scoreOf', { score: game.score }),
    ],
    played && [
      `🟨 ${texts.text('shareUndos', { count: tally.undos })}`,
      `🟦 ${texts.text('shareHints', { count: tally.hints })}`,
    ],
    days > 1 && [`🔥 ${texts.text('daysInARow', { count: days })}`],
    !won && [texts.text('shareInvite')],
    link && [link],
  ];
  return lines.flatMap((parts) => (parts ? dotted(...parts) : [])).join('\n');
}

/** A bar of the way that was come: green where alone, yellow for undos and blue for hints. */
function squares({ headway, moveCount, tally }: GameView): string {
  const filled = Math.floor((headway / 100) * SQUARES);
  const shareOf = (count: number) =>
    Math.ceil((filled * count) / (moveCount + tally.undos + tally.hints));
  const yellow = shareOf(tally.undos);
  const blue = Math.min(shareOf(tally.hints), filled - yellow);
  return (
    '🟩'.repeat(filled - yellow - blue) +
    '🟨'.repeat(yellow) +
    '🟦'.repeat(blue) +
    '⬜'.repeat(SQUARES - filled)
  );
}
