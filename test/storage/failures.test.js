import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import { readPlayerFile } from '../../dist/lib/storage/player-file.js';
import { KEY, makeWorld, Tab } from '../support/core.js';

const MAIN = `${KEY}:v3`;
const HISTORY = `${KEY}:v3:history`;
const SETUP = { deal: 5 };

const refuse = () => {
  throw new Error('Refused.');
};

describe('a storage that cannot be read', () => {
  it('is not overwritten, and gets the new moves too once it can be', async () => {
    const world = makeWorld();
    new Tab(world, SETUP).playLine();
    const [before, { getItem }] = [new Map(world.storage.items), world.storage];
    world.storage.getItem = refuse;
    const tab = new Tab(world, { deal: 6 }).play('deal');
    assert.deepEqual([world.storage.items, await tab.problems()], [before, ['storage-blocked']]);

    world.storage.getItem = getItem;
    tab.core.session.undo();
    tab.reload().assertFigures({ played: 2, won: 1 });
  });
});

describe('an item that is damaged while the game is open', () => {
  for (const [name, text, problems] of [
    ['scribbled on', 'scribble', ['storage-damaged']],
    ['from a newer version', '{"version":4}', ['storage-newer']],
  ]) {
    it(`${name}: costs nothing that is in memory`, async () => {
      const tab = new Tab(makeWorld(), SETUP).playLine().reload();
      const { items } = tab.world.storage;
      await tab.newGame({ deal: 6 });
      items.set(MAIN, text).set(HISTORY, text);
      tab.play('deal').assertFigures({ played: 2, won: 1 });
      assert.deepEqual([await tab.problems(), items.get(`${KEY}:set-aside-1`)], [problems, text]);
      tab.reload().assertFigures({ played: 2, won: 1 });
    });
  }
});

describe('a stored item with one bad part', () => {
  for (const [name, spoil] of Object.entries({
    'a time that is no number': (game) => (game.record.seconds = 'long'),
    'a game with no record': (game) => (game.record = 7),
  })) {
    it(`${name}: is copied aside, reported once, and the rest opens`, async () => {
      const first = new Tab(makeWorld(), SETUP).playLine();
      await first.newGame({ deal: 6 });
      const { items } = first.play('deal').world.storage;
      const fields = JSON.parse(items.get(MAIN));
      spoil(fields.games[first.game.id]);
      items.set(MAIN, JSON.stringify(fields));

      const tab = new Tab(first.world, SETUP);
      assert.deepEqual(
        [tab.table, await tab.problems()],
        ['scorpion 5 after 0', ['storage-damaged']],
      );
      assert.equal(items.get(`${KEY}:set-aside-1`), JSON.stringify(fields));
      tab.assertFigures({ won: 1 });
      assert.deepEqual(await tab.reload().problems(), []);
      assert.ok(readPlayerFile(exportData(tab.core.player)).results.size);
    });
  }

  it('an illegal move: is reported once, and its game is kept out of the way', async () => {
    const first = new Tab(makeWorld(), SETUP).play('t1:4>t3');
    const { items } = first.world.storage;
    items.set(MAIN, items.get(MAIN).replace('t1:4>t3', 't1>t2'));
    const tab = new Tab(first.world, SETUP);
    assert.deepEqual(
      [tab.table, await tab.problems()],
      ['scorpion 5 after 0', ['storage-damaged']],
    );
    assert.deepEqual([await tab.reload().problems(), tab.view.unfinished], [[], []]);
    assert.match(items.get(MAIN), /t1>t2/);
    assert.equal(readPlayerFile(exportData(tab.core.player)).games.size, 0);
  });

  it('does not overwrite what was set aside before', () => {
    const world = makeWorld();
    for (const text of ['first', 'second']) {
      world.storage.setItem(MAIN, text);
      new Tab(world, SETUP).playAny();
    }
    const copies = [1, 2].map((number) => world.storage.getItem(`${KEY}:set-aside-${number}`));
    assert.deepEqual(copies, ['first', 'second']);
  });

  it('is not overwritten while there is no room for its copy', () => {
    const world = makeWorld();
    const { items, setItem } = world.storage;
    items.set(MAIN, 'scribble');
    world.storage.setItem = (key, text) => (key === MAIN ? setItem(key, text) : refuse());
    new Tab(world, SETUP).play('deal');
    assert.equal(items.get(MAIN), 'scribble');
  });
});

