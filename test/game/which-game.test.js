import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, variants } from '../../dist/lib/rules/index.js';
import { HOUR, makeWorld, Tab, winnableDeals } from '../support/core.js';

const [WASP] = winnableDeals('wasp', 1);

describe('the states', () => {
  it('go from dealing to playing, and no move is made meanwhile', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 });
    tab.ask({ deal: 'daily' });
    assert.deepEqual([tab.core.state.kind, tab.core.session], ['dealing', undefined]);
    assert.equal(tab.table, 'scorpion 5 after 0');
    await tab.ready();
    assert.deepEqual([tab.core.state.kind, tab.table], ['playing', 'scorpion 2027-01-15 after 0']);
  });

  it('go back to the game when a setup is changed back before its deal comes', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).play('deal');
    await tab.ask({ deal: 'daily' }).ask({ deal: 5 }).ready();
    assert.deepEqual([tab.table, tab.count('start')], ['scorpion 5 after 1', 1]);
  });
});

describe('a page that mirrors the variant', () => {
  async function playBoth() {
    const tab = new Tab(makeWorld());
    tab.mirrors = true;
    await tab.win({ deal: 5 });
    await tab.newGame({ variant: 'wasp', deal: WASP });
    tab.playLine(4);
    await tab.newGame({ variant: 'scorpion', deal: winnableDeals('scorpion', 2)[1] });
    return tab.playLine(12);
  }

  it('keeps the Scorpion game, and its streak, through New → Wasp', async () => {
    const tab = await playBoth();
    const scorpion = tab.table;
    await tab.newGame({ variant: 'wasp' });
    tab.assertFigures({ streak: 1 });
    assert.equal(tab.ask({ variant: 'scorpion' }).table, scorpion);
  });

  it('does not give up the Wasp game that waits off the table', async () => {
    const tab = await playBoth();
    assert.equal(tab.view.wouldGiveUp('wasp'), undefined);
    await tab.newGame({ variant: 'wasp' });
    assert.ok(tab.view.unfinished.some(({ deal }) => deal === WASP));
    assert.equal(tab.count('give-up'), 0);
  });

  it('finds the game that was left at its original address, and the new one at its own', async () => {
    const tab = await playBoth();
    const scorpion = tab.table;
    await tab.newGame({ variant: 'yukon', deal: 3 });
    tab.playAny();
    assert.equal(tab.reload({}).table, scorpion);
    assert.equal(tab.reload({ variant: 'yukon' }).table, 'yukon 3 after 1');
  });

  it('finds the only game at its original address', async () => {
    const tab = new Tab(makeWorld());
    tab.mirrors = true;
    await tab.newGame({ variant: 'wasp', deal: WASP });
    assert.equal(tab.playLine(4).reload({}).table, `wasp ${WASP} after 4`);
  });
});

describe('unfinished games', () => {
  it('are kept for every variant', () => {
    const tab = new Tab(makeWorld(), { deal: 5 });
    for (const variant of Object.keys(variants)) tab.ask({ variant }).playAny();
    for (const variant of Object.keys(variants)) {
      assert.equal(tab.reload({ variant, deal: 5 }).table, `${variant} 5 after 1`);
    }
  });

  it('are all kept, however many, through any restart or reload', () => {
    let tab = new Tab(makeWorld());
    for (let deal = 1; deal <= 70; deal++) tab.ask({ deal }).play('deal');
    for (let time = 0; time < 3; time++) {
      tab.session.restart();
      tab = tab.play('deal').reload();
    }
    assert.deepEqual([tab.view.unfinished.length, tab.view.results.length], [70, 0]);
  });

  it('open again once a game of another variant is won', async () => {
    const tab = new Tab(makeWorld()).playAny();
    const left = tab.table;
    await tab.win({ variant: 'wasp', deal: WASP });
    assert.equal(tab.reload().table, left);
  });

  it('come back paused, with the clock stopped', () => {
    const before = new Tab(makeWorld(), { deal: 5 }).play('deal');
    before.world.now += 7000;
    before.session.setPaused(true);
    const tab = before.reload();
    tab.world.now += 60_000;
    assert.deepEqual([tab.core.paused, tab.core.clock.seconds], [true, 7]);
    tab.session.setPaused(false);
    assert.equal(tab.reload().core.paused, false);
  });

  it('are not copied by loading their own record again and again', () => {
    let tab = new Tab(makeWorld(), { deal: 5 }).playLine(3);
    for (let visit = 0; visit < 3; visit++) tab = tab.reload().load(tab.core.record);
    assert.equal(tab.view.unfinished.length, 1);
    tab.assertFigures({ played: 1 });
  });

  it('keep their later moves when an earlier record is loaded', () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).playLine(2);
    const earlier = tab.core.record;
    tab.playLine(6).load(earlier);
    assert.deepEqual(
      tab.view.unfinished.map(({ moveCount }) => moveCount),
      [2, 6],
    );
  });
});

