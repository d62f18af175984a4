import type { GameCore } from '../game/game-core.js';
import { memo } from '../game/memo.js';
import { isStarted, type SavedGame } from '../storage/saved-game.js';
import { remark } from '../text/sentences.js';
import type { Notice } from '../view/requests.js';
import { can } from './availability.js';
import type { Offer } from './notices.js';
import type { Services } from './services.js';

const NEW_DAY: Notice = {
  remark: remark('newDay'),
  actions: [{ label: 'play', request: { type: 'new-game', deal: 'daily' } }],
};

const MARKS_GONE: Notice = {
  remark: remark('marksGone'),
  actions: [{ label: 'keepMarks', request: { type: 'choose', settings: { markMovable: true } } }],
};

/** Whether this is the first game to have no marks, because the last was the player's first win. */
function haveMarksJustGone({ player, game }: GameCore): boolean {
  if (!player.hasWon || 'markMovable' in player.settings || game!.started) return false;
  const wins = player.results.filter(({ outcome }) => outcome === 'won');
  const isLast = ({ at }: { at: number }) =>
    !player.games.some((other) => isStarted(other) && other.at > at);
  return wins.length === 1 && isLast(wins[0]);
}

const aboutFurther = memo(({ id, state, moveCount }: SavedGame): Notice => ({
  remark: (texts) =>
    texts.text(state === 'won' ? 'alreadyWon' : 'furtherOn', {
      moves: texts.text('moveCount', { count: moveCount }),
    }),
  actions: [
    { label: state === 'won' ? 'showWin' : 'continueGame', request: { type: 'continue', id } },
  ],
}));

const furtherName = (gameId: string, { id, state }: SavedGame) => `${gameId} ${id} ${state}`;

/** A player who asks to play some cards again knows of their earlier game. */
export function declineFurther({ core: { further, game }, notices }: Services): void {
  if (further) notices.decline(furtherName(game!.id, further));
}

/**
 * What the player may want, the most pressing first: another game than the one on the table, or the
 * marks back. The offer of a new day's deal has that day for its name.
 */
export function offersFor(services: Services): Offer[] {
  const { core, layers, page } = services;
  const { further, session, today } = core;
  if (!session || layers.has('exercise', 'review')) return [];
  const { id, started } = session.game;
  // An ending has a button of its own for the new day's deal.
  const isNewDay =
    core.isNewDay && !layers.has('ending') && (page.deal === 'daily' || can(services, 'daily'));
  return [
    further && {
      name: furtherName(id, further),
      notice: aboutFurther(further),
      // It may come in the middle of a move. A first move, though, is a choice to begin again.
      outlastsMoves: started,
    },
    isNewDay && { name: today, notice: NEW_DAY, outlastsMoves: false },
    haveMarksJustGone(core) && { name: 'marks', notice: MARKS_GONE, outlastsMoves: false },
  ].filter((offer) => !!offer);
}
