import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { importData } from '../../dist/lib/game/player-files.js';
import { KEY, makeWorld, memoryStorage, slowServer, Tab } from '../support/core.js';

const read = (name) => readFileSync(new URL(`../support/${name}`, import.meta.url), 'utf8');
const V1_TEXT = read('stored-v1.json');
/** Items and files that the releases wrote, with what they then showed for them. */
const RELEASES = JSON.parse(read('stored-releases.json'));

/** A world whose storage holds the sample, after `edit` has had it. */
function worldWithV1(edit = () => {}, world = makeWorld()) {
  const stored = JSON.parse(V1_TEXT);
  edit(stored);
  world.storage.setItem(KEY, JSON.stringify(stored));
  return world;
}

describe('data stored in version 1', () => {
  it('opens whole', async () => {
    const { settings, statistics, games } = JSON.parse(V1_TEXT);
    const tab = new Tab(worldWithV1()).reload();
    assert.deepEqual(tab.core.record, games[0].record);
    assert.deepEqual(tab.core.player.settings, settings);
    assert.deepEqual(tab.view.statistics.scorpion, { ...statistics.scorpion, bestScore: null });

    tab.back();
    assert.equal(tab.table, 'scorpion 33 after 1');
    tab.assertFigures({ played: 12, streak: 2 });
    tab.ask({ variant: 'wasp', deal: 5, stockDeal: 'when-stuck', completedRuns: 'clear' });
    assert.deepEqual([tab.table, await tab.problems()], ['wasp 5 after 1', []]);
  });

  it('has its totals counted once, though an old tab writes it again', () => {
    const world = worldWithV1();
    const text = world.storage.getItem(KEY);
    const [tab, other] = [new Tab(world), new Tab(world)];
    tab.playLine().assertFigures({ played: 12, won: 8, streak: 1 });
    world.storage.setItem(KEY, text);
    other.reload().assertFigures({ played: 12, won: 8 });
  });

  it('remembers a deal that it had won', async () => {
    const won = new Tab(makeWorld(), { deal: 5 }).playLine().core.record;
    const tab = new Tab(
      worldWithV1(({ games }) => (games[0] = { ...games[0], finished: true, record: won })),
    );
    assert.equal(tab.game.started, false);
    (await tab.win({ deal: 5 })).assertFigures({ played: 12, won: 7 });
  });
});

function assertWhole({ core, view }, { statistics, settings, history, lessons, stars }) {
  const played = Object.entries(view.statistics)
    .filter(([, figures]) => figures.played)
    .map(([variant, { bestScore, ...figures }]) => {
      assert.equal(bestScore, null, 'no release kept scores');
      return [variant, figures];
    });
  assert.deepEqual([Object.fromEntries(played), core.player.settings], [statistics, settings]);
  const results = view.results.map(({ id, outcome }) => `${id} ${outcome === 'won'}`);
  if (history) assert.deepEqual(results, history);
  if (lessons) assert.deepEqual(view.lessonsDone, lessons);
  if (stars) assert.deepEqual(view.starsOn('scorpion', '2027-01-15'), stars);
  assert.equal(view.hasWon, true);
}

const oldNames = ({ items }) => [...items.keys()].filter((name) => !name.includes(':v3'));