describe('a deal that the player chose', () => {
  async function choose617() {
    const tab = new Tab(makeWorld()).playAny().playAny();
    await tab.newGame({ variant: 'wasp', deal: 617 });
    return tab;
  }

  it('is there after a reload, before any move', async () => {
    assert.equal((await choose617()).reload().table, 'wasp 617 after 0');
  });

  it('stays when another tab writes', async () => {
    const tab = new Tab(makeWorld()).playAny();
    const other = new Tab(tab.world);
    await tab.newGame({ variant: 'wasp', deal: 617 });
    other.playAny();
    tab.core.refresh();
    assert.equal(tab.table, 'wasp 617 after 0');
  });

  it('gives way to a fresh deal once it is won, not to an older game', async () => {
    const tab = new Tab(makeWorld(), { deal: 6 }).play('deal').reload({});
    tab.load({ version: 1, variant: 'scorpion', deal: 5, moves: '' }).playLine();
    assert.equal(tab.reload().game.started, false);
  });
});

describe('the daily deal', () => {
  const openDaily = (world = makeWorld()) => new Tab(world, { deal: 'daily' }).ready();

  it('is resumed when it is chosen again', async () => {
    const tab = (await openDaily()).playLine(3);
    await tab.newGame({ deal: 'daily' });
    assert.equal(tab.table, 'scorpion 2027-01-15 after 3');
    await tab.newGame();
    await tab.newGame({ deal: 'daily' });
    assert.equal(tab.table, 'scorpion 2027-01-15 after 3');
  });

  it('is kept under its own day when the page stays open overnight', async () => {
    const tab = (await openDaily()).playLine(3);
    tab.world.now += 24 * HOUR;
    await tab.newGame({ deal: 'daily' });
    tab.playLine(2);
    assert.equal(tab.reload().table, 'scorpion 2027-01-16 after 2');
    assert.equal(tab.reload({ deal: '2027-01-15' }).table, 'scorpion 2027-01-15 after 3');
  });

  it('is one step back after a reload past midnight', async () => {
    const evening = (await openDaily()).playLine(3);
    evening.world.now += 13 * HOUR;
    const tab = await evening.reload().ready();
    assert.equal(tab.table, 'scorpion 2027-01-16 after 0');
    tab.back();
    assert.equal(tab.table, 'scorpion 2027-01-15 after 3');
    const later = await tab.playLine(4).reload().ready();
    assert.equal(later.table, 'scorpion 2027-01-16 after 0');
    assert.equal(later.core.previous.moveCount, 4);
  });

  it('does not stand in for the next one when two tabs play it past midnight', async () => {
    const first = (await openDaily()).playLine(1);
    const second = await new Tab(first.world, first.setup).ready();
    first.world.now += 13 * HOUR;
    first.playLine(2);
    second.core.refresh();
    second.playLine(3);
    assert.equal((await second.reload().ready()).table, 'scorpion 2027-01-16 after 0');
  });

  it('shows its win after a reload, and fires none', async () => {
    const tab = (await openDaily()).playLine().reload();
    assert.deepEqual([tab.core.status, tab.count('win')], ['won', 0]);
  });

  it('is there again after another variant', async () => {
    const tab = new Tab(makeWorld());
    await tab.newGame({ deal: 'daily' });
    tab.playLine(3).ask({ variant: 'wasp' }).playAny();
    assert.equal(tab.ask({ variant: 'scorpion' }).table, 'scorpion 2027-01-15 after 3');
  });

  it('is another game in each grade', async () => {
    const tab = (await openDaily()).playLine(3);
    await tab.ask({ difficulty: 'hard' }).ready();
    assert.deepEqual([tab.game.opening.difficulty, tab.game.moveCount], ['hard', 0]);
    assert.equal(tab.ask({ difficulty: undefined }).game.moveCount, 3);
  });

  it('is the only setup that a change of grade touches', () => {
    const tab = new Tab(makeWorld()).ask({ difficulty: 'hard' });
    assert.equal(tab.count('start'), 1);
  });
});

