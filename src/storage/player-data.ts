import { mergeResults, OUTCOMES, resultKey, type Result } from './results.js';
import { isStarted, isUnfinished, mergeGames, type SavedGame } from './saved-game.js';
import type { SettingValue } from './settings.js';
import type { SavedTotals } from './totals.js';

type Entries<Entry> = ReadonlyMap<string, Entry>;

/**
 * `at` is a stamp: the time in milliseconds, or one more than the latest stamp seen if that is
 * higher, so a clock that is wrong cannot put a change before its cause.
 */
export interface Choice {
  /** `null` is a choice that was taken back. */
  readonly value: SettingValue | null;
  readonly at: number;
}

/** Its stamp is never before that of the result that it erases, so it tells when the game ended. */
export interface Erasure {
  /** `false` once it has been restored. */
  readonly value: boolean;
  readonly at: number;
}

/** All that is kept for one player. It is immutable. A change is one of these too, and is merged in. */
export interface PlayerData {
  readonly settings: Entries<Choice>;
  readonly games: Entries<SavedGame>;
  /** 1 for `win`, and for each `lesson wasp` that is done. */
  readonly milestones: Entries<number>;
  /** 1 for each id that the stored data has been given. */
  readonly dataIds: Entries<number>;
  /** The numbers that the latest searches for daily deals found, by rules, day and grade. */
  readonly dailyDeals: Entries<{ readonly deal: number; readonly at: number }>;
  readonly results: Entries<Result>;
  readonly totals: Entries<SavedTotals>;
  /** For each puzzle, such as `wasp 2027-01-15 2`. */
  readonly stars: Entries<number>;
  /** For the keys of results, of totals, and of games that were under way. */
  readonly erased: Entries<Erasure>;
  /** What a later release wrote in each item, by where it goes back. */
  readonly currentUnknown: Entries<unknown>;
  readonly historyUnknown: Entries<unknown>;
}

const NONE = new Map<string, never>();

export const NO_DATA: PlayerData = {
  settings: NONE,
  games: NONE,
  milestones: NONE,
  dataIds: NONE,
  dailyDeals: NONE,
  results: NONE,
  totals: NONE,
  stars: NONE,
  erased: NONE,
  currentUnknown: NONE,
  historyUnknown: NONE,
};

/** Of daily deals and of the rest: enough to show a win again, and for other tabs to learn of it. */
const MAX_ENDED_GAMES = 12;

export const gamesById = (...games: SavedGame[]) => new Map(games.map((game) => [game.id, game]));

export const resultsByKey = (...results: Result[]) =>
  new Map(results.map((result) => [resultKey(result), result]));

export const isErased = ({ erased }: Pick<PlayerData, 'erased'>, key: string): boolean =>
  !!erased.get(key)?.value;

/** The change to `erased` that erases these keys, or restores them. */
export function setErased(data: PlayerData, keys: Iterable<string>, value: boolean) {
  const toChange = [...keys].filter((key) => isErased(data, key) !== value);
  const stampFor = (key: string) =>
    Math.max(stampOf(data.erased.get(key)) + 1, stampOf(data.results.get(key)));
  return new Map(toChange.map((key) => [key, { value, at: stampFor(key) }]));
}

/** In an order that every device agrees on. */
export const latestFirst = <Entry extends { id: string; at: number }>(entries: Iterable<Entry>) =>
  [...entries].sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));

export const stampOf = (entry: unknown): number => Number(Object(entry).at) || 0;

export function later<Entry>(a: Entry, b: Entry): Entry {
  const order = stampOf(a) - stampOf(b);
  return order > 0 || (!order && JSON.stringify(a) >= JSON.stringify(b)) ? a : b;
}

function union<Entry>(a: Entries<Entry>, b: Entries<Entry>, merge: (a: Entry, b: Entry) => Entry) {
  if (!b.size) return a;
  if (!a.size) return b;
  const all = new Map(a);
  for (const [key, entry] of b) {
    const known = a.get(key) ?? entry;
    all.set(key, known === entry ? entry : merge(known, entry));
  }
  return all;
}

function unionOfGames(a: Entries<SavedGame>, b: Entries<SavedGame>): Entries<SavedGame> {
  const branches: SavedGame[] = [];
  const games = union(a, b, (known, other) => {
    const [merged, ...branch] = mergeGames(known, other);
    branches.push(...branch);
    return JSON.stringify(merged) === JSON.stringify(known) ? known : merged;
  });
  return union(games, gamesById(...branches), (known) => known);
}

