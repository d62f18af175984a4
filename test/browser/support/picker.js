import { command } from './controls.js';
import { dialog, settled } from './game.js';

async function toCalendar(game, variant) {
  await command(game, 'daily');
  if (!variant) return;
  await command(game, 'change-variant');
  dialog(game).querySelector(`[value=${variant}]`).click();
  await settled(game);
}

/**
 * Opens the picker, chooses and plays. `kind` is `winnable`, `random`, `daily` or a grade.
 * A fresh deal is chosen in the background, so it may not be on the table yet.
 */
export async function chooseNewGame(game, { variant, kind, number }) {
  await command(game, 'new');
  const field = (selector) => dialog(game).querySelector(selector);
  const tile = () => field(`[name=variant][value=${variant}]`);
  if (variant && !tile()) await command(game, 'all-games');
  if (variant) tile().click();
  if (kind === 'daily' && field('[data-command=today]')) return command(game, 'today');
  if (kind === 'daily') await toCalendar(game, variant);
  else if (kind) field(`[name=grade][value=${kind === 'winnable' ? 'easy' : kind}]`).click();
  if (number !== undefined) {
    await command(game, 'by-number');
    field('[name=number]').value = number;
    field('[name=number]').dispatchEvent(new Event('input', { bubbles: true }));
  }
  await command(game, 'play');
}
