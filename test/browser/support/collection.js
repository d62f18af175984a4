import { solve } from '../../../dist/lib/solver/index.js';
import { dialog, play, settled, until } from './game.js';
import { middleOf, tap } from './mouse.js';
import { formatMove, replay } from './rules.js';

export const inDialog = (game, selector) => dialog(game).querySelector(selector);
export const allInDialog = (game, selector) => [...dialog(game).querySelectorAll(selector)];

/** An element's words, as they read. */
export const wordsOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** Waits for the game and for each panel in it, as a panel also renders for reasons of its own. */
export async function rendered(game) {
  await settled(game);
  for (const element of game.shadowRoot.querySelectorAll('dialog *')) await element.updateComplete;
}

/** Opens a dialog by its command. */
export async function open(game, command) {
  if (!game.run(command)) throw new Error(`${command} cannot be run.`);
  await rendered(game);
}

/** Scrolls to something in the dialog, and clicks its middle with the real mouse. */
export async function choose(game, selector) {
  const target = inDialog(game, selector);
  target.scrollIntoView({ block: 'center', inline: 'center' });
  await tap(game, middleOf(target));
  await rendered(game);
}

/** Does something that deals a game, and waits for the cards. */
export async function dealing(game, act) {
  const from = game.heard.length;
  await act();
  await until(() => game.heard.slice(from).some(({ type }) => type === 'start'));
  await settled(game);
}

const winningLine = (game) => solve(replay(game.save()).position).moves.map(formatMove);

/** Makes the first few moves of a win. */
export const begin = (game, moveCount = 3) => play(game, winningLine(game).slice(0, moveCount));

export const win = (game) => play(game, winningLine(game));

/** The dialog's large figures, by label. */
export const figuresOf = (game) =>
  Object.fromEntries(
    allInDialog(game, '.figures > div').map(({ children }) => [...children].map(wordsOf)),
  );
