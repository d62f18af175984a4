import { memo } from '../game/memo.js';
import type { SavedGame } from '../storage/saved-game.js';
import { remark } from '../text/sentences.js';
import type { Notice } from '../view/requests.js';
import { can } from './availability.js';
import type { Offer } from './notices.js';
import type { Services } from './services.js';

const NEW_DAY: Notice = {
  remark: remark('newDay'),
  actions: [{ label: 'play', request: { type: 'new-game', deal: 'daily' } }],
};

const aboutFurther = memo(({ id, state, moveCount }: SavedGame): Notice => ({
  remark: (texts) =>
    texts.text(state === 'won' ? 'alreadyWon' : 'furtherOn', {
      moves: texts.text('moveCount', { count: moveCount }),
    }),
  actions: [
    { label: state === 'won' ? 'showWin' : 'continueGame', request: { type: 'continue', id } },
  ],
}));

/**
 * Games that the player may want in place of the one on the table, the most pressing first.
 * The offer of a new day's deal has that day for its name.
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
      name: `${id} ${further.id} ${further.state}`,
      notice: aboutFurther(further),
      // It may come in the middle of a move. A first move, though, is a choice to begin again.
      outlastsMoves: started,
    },
    isNewDay && { name: today, notice: NEW_DAY, outlastsMoves: false },
  ].filter((offer) => !!offer);
}
