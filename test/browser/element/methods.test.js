import { expect } from '@open-wc/testing';
import { ONE_FROM_WIN } from '../../support/positions.js';
import {
  create,
  DEAL_5_WIN,
  faces,
  mount,
  picture,
  place,
  play,
  settled,
} from '../support/game.js';
import { deal, formatPosition, replay, variants } from '../support/rules.js';

const DEAL_5 = formatPosition(deal(variants.scorpion, 5));

describe('before the first deal', () => {
  it('there is no game, and methods do nothing', async () => {
    const game = (await place()).appendChild(create({}));
    game.restart();
    expect([game.game, game.save()]).to.eql([null, null]);
    expect([game.move('deal'), game.undo(), game.redo()]).to.eql([false, false, false]);
    const answers = await Promise.all([game.hint(), game.solve(), game.rewind()]);
    expect(answers).to.eql([null, { verdict: 'unknown', moves: '' }, false]);
  });

  it('updateComplete waits for the deal that is being chosen', async () => {
    const game = (await place()).appendChild(create({ variant: 'yukon' }));
    await game.updateComplete;
    expect(picture(game)).to.eql(faces(game));
  });
});

describe('game', () => {
  it('is a snapshot that neither changes nor can be changed', async () => {
    const game = await mount({ deal: 5 });
    const snapshot = game.game;
    await play(game, 't1:4>t3');
    expect(snapshot).to.have.all.keys(
      'variant deal date difficulty position moveCount totalMoves progress score seconds status paused undos hints assisted'.split(
        ' ',
      ),
    );
    expect(snapshot).to.include({ position: DEAL_5, moveCount: 0, seconds: 0 });
    expect(Reflect.set(snapshot, 'deal', 6)).to.equal(false);
  });

  it('has a progress that depends on the position alone, and is 100 only at the win', async () => {
    const [game, other] = [await mount({ deal: 5 }), await mount({ deal: 5 })];
    for (const move of DEAL_5_WIN) {
      const { progress, position } = game.game;
      other.load({ version: 1, variant: 'scorpion', startPosition: position, moves: '' });
      expect(progress).to.be.within(0, 99).and.equal(other.game.progress);
      game.move(move);
    }
    expect(game.game.progress).to.equal(100);
  });
});

describe('move, undo and redo', () => {
  it('take effect at once, and say whether they did', async () => {
    const game = await mount({ deal: 5 });
    expect([game.undo(), game.redo()]).to.eql([false, false]);
    expect(game.move(' T1:4 > T3 ')).to.equal(true);
    const after = game.game.position;
    expect(after).to.contain('t1: <AH> <3D> 3C\n');
    expect([game.undo(), game.game.position]).to.eql([true, DEAL_5]);
    expect([game.redo(), game.game.position]).to.eql([true, after]);
  });

  it('refuse what is illegal or is no move', async () => {
    const game = await mount({ deal: 5 });
    for (const text of [
      't1>t2',
      't1:7>t3',
      't9>t1',
      'c1>t1',
      't1:4>t3 deal',
      '',
      null,
      undefined,
      7,
      {},
    ]) {
      expect(game.move(text), `${text}`).to.equal(false);
    }
    expect(game.heard).to.have.length(1);
  });

  it('go through a whole game and back', async () => {
    const game = await mount({ deal: 5 });
    const before = DEAL_5_WIN.map((move) => [game.game.position, game.move(move)][0]);
    const undone = DEAL_5_WIN.map(() => game.undo() && game.game.position);
    expect(undone.reverse()).to.eql(before);
    while (game.redo());
    await settled(game);
    expect(game.game.status).to.equal('won');
    expect(picture(game)).to.eql(faces(game));
  });

  it('forget the moves to redo after a different move', async () => {
    const game = await mount({ deal: 5 });
    await play(game, DEAL_5_WIN.slice(0, 2));
    game.undo();
    await play(game, 'deal');
    expect(game.redo()).to.equal(false);
    expect(game.save().moves).to.equal('t1:4>t3 deal');
  });

  it('never undo into the game before', async () => {
    const game = await mount({ deal: 5 });
    await play(game, 'deal');
    await game.newGame({ deal: 6 });
    expect([game.undo(), game.game.deal]).to.eql([false, 6]);
  });

  it('make no move in a won game', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    await play(game, 't5>t1');
    expect(game.move('t1:13>t5')).to.equal(false);
  });
});

