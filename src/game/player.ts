import { VARIANT_IDS, type VariantId } from '../rules/variants.js';
import {
  gamesById,
  latestFirst,
  resultsByKey,
  setErased,
  type PlayerData,
} from '../storage/player-data.js';
import type { PlayerStore } from '../storage/player-store.js';
import {
  dealKey,
  describeRecord,
  resultKey,
  type DealDescription,
  type Result,
} from '../storage/results.js';
import { isUnfinished, resultOf, type SavedGame } from '../storage/saved-game.js';
import type { Saving } from '../storage/saving.js';
import type { Choices, SettingName, Settings } from '../storage/settings.js';
import { ASSIGNED, BLANK, type Totals } from '../storage/totals.js';
import { keepEqual, memo } from './memo.js';
import {
  endedGames,
  historyOf,
  openGamesOf,
  revivedIds,
  type History,
  type OpenGame,
} from './statistics.js';
import { summarize, type GameSummary } from './summary.js';

export interface PlayerOptions {
  readonly saving: Saving;
  /** The time, and the zone whose days count. */
  readonly now: () => Pick<Result, 'endedAt' | 'zone'>;
  /** The player's data has been changed, and not by the game on the table. */
  readonly changed: () => void;
}

const WIN = new Map([['win', 1]]);
const PUZZLE_NUMBERS = [1, 2, 3];
const MAX_STARS = 3;

/** The keys of all that the statistics count: results, totals, and games under way. */
const countedKeys = ({ games, results, totals }: PlayerData): string[] => [
  ...results.keys(),
  ...totals.keys(),
  ...[...games.values()].filter(isUnfinished).map(({ id }) => id),
];

function chosenSettings(choices: PlayerData['settings']): Partial<Settings> {
  const chosen = [...choices].filter(([, { value }]) => value !== null);
  return Object.fromEntries(chosen.map(([name, { value }]) => [name, value]));
}

const lessonsIn = (milestones: PlayerData['milestones']): VariantId[] =>
  VARIANT_IDS.filter((variant) => milestones.has(`lesson ${variant}`));

/** What the player has played and chosen, read from their store and written to it. */
export class Player {
  readonly #options: PlayerOptions;
  readonly #games = memo((games: PlayerData['games']) => latestFirst(games.values()));
  readonly #settings = memo(chosenSettings);
  readonly #lessons = memo(lessonsIn);
  // A move changes the saved games and none of these, so it never has the log read again.
  readonly #revived = keepEqual<string[]>();
  readonly #open = keepEqual<OpenGame[]>();
  readonly #results = memo(endedGames);
  readonly #history = memo(historyOf);
  #unstoredDeals: PlayerData['dailyDeals'] | undefined;

  constructor(options: PlayerOptions) {
    this.#options = options;
  }

  get store(): PlayerStore {
    return this.#options.saving.store;
  }

  get data(): PlayerData {
    return this.store.data;
  }

  /** The latest first. */
  get games(): readonly SavedGame[] {
    return this.#games(this.data.games);
  }

  get unfinished(): readonly GameSummary[] {
    return this.games.filter(isUnfinished).map(summarize);
  }

  get settings(): Partial<Settings> {
    return this.#settings(this.data.settings);
  }

  get hasWon(): boolean {
    return this.data.milestones.has('win');
  }

  get lessonsDone(): readonly VariantId[] {
    return this.#lessons(this.data.milestones);
  }

  get results(): readonly Result[] {
    return this.#results(this.data.results, this.#revived(revivedIds(this.data)));
  }

  get history(): History {
    return this.#history(this.results, this.data.totals, this.#open(openGamesOf(this.data)));
  }

  savedGame(id: string | null | undefined): SavedGame | undefined {
    return this.data.games.get(id ?? '');
  }

  /** For each of the day's puzzles. */
  starsOn(variant: VariantId, date: string): readonly number[] {
    const { stars } = this.data;
    const earned = PUZZLE_NUMBERS.map((number) => stars.get(`${variant} ${date} ${number}`) ?? 0);
    return earned.map((count) => Math.min(count, MAX_STARS));
  }

  wasGivenUp(id: string): boolean {
    return this.data.results.has(resultKey({ id, outcome: 'given-up' }));
  }

