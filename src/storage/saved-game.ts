import type { GameRecord } from '../rules/record.js';
import { fingerprint } from './fingerprint.js';
import { describeRecord, type Result } from './results.js';

/** `replaced`: a later record of it was loaded. `damaged`: its moves cannot be played. */
export const GAME_STATES = ['playing', 'won', 'given-up', 'replaced', 'damaged'] as const;

/** How many changes each visit has made to a game. It tells a later copy from a conflicting one. */
export type Edits = Readonly<Record<string, number>>;

export interface SavedGame {
  readonly id: string;
  readonly state: (typeof GAME_STATES)[number];
  /** The stamp of its last change. */
  readonly at: number;
  readonly edits: Edits;
  /** The names of the setups under which it was last played, and dealt. */
  readonly setup: string;
  readonly firstSetup: string;
  /** The game that Back to previous game returns to. */
  readonly previous: string | null;
  readonly paused: boolean;
  /** It came from a record that had been counted as played already. */
  readonly countedElsewhere: boolean;
  /** With `progress`, what a list of games shows without playing each one through. */
  readonly moveCount: number;
  readonly progress: number;
  readonly record: GameRecord;
}

const BRANCH_SEPARATOR = '~';

/** A conflicting copy is kept as a game of its own, but is still one game in the statistics. */
export const originOf = (id: string): string => id.split(BRANCH_SEPARATOR)[0];

/** Every move that the game holds, played or to redo, each followed by a space. */
const lineOf = ({ moves, redo }: GameRecord): string =>
  [moves, redo].map((part) => (part ? `${part} ` : '')).join('');

/** Whether `record` holds every move of `earlier`. */
export const continues = (record: GameRecord, earlier: GameRecord): boolean =>
  lineOf(record).startsWith(lineOf(earlier));

export const isStarted = ({ record }: SavedGame): boolean => !!(record.moves || record.redo);

export const isUnfinished = (game: SavedGame): boolean =>
  game.state === 'playing' && isStarted(game);

export const includesEdits = (edits: Edits, others: Edits): boolean =>
  Object.entries(others).every(([visit, count]) => edits[visit] >= count);

export function resultOf(
  { id, at, moveCount, countedElsewhere, record }: SavedGame,
  ending: Pick<Result, 'outcome' | 'score' | 'endedAt' | 'zone'>,
): Result {
  const { seconds = 0, undos = 0, hints = 0, assisted = false } = record;
  const tally = { assisted: !!assisted, moveCount, seconds, undos, hints };
  return { id, ...describeRecord(record), ...tally, ...ending, at, countedElsewhere };
}

/** Time and help that either copy saw stay with the game. A win's time never changes. */
function withTallyOf(game: SavedGame, { record: other }: SavedGame): SavedGame {
  const record = { ...game.record };
  for (const name of ['seconds', 'undos', 'hints', 'totalMoves'] as const) {
    const isFixed = name === 'seconds' && record.wonBefore;
    if (!isFixed && (other[name] ?? 0) > (record[name] ?? 0)) record[name] = other[name];
  }
  // Of two wins on two devices, the first stands.
  if (record.wonBefore && other.wonBefore && (other.seconds ?? 0) < (record.seconds ?? 0)) {
    record.seconds = other.seconds;
  }
  if (other.assisted) record.assisted = true;
  if (other.autoplayed) record.autoplayed = true;
  return { ...game, record };
}

function joinEdits(a: Edits, b: Edits): Edits {
  const visits = [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
  return Object.fromEntries(visits.map((visit) => [visit, Math.max(a[visit] ?? 0, b[visit] ?? 0)]));
}

/**
 * Two copies of one game, as one. If each has moves that the other never saw, the earlier copy
 * comes second, as a game of its own.
 */
export function mergeGames(a: SavedGame, b: SavedGame): SavedGame[] {
  const [aSawB, bSawA] = [includesEdits(a.edits, b.edits), includesEdits(b.edits, a.edits)];
  if (aSawB !== bSawA) return [aSawB ? withTallyOf(a, b) : withTallyOf(b, a)];

  const aIsLater = a.at === b.at ? JSON.stringify(a) >= JSON.stringify(b) : a.at > b.at;
  const [later, earlier] = aIsLater ? [a, b] : [b, a];
  const shared = { at: later.at, edits: aSawB ? later.edits : joinEdits(a.edits, b.edits) };
  if (continues(later.record, earlier.record)) {
    return [{ ...withTallyOf(later, earlier), ...shared }];
  }
  if (continues(earlier.record, later.record)) {
    return [{ ...withTallyOf(earlier, later), ...shared }];
  }
  const id = originOf(a.id) + BRANCH_SEPARATOR + fingerprint(lineOf(earlier.record));
  const previous = earlier.state === 'playing' ? id : later.previous;
  return [
    { ...withTallyOf(later, earlier), ...shared, previous },
    { ...earlier, id },
  ];
}
