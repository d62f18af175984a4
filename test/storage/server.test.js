import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { readAssignedTotals } from '../../dist/lib/storage/totals.js';
import { holds, KEY, makeWorld, slowServer, Tab, turn, winnableDeals } from '../support/core.js';

const [FIRST, SECOND] = winnableDeals('scorpion', 2);

const isWrite = ({ name }) => name !== 'getItem';
const isDataWrite = (call) => isWrite(call) && !call.key.includes(':mark-');

/** Lets a gathered write begin, and answers it. */
async function sync(server, held) {
  for (let round = 0; round < 2; round++) {
    await server.answerAll(held);
    mock.timers.tick(400);
    await server.answerAll(held);
  }
}

/** A visit from a new device, or from `world`. */
async function visit(server, setup, world = makeWorld(server)) {
  const tab = new Tab(world, setup, { storage: server });
  await server.answerAll();
  return tab;
}

/** Puts another account's items behind the server, as a cookie would, and gives the last one's. */
function signIn({ items }, next) {
  const last = [...items];
  items.clear();
  for (const [name, text] of next) items.set(name, text);
  return last;
}

async function failAll(server) {
  await turn();
  while (server.calls.length) await server.answer(0, 'not at all');
}

beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
afterEach(() => mock.timers.reset());

describe('a storage on a server', () => {
  it('is read before a game is dealt, and takes a whole game in one write of each item', async () => {
    const server = slowServer();
    const tab = new Tab(makeWorld(server), { deal: FIRST });
    assert.equal(tab.core.state.kind, 'reading');
    await sync(server);
    assert.deepEqual([server.items.size, tab.world.localStorage.items.size], [0, 0]);
    tab.playLine();
    await sync(server);
    assert.deepEqual(
      server.log.filter((line) => line.startsWith('setItem') && !line.includes(':mark-')),
      [`setItem ${KEY}:v3:history`, `setItem ${KEY}:v3`],
    );
    (await visit(server)).assertFigures({ played: 1, won: 1 });
  });

  it('gets a write that failed, and the failure is reported once', async () => {
    const server = slowServer();
    const tab = (await visit(server, { deal: 5 })).play('t1:4>t3');
    for (const millis of [400, 500, 1000]) {
      mock.timers.tick(millis);
      await failAll(server);
    }
    assert.equal(tab.core.saving.isFailing, true);
    mock.timers.tick(2000);
    await sync(server);
    assert.deepEqual(
      [await tab.problems(), tab.core.saving.isFailing],
      [['storage-blocked'], false],
    );
    assert.ok(holds(server, 't1:4>t3'));
  });

  for (const trouble of ['hangs', 'fails']) {
    it(`whose read ${trouble} gets no write, and its data comes late without replacing a game`, async () => {
      const server = slowServer();
      (await visit(server, { deal: 5 })).playLine(3);
      await sync(server);
      const [busy, idle] = [0, 1].map(() => new Tab(makeWorld(server), { deal: 5 }));
      while (trouble === 'fails' && server.calls.length) await server.answer(0, 'not at all');
      mock.timers.tick(3000);
      await turn();
      busy.play('deal').core.pageHidden();
      assert.deepEqual(
        [await busy.problems(), server.calls.some(isWrite)],
        [['storage-blocked'], false],
      );

      await sync(server);
      assert.deepEqual([busy.core.record.moves, idle.table], ['deal', 'scorpion 5 after 3']);
      assert.equal((await visit(server)).view.unfinished.length, 2);
    });
  }

  it('takes a game that is loaded before its read for the game that it holds', async () => {
    const server = slowServer();
    const first = (await visit(server, { deal: 5 })).playLine(2);
    await sync(server);
    const second = new Tab(makeWorld(server), { deal: 5 }).load(first.core.record);
    await sync(server);
    assert.deepEqual(
      second.view.unfinished.map(({ id }) => id),
      [second.game.id],
    );
    second.playLine().assertFigures({ played: 1, won: 1 });
  });

  it('has its games stood for by statistics that are assigned before its read', async () => {
    const server = slowServer();
    await (await visit(server)).win({ deal: FIRST });
    await sync(server);
    const tab = new Tab(makeWorld(server));
    tab.core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9, won: 4 } }));
    await sync(server);
    (await visit(server)).assertFigures({ played: 9, won: 4 });
  });

  for (const atomic of [true, false]) {
    it(`shows another device’s results after a write, ${atomic ? 'with' : 'without'} updateItem`, async () => {
      const server = slowServer({ atomic });
      const [busy, idle] = [await visit(server), await visit(server, { variant: 'wasp', deal: 3 })];
      await busy.win({ deal: FIRST });
      await sync(server);
      idle.play('deal');
      await sync(server);
      idle.assertFigures({ won: 1 });
    });

    it(`sets a damaged item aside before it writes, ${atomic ? 'with' : 'without'} updateItem`, async () => {
      const server = slowServer({ atomic });
      const tab = await visit(server, { deal: 5 });
      server.items.set(`${KEY}:v3`, 'scribble');
      tab.play('t1:4>t3');
      await sync(server);
      assert.deepEqual(await tab.problems(), ['storage-damaged']);
      assert.equal(server.items.get(`${KEY}:set-aside-1`), 'scribble');
      assert.ok(holds(server, 't1:4>t3'));
    });
  }

  it('is read again when the page is shown during a read', async () => {
    const server = slowServer();
    const [tab, other] = [await visit(server), await visit(server, { deal: FIRST })];
    tab.core.refresh();
    const answers = server.calls.splice(0).map((call) => call.resolve.bind(null, call.run()));
    other.playLine();
    await sync(server);
    tab.core.refresh();
    for (const answer of answers) answer();
    await sync(server);
    tab.assertFigures({ won: 1 });
  });

  it('gets no call once saving is turned off', async () => {
    const server = slowServer();
    const tab = (await visit(server, { deal: 5 })).play('deal').save({ enabled: false });
    const { length } = server.log;
    tab.core.refresh();
    await sync(server);
    assert.equal(server.log.length, length);
  });

  for (const [name, withdraw] of Object.entries({
    'saving is turned off': (tab) => tab.save({ enabled: false }),
    'clearData is called': (tab) => tab.core.clearData(),
  })) {
    it(`leaves nothing on the device when its first read comes after ${name}`, async () => {
      const server = slowServer();
      const tab = new Tab(makeWorld(server), { deal: 5 });
      mock.timers.tick(3000);
      await turn();
      withdraw(tab.play('deal'));
      await sync(server);
      assert.deepEqual([server.items.size, tab.world.localStorage.items.size], [0, 0]);
    });
  }

  it('is emptied by clearData, though a write is under way, and so is the device', async () => {
    const server = slowServer();
    await (await visit(server)).win({ deal: FIRST });
    const tab = await visit(server);
    const sameBrowser = await visit(server, {}, tab.world);
    await tab.win({ deal: SECOND });
    await sync(server, isDataWrite);
    sameBrowser.playAny();
    await server.answerAll(isDataWrite);
    const cleared = tab.core.clearData();
    await sync(server);
    await cleared;
    await sync(server);
    assert.ok(!holds(server, 'scorpion'));
    assert.equal(tab.world.localStorage.items.size, 0);
  });
});

