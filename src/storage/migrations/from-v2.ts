// Version 2 kept lists, a pointer from each setup to its game, and three kinds of totals.
import { isAmount } from '../../rules/record.js';
import { writeEntry } from '../entries.js';
import { readPart, type Fields, type Reject } from '../format.js';
import { mergeData, NO_DATA, type PlayerData } from '../player-data.js';
import { resultKey, type Result } from '../results.js';
import { ASSIGNED, BLANK, readTotals, type SavedTotals, type Totals } from '../totals.js';

/** One item, or a player's file. */
export interface V2Source {
  readonly fields: Fields;
  readonly reject: Reject;
}

/** A result was a row of these values. */
export const V2_RESULT_FIELDS = [
  ...['id', 'variant', 'deal', 'startPosition', 'stockDeal', 'completedRuns', 'date', 'difficulty'],
  ...['outcome', 'assisted', 'moveCount', 'seconds', 'undos', 'hints', 'endedAt', 'zone'],
  ...['begun', 'at', 'inTotals'],
] as (keyof Omit<Result, 'countedElsewhere' | 'score'> | 'begun' | 'inTotals')[];

export function listOf(fields: Fields, name: string, reject: Reject): unknown[] {
  const list = fields[name] ?? [];
  if (Array.isArray(list)) return list;
  reject(`${name} is not a list`);
  return [];
}

function rowsOf({ fields, reject }: V2Source, name: string): unknown[][] {
  const list = listOf(fields, name, reject);
  if (!list.every(Array.isArray)) reject(`${name} has a bad entry`);
  return list.filter(Array.isArray);
}

const stamp = (value: unknown): number => (isAmount(value) ? value : 0);

/** What the totals need to know of a game or a result, and version 3 does not keep. */
interface Count {
  readonly key: string;
  readonly begun: number;
  readonly endedAt?: number;
  readonly inTotals?: boolean;
}

function migrateGames(source: V2Source, counts: Count[]): Fields {
  const pointers = rowsOf(source, 'setups');
  const games = listOf(source.fields, 'games', source.reject).map((json) => {
    const { ended, begun, ...game } = Object(json);
    // Pointers come latest first. A daily deal's setup no longer names its day.
    const names = pointers
      .filter(([, id]) => id === game.id)
      .map(([name]) => String(name).replace(/ \d{4}-\d\d-\d\d\b/, ' daily'));
    const ending = game.edits?.discarded ? 'damaged' : game.progress === 100 ? 'won' : 'given-up';
    const state = ended ? ending : 'playing';
    const countedElsewhere = !begun && !!game.record?.counted;
    if (begun) counts.push({ key: game.id, begun });
    const setups = { setup: names[0] ?? '', firstSetup: names.at(-1) ?? '' };
    return [game.id, { ...game, ...setups, state, paused: false, countedElsewhere }];
  });
  return Object.fromEntries(games);
}

function migrateResults(source: V2Source, counts: Count[], erasedAt: number): Fields {
  const results = rowsOf(source, 'results').flatMap((row) => {
    const fields = Object.fromEntries(V2_RESULT_FIELDS.map((name, index) => [name, row[index]]));
    const { begun, inTotals, ...rest } = fields;
    const result = { ...rest, score: null, countedElsewhere: !begun } as Result;
    if (result.at <= erasedAt) return [];
    const key = resultKey(result);
    counts.push({ key, begun: stamp(begun), endedAt: result.at, inTotals: !!inTotals });
    return [[key, writeEntry('results', result)]];
  });
  return Object.fromEntries(results);
}

/** Two readings of the same growing totals: for each variant, the one that has counted more. */
function furthest(a: Totals, b: Totals): Totals {
  const games = ({ played, won } = BLANK) => played + won;
  const ahead = Object.entries(b).filter(([id, own]) => games(own) >= games(a[id as keyof Totals]));
  return { ...a, ...Object.fromEntries(ahead) };
}

/** The baseline stood for all before its stamp. Totals now name what they stand for. */
function migrateTotals(sources: readonly V2Source[], counts: Count[]): Partial<PlayerData> {
  let baseline = { figures: {} as Totals, at: 0 };
  const inherited = new Map<string, typeof baseline>();
  for (const source of sources) {
    const read = (figures: unknown) => readTotals(figures, source.reject);
    const [figures, at] = listOf(source.fields, 'baseline', source.reject);
    if (stamp(at) > baseline.at) baseline = { figures: read(figures), at: stamp(at) };
    for (const [id, figures, at] of rowsOf(source, 'inherited')) {
      const known = inherited.get(String(id)) ?? { figures: {}, at: stamp(at) };
      inherited.set(String(id), { ...known, figures: furthest(known.figures, read(figures)) });
    }
  }

  const keysOf = (isIncluded: (count: Count) => unknown) =>
    counts.filter(isIncluded).map(({ key }) => key);
  const begunBefore = (count: Count) => count.begun && count.begun <= baseline.at;
  const inTotals = keysOf((count) => count.inTotals);
  const includes = keysOf(({ endedAt = Infinity }) => endedAt <= baseline.at);
  const totals = new Map<string, SavedTotals>();
  let { figures } = baseline;
  for (const [id, own] of inherited) {
    if (own.at <= baseline.at) includes.push(id);
    else if (id.startsWith('baseline-')) figures = furthest(figures, own.figures);
    else totals.set(id, { ...own, includes: inTotals });
  }
  includes.push(...keysOf(begunBefore).map((key) => key.split(' ')[0]));
  if (!totals.size || Object.keys(figures).length) includes.push(...inTotals);
  if (includes.length || Object.keys(figures).length) {
    totals.set(ASSIGNED, { figures, includes: [...new Set(includes)], at: baseline.at });
  }
  return { totals };
}

/** Version 2's items, which may overlap, or a player's file. */
export function migrateV2(sources: readonly V2Source[]): PlayerData {
  const erasedAt = Math.max(0, ...sources.map(({ fields }) => stamp(fields.erasedAt)));
  const counts: Count[] = [];
  let data = NO_DATA;
  for (const source of sources) {
    const choices = rowsOf(source, 'settings').filter(([name]) => name !== 'tipSeen');
    const settings = Object.fromEntries(choices.map(([name, value, at]) => [name, { value, at }]));
    const games = migrateGames(source, counts);
    const results = migrateResults(source, counts, erasedAt);
    data = mergeData(data, readPart('current', { settings, games }, source.reject));
    data = mergeData(data, readPart('history', { results }, source.reject));
  }
  data = mergeData(data, migrateTotals(sources, counts));
  const hasWon =
    [...data.results.values()].some(({ outcome }) => outcome === 'won') ||
    [...data.totals.values()].some(({ figures }) => Object.values(figures).some(({ won }) => won));
  return hasWon ? mergeData(data, { milestones: new Map([['win', 1]]) }) : data;
}
