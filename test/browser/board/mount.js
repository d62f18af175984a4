import { mount as mountPlain, settled } from '../support/game.js';

/** Mounts a game whose stock deals at once, with no question first. */
export async function mount(attributes, markup) {
  const game = await mountPlain(attributes, markup);
  game.settings = { ...game.settings, askBeforeDeal: false };
  await settled(game);
  return game;
}
