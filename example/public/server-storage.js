import { api } from './api.js';

const MAX_TRIES = 5;

/** A value for the game's `storage` that keeps one player's items on the server. */
export function serverStorage(player) {
  // A failure throws. If it passed for a missing item, the game would write over the real one.
  const request = (method, key, value) => api(method, 'item', { player, key }, value);

  return {
    getItem: async (key) => (await request('GET', key)).text,
    setItem: (key, text) => request('PUT', key, { text }),
    removeItem: (key) => request('DELETE', key),

    /** The server writes nothing if another device got in first, and the change is made again. */
    async updateItem(key, change) {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        // The version is not an ETag, as a proxy that compresses may rewrite or drop those.
        const { text, version } = await request('GET', key);
        const { written } = await request('PUT', key, { text: change(text), version });
        if (written) return;
      }
      throw new Error('Another device keeps writing first.');
    },
  };
}
