import { ONE_FROM_STUCK, ONE_FROM_WIN } from '../../support/positions.js';
import { button, dialog, find, findAll, play, settled } from './game.js';
import { tap } from './mouse.js';

/** Activates a command's button, which is the open dialog's where it has one. */
export async function command(game, name) {
  const selector = `[data-command=${name}]`;
  const target = dialog(game)?.querySelector(selector) ?? find(game, selector);
  if (!target) throw new Error(`There is no button for ${name}.`);
  target.click();
  await settled(game);
}

/** Clicks a toolbar button with the real mouse, after More if it lies under that. */
export async function clickTool(game, name) {
  if (!button(game, name)?.getClientRects().length) await tap(game, button(game, 'more'));
  await tap(game, button(game, name));
}

/** Asks for the solution, and says yes to the question before it. */
export async function showSolution(game) {
  game.run('solution');
  await settled(game);
  noticeButton(game).click();
}

/** The main button of the notice on show. */
export const noticeButton = (game) => find(game, '.notice button:not([data-command=close])');

/** The commands on offer. Closing a dialog and unfolding the toolbar do not count. */
export const commandsIn = (game, scope = '') =>
  findAll(game, `${scope} [data-command]`)
    .map(({ dataset }) => dataset.command)
    .filter((name) => name !== 'close' && name !== 'more');

export const closeDialog = (game) => command(game, 'close');

/** Flips a setting as the player does, in the dialog. */
export async function toggleSetting(game, name) {
  await command(game, 'settings');
  dialog(game).querySelector(`[name=${name}]`).click();
  await closeDialog(game);
}

async function playFrom(game, startPosition, move) {
  game.load({ version: 1, variant: 'scorpion', startPosition, moves: '' });
  await play(game, move);
}

/** How to bring up each dialog, without moving focus. */
export const DIALOGS = {
  'new game': (game) => command(game, 'new'),
  'how to play': (game) => command(game, 'rules'),
  'daily deal': (game) => command(game, 'daily'),
  statistics: (game) => command(game, 'stats'),
  settings: (game) => command(game, 'settings'),
  'no moves left': (game) => playFrom(game, ONE_FROM_STUCK, 't3>t2'),
  win: (game) => playFrom(game, ONE_FROM_WIN, 't5>t1'),
};
