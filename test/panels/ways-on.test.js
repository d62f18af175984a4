import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  needsEasierDeal,
  waysOnFromDeadEnd,
  waysOnFromWin,
} from '../../dist/lib/panels/endings/ways-on.js';
import { dailyWin, gameView, TODAY, viewState } from './support.js';

const namesOf = (steps) => steps.map(({ name }) => name).join(' ');
const afterWin = (game, view) => namesOf(waysOnFromWin(viewState(view), gameView(game)));
const dailyOf = (date) => ({ opening: { date } });

describe('a win', () => {
  it('offers a new game first', () => {
    assert.equal(afterWin(), 'newGame share review');
  });

  it('of today’s deal offers the puzzles first', () => {
    assert.equal(afterWin(dailyOf(TODAY), { isDaily: true }), 'puzzles newGame share review again');
  });

  it('offers today’s deal first once a later day has come', () => {
    const view = viewState({ player: { isNewDay: true } });
    const [first] = waysOnFromWin(view, gameView(dailyOf('2027-01-14')));
    assert.deepEqual(first.requests, [{ type: 'new-game', deal: 'daily' }]);
    assert.match(afterWin(dailyOf('2027-01-14')), /^puzzles/);
  });

  it('on a daily page offers today’s deal until that is won, whatever the controls', () => {
    assert.equal(afterWin({}, { isDaily: true, controls: 'none' }), 'today');
    const begun = { unfinished: [{ variant: 'scorpion', date: TODAY }] };
    assert.match(afterWin({}, { isDaily: true, player: begun }), /^today/);
    const won = { results: [dailyWin(TODAY)], isNewDay: true };
    assert.match(afterWin({}, { isDaily: true, player: won }), /^newGame/);
  });

  it('that the solution played offers the same cards again', () => {
    assert.equal(afterWin({ tally: { autoplayed: true } }), 'newGame share review again');
  });

  it('offers only what the controls do', () => {
    const player = { isNewDay: true };
    assert.equal(afterWin(dailyOf('2027-01-14'), { controls: 'share', player }), 'share');
  });
});

describe('a dead end', () => {
  const stuck = gameView({ status: 'stuck' });

  it('offers the way back first', () => {
    assert.equal(
      namesOf(waysOnFromDeadEnd(viewState(), stuck)),
      'rewind undo restart review newGame',
    );
  });

  it('offers a new game first where that is withheld', () => {
    const view = viewState();
    view.commands.set('rewind', { enabled: false });
    assert.equal(namesOf(waysOnFromDeadEnd(view, stuck)), 'newGame undo restart review');
  });
});

describe('the end of a lesson', () => {
  const offersEasy = (game, view) =>
    needsEasierDeal({ ...viewState(view), game: gameView({ grade: 'hard', ...game }) });

  it('offers an easy deal in place of a hard one', () => assert.ok(offersEasy()));

  it('does not for a gentler deal, a begun game, a winner, or a page with one deal', () => {
    assert.ok(!offersEasy({ grade: 'medium' }));
    assert.ok(!offersEasy({ started: true }));
    assert.ok(!offersEasy({}, { player: { hasWon: true } }));
    assert.ok(!offersEasy({}, { controls: 'daily learn' }));
  });
});
