import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  holds,
  KEY,
  makeWorld,
  memoryStorage,
  namesIn,
  Tab,
  turn,
  winnableDeals,
} from '../support/core.js';

// What was removed stays removed, and what another tab has only overwritten is written again.

const DEALS = winnableDeals('scorpion', 4);
const [FIRST, SECOND] = DEALS;

/** A tab with a win, a setting, a game of Wasp and, on the table, a game that is under way. */
async function regular(world = makeWorld(), saving) {
  const tab = await new Tab(world, { variant: 'wasp', deal: 3 }, saving).play('deal');
  tab.core.player.choose({ theme: 'wine' });
  return tab.ask({ variant: 'scorpion', deal: FIRST }).playLine().ask({ deal: 100 }).play('deal');
}

const isAnyBack = (storage) => ['wasp', 'wine', ' won'].some((text) => holds(storage, text));

/**
 * A tab as a browser runs it: it works on its own copy of `localStorage`. `exchange` sends its
 * writes, and then gives it what the others have sent.
 */
function laggingTab(shared, setup) {
  const storage = memoryStorage(new Map(shared.items));
  let before = new Map(storage.items);
  const tab = new Tab(makeWorld(storage), setup);
  tab.exchange = () => {
    for (const name of new Set([...before.keys(), ...storage.items.keys()])) {
      const text = storage.getItem(name);
      if (text === null) shared.removeItem(name);
      else if (text !== before.get(name)) shared.setItem(name, text);
    }
    before = new Map(shared.items);
    storage.items.clear();
    for (const [name, text] of before) storage.items.set(name, text);
  };
  return tab;
}

const REMOVALS = {
  'localStorage.clear()': ({ storage }) => storage.items.clear(),
  'clearData() in another tab': (world) => new Tab(world).core.clearData(),
  'a site that removes the two items': ({ storage }) =>
    [':v3', ':v3:history'].forEach((suffix) => storage.removeItem(KEY + suffix)),
};

for (const [removal, remove] of Object.entries(REMOVALS)) {
  describe(`after ${removal}`, () => {
    for (const [what, act] of Object.entries({
      closes: (tab) => tab.close(),
      'is shown again': (tab) => tab.core.pageShown(),
      'has an attribute changed': (tab) => tab.ask({ stockDeal: 'any-time' }),
      'turns to another key': (tab) => tab.save({ key: 'bob' }),
      'is asked for a game that it had listed': (tab, id) => tab.core.continueGame(id),
    })) {
      it(`a tab that ${what} writes nothing`, async () => {
        const tab = await regular();
        const { id } = tab.view.unfinished.at(-1);
        tab.world.now += 5000;
        await remove(tab.world);
        act(tab, id);
        assert.deepEqual([namesIn(tab.world.storage), tab.view.results], [[], []]);
      });
    }

    for (const isSameVisit of [true, false]) {
      it(`the next move saves only its game, ${isSameVisit ? 'in the visit that' : 'after one that'} won`, async () => {
        const first = await regular();
        const tab = isSameVisit ? first : first.reload();
        await remove(tab.world);
        tab.session.undo();
        assert.deepEqual([tab.view.results, isAnyBack(tab.world.storage)], [[], false]);
        assert.equal(tab.reload().session.redo(), true);
      });
    }

    it('a win that is the next move counts', async () => {
      const tab = (await regular()).ask({ deal: SECOND }).playLine(-1);
      await remove(tab.world);
      tab.play(tab.line.at(-1)).reload().assertFigures({ played: 1, won: 1 });
    });
  });
}

describe('a tab that hears nothing of a removal', () => {
  it('adds only its game to what has been played since', async () => {
    const asleep = await regular();
    const { world } = asleep;
    world.storage.items.clear();
    await new Tab(world).win({ deal: SECOND });
    asleep.session.undo();
    const { view } = new Tab(world);
    assert.deepEqual([view.results.map(({ deal }) => deal), view.unfinished.length], [[SECOND], 1]);
  });

  it('takes nothing along from the default key', async () => {
    const tab = await regular(makeWorld(), { key: undefined });
    tab.world.storage.items.clear();
    assert.deepEqual(tab.save({ key: 'bob' }).view.results, []);
  });

  it('as its saving is off, keeps only what it has played since then', async () => {
    const tab = (await regular()).save({ enabled: false });
    tab.world.storage.items.clear();
    tab.ask({ deal: SECOND }).playLine().save({ enabled: true });
    tab.reload().assertFigures({ played: 1, won: 1 });
  });

  it('does not bring back what had found no room', async () => {
    const tab = await regular();
    const { storage } = tab.world;
    storage.quota = 0;
    tab.ask({ deal: SECOND }).playLine();
    storage.items.clear();
    storage.quota = Infinity;
    tab.close();
    assert.equal(storage.items.size, 0);
  });

  it('does not bring back an old release’s item that had found no room', () => {
    const v1 = { version: 1, settings: { deck: 'four-color' }, statistics: {}, games: [] };
    const storage = memoryStorage(new Map([[KEY, JSON.stringify(v1)]]));
    const tab = new Tab(makeWorld(Object.assign(storage, { quota: 0 })));
    storage.items.clear();
    storage.quota = Infinity;
    tab.close();
    assert.equal(storage.items.size, 0);
  });

  it('until after its own write, takes that write back', async () => {
    const { world, core } = await regular();
    const late = laggingTab(world.storage, { deal: SECOND });
    await core.clearData();
    late.playLine().exchange();
    assert.ok(isAnyBack(world.storage));
    late.core.refresh();
    late.exchange();
    assert.deepEqual([world.storage.items.size, late.view.results], [0, []]);
  });
});

describe('the item of an id that is removed by itself', () => {
  it('costs nothing', async () => {
    const tab = await regular();
    const { items } = tab.world.storage;
    tab.world.now += 5000;
    items.delete([...items.keys()].find((name) => name.includes(':mark-')));
    tab.session.undo();
    tab.reload().assertFigures({ played: 2, won: 1 });
  });
});

describe('tabs that win in the same instant', () => {
  for (const isFirstWrite of [true, false]) {
    it(`keep every result${isFirstWrite ? ', though it is the first write of each' : ''}`, async () => {
      const shared = memoryStorage();
      if (!isFirstWrite) new Tab(makeWorld(shared), { deal: 100 }).play('deal');
      const tabs = DEALS.map((deal) => laggingTab(shared, { deal }).playLine());
      for (let round = 0; round < 6; round++) {
        for (const tab of [...tabs, ...tabs]) tab.exchange();
        for (const tab of tabs) tab.core.mendStorage();
      }
      new Tab(makeWorld(shared)).assertFigures({ won: 4 });
    });
  }

  it('are not told of each other’s games while they are hidden', async () => {
    const hidden = new Tab(makeWorld(), { deal: FIRST }).playLine(1);
    await turn();
    new Tab(hidden.world, { deal: FIRST }).playLine();
    hidden.core.mendStorage();
    await turn();
    assert.equal(hidden.game.moveCount, 1);
    hidden.core.pageShown();
    assert.equal(hidden.core.status, 'won');
  });
});
