import { mergeData, setErased, type PlayerData } from '../storage/player-data.js';
import {
  PlayerFileError,
  readPlayerFile,
  writePlayerFile,
  type PlayerFile,
} from '../storage/player-file.js';
import { ASSIGNED } from '../storage/totals.js';
import type { Player } from './player.js';
import { endedGames, historyOf, openGamesOf, revivedIds } from './statistics.js';

export const exportData = ({ data }: Player): PlayerFile => writePlayerFile(data);

function gamesCounted(data: PlayerData): number {
  const results = endedGames(data.results, revivedIds(data));
  const { statistics } = historyOf(results, data.totals, openGamesOf(data));
  return Object.values(statistics).reduce((sum, { played, won }) => sum + played + won, 0);
}

/** Statistics that were assigned in another browser are taken only if they count more games. */
function withFurthestTotals(file: PlayerData, own: PlayerData, at: number): PlayerData {
  const assigned = file.totals.get(ASSIGNED);
  if (!assigned) return file;
  const without = { ...file, totals: new Map([...file.totals].filter(([id]) => id !== ASSIGNED)) };
  const latest = own.totals.has(ASSIGNED) ? { ...assigned, at } : assigned;
  const taken = { ...file, totals: new Map(file.totals).set(ASSIGNED, latest) };
  const count = (data: PlayerData) => {
    const erased = setErased(own, [...data.totals.keys(), ...data.results.keys()], false);
    return gamesCounted(mergeData(own, { ...data, erased }));
  };
  const isFirst = !own.totals.size && !own.results.size;
  return isFirst || count(taken) > count(without) ? taken : without;
}

/** Merges in a player's file, whole. Throws a `PlayerFileError`, and then changes nothing. */
export function importData(player: Player, input: unknown): void {
  const { store } = player;
  if (player.add(withFurthestTotals(readPlayerFile(input), store.data, store.stamp()))) return;
  throw new PlayerFileError('no-room', 'The data does not fit in this browser’s storage.');
}