for (const [name, sample] of Object.entries(RELEASES)) {
  describe(`the data of ${name}`, () => {
    const items = () => new Map(Object.entries(sample.items));

    if (sample.device) {
      it('reaches the server from the device, which clearData then empties', async () => {
        const server = slowServer();
        for (const [key, text] of items()) server.items.set(key, text);
        const world = makeWorld(server);
        for (const item of Object.entries(sample.device)) world.localStorage.setItem(...item);
        const { core } = new Tab(world);
        await server.answerAll();
        const elsewhere = new Tab(makeWorld(server));
        await server.answerAll();
        assertWhole(elsewhere, sample);
        await Promise.all([core.clearData(), server.answerAll()]);
        assert.deepEqual([server.items.size, world.localStorage.items.size], [0, 0]);
      });
      return;
    }

    it('opens whole, with each page’s game, and the old items go', async () => {
      const tab = new Tab(makeWorld(memoryStorage(items())));
      assert.deepEqual([await tab.problems(), oldNames(tab.world.storage)], [[], []]);
      for (const { setup, record } of sample.opens) {
        const later = tab.reload({ ...setup, stockDeal: setup['stock-deal'] });
        assert.deepEqual(later.core.record, record);
        assertWhole(later, sample);
      }
    });

    it('opens whole from a server, and the old items go', async () => {
      const server = slowServer();
      for (const [key, text] of items()) server.items.set(key, text);
      for (let visit = 0; visit < 2; visit++) {
        const tab = new Tab(makeWorld(server));
        await server.answerAll();
        assertWhole(tab, sample);
        assert.deepEqual(oldNames(server), []);
      }
    });

    it('is not touched while nothing can be written', () => {
      const storage = Object.assign(memoryStorage(items()), { quota: 0 });
      assertWhole(new Tab(makeWorld(storage)).reload(), sample);
      assert.deepEqual(storage.items, items());
    });

    if (!sample.file) return;

    it('opens whole from a player’s file, and counts once beside the items', () => {
      for (const stored of [new Map(), items()]) {
        const tab = new Tab(makeWorld(memoryStorage(stored)));
        importData(tab.core.player, sample.file);
        assertWhole(tab.reload(), sample);
      }
    });
  });
}

describe('a long log with no room for a second copy', () => {
  it('stays in the old item, beside new games, until there is room', async () => {
    const row = (deal) => [
      ...[`id${deal}`, 'wasp', deal, null, 'any-time', 'stay', null, null, 'won', false],
      ...[47, 251, 0, 0, 1.7e12 + deal, 60, 1.7e12, 1.7e12 + deal, false],
    ];
    const world = makeWorld();
    const { storage } = world;
    const text = JSON.stringify({
      version: 2,
      results: Array.from({ length: 1000 }, (_, n) => row(n + 1)),
    });
    storage.setItem(`${KEY}:v2:results`, text);
    storage.quota = 1.3 * text.length;
    const tab = new Tab(world, { deal: 5 }).playLine();
    assert.deepEqual([await tab.problems(), tab.reload().view.results.length], [[], 1001]);
    assert.equal(storage.getItem(`${KEY}:v2:results`), text);
    storage.quota = Infinity;
    assert.deepEqual([tab.reload().reload().view.results.length, oldNames(storage)], [1001, []]);
  });
});

describe('an old item with a fault in it', () => {
  const record = { version: 1, variant: 'scorpion', deal: 5, moves: 't1:4>t3' };
  const games = [{ setup: 'scorpion any-time stay 5', record }];
  const good = { version: 1, statistics: { wasp: { played: 3, won: 2 } }, games };
  const json = (changes) => JSON.stringify({ ...good, ...changes });

  for (const [name, text, won, moveCount, code = 'storage-damaged'] of [
    ['text cut short', json().slice(0, 60), 0, 0],
    ['another program’s value', '[1,2,3]', 0, 0],
    ['an illegal move', json().replace('t1:4>t3', 't1>t2'), 2, 0],
    ['a game that is no object', json({ games: [null, ...games] }), 2, 1],
    ['bad statistics', json({ statistics: { wasp: { played: -1, won: 2 } } }), 2, 1],
    ['a newer version', json({ version: 2 }), 2, 1, 'storage-newer'],
  ]) {
    it(`${name}: is reported once and set aside, and the rest is kept`, async () => {
      const world = makeWorld(memoryStorage(new Map([[KEY, text]])));
      assert.deepEqual(await new Tab(world, { deal: 5 }).problems(), [code]);
      const tab = new Tab(world, { deal: 5 });
      assert.deepEqual([await tab.problems(), tab.game.moveCount], [[], moveCount]);
      tab.assertFigures({ won }, 'wasp');
      assert.equal(world.storage.getItem(`${KEY}:set-aside-1`), text);
    });
  }

  it('is left alone under the default key, where it may be the site’s own', async () => {
    const world = makeWorld();
    world.localStorage.setItem('scorpion-solitaire', JSON.stringify(record));
    const tab = new Tab(world, { deal: 5 }, { key: undefined }).play('deal');
    assert.deepEqual(await tab.problems(), []);
    assert.equal(world.localStorage.getItem('scorpion-solitaire'), JSON.stringify(record));
  });
});
