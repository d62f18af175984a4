import { inDialog, open, rendered, win } from './collection.js';
import { mount, play } from './game.js';
import { setDate } from './stubs.js';

/** Each screen of the picker, the calendar and the statistics, as the command that opens it and the buttons then pressed. */
const SCREENS = [
  ['new'],
  ['new', 'all-unfinished', 'by-number', 'play'],
  ['new', 'all-games'],
  ['daily'],
  ['daily', 'change-variant'],
  ['stats'],
  ['stats', 'deal-again', 'erase'],
];

/** A player with something in every part of every screen. */
export async function mountRegular(markup = '<main></main>') {
  setDate(new Date(2027, 0, 15, 12));
  const game = await mount({ deal: 5 }, markup);
  for (const options of [{ deal: 'daily' }, { deal: '2027-01-13' }, { difficulty: 'easy' }]) {
    await game.newGame(options);
    await win(game);
  }
  for (const options of [
    { deal: '2027-01-12' },
    { variant: 'spider-2-suits', deal: 5 },
    { variant: 'wasp', deal: 5 },
    ...[11, 12, 13, 14, 2_147_483_647].map((deal) => ({ variant: 'scorpion', deal })),
  ]) {
    await game.newGame(options);
    await play(game, 'deal');
  }
  return game;
}

/** Gathers the faults that `inspect` finds on each screen. */
export async function faultsOnEveryScreen(game, inspect) {
  const faults = [];
  for (const [command, ...buttons] of SCREENS) {
    await open(game, command);
    for (const name of buttons) {
      inDialog(game, `[data-command=${name}]`).click();
      await rendered(game);
    }
    faults.push(...(await inspect(game)).map((fault) => `${command} ${buttons}: ${fault}`));
    inDialog(game, '[data-command=close]').click();
    await rendered(game);
  }
  return faults;
}