/** Every unfinished game is kept, and the latest of the others. */
function gamesToKeep(
  games: Entries<SavedGame>,
  { results, erased }: Pick<PlayerData, 'results' | 'erased'>,
): Entries<SavedGame> {
  const all = latestFirst(games.values());
  const ended = all.filter((game) => !isUnfinished(game));
  // A device that was long away brings back games that have ended, and been forgotten, since.
  // The list may be short of its full length, as a game in it can be played on.
  const forgottenBefore = ended[MAX_ENDED_GAMES / 2]?.at ?? 0;
  const isOldCopy = ({ id, at }: SavedGame) =>
    OUTCOMES.some((outcome) => {
      const key = resultKey({ id, outcome });
      const endedAt = stampOf(results.get(key) ?? erased.get(key));
      return at < endedAt && endedAt < forgottenBefore;
    });
  const kept = [
    ...all.filter((game) => isUnfinished(game) && !isOldCopy(game)),
    ...ended.filter(({ record }) => record.date).slice(0, MAX_ENDED_GAMES),
    ...ended.filter(({ record }) => !record.date).slice(0, MAX_ENDED_GAMES),
    // No result remembers help that was taken before the first move, or a damaged game.
    ...ended.filter(
      (game) => game.state === 'damaged' || (game.record.assisted && !isStarted(game)),
    ),
  ];
  const previous = games.get(all[0]?.previous ?? '');
  return gamesById(...kept, ...(previous ? [previous] : []));
}

const MAX_DAILY_DEALS = 24;

const latestDeals = (deals: PlayerData['dailyDeals']): PlayerData['dailyDeals'] =>
  deals.size <= MAX_DAILY_DEALS
    ? deals
    : new Map(
        [...deals]
          .sort(([a, x], [b, y]) => y.at - x.at || (a < b ? -1 : 1))
          .slice(0, MAX_DAILY_DEALS),
      );

const isSame = (a: Entries<unknown>, b: Entries<unknown>): boolean =>
  a === b || (a.size === b.size && [...a].every(([key, entry]) => b.get(key) === entry));

/** The entries of `data` that are new, or have changed, since it was `before`. */
export function changedSince(before: PlayerData, data: PlayerData): PlayerData {
  const collections = (Object.keys(data) as (keyof PlayerData)[]).map((name) => {
    const entries = [...data[name]].filter(([key, entry]) => before[name].get(key) !== entry);
    return [name, entries.length ? new Map(entries) : NONE];
  });
  return Object.fromEntries(collections);
}

/**
 * The one merge, for a move, a tab, a device and a file. Adding the same again changes nothing, so
 * nothing counts twice. What gains nothing keeps its identity.
 */
export function mergeData(data: PlayerData, addition: Partial<PlayerData>): PlayerData {
  const other = { ...NO_DATA, ...addition };
  const erased = union(data.erased, other.erased, later);
  const notErased = <Entry>(entries: Entries<Entry>, known: Entries<Entry>) =>
    !erased.size || (entries === known && erased === data.erased)
      ? entries
      : new Map([...entries].filter(([key]) => !isErased({ erased }, key)));
  const results = notErased(union(data.results, other.results, mergeResults), data.results);
  const merged: PlayerData = {
    settings: union(data.settings, other.settings, later),
    games: gamesToKeep(unionOfGames(data.games, other.games), { results, erased }),
    milestones: union(data.milestones, other.milestones, Math.max),
    dataIds: union(data.dataIds, other.dataIds, Math.max),
    dailyDeals: latestDeals(union(data.dailyDeals, other.dailyDeals, later)),
    results,
    totals: notErased(union(data.totals, other.totals, later), data.totals),
    stars: union(data.stars, other.stars, Math.max),
    erased,
    currentUnknown: union(data.currentUnknown, other.currentUnknown, later),
    historyUnknown: union(data.historyUnknown, other.historyUnknown, later),
  };
  const changed = Object.entries(merged).filter(
    ([name, entries]) => !isSame(data[name as keyof PlayerData], entries),
  );
  return changed.length ? { ...data, ...Object.fromEntries(changed) } : data;
}
