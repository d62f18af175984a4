import { isAmount, isObject, type GameRecord } from '../rules/record.js';
import { fittingFields, readStatistics, type Statistics } from './statistics.js';

export const SAVED_VERSION = 1;

export const DECKS = ['two-color', 'four-color'] as const;
export const NEW_DEALS = ['winnable', 'random'] as const;

/** The player's own choices. */
export interface Settings {
  deck: (typeof DECKS)[number];
  newDeals: (typeof NEW_DEALS)[number];
  markMovable: boolean;
  tapSelects: boolean;
  showWinnable: boolean;
  hideClock: boolean;
}

const SWITCH = [true, false];

const SETTING_VALUES: Record<keyof Settings, readonly unknown[]> = {
  deck: DECKS,
  newDeals: NEW_DEALS,
  markMovable: SWITCH,
  tapSelects: SWITCH,
  showWinnable: SWITCH,
  hideClock: SWITCH,
};

/** The game that another one replaced, and the streak that leaving it ended. */
export interface PreviousGame {
  record: GameRecord;
  streak: number;
}

export interface SavedGame {
  setup: string;
  /** Changes whenever more than the time does, so that a tab can tell another's work from its own. */
  revision: number;
  /** A won game is kept only so that other tabs learn of the win. */
  finished: boolean;
  record: GameRecord;
  previous?: PreviousGame;
}

/** Everything that is kept under a storage key. */
export interface Saved {
  version: number;
  settings: Partial<Settings>;
  statistics: Statistics;
  /** Most recent first. */
  games: SavedGame[];
}

// A record is checked when its game is opened: replaying ten games would slow every start.
const isSavedGame = (game: unknown): game is SavedGame =>
  isObject(game) &&
  typeof game.setup === 'string' &&
  isObject(game.record) &&
  (!game.previous ||
    (isObject(game.previous) && isObject(game.previous.record) && isAmount(game.previous.streak)));

/** Keeps what it can read of stored text, and says if there was more. */
export function readSaved(text: string | null): [Saved, problem?: 'damaged' | 'newer'] {
  let damaged = false;
  const reject = () => !(damaged = true);
  let fields: Record<string, unknown> = {};
  try {
    fields = { ...JSON.parse(text!) };
  } catch {
    reject();
  }
  const { version, settings, statistics, games = [] } = fields;
  const isSetting = (name: string, value: unknown) =>
    Object.hasOwn(SETTING_VALUES, name) && SETTING_VALUES[name as keyof Settings].includes(value);
  const saved = {
    version: SAVED_VERSION,
    settings: fittingFields(settings, isSetting, reject),
    statistics: readStatistics(statistics, reject),
    games: [games].flat().filter((game): game is SavedGame => isSavedGame(game) || reject()),
  };
  if (!text || (version === SAVED_VERSION && !damaged)) return [saved];
  return [saved, isAmount(version) && version > SAVED_VERSION ? 'newer' : 'damaged'];
}
