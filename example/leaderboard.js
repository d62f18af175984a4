import { verifyWin } from 'scorpion-solitaire/solver';
import { HttpError } from './http.js';
import { PUZZLE } from './public/puzzle.js';

const DAY_MILLIS = 24 * 60 * 60 * 1000;
const SHOWN_SCORES = 10;

/** What the ranking goes by, in order. The server cannot check any of them. */
const CLAIMS = ['seconds', 'undos', 'hints'];

/** Today and yesterday in the site's time zone. Yesterday is for a game that went past midnight. */
function openDays() {
  // Swedish writes a date as 2027-01-15.
  const today = new Date().toLocaleDateString('sv', { timeZone: PUZZLE.timeZone });
  return [today, new Date(Date.parse(today) - DAY_MILLIS).toISOString().slice(0, 10)];
}

function byClaims(a, b) {
  const decider = CLAIMS.find((name) => a[name] !== b[name]);
  return decider ? a[decider] - b[decider] : 0;
}

/** A record leaves out a counter that is zero. */
function claimsOf({ seconds, undos = 0, hints = 0 }) {
  const claims = { seconds, undos, hints };
  const bad = CLAIMS.find((name) => !Number.isFinite(claims[name]));
  if (bad) throw new HttpError(400, `The record's ${bad} must be a number.`);
  return claims;
}

/** Each player's first win of each day's puzzle. */
export class Leaderboard {
  #store;

  constructor(store) {
    this.#store = store;
  }

  /** The best scores of a day, and the player's own wherever it ranks. */
  standings(date, player) {
    return this.#scores(date)
      .map((score, index) => ({ rank: index + 1, ...score }))
      .filter((score) => score.rank <= SHOWN_SCORES || score.player === player);
  }

  /** Checks a win, and says whether it counted. A second win does not: its cards were known. */
  add(player, record) {
    const date = record?.date;
    if (!openDays().includes(date)) throw new HttpError(400, 'That day’s leaderboard is closed.');
    const { variant, difficulty } = PUZZLE;
    const verdict = verifyWin(record, { variant, difficulty, date });
    if (!verdict.valid)
      throw new HttpError(400, `That is not a win of the day’s deal: ${verdict.reason}.`);
    const score = { player, moveCount: verdict.moveCount, ...claimsOf(record) };
    if (record.autoplayed) throw new HttpError(400, 'Show solution played that game.');

    const scores = this.#scores(date);
    if (scores.some((other) => other.player === player)) return false;
    this.#store.set(['scores', date], [...scores, score].sort(byClaims));
    return true;
  }

  #scores(date) {
    return this.#store.get(['scores', date]) ?? [];
  }
}
