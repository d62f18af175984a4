import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyStandings, dayStreak, findGrade } from '../../dist/lib/game/daily.js';
import { readTimeZone } from '../../dist/lib/game/days.js';
import { rateDeal } from '../../dist/lib/solver/index.js';
import { HOUR, makeWorld, Tab } from '../support/core.js';
import { exportData, importData } from '../../dist/lib/game/player-files.js';

describe('the streak of days', () => {
  /** Wins that day's deal at each `[UTC time, zone in hours]`. */
  async function winAt(moments, tab = new Tab(makeWorld())) {
    for (const [time, zone = 0] of moments) {
      Object.assign(tab.world, { now: Date.parse(`2027-01-${time}Z`), zone: zone * 60 });
      await tab.win({ deal: 'daily' });
    }
    return tab;
  }
  const streakOf = ({ view }) => dayStreak(view, 'scorpion');

  it('counts each day once, and lasts for as long as the next can be won', async () => {
    const tab = await winAt([['15T12:00'], ['15T13:00'], ['16T23:59']]);
    assert.deepEqual(streakOf(tab), { current: 2, best: 2 });
    tab.assertFigures({ played: 2, won: 2, streak: 2 });
    tab.world.now += 25 * HOUR;
    assert.equal(streakOf(tab).current, 2);
    tab.world.now += HOUR;
    assert.deepEqual(streakOf(tab), { current: 0, best: 2 });
  });

  it('is not mended by a late win, which the calendar shows', async () => {
    const tab = await winAt([['15T12:00'], ['17T12:00']]);
    await tab.win({ deal: '2027-01-16' });
    await tab.newGame({ deal: '2027-01-10' });
    assert.equal(streakOf(tab.playLine(1)).current, 1);
    assert.deepEqual(Object.fromEntries(dailyStandings(tab.view, 'scorpion')), {
      '2027-01-10': 'begun',
      '2027-01-15': 'won',
      '2027-01-16': 'won-late',
      '2027-01-17': 'won',
    });
  });

  it('survives a journey back into yesterday', async () => {
    const tab = await winAt([
      ['15T02:00', 9],
      ['15T16:00', 9],
    ]);
    tab.world.zone = -8 * 60;
    assert.deepEqual([tab.core.today, streakOf(tab).current], ['2027-01-15', 2]);
    assert.equal(streakOf(await winAt([['17T20:00', -8]], tab)).current, 3);
  });

  it('survives the day that a flight over the date line skips', async () => {
    const tab = await winAt([
      ['16T05:00', -8],
      ['16T22:00', 11],
    ]);
    assert.deepEqual([tab.core.today, streakOf(tab).current], ['2027-01-17', 2]);
  });

  for (const [time, mark] of [
    ['13T23:59', 'won-early'],
    ['14T00:00', 'won'],
    ['16T00:59', 'won'],
    ['16T01:00', 'won-late'],
  ]) {
    it(`calls the 15th ${mark} when it is won at ${time}`, async () => {
      const tab = new Tab(makeWorld());
      tab.world.now = Date.parse(`2027-01-${time}Z`);
      await tab.win({ deal: '2027-01-15' });
      assert.equal(dailyStandings(tab.view, 'scorpion').get('2027-01-15'), mark);
      assert.equal(streakOf(tab).best, mark === 'won' ? 1 : 0);
    });
  }

  it('is not cut short by an early win while today is still to be played', async () => {
    const tab = await winAt([['13T12:00'], ['14T12:00']]);
    tab.world.now += 24 * HOUR;
    assert.equal(streakOf(await tab.win({ deal: '2027-01-16' })).current, 2);
    assert.equal(streakOf(await tab.win({ deal: 'daily' })).current, 4);
  });
});

describe('a time zone', () => {
  it('gives the day, the countdown and the streak, whatever the device’s clock says', async () => {
    const world = Object.assign(makeWorld(), { now: Date.parse('2027-01-15T19:00Z'), zone: -480 });
    const tab = await new Tab(world, { deal: 'daily', timeZone: 'Asia/Kolkata' }).ready();
    assert.deepEqual([tab.table, tab.core.zone], ['scorpion 2027-01-16 after 0', 330]);
    assert.equal(tab.core.millisToTomorrow, 23.5 * HOUR);
    assert.deepEqual([tab.playLine().view.results[0].zone, tab.core.openDay], [330, '2027-01-15']);
    await tab.ask({ timeZone: 'UTC' }).ready();
    assert.equal(tab.table, 'scorpion 2027-01-15 after 0');
  });

  for (const [timeZone, now, hours] of [
    ['Europe/Berlin', '2027-03-28T00:00Z', 22],
    ['America/Havana', '2027-03-13T17:00Z', 12],
    ['America/St_Johns', '2027-01-15T03:30Z', 24],
  ]) {
    it(`knows when tomorrow comes in ${timeZone}, though the clocks may change`, () => {
      const world = Object.assign(makeWorld(), { now: Date.parse(now) });
      assert.equal(new Tab(world, { timeZone }).core.millisToTomorrow, hours * HOUR);
    });
  }

  it('is read as people type it', () => {
    const read = [' america/new york ', 'Mars/Olympus', ''].map(readTimeZone);
    assert.deepEqual(read, ['America/New_York', undefined, undefined]);
  });

  it('is no abbreviation, unless IANA has that as a name', () => {
    const names = 'UTC gmt CET EET WET MET EST MST HST UCT PRC ROC ROK NZ GB EST5EDT Japan'.split(
      ' ',
    );
    const others = 'BST ist PST CST JST AST ECT NST SST CEST EDT AEST'.split(' ');
    assert.deepEqual([...names, ...others].filter(readTimeZone), names);
  });
});

