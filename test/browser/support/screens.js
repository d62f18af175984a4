import { command } from './controls.js';
import { DEAL_5_WIN, dialog, find, play, settled, until } from './game.js';
import { stub } from './stubs.js';

/** Scorpion deal 5, played to a dead end. */
export const DEAL_5_LOSS =
  'deal t7>t3 t4>t2 t6:5>t4 t3:5>t5 t5:2>t4 t4:9>t3 t1:5>t5 t7:5>t1 t5:3>t4 t1:3>t5 t5:7>t1 t1>t5';

export const noticeOf = (game) => find(game, '.notice');
export const sliderOf = (game) => find(game, 'input[type=range]');

/** Opens the review, and waits for its findings. */
export async function review(game) {
  await command(game, 'review');
  await until(() => find(game, '.review h2:not(.searching)'));
  await settled(game);
}

/** Gives the browser these ways to share, and no others. */
export function allowSharing({ share, writeText }) {
  stub(navigator, 'share', { value: share });
  stub(navigator, 'clipboard', { value: writeText && { writeText } });
}

export async function winDaily(game, date = 'daily') {
  await game.newGame({ deal: date });
  await play(game, (await game.solve()).moves);
}

/** How to bring up each screen that is not among `DIALOGS`, from Scorpion deal 5. */
export const SCREENS = {
  'the menu': (game) => command(game, 'more'),
  'the pause cover': (game) => command(game, 'pause'),
  'the question before the solution': (game) => command(game, 'solution'),
  'the notice of a lost game': async (game) => {
    game.load({ version: 1, variant: 'scorpion', deal: 1, moves: 'deal' });
    await game.hint();
    await settled(game);
  },
  'the review': async (game) => {
    await play(game, DEAL_5_LOSS);
    await review(game);
  },
  'a daily win': async (game) => {
    await play(game, DEAL_5_WIN);
    await winDaily(game);
  },
  'the text to share': async (game) => {
    allowSharing({});
    await command(game, 'share');
    await until(() => dialog(game));
    await settled(game);
  },
};
