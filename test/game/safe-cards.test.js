import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Clock } from '../../dist/lib/game/clock.js';
import { GameSession } from '../../dist/lib/game/game-session.js';
import { Game } from '../../dist/lib/game/game.js';
import { collect, moveByItself, stepOverSafeCards } from '../../dist/lib/game/safe-cards.js';
import { parseMove, parsePosition, variants } from '../../dist/lib/rules/index.js';
import { withRest } from '../support/positions.js';

function sessionOf(text, moves = '') {
  const position = parsePosition(variants.klondike, withRest(text));
  const game = Game.begin('id', { position, deal: null, date: null, difficulty: null });
  const listener = { changed() {}, clockStopped() {}, wasHelped: () => false };
  const session = new GameSession(game, new Clock(() => 0), false, listener);
  for (const move of moves.split(' ').filter(Boolean)) {
    assert.ok(session.play(parseMove(move), 'pointer'), move);
  }
  return session;
}

const playedIn = ({ game }) => game.toRecord(0).moves;
const BURIED_ACES = 't1: ... KS; t2: <3C> <2C> <AC> <AH> 8D; t3: 9S; t4: 9C';

describe('safe cards', () => {
  it('go up one after another, and stop at a card that another could need', () => {
    const session = sessionOf(BURIED_ACES, 't2>t3');
    assert.equal(collect(session), 3);
    assert.equal(playedIn(session), 't2>t3 t2>f3 t2>f1 t2>f1');
    assert.equal(session.game.tally.assisted, false);
  });

  it('go up by themselves neither at the deal nor after a move off a foundation', () => {
    const text = 't1: ... 3H; t2: AD; f1: AC 2C';
    assert.equal(moveByItself(sessionOf(text).game), undefined);
    assert.equal(moveByItself(sessionOf(text, 'f1>t1').game), undefined);
  });

  it('are undone and redone with the move that freed them', () => {
    const session = sessionOf(BURIED_ACES, 't2>t3');
    collect(session);
    session.play(parseMove('t3>t4'), 'pointer');
    const counts = ['undo', 'undo', 'redo', 'redo'].map((way) => {
      stepOverSafeCards(session, way);
      return session.game.moveCount;
    });
    assert.deepEqual(counts, [4, 0, 4, 5]);
    assert.equal(session.game.tally.undos, 2);
  });

  it('follow a redone move that had none after it', () => {
    const session = sessionOf(BURIED_ACES, 't2>t3');
    session.undo();
    stepOverSafeCards(session, 'redo');
    assert.equal(session.game.moveCount, 4);
  });
});