describe('a visit’s changes', () => {
  it('outlast another device’s slow write, and stay on the device until they are seen', async () => {
    const server = slowServer();
    const [slow, quick] = [await visit(server), await visit(server)];
    await slow.win({ deal: FIRST });
    await sync(server, isDataWrite);
    const late = server.calls.splice(0);
    await quick.win({ deal: SECOND });
    await sync(server);
    quick.close();
    server.calls.push(...late);
    await server.answerAll();
    slow.close();
    await sync(server);
    (await visit(server)).assertFigures({ won: 1 });

    for (const isKept of [true, false]) {
      (await visit(server, {}, quick.world)).close();
      assert.equal(holds(quick.world.localStorage, 'won'), isKept);
    }
    (await visit(server)).assertFigures({ played: 2, won: 2 });
  });

  it('outlast pages that close before any write, on two devices and for two visits', async () => {
    const server = slowServer();
    const worlds = [makeWorld(server), makeWorld(server)];
    for (const [index, world] of [...worlds, ...worlds].entries()) {
      const tab = new Tab(world, { deal: index + 1 });
      await server.answerAll(isDataWrite);
      tab.play('deal').close();
      await server.answerAll(isDataWrite);
      server.calls.length = 0;
    }
    assert.ok(!holds(server, 'deal'));
    for (const world of worlds) await visit(server, {}, world);
    assert.equal((await visit(server)).view.unfinished.length, 4);
  });

  it('outlast a new device’s first visit in which no write works', async () => {
    const server = slowServer();
    (await visit(server, { deal: 5 })).play('deal');
    await sync(server);
    const tab = (await visit(server, { deal: 6 })).play('deal');
    tab.close();
    await failAll(server);
    assert.equal((await visit(server, {}, tab.world)).view.unfinished.length, 2);
  });

  it('never reach another account under the same key', async () => {
    const [ann, bob] = [slowServer(), slowServer()];
    const tab = (await visit(ann, { deal: 5 })).play('t1:4>t3').save({ storage: bob });
    await sync(bob);
    assert.deepEqual([tab.table, tab.count('account')], ['scorpion 5 after 0', 1]);
    tab.play('deal');
    await Promise.all([sync(ann), sync(bob)]);
    await visit(bob, {}, tab.world);
    assert.deepEqual([holds(ann, 't1:4>t3'), holds(bob, 't1:4>t3')], [true, false]);
    assert.deepEqual([holds(ann, '"moves":"deal"'), holds(bob, '"moves":"deal"')], [false, true]);
  });
});

describe('a new account to which no write has worked', () => {
  it('is in memory only, until one does', async () => {
    const server = slowServer();
    const tab = (await visit(server, { deal: FIRST })).playLine();
    mock.timers.tick(400);
    await failAll(server);
    assert.equal(tab.core.saving.isInMemoryOnly, true);
    mock.timers.tick(500);
    await sync(server);
    assert.equal(tab.core.saving.isInMemoryOnly, false);
    (await visit(server)).assertFigures({ won: 1 });
  });
});

