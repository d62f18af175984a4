import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.js';
import { VARIANT_IDS, type VariantId } from '../rules/variants.js';
import { isErased, latestFirst, type PlayerData } from '../storage/player-data.js';
import {
  dealKey,
  describeRecord,
  isFinal,
  OUTCOMES,
  resultKey,
  type DealDescription,
  type Result,
} from '../storage/results.js';
import { isUnfinished, originOf, type SavedGame } from '../storage/saved-game.js';
import { BLANK, higher, lower, type SavedTotals, type Statistics } from '../storage/totals.js';

/** What one game adds to the totals. */
export interface Contribution {
  readonly game: DealDescription;
  readonly played: boolean;
  readonly inProgress?: boolean;
  readonly effect?: 'extends-streak' | 'ends-streak';
  /** A win, which can set a best even if its deal was won before. */
  readonly win?: Result;
}

/** What follows from a player's results. */
export interface History {
  /** The oldest first. */
  readonly contributions: readonly Contribution[];
  /** The totals that the contributions are added to. */
  readonly totals: readonly SavedTotals[];
  readonly statistics: Statistics;
}

/** The player's bests in a variant before one of its wins. */
export interface EarlierBests {
  readonly bestSeconds: number | null;
  readonly fewestMoves: number | null;
  readonly bestScore: number | null;
  readonly fewestUndos: number | null;
  readonly fewestHints: number | null;
  /** That win was the first of its deal. */
  readonly firstTime: boolean;
}

/** What the statistics need of an unfinished game. No move changes it. */
export type OpenGame = DealDescription &
  Pick<SavedGame, 'id' | 'countedElsewhere'> & { counts: boolean };

export function openGamesOf(data: PlayerData): OpenGame[] {
  const games = [...data.games.values()]
    .filter(isUnfinished)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return games.map(({ id, countedElsewhere, record }) => {
    const counts = !!record.counted && !record.wonBefore && !isErased(data, id);
    return { id, ...describeRecord(record), countedElsewhere, counts };
  });
}

/** The unfinished games that were given up, and are being played again. */
export function revivedIds({ games, results }: PlayerData): string[] {
  const hasResult = (id: string) =>
    OUTCOMES.some((outcome) => results.has(resultKey({ id, outcome })));
  const open = [...games.values()].filter(isUnfinished).map(({ id }) => id);
  return open.filter(hasResult).sort();
}

/** One result for each game that has ended, the latest first. */
export function endedGames(log: PlayerData['results'], revived: readonly string[]): Result[] {
  const stands = (result: Result) => {
    const best = OUTCOMES.find((outcome) => log.has(resultKey({ id: result.id, outcome })));
    return result.outcome === best && (isFinal(result) || !revived.includes(result.id));
  };
  return latestFirst([...log.values()].filter(stands));
}

/** From its first win on, a deal counts once: no other game of it is played, won or lost. */
function contributionsOf(
  results: readonly Result[],
  open: OpenGame[],
  totals: SavedTotals[],
): Contribution[] {
  const included = new Set(totals.flatMap(({ includes }) => includes));
  const includedGames = new Set([...included].map((key) => originOf(key.split(' ')[0])));
  const [counted, wonDeals] = [new Set<string>(), new Set<string>()];
  /** Totals with no game or win of a variant in them cannot stand for one. */
  const totalsHave = (figure: 'played' | 'won', { variant }: DealDescription) =>
    totals.some(({ figures }) => figures[variant]?.[figure]);
  const countPlayed = (game: OpenGame | Result) => {
    const id = originOf(game.id);
    const isInTotals = includedGames.has(id) && totalsHave('played', game);
    if (game.countedElsewhere || isInTotals || counted.has(id)) return false;
    counted.add(id);
    return true;
  };

  const contributions: Contribution[] = [];
  for (const result of [...results].reverse()) {
    const [deal, isWin] = [dealKey(result), result.outcome === 'won'];
    if (included.has(resultKey(result))) {
      if (isWin && totalsHave('won', result)) wonDeals.add(deal);
      continue;
    }
    const isNewDeal = !wonDeals.has(deal);
    const effect = isWin ? 'extends-streak' : 'ends-streak';
    contributions.push({
      game: result,
      played: isNewDeal && countPlayed(result),
      effect: isNewDeal && result.outcome !== 'dropped' ? effect : undefined,
      win: isWin ? result : undefined,
    });
    if (isWin) wonDeals.add(deal);
  }
  for (const game of open) {
    if (!game.counts || wonDeals.has(dealKey(game))) continue;
    const isIncluded = included.has(game.id);
    const played = !isIncluded && countPlayed(game);
    const isInTotals = (isIncluded || game.countedElsewhere) && totalsHave('played', game);
    contributions.push({ game, played, inProgress: played || isInTotals });
  }
  return contributions;
}

