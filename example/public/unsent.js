// What the server has yet to hear, kept through a reload. Each entry has a `player`, which is empty
// for a guest, and the record of a `win`, the `data` that the game exported, or both.
import { recall, remember } from './remembered.js';

const entries = () => recall('unsent') ?? [];
const replace = (next) => remember('unsent', next);

export const unsent = {
  of: (player) => entries().filter((entry) => entry.player === player),
  add: (entry) => replace([...entries(), { ...entry, id: crypto.randomUUID() }]),
  remove: ({ id }) => replace(entries().filter((entry) => entry.id !== id)),
  giveGuestsTo: (player) =>
    replace(entries().map((entry) => ({ ...entry, player: entry.player || player }))),
};
