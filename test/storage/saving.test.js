import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readAssignedTotals } from '../../dist/lib/storage/totals.js';
import {
  HOUR,
  KEY,
  makeWorld,
  memoryStorage,
  namesIn,
  Tab,
  winnableDeals,
} from '../support/core.js';

const [FIRST, SECOND] = winnableDeals('scorpion', 2);
const NO_KEY = { key: undefined };

describe('with no key', () => {
  it('nothing is written until a move or a choice', async () => {
    for (const act of [(tab) => tab.playAny(), ({ core }) => core.player.choose({ sound: 'on' })]) {
      const tab = await new Tab(makeWorld(), { deal: 'daily' }, NO_KEY).ready();
      tab.ask({ variant: 'wasp', deal: 5 }).session.restart();
      tab.core.player.choose({ theme: null });
      tab.core.player.setStatistics({});
      tab.core.pageHidden();
      tab.core.pageShown();
      assert.deepEqual([tab.view.results, tab.world.storage.items.size], [[], 0]);
      act(tab);
      assert.deepEqual(namesIn(tab.world.storage), ['scorpion-solitaire:v3']);
    }
  });

  it('a site’s storage is not used', () => {
    const { world } = new Tab(makeWorld(memoryStorage()), { deal: 5 }, NO_KEY).play('deal');
    assert.deepEqual([world.storage.items.size, namesIn(world.localStorage).length], [0, 1]);
  });
});

describe('a key that is set late', () => {
  it('takes along only the games begun in this visit', async () => {
    const earlier = await new Tab(makeWorld(), {}, NO_KEY).win({ deal: FIRST });
    await earlier.newGame({ deal: SECOND });
    const tab = earlier.playLine(2).reload().playLine();
    await tab.newGame({ variant: 'wasp', deal: 5 });
    tab.playAny().save({ key: 'ann' });
    assert.deepEqual([tab.table, tab.count('account')], ['wasp 5 after 1', 0]);
    const { view } = tab.reload();
    assert.deepEqual([view.results.length, view.unfinished.length], [0, 1]);
  });

  it('leaves behind an earlier visit’s game that is on the table', () => {
    const tab = new Tab(makeWorld(), { deal: 5 }, NO_KEY).play('deal').reload();
    assert.equal(tab.save({ key: 'ann' }).table, 'scorpion 5 after 0');
  });

  it('resumes its own game if no move has been made', async () => {
    const { world } = new Tab(makeWorld(), { deal: 5 }).playLine(2);
    const tab = new Tab(world, { deal: 5 }, NO_KEY).save({ key: KEY });
    await tab.problems();
    assert.equal(tab.table, 'scorpion 5 after 2');
  });

  it('takes assigned statistics only if it has none', async () => {
    const { world } = await new Tab(makeWorld()).win({ deal: FIRST });
    for (const [key, won] of Object.entries({ [KEY]: 1, ann: 4 })) {
      const tab = new Tab(world, {}, { ...NO_KEY, enabled: false });
      tab.core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9, won: 4 } }));
      tab.save({ key, enabled: true }).reload().assertFigures({ won });
    }
  });

  it('gives nothing to the next key, or to the default one', async () => {
    const tab = await new Tab(makeWorld(), { deal: 6 }, { key: 'ann' }).win({ deal: FIRST });
    await tab.newGame({ deal: 7 });
    tab.play('deal').world.now += 5000;
    for (const key of [undefined, 'bob']) {
      assert.equal(tab.save({ key }).table, 'scorpion 6 after 0');
      tab.assertFigures({ played: 0 });
    }
    assert.deepEqual(namesIn(tab.world.storage).sort(), ['ann:v3', 'ann:v3:history']);
    assert.equal(tab.save({ key: 'ann' }).core.previous.seconds, 5);
  });
});

describe('saving that is off', () => {
  it('calls no storage, and keeps the visit’s games when it is turned on', async () => {
    const { world } = await new Tab(makeWorld()).win({ deal: FIRST });
    const working = { ...world.storage };
    for (const name of ['getItem', 'setItem', 'removeItem']) world.storage[name] = assert.fail;
    const tab = await new Tab(world, {}, { enabled: false }).win({ deal: SECOND });
    tab.core.refresh();
    assert.deepEqual(await tab.problems(), []);
    Object.assign(world.storage, working);
    tab.save({ enabled: true }).reload().assertFigures({ played: 2, won: 2 });
  });

  it('leaves the game on the table, and the items as they were', () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).play('t1:4>t3');
    const before = new Map(tab.world.storage.items);
    assert.equal(tab.save({ enabled: false }).play('deal').table, 'scorpion 5 after 2');
    assert.deepEqual(tab.world.storage.items, before);
  });
});

describe('clearData', () => {
  for (const enabled of [true, false]) {
    it(`removes every item of the key and no other, with saving ${enabled ? 'on' : 'off'}`, async () => {
      const tab = await new Tab(makeWorld()).win({ deal: FIRST });
      const old = ['', ':v2', ':v2:results', ':v2:unsent', ':set-aside-2', ':set-aside-7'];
      for (const suffix of [...old, '-other:v3']) tab.world.storage.setItem(KEY + suffix, '{}');
      await tab.save({ enabled }).core.clearData();
      assert.deepEqual([...tab.world.storage.items.keys()], [`${KEY}-other:v3`]);
      assert.deepEqual([tab.core.status, tab.view.results, tab.view.hasWon], ['won', [], false]);
    });
  }
});

describe('erasing on a device whose clock is fast', () => {
  it('leaves what another device wins later', async () => {
    const slow = await new Tab(makeWorld()).win({ deal: FIRST });
    const fast = new Tab(makeWorld(slow.world.storage));
    fast.world.now += 24 * HOUR;
    fast.core.player.eraseStatistics();
    await slow.win({ deal: SECOND });
    fast.reload().assertFigures({ played: 1, won: 1 });
  });
});