describe('grades', () => {
  it('follow the week, on the page and for a day that the player picks', async () => {
    const tab = await new Tab(makeWorld(), { deal: 'daily', difficulty: 'week' }).ready();
    assert.equal(tab.playAny().game.opening.difficulty, 'medium');
    await tab.newGame({ deal: '2027-01-11' });
    assert.equal(tab.game.opening.difficulty, 'easy');
    assert.equal(tab.reload().table, 'scorpion 2027-01-15 after 1');
  });

  it('are found for an ungraded daily deal, which stays ungraded', async () => {
    const { game } = await new Tab(makeWorld(), { deal: 'daily' }).ready();
    assert.equal(await findGrade(game), rateDeal(game.rules, game.opening.deal));
    assert.equal(game.opening.difficulty, null);
  });
});

describe('a daily page that is shown again on a later day', () => {
  async function nextMorning(play, hours = 20) {
    const tab = await new Tab(makeWorld(), { deal: 'daily' }).ready();
    await play(tab);
    tab.world.now += hours * HOUR;
    tab.core.pageShown();
    return tab.ready();
  }

  for (const [name, play] of Object.entries({
    'a win': (tab) => tab.playLine(),
    'a game that was only looked at': () => {},
    'a fresh deal that followed the win': (tab) => tab.playLine().newGame(),
  })) {
    it(`opens today’s deal in place of ${name}`, async () => {
      const tab = await nextMorning(play);
      assert.deepEqual([tab.table, tab.core.isNewDay], ['scorpion 2027-01-16 after 0', false]);
    });
  }

  it('leaves a game in play, and then its win, and offers today’s deal', async () => {
    const tab = await nextMorning((tab) => tab.playLine(3));
    assert.deepEqual([tab.table, tab.core.isNewDay], ['scorpion 2027-01-15 after 3', true]);
    tab.playLine().core.pageShown();
    assert.deepEqual(
      [tab.core.state.kind, tab.core.status, tab.core.isNewDay],
      ['playing', 'won', true],
    );
  });

  it('does nothing on the same day', async () => {
    const tab = await nextMorning((tab) => tab.playLine(), 11);
    assert.deepEqual([tab.core.status, tab.core.isNewDay], ['won', false]);
  });
});

describe('the search for a daily deal', () => {
  const PAGE = { deal: 'daily', difficulty: 'hard' };

  it('is made once for a player who has stored data, and finds the same cards', async () => {
    const { world } = new Tab(makeWorld(), { deal: 5 }).play('deal');
    const first = await new Tab(world, PAGE).ready();
    const second = new Tab(world, PAGE);
    assert.equal(second.core.isBusy, false);
    assert.deepEqual(second.game.description, first.game.description);
    for (const other of [
      { difficulty: 'easy' },
      { stockDeal: 'when-stuck' },
      { variant: 'wasp' },
    ]) {
      const tab = new Tab(world, { ...PAGE, ...other });
      assert.equal(tab.core.isBusy, true);
      await tab.ready();
    }
  });

  it('stores nothing for a reader who has only looked', async () => {
    const { world } = await new Tab(makeWorld(), PAGE).ready();
    assert.equal(world.storage.items.size, 0);
  });
});

describe('the number of a daily deal', () => {
  const DAILY = { variant: 'wasp', deal: 'daily' };

  it('is sought once, from the first thing that the player stores', async () => {
    const reader = await new Tab(makeWorld(), DAILY).ready();
    const tab = reader.reload();
    assert.equal(tab.core.state.kind, 'dealing');
    (await tab.ready()).core.player.finishLesson('wasp');
    const back = tab.reload();
    assert.deepEqual([back.core.state.kind, back.table], ['playing', tab.table]);
  });

  it('is never taken from a file', async () => {
    const tab = await new Tab(makeWorld(), DAILY).ready();
    tab.core.player.finishLesson('wasp');
    const [key] = tab.core.player.data.dailyDeals.keys();
    const file = exportData(tab.core.player);
    file.current.dailyDeals = { [key]: { deal: 7, at: tab.world.now + 1000 } };
    importData(tab.core.player, file);
    assert.equal(tab.reload().table, tab.table);
  });
});
