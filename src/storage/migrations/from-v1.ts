// Version 1 kept settings, totals and a game for each setup. This rewrites it as version 2.
import { isWon } from '../../rules/legality.js';
import { headway } from '../../rules/progress.js';
import { isAmount, isObject, messageOf, readRecord, type GameRecord } from '../../rules/record.js';
import { fingerprint } from '../fingerprint.js';
import { parseFields, type Fields, type Reject } from '../format.js';
import { dealKey, describeRecord, type Result } from '../results.js';
import { BLANK, readTotals } from '../totals.js';
import { listOf, V2_RESULT_FIELDS } from './from-v2.js';

/** Version 1 kept no dates, so its won games are dated at the migration. */
export type Moment = Pick<Result, 'endedAt' | 'zone'>;

type V2Game = ReturnType<typeof upgradeGame>;

export function isV1Item(text: string): boolean {
  const { version, settings, statistics, games } = parseFields(text, 1, () => {});
  return version === 1 && isObject(settings) && isObject(statistics) && Array.isArray(games);
}

/** Throws for a record that cannot be played. */
function upgradeGame(record: GameRecord, at: number, others: readonly { id: string }[]) {
  const { opening, outcomes, moveCount } = readRecord(record);
  const { position } = outcomes[moveCount - 1] ?? opening;
  // The identity follows from the deal, so a game is the same game wherever it is migrated.
  let id = `v1-${fingerprint(dealKey(describeRecord(record)))}`;
  while (others.some((other) => other.id === id)) id += '-';
  return {
    id,
    at,
    edits: { [fingerprint(JSON.stringify({ ...record, seconds: 0 }))]: 1 },
    ended: isWon(position),
    begun: null,
    previous: null as string | null,
    moveCount,
    progress: headway(opening.position, position),
    record,
  };
}

function resultRow({ record, ...game }: V2Game, outcome: Result['outcome'], now: Moment) {
  const { seconds = 0, undos = 0, assisted = false } = record;
  const tally = { seconds, undos, assisted, hints: 0, inTotals: outcome !== 'given-up' };
  const result = { ...game, ...describeRecord(record), ...tally, ...now, outcome };
  return V2_RESULT_FIELDS.map((name) => result[name]);
}

/** Its stamps are the lowest there are, so whatever has been done since stands. */
export function upgradeV1(fields: Fields, totalsId: string, now: Moment, reject: Reject): Fields {
  const totals = readTotals(fields.statistics, reject);
  const games: V2Game[] = [];
  const results: unknown[] = [];
  const setups: unknown[] = [];
  const addGame = (record: unknown, at: number) => {
    try {
      games.push(upgradeGame(record as GameRecord, at, games));
      return games.at(-1);
    } catch (error) {
      return void reject(`a game cannot be played (${messageOf(error)})`);
    }
  };

  listOf(fields, 'games', reject).forEach((entry, index, { length }) => {
    if (!isObject(entry) || typeof entry.setup !== 'string') return reject('a game has no setup');
    const at = 2 * (length - index);
    const game = addGame(entry.record, at);
    const { record, streak } = Object(entry.previous) as Fields;
    const previous = record ? addGame(record, at - 1) : undefined;
    const figures = (previous && totals[previous.record.variant]) ?? BLANK;
    // The streak that a previous game ended goes back into the totals, with a result that ends it,
    // so that Back to previous game restores it.
    if (previous && isAmount(streak) && streak && !figures.streak) {
      totals[previous.record.variant] = { ...figures, streak };
      previous.ended = true;
      previous.edits.givenUp = 1;
      results.push(resultRow(previous, 'given-up', now));
    }
    if (!game) return;
    game.previous = previous?.id ?? null;
    setups.push([entry.setup, game.id, at]);
    if (game.ended || game.record.wonBefore) {
      results.push(resultRow(game, game.record.autoplayed ? 'shown' : 'won', now));
    }
  });
  const settings = Object.entries(Object(fields.settings)).map((choice) => [...choice, 1]);
  return { settings, games, setups, results, inherited: [[totalsId, totals, now.endedAt]] };
}