  wasHelpedOn(deal: DealDescription): boolean {
    const isSame = (other: DealDescription) =>
      other.deal === deal.deal && dealKey(other) === dealKey(deal);
    return (
      this.games.some(({ record }) => record.assisted && isSame(describeRecord(record))) ||
      [...this.data.results.values()].some((result) => result.assisted && isSame(result))
    );
  }

  saveGame(game: SavedGame, ending?: Pick<Result, 'outcome' | 'score'>): void {
    const games = gamesById(game);
    if (!ending) return this.store.change({ games });
    const results = resultsByKey(resultOf(game, { ...ending, ...this.#options.now() }));
    const erased = setErased(this.data, results.keys(), false);
    this.store.change({
      games,
      results,
      erased,
      ...(ending.outcome === 'won' && { milestones: WIN }),
    });
  }

  /** Ends a game with no result. */
  retire(game: SavedGame, state: 'replaced' | 'damaged'): void {
    this.saveGame({ ...game, state, edits: this.store.edit(game.edits) });
  }

  choose(choices: Choices): void {
    const { settings } = this;
    const at = this.store.stamp();
    // Until the storage has been read, it may hold a choice that this one is meant to undo.
    const { isOn, hasRead } = this.#options.saving;
    const changed = Object.entries(choices).filter(
      ([name, value]) => (isOn && !hasRead) || value !== (settings[name as SettingName] ?? null),
    );
    this.#change({ settings: new Map(changed.map(([name, value]) => [name, { value, at }])) });
  }

  finishLesson(variant: VariantId): void {
    this.#change({ milestones: new Map([[`lesson ${variant}`, 1]]) });
  }

  earnStars(variant: VariantId, date: string, number: number, stars: number): void {
    this.#change({ stars: new Map([[`${variant} ${date} ${number}`, stars]]) });
  }

  /** The number that a search found for a daily deal, if it was noted. */
  dailyDeal(key: string): number | undefined {
    return this.data.dailyDeals.get(key)?.deal;
  }

  /** Spares the next visit a search. A reader who has only looked has it stored with a first change. */
  noteDailyDeal(key: string, deal: number): void {
    this.#unstoredDeals = new Map([[key, { deal, at: this.store.stamp() }]]);
    this.#storeDeals();
  }

  /** The totals stand for every game so far. New results are added to them. */
  setStatistics(figures: Totals): void {
    const { saving } = this.#options;
    const { statistics } = this.history;
    const isSame = (id: VariantId) =>
      JSON.stringify(statistics[id]) === JSON.stringify(figures[id] ?? BLANK);
    if ((saving.hasRead || !saving.isOn) && VARIANT_IDS.every(isSame)) return;
    const includes = this.#assignTotals(figures, countedKeys(this.data));
    const { store } = this;
    saving.afterFirstRead('totals', () => {
      // They also stand for the stored games that had not been read yet.
      const own = new Set(countedKeys(store.ownChanges));
      const unseen = countedKeys(store.data).filter((key) => !own.has(key));
      if (unseen.length) this.#assignTotals(figures, [...includes, ...unseen]);
    });
  }

  /** Erases the results and totals that are there. Unfinished games stay, and count when they end. */
  eraseStatistics(): void {
    const { data } = this;
    this.#change({ erased: setErased(data, countedKeys(data), true) });
  }

  /** Adds data from a file, and restores any of it that was erased. Says whether there was room. */
  add(other: PlayerData): boolean {
    const addition = { ...other, erased: setErased(this.data, countedKeys(other), false) };
    if (!this.#options.saving.hasRoomFor(addition)) return false;
    this.#change(addition);
    return true;
  }

  #assignTotals(figures: Totals, keys: string[]): string[] {
    const includes = [...new Set(keys)].filter((key) => key !== ASSIGNED);
    this.#change({
      totals: new Map([[ASSIGNED, { figures, includes, at: this.store.stamp() }]]),
      erased: setErased(this.data, [ASSIGNED], false),
      ...(Object.values(figures).some(({ won }) => won) && { milestones: WIN }),
    });
    return includes;
  }

  #change(change: Partial<PlayerData>): void {
    this.store.change(change);
    this.#storeDeals();
    this.#options.changed();
  }

  #storeDeals(): void {
    const { games, results, settings, milestones, stars } = this.data;
    const dailyDeals = this.#unstoredDeals;
    if (!dailyDeals || [games, results, settings, milestones, stars].every(({ size }) => !size))
      return;
    this.#unstoredDeals = undefined;
    this.store.change({ dailyDeals });
  }
}
