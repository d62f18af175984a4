import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import { KEY, makeWorld, namesIn, Tab, winnableDeals } from '../support/core.js';

// What other tabs, other pages and the site's own items do to a player's data.

const [FIRST] = winnableDeals('scorpion', 1);
const NO_KEY = { key: undefined };

const unfinishedDeals = ({ view }) => view.unfinished.map(({ deal }) => deal).sort((a, b) => a - b);

describe('a game that ended long ago', () => {
  const endings = { 'given up': () => {}, won: (tab) => tab.playLine() };
  for (const [ending, end] of Object.entries(endings)) {
    for (const isErased of [true, false]) {
      it(`${ending}${isErased ? ' and erased' : ''} is not brought back by a page left open`, async () => {
        const tab = new Tab(makeWorld(), { deal: FIRST }).play('deal');
        const stale = new Tab(tab.world, { variant: 'wasp', deal: 3 });
        tab.world.now += 1000;
        end(tab);
        for (let deal = 101; deal <= 115; deal++) {
          await tab.newGame({ deal });
          tab.play('deal');
        }
        if (isErased) tab.core.player.eraseStatistics();
        stale.play('deal');
        assert.deepEqual(unfinishedDeals(new Tab(tab.world)), [3, 115]);
      });
    }
  }

  it('stays unfinished if it was taken back after the erasing', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).play('deal');
    await tab.newGame({ deal: 6 });
    tab.core.player.eraseStatistics();
    tab.back();
    for (let deal = 101; deal <= 115; deal++) {
      await tab.newGame({ variant: 'wasp', deal });
      tab.play('deal');
    }
    assert.deepEqual(unfinishedDeals(tab.reload()), [5, 115]);
  });
});

describe('an item of the site’s own that has the default key’s name', () => {
  for (const text of ['dark', '{"games":["a"]}', '{"version":1,"games":[{"score":3}]}']) {
    it(`such as ${text} outlasts a visit and clearData`, async () => {
      const world = makeWorld();
      world.localStorage.setItem('scorpion-solitaire', text);
      const tab = new Tab(world, { deal: 5 }, NO_KEY).play('deal');
      await tab.core.clearData();
      assert.deepEqual([...world.localStorage.items], [['scorpion-solitaire', text]]);
      assert.deepEqual(await tab.problems(), []);
    });
  }

  it('is told apart from the first release’s, which is migrated or cleared', async () => {
    const statistics = { scorpion: { played: 3, won: 2 } };
    const text = JSON.stringify({ version: 1, settings: {}, statistics, games: [] });
    for (const enabled of [true, false]) {
      const world = makeWorld();
      world.localStorage.setItem('scorpion-solitaire', text);
      const tab = new Tab(world, {}, { ...NO_KEY, enabled });
      tab.assertFigures({ won: enabled ? 2 : 0 });
      await tab.core.clearData();
      assert.equal(world.localStorage.items.size, 0);
    }
  });
});

describe('two pages that share a key', () => {
  it('open no variant that the page does not offer', async () => {
    const tab = new Tab(makeWorld(), {}, NO_KEY).playAny();
    const scorpion = tab.table;
    await tab.newGame({ variant: 'wasp', deal: 5 });
    tab.playAny();
    assert.equal(tab.reload({ variants: ['scorpion', 'yukon'] }).table, scorpion);
    assert.equal(tab.reload({ variants: ['wasp'] }).table, 'wasp 5 after 1');
  });

  it('each keep to their own cards when one gives up the game that both show', async () => {
    const named = new Tab(makeWorld(), { deal: 5 }, NO_KEY).play('deal');
    const plain = new Tab(named.world, {}, NO_KEY);
    await plain.newGame({ deal: 6 });
    named.core.refresh();
    assert.deepEqual([named.table, plain.table], ['scorpion 5 after 0', 'scorpion 6 after 0']);
  });
});

describe('the game that clearData leaves on the table', () => {
  it('is not written back by a change of attribute', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).play('deal');
    await tab.core.clearData();
    tab.ask({ variant: 'scorpion' });
    assert.equal(tab.world.storage.items.size, 0);
  });

  it('is the next person’s to give up only once they have played it on', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).play('deal');
    await tab.core.clearData();
    assert.equal(tab.view.wouldGiveUp('scorpion'), undefined);
    await tab.newGame({ deal: 6 });
    assert.deepEqual(tab.view.results, []);

    await tab.play('deal').core.clearData();
    assert.equal(tab.playAny().view.wouldGiveUp('scorpion')?.deal, 6);
  });
});

describe('a file that does not fit', () => {
  it('is never in the items, where another tab could take it up', async () => {
    const file = exportData(new Tab(makeWorld(), { deal: FIRST }).playLine().core.player);
    const tab = new Tab(makeWorld(), { deal: 6 }).play('deal');
    const other = new Tab(tab.world, { deal: 7 });
    const { storage } = tab.world;
    const { setItem } = storage;
    storage.quota = 10_000;
    storage.setItem = (name, text) => {
      setItem(name, text);
      other.core.refresh();
    };
    assert.throws(() => importData(tab.core.player, file), { code: 'no-room' });
    assert.deepEqual([other.view.results, namesIn(storage)], [[], [`${KEY}:v3`]]);
  });
});

describe('a game whose record is of a later version', () => {
  it('is carried through untouched', async () => {
    const { world, game } = new Tab(makeWorld(), { deal: 5 }).play('deal');
    const read = () => JSON.parse(world.storage.getItem(`${KEY}:v3`));
    const item = read();
    item.games[game.id].record.version = 2;
    world.storage.setItem(`${KEY}:v3`, JSON.stringify(item));
    const tab = new Tab(world, { deal: 5 }).play('deal');
    assert.deepEqual([await tab.problems(), read().games[game.id]], [[], item.games[game.id]]);
  });
});

describe('a link that is opened over a game in play', () => {
  it('gives up nothing, and is what a reload opens once it has a move', async () => {
    const tab = new Tab(makeWorld(), {}, NO_KEY).playAny();
    const own = tab.table;
    const link = { variant: 'scorpion', deal: 617, difficulty: null };
    await tab.core.openLink(link);
    const again = tab.reload();
    assert.equal(again.table, own);
    await again.core.openLink(link);
    const last = again.play('deal').reload();
    assert.equal(last.table, 'scorpion 617 after 1');
    assert.deepEqual([last.back().table, last.view.results], [own, []]);
  });
});