describe('a page that names its cards', () => {
  for (const [name, setup] of Object.entries({
    'a number': { deal: 5 },
    'a date': { deal: '2027-01-10' },
    'a position': { startPosition: deal(variants.scorpion, 5) },
  })) {
    it(`by ${name} opens them where they were left, and offers the other game`, async () => {
      const before = (await new Tab(makeWorld(), setup).ready()).play('deal');
      const { id } = before.game;
      await before.newGame({ variant: 'wasp', deal: 617 });
      const tab = before.playAny().reload();
      assert.deepEqual([tab.game.id, tab.game.moveCount], [id, 1]);
      assert.equal(tab.changes[0].offers.deal, 617);
      assert.equal(tab.back().table, 'wasp 617 after 1');
    });
  }

  it('offers nothing once those cards have been played on', async () => {
    const before = new Tab(makeWorld(), { deal: 5 });
    await before.newGame({ deal: 6 });
    const tab = before.play('deal').reload();
    assert.deepEqual([tab.table, tab.changes[0].offers.deal], ['scorpion 5 after 0', 6]);
    assert.equal(tab.play('deal').reload().changes[0].offers, undefined);
  });
});

describe('newGame', () => {
  it('grades a fresh deal as it is told, and else as the page would', async () => {
    const tab = new Tab(makeWorld());
    await tab.newGame({ difficulty: 'easy' });
    assert.equal(tab.game.opening.difficulty, 'easy');
    await tab.newGame();
    assert.equal(tab.game.opening.difficulty, null);
  });

  it('would resume a day’s deal only in the same grade and under the same rules', async () => {
    const tab = (await new Tab(makeWorld(), { deal: 'daily' }).ready()).playLine(3);
    const wouldResume = (page) => new Tab(tab.world, page).core.wouldResume({ deal: 'daily' });
    const pages = [{}, { difficulty: 'hard' }, { stockDeal: 'when-stuck' }, { variant: 'wasp' }];
    assert.deepEqual(pages.map(wouldResume), [true, false, false, false]);
    assert.equal(tab.core.wouldResume({ deal: tab.game.opening.deal }), false);
  });

  it('resolves to false when a later request wins', async () => {
    const { core } = new Tab(makeWorld());
    const requests = [core.newGame({ difficulty: 'hard' }), core.newGame({ deal: 7 })];
    assert.deepEqual([await Promise.all(requests), core.game.opening.deal], [[false, true], 7]);
  });
});

describe('a change of settings', () => {
  it('leaves an untouched game on the table', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 });
    await tab.newGame({ variant: 'wasp', deal: 617 });
    tab.playAny().ask({ deal: 6 }).ask({ deal: 5 });
    tab.core.player.choose({ deck: 'four-color' });
    assert.equal(tab.table, 'scorpion 5 after 0');
  });
});

describe('two tabs', () => {
  it('that each move in the same game keep both lines, as one game played', () => {
    const first = new Tab(makeWorld(), { deal: 5 }).play('t1:4>t3');
    const second = new Tab(first.world, { deal: 5 });
    first.play('deal');
    first.world.now += 1000;
    second.play('t3:7>t5');
    first.core.refresh();
    assert.equal(first.core.record.moves, 't1:4>t3 t3:7>t5');
    first.back();
    assert.equal(first.core.record.moves, 't1:4>t3 deal');
    first.assertFigures({ played: 1 });
  });

  it('both go to the game that replaced the one they shared', async () => {
    const first = new Tab(makeWorld(), { deal: 5 }).play('deal');
    const second = new Tab(first.world, { deal: 5 });
    await first.newGame({ deal: 9 });
    second.core.refresh();
    assert.equal(second.table, 'scorpion 9 after 0');
  });
});
