import { expect } from '@open-wc/testing';
import {
  LAST_THREE,
  ONE_FROM_STUCK,
  ONE_FROM_WIN,
  run,
  THREE_FROM_WIN,
  withRest,
} from '../../support/positions.js';
import { DEAL_5_WIN, heardOf, listen, mount, play, typesOf } from '../support/game.js';
import { replay } from '../support/rules.js';

describe('events', () => {
  it('are CustomEvents that bubble, are composed, and hold plain data', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    const events = [];
    for (const type of ['start', 'move', 'undo', 'redo', 'win']) {
      game.parentElement.addEventListener(`scorpion-${type}`, (event) => events.push(event));
    }
    await play(game, 't5>t1');
    game.undo();
    game.redo();
    game.restart();
    expect(events).to.have.length(5);
    for (const event of events) {
      expect(event).to.be.instanceOf(CustomEvent).and.include({ composed: true });
      expect(JSON.parse(JSON.stringify(event.detail))).to.eql(event.detail);
    }
  });

  it('give the reason for each start', async () => {
    const game = await mount({ deal: 5 });
    game.restart();
    game.load({ version: 1, variant: 'wasp', deal: 6, moves: 'deal' });
    expect(game.heard).to.eql([
      { type: 'start', variant: 'scorpion', deal: 5, date: null, difficulty: null, reason: 'new' },
      {
        type: 'start',
        variant: 'scorpion',
        deal: 5,
        date: null,
        difficulty: null,
        reason: 'restart',
      },
      { type: 'start', variant: 'wasp', deal: 6, date: null, difficulty: null, reason: 'load' },
    ]);
  });

  it('describe a move, a deal, an undo and a redo, before the method returns', async () => {
    const game = await mount({ deal: 5 });
    const last = (act) => {
      act();
      const { progress, ...detail } = game.heard.at(-1);
      expect(progress).to.equal(game.game.progress);
      return detail;
    };
    expect(last(() => game.move('t1:4>t3'))).to.eql({
      type: 'move',
      move: 't1:4>t3',
      cards: ['5H', '8H', '9D', 'TH'],
      revealed: ['3C'],
      from: 't1',
      to: 't3',
      completed: 0,
      source: 'method',
      score: null,
      moveCount: 1,
    });
    expect(last(() => game.move('deal'))).to.eql({
      type: 'move',
      move: 'deal',
      cards: ['AD', '7C', 'TS'],
      revealed: [],
      from: 'stock',
      to: null,
      completed: 0,
      source: 'method',
      score: null,
      moveCount: 2,
    });
    expect(last(() => game.undo())).to.eql({ type: 'undo', move: 'deal', moveCount: 1 });
    expect(last(() => game.redo())).to.eql({ type: 'redo', move: 'deal', moveCount: 2 });
  });

  for (const runs of ['stay', 'clear']) {
    it(`count a finished run where runs ${runs}`, async () => {
      const position = withRest(`t1: ${run('C', 'K', '2')}; t2: AC; t3: ... 5D; t4: 4D`);
      const game = await mount({ 'start-position': position, 'completed-runs': runs });
      await play(game, 't2>t1 t4>t3');
      expect(heardOf(game, 'move').map(({ completed }) => completed)).to.eql([1, 0]);
    });
  }

  it('fire after the state has changed', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    let seen;
    game.addEventListener('scorpion-move', () => (seen = game.game));
    game.move('t5>t1');
    expect(seen).to.include({ moveCount: 1, status: 'won', progress: 100 });
  });

  it('reach every listener in order when a listener causes more', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    game.addEventListener('scorpion-move', () => game.undo());
    game.addEventListener('scorpion-undo', () => game.newGame({ deal: 5 }));
    const outer = listen(game.parentElement);
    game.move('t5>t1');
    expect(typesOf(outer)).to.eql(['move', 'win', 'undo', 'start']);
  });

  it('let a listener play a whole game, move by move', async () => {
    const game = await mount({ deal: 5 });
    game.addEventListener('scorpion-move', ({ detail }) => game.move(DEAL_5_WIN[detail.moveCount]));
    const outer = listen(game.parentElement);
    game.move(DEAL_5_WIN[0]);
    expect(outer.map(({ move, type }) => move ?? type)).to.eql([...DEAL_5_WIN, 'win']);
  });
});

describe('scorpion-win', () => {
  it('describes the game, with a record that a server can check', async () => {
    const game = await mount({ deal: 5 });
    await play(game, 'deal');
    game.undo();
    await play(game, DEAL_5_WIN);
    const { record, seconds, ...detail } = game.heard.at(-1);
    expect(detail).to.eql({
      type: 'win',
      variant: 'scorpion',
      deal: 5,
      date: null,
      moveCount: DEAL_5_WIN.length,
      totalMoves: DEAL_5_WIN.length + 1,
      difficulty: null,
      dayStreak: null,
      score: null,
      hints: 0,
      undos: 1,
      assisted: false,
      autoplayed: false,
    });
    expect(seconds).to.equal(game.game.seconds);
    expect(replay(record)).to.include({ won: true, deal: 5, moveCount: DEAL_5_WIN.length });
  });

  it('fires once through undo, redo, restart, and save and load', async () => {
    const game = await mount({ 'start-position': THREE_FROM_WIN });
    await play(game, LAST_THREE);
    game.undo();
    game.redo();
    game.restart();
    game.load(game.save());
    await play(game, LAST_THREE.toReversed());
    expect(game.game.status).to.equal('won');
    expect(heardOf(game, 'win')).to.have.length(1);
  });

  it('does not fire for loading a game already won', async () => {
    const game = await mount({ deal: 1 });
    game.load({ version: 1, variant: 'scorpion', deal: 5, moves: DEAL_5_WIN.join(' ') });
    expect(game.game.status).to.equal('won');
    game.undo();
    game.redo();
    expect(heardOf(game, 'win')).to.eql([]);
  });

  it('fires again for a new game of the same deal', async () => {
    const game = await mount({ deal: 5 });
    await play(game, DEAL_5_WIN);
    await game.newGame({ deal: 5 });
    await play(game, DEAL_5_WIN);
    expect(heardOf(game, 'win')).to.have.length(2);
  });
});

describe('scorpion-stuck', () => {
  it('follows the move that leaves no other, and an undo lifts it', async () => {
    const game = await mount({ 'start-position': ONE_FROM_STUCK });
    await play(game, 't3>t2');
    expect(typesOf(game.heard)).to.eql(['start', 'move', 'stuck']);
    expect(game.heard.at(-1)).to.eql({ type: 'stuck', moveCount: 1, progress: game.game.progress });
    expect(game.game.status).to.equal('stuck');
    game.undo();
    expect(game.game.status).to.equal('playing');
  });

  for (const [moves, variant, position] of [
    ['a card between two parents', 'yukon', 't1: ... 2S; t2: 8H 7C; t3: 8D'],
    ['a King between spaces', 'scorpion', 't1: ... 2S; t2: KH'],
  ]) {
    it(`fires when the only moves take ${moves}`, async () => {
      const game = await mount({ variant, 'start-position': withRest(position) });
      expect(typesOf(game.heard)).to.eql(['start', 'stuck']);
    });
  }

  it('waits until the stock is dealt', async () => {
    const game = await mount({ 'start-position': withRest('t1: ... 2S; stock: 4H 6H 8H') });
    await play(game, 'deal');
    expect(typesOf(game.heard)).to.eql(['start', 'move', 'stuck']);
  });
});
