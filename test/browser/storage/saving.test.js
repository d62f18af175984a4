import { expect } from '@open-wc/testing';
import { change, DEAL_5_WIN, heardOf, mount, play, settled, until } from '../support/game.js';
import { setVisible, stub } from '../support/stubs.js';
import { closeTab, openTab, reload } from '../support/tab.js';

const storedNames = () => Object.keys(localStorage).sort();
const namesUnder = (key) => storedNames().filter((name) => name.split(':')[0] === key);

/** Gathers the names of the storage methods that are called from now on. */
function watchStorage() {
  const calls = [];
  for (const name of ['getItem', 'setItem', 'removeItem', 'key', 'clear']) {
    const original = Storage.prototype[name];
    stub(Storage.prototype, name, {
      value(...args) {
        calls.push(name);
        return original.apply(this, args);
      },
    });
  }
  return calls;
}

describe('an element with no key', () => {
  it('writes nothing until the player makes a move', async () => {
    const game = await reload(await openTab({ deal: 5 }));
    game.run('rules');
    await settled(game);
    const again = await reload(game);
    expect(storedNames()).to.eql([]);
    await play(again, DEAL_5_WIN[0]);
    closeTab(again);
    expect(namesUnder('scorpion-solitaire')).to.eql(storedNames()).and.not.eql([]);
  });

  it('saves only if it is the first of its page', async () => {
    const [first, second] = [await mount({ deal: 5 }), await mount({ variant: 'wasp', deal: 6 })];
    await play(first, DEAL_5_WIN[0]);
    await play(second, 'deal');
    setVisible(document, false);
    const { statistics } = await openTab({});
    expect([statistics.scorpion.played, statistics.wasp.played]).to.eql([1, 0]);
    expect([heardOf(first, 'error'), heardOf(second, 'error')]).to.eql([[], []]);
  });

  it('is the first when those before it have keys, or do not save', async () => {
    await mount({ deal: 6, 'storage-key': 'own' });
    await mount({ deal: 7, saving: 'off' });
    await play(await mount({ deal: 5 }), DEAL_5_WIN[0]);
    setVisible(document, false);
    expect((await openTab({})).game).to.include({ deal: 5, moveCount: 1 });
  });

  it('takes only this visit’s games to a key that is set later', async () => {
    const earlier = await openTab({ deal: 5 });
    await play(earlier, DEAL_5_WIN);
    closeTab(earlier);
    const game = await openTab({ variant: 'wasp', deal: 6 });
    await play(game, 'deal');
    await change(game, { 'storage-key': 'ann' });
    const again = await reload(game);
    expect(again.game).to.include({ variant: 'wasp', moveCount: 1 });
    expect(again.statistics.scorpion.won).to.equal(0);
  });

  it('is given nothing that was played under a key', async () => {
    const game = await openTab({ deal: 5, 'storage-key': 'ann' });
    await play(game, DEAL_5_WIN);
    await change(game, { 'storage-key': null });
    await play(game, 'deal');
    const again = await reload(game);
    expect([again.game.moveCount, again.statistics.scorpion.won]).to.eql([1, 0]);
  });
});

describe('saving="off"', () => {
  it('reads and writes no storage of any kind', async () => {
    const calls = watchStorage();
    const note = (name) => () => void calls.push(name);
    const storage = { getItem: note('get'), setItem: note('set'), removeItem: note('remove') };
    const plain = await mount({ deal: 5, saving: 'off' });
    const keyed = await mount({ deal: 5, saving: 'off', 'storage-key': 'ann' });
    keyed.storage = storage;
    for (const game of [plain, keyed]) {
      await play(game, DEAL_5_WIN);
      game.settings = { theme: 'wine' };
      expect(game.statistics.scorpion.won).to.equal(1);
      game.remove();
      await settled(game);
    }
    expect(calls).to.eql([]);
  });

  it('turned on keeps the visit’s games, beside those that were stored', async () => {
    const earlier = await openTab({ variant: 'wasp', deal: 6 });
    await play(earlier, 'deal');
    closeTab(earlier);
    const game = await openTab({ deal: 5, saving: 'off' });
    expect(game.statistics.wasp.played).to.equal(0);
    await play(game, DEAL_5_WIN.slice(0, 2));
    expect(await change(game, { saving: 'on' })).to.eql([]);
    const again = await reload(game);
    expect(again.game).to.include({ deal: 5, moveCount: 2 });
    expect(again.statistics.wasp.played).to.equal(1);
  });

  it('turned off leaves the game on the table, and saves no more of it', async () => {
    const game = await openTab({ deal: 5 });
    await play(game, DEAL_5_WIN[0]);
    expect(await change(game, { saving: 'off' })).to.eql([]);
    await play(game, DEAL_5_WIN[1]);
    expect(game.game.moveCount).to.equal(2);
    closeTab(game);
    expect((await openTab({ deal: 5 })).game.moveCount).to.equal(1);
  });
});

describe('clearData()', () => {
  async function playedTab(attributes) {
    const game = await openTab({ deal: 5, ...attributes });
    await play(game, DEAL_5_WIN);
    await game.newGame({ deal: 6 });
    await play(game, 'deal');
    return game;
  }

  it('removes all under its key and nothing else, and the game stays', async () => {
    closeTab(await playedTab({ 'storage-key': 'anna' }));
    localStorage.setItem('basket', '3 apples');
    const others = storedNames();
    const game = await playedTab({ 'storage-key': 'ann' });
    await game.clearData();
    expect(game.game).to.include({ deal: 6, moveCount: 1 });
    expect([game.history, game.statistics.scorpion.won]).to.eql([[], 0]);
    closeTab(game);
    expect(storedNames()).to.eql(others);
  });

  it('works once consent is withdrawn with saving="off"', async () => {
    const game = await playedTab();
    game.saving = 'off';
    await game.clearData();
    game.undo();
    closeTab(game);
    expect(storedNames()).to.eql([]);
  });

  it('is not undone by another tab that is open', async () => {
    const other = await playedTab();
    const game = await openTab({ deal: 5 });
    await game.clearData();
    await until(() => !other.history.length);
    closeTab(other);
    closeTab(game);
    expect(storedNames()).to.eql([]);
  });
});
