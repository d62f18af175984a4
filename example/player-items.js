import { hash } from './file-store.js';

/** The texts that the game stores for each player. The server never looks inside them. */
export class PlayerItems {
  #store;

  constructor(store) {
    this.#store = store;
  }

  /** The text, or `null`, and its version. */
  get(player, key) {
    const text = this.#store.get(['item', player, key]);
    return { text, version: text === null ? 'none' : hash(text) };
  }

  /** Given a version, it writes only over that one. Says whether it wrote. */
  set(player, key, text, version) {
    if (version && version !== this.get(player, key).version) return false;
    this.#store.set(['item', player, key], text);
    return true;
  }

  remove(player, key) {
    this.#store.remove(['item', player, key]);
  }
}
