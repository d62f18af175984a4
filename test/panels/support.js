import { variants } from '../../dist/lib/rules/index.js';
import { Texts } from '../../dist/lib/text/texts.js';

export const TODAY = '2027-01-15';

const CONTROLS = 'new daily undo restart rewind review share puzzles';

/** The result of a daily deal that was won at noon on its day. */
export const dailyWin = (date) => ({
  variant: 'scorpion',
  outcome: 'won',
  date,
  endedAt: Date.parse(`${date}T12:00Z`),
  zone: 0,
});

/** A game as the panels see it. By default it is deal 5, won. */
export function gameView({ variant = 'scorpion', opening: given, ...changes } = {}) {
  const opening = { deal: 5, date: null, difficulty: null, ...given };
  return {
    opening,
    description: { variant, ...opening },
    rules: variants[variant],
    grade: opening.difficulty,
    status: 'won',
    moveCount: 53,
    headway: 100,
    score: null,
    clock: { seconds: 125 },
    tally: { undos: 0, hints: 0 },
    ...changes,
  };
}

/** The view of a page with these controls, and of a player with no past. */
export function viewState({ controls = CONTROLS, isDaily = false, player } = {}) {
  const names = controls.split(' ');
  const days = { today: TODAY, openDay: TODAY, zone: 0, isNewDay: false };
  return {
    texts: new Texts('en'),
    today: TODAY,
    page: { controls: new Set(names), isDaily },
    commands: new Map(names.map((name) => [name, { enabled: true }])),
    player: { results: [], contributions: [], unfinished: [], ...days, ...player },
  };
}
