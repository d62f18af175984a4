import { expect } from '@open-wc/testing';
import { command } from '../support/controls.js';
import { DEAL_5_WIN, faces, mount, picture, play, settled } from '../support/game.js';
import { setDate, setVisible, stopTime } from '../support/stubs.js';
import { closeTab, openTab, reload, windowOf } from '../support/tab.js';

const KEY = { 'storage-key': 'game' };

/** The item of the data's id has a random name. */
const dataItems = () => Object.keys(localStorage).filter((name) => !name.includes(':mark-'));

describe('after a reload', () => {
  it('the game is back, with its history, time, settings and statistics', async () => {
    let game = await openTab({ ...KEY, deal: 5 });
    const pass = stopTime(windowOf(game));
    game.settings = { tapSelects: true };
    await play(game, DEAL_5_WIN.slice(0, 3));
    game.undo();
    pass(42);
    const before = [game.game, game.save(), game.statistics];

    game = await reload(game, stopTime);
    expect(game.heard).to.eql([
      {
        type: 'start',
        variant: 'scorpion',
        deal: 5,
        date: null,
        difficulty: null,
        reason: 'resume',
      },
    ]);
    expect([game.game, game.save(), game.statistics]).to.eql(before);
    expect(game.game.seconds).to.equal(42);
    expect(picture(game)).to.eql(faces(game));
    expect([game.redo(), game.redo()]).to.eql([true, false]);
    expect(game.settings).to.eql({ tapSelects: true });
    expect(dataItems()).to.eql(['game:v3']);
  });

  it('a move is there even if the page had no chance to unload', async () => {
    const game = await openTab({ ...KEY, deal: 5 });
    game.move('t1:4>t3');
    const stored = localStorage['game:v3'];
    closeTab(game);
    localStorage['game:v3'] = stored;
    expect((await openTab({ ...KEY, deal: 5 })).game.moveCount).to.equal(1);
  });

  it('the variant and deal that the player chose are back', async () => {
    const game = await openTab(KEY);
    await game.newGame({ variant: 'wasp', deal: 5 });
    await play(game, 't1:4>t3');
    expect((await reload(game)).game).to.include({ variant: 'wasp', deal: 5, moveCount: 1 });
  });

  it('a paused game is still paused', async () => {
    const game = await openTab({ ...KEY, deal: 5 });
    await play(game, 't1:4>t3');
    game.run('pause');
    expect((await reload(game)).game).to.include({ paused: true, moveCount: 1 });
  });

  it('what the first release stored is there', async () => {
    localStorage.game = await (await fetch('/test/support/stored-v1.json')).text();
    const { games, settings } = JSON.parse(localStorage.game);
    const game = await reload(await openTab(KEY, stopTime), stopTime);
    expect([game.save(), game.settings]).to.eql([games[0].record, settings]);
    expect(game.statistics.scorpion).to.include({ played: 12, won: 7, bestSeconds: 251 });
    expect(dataItems()).to.have.members(['game:v3', 'game:v3:history']);
  });
});

describe('a daily page', () => {
  it('is not interrupted by midnight, and leads back to yesterday’s game next morning', async () => {
    setDate(new Date(2027, 0, 15, 23, 59));
    const game = await mount({ ...KEY, deal: 'daily' });
    await play(game, 'deal');
    setDate(new Date(2027, 0, 16, 0, 1));
    setVisible(document, false);
    setVisible(document, true);
    await settled(game);
    expect(game.game).to.include({ date: '2027-01-15', moveCount: 1 });
    game.remove();

    const morning = await mount({ ...KEY, deal: 'daily', controls: 'undo' });
    expect(morning.game).to.include({ date: '2027-01-16', moveCount: 0 });
    await command(morning, 'previous');
    expect(morning.game).to.include({ date: '2027-01-15', moveCount: 1 });
  });
});

describe('a key that is set late', () => {
  it('gives its statistics at once, and resumes its game if no move has been made', async () => {
    const earlier = await openTab({ ...KEY, deal: 5 });
    await play(earlier, 't1:4>t3');
    closeTab(earlier);
    const game = await mount({ deal: 5 });
    game.storageKey = 'game';
    expect(game.statistics.scorpion.played).to.equal(1);
    await settled(game);
    expect(game.game.moveCount).to.equal(1);
  });
});
