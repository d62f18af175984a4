import type { GameRecord } from '../rules/record.js';
import type { Rules } from '../rules/variants.js';
import { dealKey, describeRecord } from '../storage/results.js';
import { continues, isStarted, isUnfinished, type SavedGame } from '../storage/saved-game.js';
import type { Game } from './game.js';
import { couldDeal, dateOf, hasRules, offers, rulesOf, setupName, type Setup } from './setup.js';

// In all of these, `games` are the saved games, latest first.

/** Why a game is wanted: the page has loaded, an attribute has changed, or the player has asked. */
export type Cause = 'load' | 'attribute' | 'player';

export interface GameChoice {
  /** With none, the setup is dealt anew. */
  readonly game?: SavedGame;
  /** Another game that was last played on the page, to be offered. */
  readonly other?: SavedGame;
}

/** Which game belongs on the table of a page with this setup. */
export function whichGame(
  allGames: readonly SavedGame[],
  setup: Setup,
  cause: Cause,
  today: string,
): GameChoice {
  const name = setupName(setup);
  // Another page of the site may share the name, and offer more variants.
  const games = allGames.filter(({ record }) => offers(setup, record.variant));
  const playedHere = games.filter((game) => game.setup === name && game.state !== 'replaced');
  const fitting = games.filter(({ record }) => couldDeal(setup, describeRecord(record), today));

  if (setup.deal || setup.startPosition) {
    const game =
      fitting.find(
        (game) => isUnfinished(game) || (game.state === 'won' && dateOf(setup, today)),
      ) ?? fitting.find((game) => game.state === 'playing' && game === playedHere[0]);
    const last = playedHere.find(isStarted);
    return { game, other: last && last !== game && isUnfinished(last) ? last : undefined };
  }

  // A page that loads shows whatever the player chose there. A changed attribute is obeyed.
  const isLoad = cause === 'load';
  const last = playedHere.find(
    ({ record }) => isLoad || hasRules(describeRecord(record), rulesOf(setup)),
  );
  const isTodaysWin = isLoad && last?.state === 'won' && last.record.date === today;
  if (last?.state === 'playing' || isTodaysWin) return { game: last };

  // After an ending comes a fresh deal, not some older game. A win at another game ends none here.
  const waitingSince = (ending?: SavedGame) => (game: SavedGame) =>
    isUnfinished(game) && game.at > (ending?.at ?? 0);
  const ownEnding = playedHere.find((game) => game.state !== 'playing' && fitting.includes(game));
  const dealtHere = games.filter(({ firstSetup }) => isLoad && firstSetup === name);
  return { game: fitting.find(waitingSince(ownEnding)) ?? dealtHere.find(waitingSince(last)) };
}

/** The latest unfinished game of the cards that a setup names. */
export const findUnfinished = (games: readonly SavedGame[], setup: Setup, today: string) =>
  games.find((game) => isUnfinished(game) && couldDeal(setup, describeRecord(game.record), today));

/** The other game of this one's cards that is furthest on, if it is won or has more moves. */
export function findFurther(games: readonly SavedGame[], game: Game): SavedGame | undefined {
  if (game.tally.wonBefore) return undefined;
  const key = dealKey(game.description);
  const others = games.filter(
    ({ id, record }) => id !== game.id && dealKey(describeRecord(record)) === key,
  );
  const longer = others
    .filter((other) => isUnfinished(other) && other.moveCount > game.outcomes.length)
    .sort((a, b) => b.moveCount - a.moveCount);
  return others.find(({ state, record }) => state === 'won' && !record.autoplayed) ?? longer[0];
}

/** Whether a non-daily game under `rules` would give up this one, which is on the table. */
export const wouldGiveUp = (game: Game, rules: Rules): boolean =>
  game.started && !game.won && !game.opening.date && hasRules(game.description, rules);

/** The unfinished game of which a record is the same state, or a later one. */
export function findEarlierState(games: readonly SavedGame[], later: GameRecord) {
  const key = dealKey(describeRecord(later));
  return games.find((game) => {
    const { record } = game;
    const isSameDeal = dealKey(describeRecord(record)) === key && record.date === later.date;
    const isSameGame = isSameDeal && !record.wonBefore === !later.wonBefore;
    return isUnfinished(game) && isSameGame && continues(later, record);
  });
}
