// How each kind of entry is written as JSON, and checked when it is read.
import { isDealNumber } from '../rules/deal.js';
import { isAmount, isObject, RECORD_VERSION } from '../rules/record.js';
import { isDate } from '../rules/typed-text.js';
import { variants } from '../rules/variants.js';
import type { PlayerData } from './player-data.js';
import { describeRecord, isKnownDeal, OUTCOMES, type Result } from './results.js';
import { GAME_STATES, type SavedGame } from './saved-game.js';
import { isSettingName, isSettingValue } from './settings.js';

export type Collection = Exclude<keyof PlayerData, `${string}Unknown`>;

type Check = (value: unknown) => boolean;
type Shape = Readonly<Record<string, Check>>;

const LAST_DATE = 4e15;

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => isAmount(value) && Number.isInteger(value);
const isMoment: Check = (value) => isAmount(value) && value < LAST_DATE;
const isId: Check = (value) => typeof value === 'string' && /^[\w~-]{1,80}$/.test(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value == null || check(value);
const eachValue =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);

function badField(shape: Shape, value: unknown): string | undefined {
  const names = Object.keys(shape);
  return isObject(value) ? names.find((name) => !shape[name](value[name])) : names[0];
}

const DEAL: Shape = {
  variant: isText,
  deal: optional((value) => isDealNumber(value as number)),
  startPosition: optional(isText),
  date: optional(isDate),
};

const RECORD: Shape = {
  ...DEAL,
  moves: isText,
  redo: optional(isText),
  seconds: optional(isAmount),
  undos: optional(isCount),
  hints: optional(isCount),
};

const GAME: Shape = {
  id: isId,
  state: isText,
  at: isMoment,
  edits: eachValue(isCount),
  setup: isText,
  firstSetup: isText,
  previous: optional(isId),
  paused: isFlag,
  countedElsewhere: isFlag,
  moveCount: isCount,
  progress: isAmount,
  record: (value) => !badField(RECORD, value),
};

const RESULT: Shape = {
  id: isId,
  ...DEAL,
  outcome: isText,
  assisted: isFlag,
  moveCount: isCount,
  score: optional(Number.isInteger),
  seconds: isAmount,
  undos: isCount,
  hints: isCount,
  endedAt: isMoment,
  zone: (value) => typeof value === 'number' && Math.abs(value) <= 24 * 60,
  at: isMoment,
  countedElsewhere: isFlag,
};

const FIGURES: Shape = {
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  bestSeconds: (value) => value === null || isAmount(value),
  fewestMoves: (value) => value === null || isCount(value),
  bestScore: optional(Number.isInteger),
};

const TOTALS: Shape = {
  figures: eachValue((value) => !badField(FIGURES, value)),
  includes: (value) => Array.isArray(value) && value.every(isText),
  at: isMoment,
};

/** The values that a stored result leaves out, which halves the size of the log. Its key says the rest. */
const usualResult = ({ variant, endedAt }: Result): Partial<Result> => ({
  deal: null,
  startPosition: null,
  stockDeal: variants[variant]?.stockDeal,
  completedRuns: variants[variant]?.completedRuns,
  date: null,
  difficulty: null,
  assisted: false,
  score: null,
  undos: 0,
  hints: 0,
  zone: 0,
  at: endedAt,
  countedElsewhere: false,
});

export function writeEntry(collection: Collection, entry: unknown): unknown {
  if (collection !== 'results') return entry;
  const result = entry as Result;
  const usual = usualResult(result);
  const names = (Object.keys(result) as (keyof Result)[]).filter(
    (name) => name !== 'id' && name !== 'outcome' && result[name] !== usual[name],
  );
  return Object.fromEntries(names.sort().map((name) => [name, result[name]]));
}

/** A value of the wrong type is a fault. A word that this release does not know is not. */
export type Reading = { entry: unknown } | { fault: string } | 'unknown';

function check<Entry>(shape: Shape, entry: Entry, isKnown?: (entry: Entry) => boolean): Reading {
  const field = badField(shape, entry);
  if (field) return { fault: `has a bad ${field}` };
  return !isKnown || isKnown(entry) ? { entry } : 'unknown';
}

export function readEntry(collection: Collection, key: string, json: unknown): Reading {
  switch (collection) {
    case 'settings':
      return check({ at: isMoment }, json as { value: unknown }, ({ value }) => {
        return isSettingName(key) && (value === null || isSettingValue(key, value));
      });
    case 'games':
      return check({ ...GAME, id: (id) => isId(id) && id === key }, json as SavedGame, (game) => {
        const isNewer = game.record.version > RECORD_VERSION;
        return (
          !isNewer && GAME_STATES.includes(game.state) && isKnownDeal(describeRecord(game.record))
        );
      });
    case 'results': {
      const [id, outcome] = key.split(' ');
      const result: Result = Object.assign(usualResult(Object(json)), Object(json), {
        id,
        outcome,
      });
      const isKnown = () => OUTCOMES.includes(result.outcome) && isKnownDeal(result);
      const hasCards = result.deal || result.startPosition;
      return isKnown() && !hasCards ? { fault: 'has no deal' } : check(RESULT, result, isKnown);
    }
    case 'totals':
      return check(TOTALS, json);
    case 'dailyDeals':
      return check({ deal: (value) => isDealNumber(value as number), at: isMoment }, json);
    case 'erased':
      return check({ value: isFlag, at: isMoment }, json);
    default:
      return isCount(json) ? { entry: json } : { fault: 'is not a count' };
  }
}