describe('a visit whose first read has not worked', () => {
  for (const trouble of ['fails', 'hangs']) {
    it(`as it ${trouble}, is in memory only, and never the last account’s`, async () => {
      const [ann, bob] = [slowServer(), slowServer()];
      const annsTab = (await visit(ann, { deal: 6 })).play('deal');
      await sync(ann);
      annsTab.close();
      const { world } = annsTab;
      const before = new Map(world.localStorage.items);

      const tab = new Tab(world, { deal: FIRST }, { storage: bob });
      if (trouble === 'fails') await failAll(bob);
      mock.timers.tick(3000);
      await turn();
      assert.equal(tab.playLine().core.saving.isInMemoryOnly, true);
      tab.close();
      assert.deepEqual(world.localStorage.items, before);
      (await visit(ann, {}, world)).assertFigures({ played: 1, won: 0 });
    });
  }

  it('has its changes wait on the device from the read on, and is told anew of a write', async () => {
    const server = slowServer();
    (await visit(server, { deal: 6 })).play('deal');
    await sync(server);
    const tab = new Tab(makeWorld(server), { deal: FIRST });
    await failAll(server);
    tab.playLine();
    mock.timers.tick(500);
    await server.answerAll(isWrite);
    await failAll(server);
    const { isInMemoryOnly, isFailing } = tab.core.saving;
    assert.deepEqual([isInMemoryOnly, isFailing, tab.count('problem')], [false, true, 2]);
    tab.close();
    await failAll(server);
    (await visit(server, {}, tab.world)).assertFigures({ played: 2, won: 1 });
  });
});

for (const atomic of [true, false]) {
  describe(`another account behind the same storage, ${atomic ? 'with' : 'without'} updateItem`, () => {
    const accounts = {
      'that is empty': () => {},
      'that has a game': (tab) => tab.play('deal'),
      'that has a win': (tab) => tab.playLine(),
    };
    for (const [name, prepare] of Object.entries(accounts)) {
      for (const hasHistory of [true, false]) {
        it(`${name} gets nothing of the first’s${hasHistory ? ', which has results' : ''}`, async () => {
          const server = slowServer({ atomic });
          const bob = await visit(server, { deal: SECOND });
          prepare(bob);
          await sync(server);
          const bobsItems = signIn(server, []);
          const tab = await visit(server, { variant: 'wasp', deal: 3 });
          tab.play('deal').core.player.choose({ theme: 'wine' });
          if (hasHistory) await tab.newGame({ deal: 4 });
          tab.ask({ variant: 'scorpion', deal: FIRST }).playLine(-1);
          await sync(server);

          tab.play(tab.line.at(-1));
          const annsItems = signIn(server, bobsItems);
          await sync(server);
          assert.deepEqual(tab.view.results, bob.view.results);
          tab.session.undo();
          await sync(server);
          const { player } = (await visit(server)).core;
          assert.deepEqual([player.results, player.settings], [bob.view.results, {}]);
          assert.ok(!holds(server, '"wasp"'));

          signIn(server, annsItems);
          (await visit(server, {}, tab.world)).assertFigures({ played: 1, won: 1 });
        });
      }
    }
  });
}

describe('items that are removed from a server', () => {
  it('one by one do not come back from the device', async () => {
    const server = slowServer();
    const tab = await (await visit(server)).win({ deal: FIRST });
    await sync(server);
    server.items.delete(`${KEY}:v3:history`);
    tab.core.pageShown();
    await sync(server);
    (await visit(server, {}, tab.world)).assertFigures({ won: 0 });
  });

  it('by another device stay removed, and the game on the table is saved when it is played on', async () => {
    const server = slowServer();
    const tab = await (await visit(server)).win({ deal: FIRST });
    await tab.newGame({ deal: 6 });
    await sync(server);
    const cleared = (await visit(server)).core.clearData();
    await server.answerAll();
    await cleared;
    tab.play('deal');
    await sync(server);
    assert.deepEqual([tab.view.results, server.items.size], [[], 0]);
    tab.session.undo();
    await sync(server);
    (await visit(server)).assertFigures({ played: 1, won: 0 });
  });
});

describe('the changes that wait on the device', () => {
  it('stay removed when localStorage is cleared', async () => {
    const server = slowServer();
    const tab = await (await visit(server)).win({ deal: FIRST });
    await sync(server);
    tab.world.localStorage.items.clear();
    await tab.win({ deal: SECOND });
    const isKept = (deal) => holds(tab.world.localStorage, `"deal":${deal},`);
    assert.deepEqual([isKept(FIRST), isKept(SECOND)], [false, true]);
  });

  it('have no game as won where its result has no room', async () => {
    const server = slowServer();
    const tab = (await visit(server, { deal: FIRST })).playLine(-1);
    const { localStorage } = tab.world;
    localStorage.quota = [...localStorage.items].flat().join('').length + 100;
    tab.play(tab.line.at(-1));
    assert.ok(!holds(localStorage, '"state":"won"'));
  });
});
