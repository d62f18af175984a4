import { oneEvent } from '@open-wc/testing';
import { create, settled } from './game.js';
import { afterTest, watchConsole } from './stubs.js';

const PAGE = `<!doctype html><html lang="en"><title>Game</title><body style="margin: 0">
  <script src="/dist/scorpion-solitaire.js"></script>`;

/** Opens a page of its own that has loaded the script and shares this one's storage. */
export async function openPage(width = 900, height = 600) {
  const frame = Object.assign(document.createElement('iframe'), { width, height, srcdoc: PAGE });
  frame.style.border = '0';
  document.body.append(frame);
  afterTest(() => frame.remove());
  await oneEvent(frame, 'load');
  return frame.contentWindow;
}

/** Opens a game in a page of its own, after `prepare` has had its window. It logs to `logged`. */
export async function openTab(attributes, prepare) {
  const view = await openPage();
  const logged = watchConsole(view);
  prepare?.(view);
  const game = view.document.body.appendChild(create(attributes, view.document));
  await settled(game);
  return Object.assign(game, { logged });
}

export const windowOf = (game) => game.ownerDocument.defaultView;

/** Unloads the game's page. */
export const closeTab = (game) => windowOf(game).frameElement.remove();

/** Unloads the game's page and opens it again. Gives the new element. */
export function reload(game, prepare) {
  const attributes = Object.fromEntries(
    [...game.attributes].map(({ name, value }) => [name, value]),
  );
  closeTab(game);
  return openTab(attributes, prepare);
}
