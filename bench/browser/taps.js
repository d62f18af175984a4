import { setTimeout } from 'node:timers/promises';
import { PHONE, SLOWDOWN, wonGame } from './figures.js';

/** The game takes a quicker tap on the same spot for half of a double tap. */
const PAUSE_MILLIS = 500;

/**
 * On a slow phone, a new player wins a game by taps, opens each dialog, and starts new games. Gives
 * each tap's response time, as the browser's Event Timing reports it.
 */
export async function tapThroughGame(open, build) {
  const { deal, moves } = wonGame('scorpion');
  const { page, call } = await open({ deal }, { build, viewport: PHONE });
  const responses = [];
  await call('watchResponses');
  await page.emulateCPUThrottling(SLOWDOWN);

  async function tap(what, point) {
    await setTimeout(PAUSE_MILLIS);
    await page.touchscreen.tap(...point);
    responses.push({ what, millis: await call('responseMillis') });
  }
  const press = async (what, selector) => tap(what, await call('middleOf', selector));
  const tool = (name) => press(name, `.toolbar [data-command=${name}]`);

  for (const [made, move] of moves.entries()) {
    const isMade = async () => (await call('moveCount')) > made;
    const tapEnd = async (end) =>
      move === 'deal'
        ? press('the stock', '[pile^=s]')
        : tap(`move ${made + 1}`, (await call('pointsOf', move))[end]);
    await tapEnd(0);
    if (!(await isMade())) await tapEnd(1);
    if (!(await isMade())) throw new Error(`Two taps did not make ${move}.`);
    // A tap chooses a place by itself, which may not be the one that wins.
    await call('correctLastMove', move);
  }
  await press('the next game, after the win', '[data-layer=won] .primary');

  for (const name of ['rules', 'stats', 'settings']) {
    await tool('more');
    await tool(name);
    await press('Close', 'dialog [data-command=close]');
  }
  await tool('daily');
  await press('Close', 'dialog [data-command=close]');
  for (let game = 0; game < 3; game++) {
    await tool('hint');
    await tool('new');
    await press('Play, in New Game', 'dialog [data-command=play]');
  }
  return responses;
}