function sumStatistics(
  totals: readonly SavedTotals[],
  contributions: readonly Contribution[],
): Statistics {
  const statistics = Object.fromEntries(VARIANT_IDS.map((id) => [id, { ...BLANK }])) as Statistics;
  for (const id of VARIANT_IDS) {
    const sum = statistics[id];
    for (const figures of totals.flatMap(({ figures }) => figures[id] ?? [])) {
      sum.played += figures.played;
      sum.won += figures.won;
      sum.streak = figures.streak;
      sum.bestStreak = Math.max(sum.bestStreak, figures.bestStreak);
      sum.bestSeconds = lower(sum.bestSeconds, figures.bestSeconds);
      sum.fewestMoves = lower(sum.fewestMoves, figures.fewestMoves);
      sum.bestScore = higher(sum.bestScore, figures.bestScore);
    }
  }
  for (const { game, played, effect, win } of contributions) {
    const sum = statistics[game.variant];
    if (played) sum.played++;
    if (effect === 'ends-streak') sum.streak = 0;
    if (effect === 'extends-streak') {
      sum.won++;
      sum.streak++;
      sum.bestStreak = Math.max(sum.bestStreak, sum.streak);
    }
    if (win) {
      sum.bestSeconds = lower(sum.bestSeconds, win.seconds);
      sum.fewestMoves = lower(sum.fewestMoves, win.moveCount);
      sum.bestScore = higher(sum.bestScore, win.score);
    }
  }
  // A game that was loaded may have been counted as played somewhere else.
  for (const sum of Object.values(statistics)) sum.played = Math.max(sum.played, sum.won);
  return statistics;
}

export function historyOf(
  results: readonly Result[],
  saved: PlayerData['totals'],
  open: OpenGame[],
): History {
  const included = new Set([...saved.values()].flatMap(({ includes }) => includes));
  const totals = [...saved].flatMap(([id, own]) => (included.has(id) ? [] : own));
  totals.sort((a, b) => a.at - b.at);
  const contributions = contributionsOf(results, open, totals);
  return { contributions, totals, statistics: sumStatistics(totals, contributions) };
}

export function bestsBefore(
  { contributions, totals }: History,
  id: string,
): EarlierBests | undefined {
  const index = contributions.findIndex(({ win }) => win?.id === id);
  if (index < 0) return undefined;
  const { game, effect } = contributions[index];
  const earlier = contributions
    .slice(0, index)
    .filter((contribution) => contribution.game.variant === game.variant);
  const { bestSeconds, fewestMoves, bestScore } = sumStatistics(totals, earlier)[game.variant];
  const fewest = (name: 'undos' | 'hints') =>
    earlier.reduce<number | null>((best, { win }) => lower(best, win?.[name] ?? null), null);
  return {
    bestSeconds,
    fewestMoves,
    bestScore,
    fewestUndos: fewest('undos'),
    fewestHints: fewest('hints'),
    firstTime: effect === 'extends-streak',
  };
}

/** Games in progress are left out, as they are neither won nor lost. */
export interface WinRate {
  readonly ended: number;
  readonly won: number;
}

export function winRate(
  { contributions, statistics }: Pick<History, 'contributions' | 'statistics'>,
  variant: VariantId,
): WinRate {
  const { played, won } = statistics[variant];
  const open = contributions.filter(
    ({ game, inProgress }) => inProgress && game.variant === variant,
  );
  return { ended: Math.max(won, played - open.length), won };
}

export function gradeStatistics(
  { contributions }: Pick<History, 'contributions'>,
  variant: VariantId,
): Record<Difficulty, WinRate> {
  const entries = DIFFICULTIES.map((grade) => {
    const own = contributions.filter(
      ({ game }) => game.variant === variant && game.difficulty === grade,
    );
    const won = own.filter(({ effect }) => effect === 'extends-streak').length;
    const ended = own.filter(({ played, inProgress }) => played && !inProgress).length;
    return [grade, { ended: Math.max(won, ended), won }];
  });
  return Object.fromEntries(entries);
}

export function easyWinsInARow(
  { contributions }: Pick<History, 'contributions'>,
  variant: VariantId,
): number {
  const decided = contributions.filter(({ game, effect }) => effect && game.variant === variant);
  const lastOther = decided.findLastIndex(({ game, win }) => !win || game.difficulty !== 'easy');
  return decided.length - 1 - lastOther;
}