describe('a long log', () => {
  async function giveUpMany(tab, from, count) {
    for (let deal = from; deal < from + count; deal++) {
      await tab.newGame({ deal });
      tab.play('deal');
    }
    return tab;
  }

  it('is whole after a reload, and a move does not write it', async () => {
    const tab = (await giveUpMany(new Tab(makeWorld()), 1, 200)).reload();
    const written = [];
    const { setItem } = tab.world.storage;
    tab.world.storage.setItem = (key, text) => setItem(key, text, written.push([key, text]));
    tab.core.session.undo();
    assert.deepEqual(
      written.map(([key]) => key),
      [MAIN],
    );
    assert.ok(written[0][1].length < 8000);
    assert.equal(tab.view.results.length, 199);
    tab.assertFigures({ played: 200 });
  });

  it('is shared by two tabs, and a stale one brings back no game that has ended', async () => {
    const stale = new Tab(makeWorld(), { variant: 'wasp', deal: 1 }).play('deal');
    const tab = new Tab(stale.world, { variant: 'wasp', deal: 1 });
    await giveUpMany(tab, 2, 100);
    stale.ask({ variant: 'scorpion' });
    await giveUpMany(stale, 2, 100);
    const later = tab.reload();
    assert.deepEqual([later.view.results.length, later.view.unfinished.length], [199, 2]);
  });

  it('is not parsed again for a move', async (test) => {
    const { core } = (await giveUpMany(new Tab(makeWorld()), 1, 5)).reload();
    const { mock } = test.mock.method(JSON, 'parse');
    core.session.undo();
    const isParsed = mock.calls.some(({ arguments: [text] }) => text.includes('"results"'));
    assert.deepEqual([core.player.results.length, isParsed], [4, false]);
  });

  it('that has no room to grow does not stop the game from being saved', async () => {
    const tab = await giveUpMany(new Tab(makeWorld()), 1, 3);
    const { setItem } = tab.world.storage;
    tab.world.storage.setItem = (key, text) => (key === HISTORY ? refuse() : setItem(key, text));
    await giveUpMany(tab, 7, 1);
    assert.equal(new Tab(tab.world).table, 'scorpion 7 after 1');
    tab.world.storage.setItem = setItem;
    assert.equal(tab.reload().view.results.length, 3);
  });

  it('outlasts damage to the main item', async () => {
    const { world } = await giveUpMany(new Tab(makeWorld()), 1, 50);
    world.storage.setItem(MAIN, 'scribble');
    assert.equal(new Tab(world).reload().view.results.length, 49);
  });

  it('is gone from the storage when it is erased', async () => {
    const tab = await giveUpMany(new Tab(makeWorld()), 1, 100);
    tab.core.player.eraseStatistics();
    assert.doesNotMatch(tab.world.storage.getItem(HISTORY), /scorpion/);
    assert.equal(tab.reload().view.unfinished.length, 1);
  });
});

describe('a storage that is nearly full', () => {
  it('never has a game as won without its result, however little room is left', async () => {
    const outcomes = new Set();
    for (let room = 0; room <= 300; room += 20) {
      const tab = new Tab(makeWorld(), SETUP).playLine(-1);
      const { storage } = tab.world;
      const last = tab.line.at(-1);
      storage.quota = [...storage.items].flat().join('').length + room;
      tab.play(last).session.undo();
      tab.session.redo();
      const later = tab.reload();
      storage.quota = Infinity;
      outcomes.add(`${await tab.problems()} ${later.view.results.length}`);
      if (!later.view.results.length) later.play(last);
      later.reload().assertFigures({ played: 1, won: 1 });
    }
    assert.ok(outcomes.has('storage-full 0') && outcomes.has(' 1'));
  });

  it('gets the result, once there is room, at the next read', () => {
    const tab = new Tab(makeWorld(), SETUP).playLine(-1);
    tab.world.storage.quota = 0;
    tab.play(tab.line.at(-1)).world.storage.quota = Infinity;
    tab.core.refresh();
    new Tab(tab.world).assertFigures({ won: 1 });
  });
});

describe('what a later release wrote', () => {
  it('is carried through untouched, in the items and in a file', async () => {
    const first = new Tab(makeWorld(), SETUP).playLine();
    const { items } = first.world.storage;
    const [current, history] = [MAIN, HISTORY].map((name) => JSON.parse(items.get(name)));
    const [game, result] = [Object.values(current.games)[0], Object.values(history.results)[0]];
    result.medal = 'gold';
    current.games.new = { ...game, id: 'new', record: { ...game.record, variant: 'canfield' } };
    current.settings = { theme: { value: 'neon', at: 4 }, music: { value: [1], at: 5 } };
    current.badges = { ['__proto__']: { level: 2 } };
    current.motto = 'Sting';
    history.results['new won'] = { ...result, variant: 'canfield' };
    history.results['newer drawn'] = result;
    items.set(MAIN, JSON.stringify(current)).set(HISTORY, JSON.stringify(history));

    const tab = new Tab(first.world, { deal: 6 }).play('deal');
    await tab.newGame();
    assert.deepEqual(
      [await tab.problems(), tab.core.player.settings, tab.view.results.length],
      [[], {}, 2],
    );
    const other = new Tab(makeWorld());
    importData(other.core.player, exportData(tab.core.player));
    for (const { world } of [tab, other]) {
      const [now, log] = [MAIN, HISTORY].map((name) => JSON.parse(world.storage.getItem(name)));
      const carried = (item) => ({ ...item, games: item.games.new, marks: undefined });
      assert.deepEqual(carried(now), carried(current));
      assert.deepEqual(log.results, { ...log.results, ...history.results });
    }
    tab.core.player.choose({ theme: 'wine' });
    assert.deepEqual(tab.reload().core.player.settings, { theme: 'wine' });
  });
});
