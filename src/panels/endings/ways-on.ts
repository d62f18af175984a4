import type { IconName } from '../../art/icons.js';
import { dailyStandings } from '../../game/daily.js';
import { easyWinsInARow } from '../../game/statistics.js';
import type { MessageKey } from '../../text/english.js';
import type { CommandName } from '../../view/commands.js';
import type { GameRequest } from '../../view/requests.js';
import type { GameView, ViewState } from '../../view/view-state.js';

/** A button of an ending. */
export interface WayOn {
  readonly name: string;
  readonly label: MessageKey;
  readonly icon: IconName;
  readonly requests: readonly GameRequest[];
  /** It stands beside the main one. */
  readonly isProminent?: boolean;
}

/** After this many easy wins in a row, a harder deal is offered. */
const EASY_RUN = 3;

const NEW_GAME: WayOn = {
  name: 'newGame',
  label: 'newGame',
  icon: 'new',
  requests: [{ type: 'new-game' }],
};

const TODAY: WayOn = {
  name: 'today',
  label: 'playToday',
  icon: 'daily',
  requests: [{ type: 'new-game', deal: 'daily' }],
};

const HARDER: WayOn = {
  name: 'harder',
  label: 'tryHarder',
  icon: 'star',
  requests: [
    { type: 'choose', settings: { difficulty: 'medium' } },
    { type: 'new-game', difficulty: 'medium' },
  ],
};

const playAgain = (game: GameView): WayOn => ({
  name: 'again',
  label: 'replayDeal',
  icon: 'restart',
  requests: [{ type: 'play-again', deal: game.description }],
});

const byCommand = (view: ViewState, command: CommandName & IconName): WayOn | undefined =>
  view.commands.get(command)?.enabled
    ? { name: command, label: command, icon: command, requests: [{ type: 'command', command }] }
    : undefined;

const offered = (ways: (WayOn | false | undefined)[]): WayOn[] => ways.filter((way) => !!way);

/** Whether the player came for the daily deal, and has yet to win today's. */
function isTodayWaiting({ commands, page, player, today }: ViewState, game: GameView): boolean {
  const cameForIt = page.isDaily || (player.isNewDay && commands.has('daily'));
  if (!cameForIt || game.opening.date === today) return false;
  return (dailyStandings(player, game.rules.id).get(today) ?? 'begun') === 'begun';
}

/** The easy wins in a row that end with this game. */
export const easyRun = ({ player }: ViewState, { opening, rules }: GameView): number =>
  opening.difficulty === 'easy' && !opening.date ? easyWinsInARow(player, rules.id) : 0;

/** Whether a player who has never won is about to begin a hard deal, and may have another. */
export const needsEasierDeal = ({ game, page, player }: ViewState): boolean =>
  game?.grade === 'hard' && !game.started && !player.hasWon && page.controls.has('new');

/** What a won game offers, the main one first. */
export function waysOnFromWin(view: ViewState, game: GameView): WayOn[] {
  const { controls } = view.page;
  const isDaily = !!game.opening.date;
  const [puzzles, share] = [byCommand(view, 'puzzles'), byCommand(view, 'share')];
  return offered([
    isTodayWaiting(view, game) && TODAY,
    isDaily && puzzles && { ...puzzles, label: 'playPuzzles' },
    controls.has('new') && easyRun(view, game) >= EASY_RUN && HARDER,
    controls.has('new') && NEW_GAME,
    share && { ...share, isProminent: isDaily && !game.tally.autoplayed },
    byCommand(view, 'review'),
    controls.has('restart') && (isDaily || game.tally.autoplayed) && playAgain(game),
  ]);
}

/** What a game with no moves left offers, the main one first. */
export function waysOnFromDeadEnd(view: ViewState, game: GameView): WayOn[] {
  const rewind = byCommand(view, 'rewind');
  const waysBack = (['undo', 'restart', 'review'] as const).map((way) => byCommand(view, way));
  const waysOn = [isTodayWaiting(view, game) && TODAY, view.page.controls.has('new') && NEW_GAME];
  return offered(rewind ? [rewind, ...waysBack, ...waysOn] : [...waysOn, ...waysBack]);
}