describe('newGame', () => {
  it('takes a variant and a deal in any form that the attributes do', async () => {
    const game = await mount({ deal: 5 });
    expect(await game.newGame({ variant: 'Three Blind Mice', deal: '#617' })).to.equal(true);
    expect(game.game).to.include({ variant: 'three-blind-mice', deal: 617 });
    await game.newGame({ deal: '2027-01-15' });
    expect(game.game).to.include({ variant: 'three-blind-mice', date: '2027-01-15' });
  });

  for (const [options, cause] of [
    [{ variant: 'canfield' }, 'variant'],
    [{ deal: 0 }, 'deal'],
    ['wasp', 'variant'],
  ]) {
    it(`rejects ${JSON.stringify(options)}, and the game stays`, async () => {
      const game = await mount({ deal: 5 });
      const error = await game.newGame(options).catch((reason) => reason);
      expect(error).to.be.an('error');
      expect(error.message).to.contain(cause);
      expect(game.heard).to.have.length(1);
    });
  }
});

describe('restart', () => {
  it('goes back to the start, keeps the counters, and lets the moves be redone', async () => {
    const game = await mount({ deal: 5 });
    game.load({
      version: 1,
      variant: 'scorpion',
      deal: 5,
      moves: 't1:4>t3 t3:7>t5',
      seconds: 90,
      undos: 4,
      assisted: true,
    });
    game.restart();
    expect(game.game).to.include({ position: DEAL_5, moveCount: 0 });
    expect(game.game.seconds).to.be.at.least(90);
    expect(game.save()).to.include({ undos: 4, assisted: true });
    expect([game.redo(), game.redo(), game.redo()]).to.eql([true, true, false]);
  });
});

describe('save and load', () => {
  it('carry a game to another element, with its moves to redo', async () => {
    const game = await mount({ deal: 5, 'completed-runs': 'clear' });
    await play(game, DEAL_5_WIN.slice(0, 3));
    game.undo();
    const other = await mount({ variant: 'spider', deal: 1 });
    other.load(JSON.stringify(game.save()));
    await settled(other);
    expect(other.game).to.include({ variant: 'scorpion', deal: 5, position: game.game.position });
    expect(picture(other)).to.eql(faces(game));
    expect(other.save()).to.include({ undos: 1, completedRuns: 'clear' });
    expect(other.redo()).to.equal(true);
  });

  it('write house rules only where they differ, and a position in place of a deal', async () => {
    const plain = (await mount({ deal: 5, 'stock-deal': 'any-time' })).save();
    expect(plain).to.include({ version: 1, variant: 'scorpion', deal: 5, moves: '' });
    expect(plain).not.to.have.any.keys('stockDeal', 'completedRuns', 'startPosition', 'date');
    const set = (await mount({ 'start-position': ONE_FROM_WIN })).save();
    expect(set).to.include({ startPosition: ONE_FROM_WIN }).and.not.have.property('deal');
    expect(formatPosition(replay(set).position)).to.equal(ONE_FROM_WIN);
  });

  it('keep the date of a daily deal', async () => {
    const game = await mount({ deal: 5 });
    game.load((await mount({ deal: '2027-01-15' })).save());
    expect(game.game.date).to.equal('2027-01-15');
  });

  const GOOD = { version: 1, variant: 'scorpion', deal: 5, moves: '' };
  it('throw the cause for a bad record, and the game in progress stays', async () => {
    const game = await mount({ deal: 6 });
    await play(game, 'deal');
    for (const [record, cause] of [
      ['{"version":', /JSON/],
      [null, /record/],
      [{ ...GOOD, version: 2 }, /version/],
      [{ ...GOOD, startPosition: ONE_FROM_WIN }, /both/],
      [{ ...GOOD, moves: 't1:4>t3 t1>t2' }, /Move 2.*t1>t2/],
    ]) {
      expect(() => game.load(record)).to.throw(cause);
      expect(game.game).to.include({ deal: 6, moveCount: 1 });
    }
  });
});
