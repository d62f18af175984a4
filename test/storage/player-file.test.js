import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import { readPlayerFile } from '../../dist/lib/storage/player-file.js';
import { readAssignedTotals } from '../../dist/lib/storage/totals.js';
import { KEY, makeWorld, Tab, winnableDeals } from '../support/core.js';

const [FIRST, SECOND] = winnableDeals('scorpion', 2);

const fileOf = ({ core }) => exportData(core.player);

function bring(file, tab) {
  importData(tab.core.player, file);
  return tab;
}

/** A browser with a win, an unfinished game and a setting. */
async function browserWith(deal, variant) {
  const tab = await new Tab(makeWorld()).win({ deal });
  await tab.newGame({ variant, deal: 5 });
  tab.core.player.choose({ hideClock: true });
  return tab.playAny();
}

describe('a player’s file', () => {
  it('brings everything to an empty browser', async () => {
    const tab = await browserWith(FIRST, 'wasp');
    tab.core.player.setStatistics(
      readAssignedTotals({ scorpion: { played: 9, won: 4, streak: 2 } }),
    );
    await tab.win({ variant: 'scorpion', deal: SECOND });
    const other = bring(
      `\ufeff${JSON.stringify(fileOf(tab), null, 2)}\r\n`,
      new Tab(makeWorld()),
    ).reload();
    for (const name of ['statistics', 'unfinished'])
      assert.deepEqual(other.view[name], tab.view[name]);
    assert.deepEqual(
      other.view.results.map(({ id }) => id),
      tab.view.results.map(({ id }) => id),
    );
    assert.deepEqual(other.core.player.settings, { hideClock: true });
  });

  it('merges, and counts nothing twice when it goes back and forth', async () => {
    const [home, away] = [await browserWith(FIRST, 'wasp'), await browserWith(SECOND, 'yukon')];
    for (let trip = 0; trip < 3; trip++) bring(fileOf(bring(fileOf(home), away)), home);
    for (const tab of [home, away]) {
      tab.assertFigures({ played: 2, won: 2 });
      assert.equal(tab.view.unfinished.length, 2);
    }
  });

  it('restores what was erased, in every tab', async () => {
    const tab = await browserWith(FIRST, 'wasp');
    tab.core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9, won: 4 } }));
    await tab.win({ variant: 'scorpion', deal: SECOND });
    await tab.newGame({ deal: 6 });
    const { statistics, results } = tab.play('deal').view;
    const file = fileOf(tab);
    for (let time = 0; time < 2; time++) {
      tab.core.player.eraseStatistics();
      const other = new Tab(tab.world);
      other.assertFigures({ played: 0, won: 0 });
      bring(file, tab);
      other.core.refresh();
      for (const { view } of [tab, other]) {
        assert.deepEqual([view.statistics, view.results], [statistics, results]);
      }
    }
  });

  it('brings no erasure from elsewhere', async () => {
    const home = await browserWith(FIRST, 'wasp');
    const away = bring(fileOf(home), new Tab(makeWorld()));
    away.core.player.eraseStatistics();
    bring(fileOf(away), home).assertFigures({ won: 1 });
  });

  it('brings a win without telling of one', async () => {
    const tab = await new Tab(makeWorld(), { deal: 'daily' }).ready();
    const other = await new Tab(makeWorld(), { deal: 'daily' }).ready();
    bring(fileOf(tab.playLine()), other);
    const ending = other.changes.find(({ type }) => type === 'ending');
    assert.deepEqual([other.view.hasWon, other.count('win'), ending.opened], [true, 0, true]);
  });

  it('keeps the best stars and every lesson', () => {
    const [home, away] = [new Tab(makeWorld()), new Tab(makeWorld())];
    for (const [{ core }, stars, lesson] of [
      [home, [3, 1], 'wasp'],
      [away, [2, 2], 'scorpion'],
    ]) {
      stars.forEach((count, index) =>
        core.player.earnStars('wasp', '2027-01-15', index + 1, count),
      );
      core.player.finishLesson(lesson);
    }
    const { view } = bring(fileOf(away), home).reload();
    assert.deepEqual(view.starsOn('wasp', '2027-01-15'), [3, 2, 0]);
    assert.deepEqual([view.lessonsDone, view.hasWon], [['scorpion', 'wasp'], false]);
  });

  describe('of 18,000 results', () => {
    const result = {
      variant: 'scorpion',
      difficulty: 'easy',
      moveCount: 47,
      seconds: 251,
      undos: 3,
      zone: 60,
    };
    const results = Array.from({ length: 18_000 }, (_, index) => [
      `abcdef${index} won`,
      { ...result, deal: 1e9 + index, endedAt: 1.7e12 + index },
    ]);
    const file = fileOf(new Tab(makeWorld()));
    file.history.results = Object.fromEntries(results);

    it('fits in localStorage, and saving goes on', async () => {
      const world = makeWorld();
      world.storage.quota = 5 * 2 ** 20;
      const tab = await bring(file, new Tab(world)).win({ deal: FIRST });
      assert.deepEqual([await tab.problems(), tab.reload().view.results.length], [[], 18_001]);
    });

    it('is refused whole where it does not fit, and saving goes on', async () => {
      const tab = await browserWith(FIRST, 'wasp');
      tab.world.storage.quota = 1e6;
      const before = new Map(tab.world.storage.items);
      assert.throws(() => bring(file, tab), { code: 'no-room' });
      assert.deepEqual([tab.world.storage.items, tab.view.results.length], [before, 1]);
      await tab.win({ variant: 'scorpion', deal: SECOND });
      assert.deepEqual([await tab.problems(), tab.reload().view.results.length], [[], 2]);
    });
  });

  for (const [assigned, expected] of [
    [{}, { played: 2, won: 2, streak: 2 }],
    [{ scorpion: { played: 1, won: 1 } }, { played: 2, won: 2, streak: 2 }],
    [{ scorpion: { played: 9, won: 5, streak: 3 } }, { played: 9, won: 5, streak: 3 }],
  ]) {
    it(`that comes back under ${JSON.stringify(assigned)} wipes out nothing, and doubles nothing`, async () => {
      const home = await new Tab(makeWorld()).win({ deal: FIRST });
      await home.win({ deal: SECOND });
      const away = bring(fileOf(home), new Tab(makeWorld()));
      away.core.player.setStatistics(readAssignedTotals(assigned));
      for (let trip = 0; trip < 2; trip++) bring(fileOf(away), home).assertFigures(expected);
    });
  }

  it('counts totals once, however often they were assigned', () => {
    const [home, away] = [new Tab(makeWorld()), new Tab(makeWorld())];
    away.core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9, won: 4 } }));
    for (const scorpion of [
      { played: 10, won: 5 },
      { played: 11, won: 6 },
    ]) {
      home.world.now += 1000;
      home.core.player.setStatistics(readAssignedTotals({ scorpion }));
      bring(fileOf(home), away).assertFigures(scorpion);
      bring(fileOf(away), home).assertFigures(scorpion);
    }
  });

  it('counts migrated totals once, though they come back as assigned ones', () => {
    const world = makeWorld();
    const statistics = { scorpion: { played: 10, won: 5 } };
    world.storage.setItem(KEY, JSON.stringify({ version: 1, statistics }));
    const home = new Tab(world);
    const away = bring(fileOf(home), new Tab(makeWorld()));
    away.core.player.setStatistics(readAssignedTotals({ ...statistics, wasp: { played: 1 } }));
    bring(fileOf(away), home).assertFigures(statistics.scorpion);
    home.assertFigures({ played: 1 }, 'wasp');
  });

  const withResult = (result) => (file) => ({
    ...file,
    history: { version: 3, results: { 'id won': result } },
  });

  for (const [name, spoil, code, message] of [
    ['text that is not JSON', () => 'a,b', 'not-json', /not JSON/],
    ['a record', () => ({ version: 1, variant: 'scorpion' }), 'not-ours', /not from this game/],
    ['a number', () => 7, 'not-ours', /what exportData gave/],
    ['a newer version', (file) => ({ ...file, version: 4 }), 'newer', /version is 4/],
    ['a bad result', withResult({ variant: 'wasp', deal: -1 }), 'damaged', /bad deal/],
    ['a bad old result', (file) => ({ ...file, version: 2, results: [7] }), 'damaged', /results/],
    [
      'an illegal move',
      (file) => JSON.stringify(file).replace('t1:4>t3', 't1>t2'),
      'damaged',
      /Move 1/,
    ],
    ['too much', () => ' '.repeat(20_000_001), 'too-large', /over 20 MB/],
  ]) {
    it(`refuses ${name} by name`, () => {
      const file = fileOf(new Tab(makeWorld(), { deal: 5 }).play('t1:4>t3'));
      assert.throws(() => readPlayerFile(spoil(file)), { code, message });
    });
  }

  it('with any one value replaced is refused, or can be used', async () => {
    const text = JSON.stringify(fileOf(await browserWith(FIRST, 'wasp')));
    const values = [...text.matchAll(/(?<=[[:,])(?:"[^"]*"|[\w.]+)(?=[\],}])/g)];
    const property = fc.asyncProperty(
      fc.constantFrom(...values),
      fc.json({ maxDepth: 1 }),
      async (found, json) => {
        const spoilt =
          text.slice(0, found.index) + json + text.slice(found.index + found[0].length);
        try {
          readPlayerFile(spoilt);
        } catch (error) {
          return assert.match(error.message, /^The data/);
        }
        const tab = bring(spoilt, new Tab(makeWorld())).reload();
        assert.deepEqual(await tab.problems(), []);
        assert.ok(Number.isInteger(tab.view.statistics.scorpion.played));
      },
    );
    await fc.assert(property, { seed: 12, numRuns: 400 });
  });
});
