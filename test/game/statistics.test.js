import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gradeStatistics, winRate } from '../../dist/lib/game/statistics.js';
import { readAssignedTotals } from '../../dist/lib/storage/totals.js';
import { makeWorld, Tab, winnableDeals } from '../support/core.js';

const [FIRST, SECOND, THIRD] = winnableDeals('scorpion', 3);

/** A tab with a streak of one, and a started game on the table. */
async function onAStreak() {
  const tab = await new Tab(makeWorld()).win({ deal: FIRST });
  await tab.newGame({ deal: SECOND });
  return tab.playLine(4);
}

describe('a game', () => {
  it('counts once, from its first move, through undo, restart and its own record', async () => {
    const tab = new Tab(makeWorld(), { deal: 6 });
    await tab.newGame({ deal: 5 });
    tab.assertFigures({ played: 0 });
    tab.play('deal').core.session.undo();
    tab.play('t1:4>t3').core.session.restart();
    tab.load(tab.core.record).play('deal').assertFigures({ played: 1, won: 0 });
  });

  it('keeps the best time and the fewest moves', async () => {
    const tab = new Tab(makeWorld());
    const lengths = [];
    for (const [deal, seconds] of [
      [FIRST, 200],
      [SECOND, 50],
      [THIRD, 70],
    ]) {
      await tab.newGame({ deal });
      tab.playLine(1).world.now += seconds * 1000;
      lengths.push(tab.play(tab.line.slice(1).join(' ')).game.moveCount);
    }
    const fewestMoves = Math.min(...lengths);
    tab.assertFigures({
      played: 3,
      won: 3,
      streak: 3,
      bestStreak: 3,
      bestSeconds: 50,
      fewestMoves,
    });
    assert.equal(tab.view.lastWin.bestSeconds, 50);
  });

  it('in which the solution was shown is no win, and ends the streak', async () => {
    const tab = await onAStreak();
    tab.core.session.noteHelp('solution');
    tab.playLine().assertFigures({ played: 2, won: 1, streak: 0, bestStreak: 1 });
  });
});

describe('a streak', () => {
  it('ends with a New Game, and comes back with the game, even after a second slip', async () => {
    let tab = await onAStreak();
    await tab.newGame({ deal: 6 });
    tab.assertFigures({ played: 2, streak: 0 });
    await tab.newGame({ deal: 7 });
    tab = tab.reload();
    tab.back();
    assert.deepEqual([tab.table, tab.core.previous], [`scorpion ${SECOND} after 4`, undefined]);
    tab.playLine().assertFigures({ played: 2, won: 2, streak: 2 });
  });

  for (const [name, leave] of Object.entries({
    'another variant': (tab) => tab.newGame({ variant: 'wasp' }),
    'a daily deal': (tab) => tab.newGame({ deal: 'daily' }),
    'a change of setup': (tab) => tab.ask({ deal: 9 }),
    'other house rules': (tab) => tab.ask({ stockDeal: 'when-stuck' }).newGame(),
    load: (tab) => tab.load({ version: 1, variant: 'scorpion', deal: 9, moves: 'deal' }),
  })) {
    it(`and its game outlast ${name}`, async () => {
      const tab = await onAStreak();
      await leave(tab);
      tab.assertFigures({ streak: 1 });
      assert.ok(tab.view.unfinished.some(({ deal }) => deal === SECOND));
    });
  }

  it('and its game outlast a New Game from a daily deal’s win', async () => {
    const tab = await onAStreak();
    await tab.win({ deal: 'daily' });
    await tab.newGame();
    tab.assertFigures({ streak: 2 });
    assert.deepEqual([tab.count('give-up'), tab.core.previous.deal], [0, SECOND]);
  });

  it('is not saved by going back twice', async () => {
    const tab = await new Tab(makeWorld()).win({ deal: FIRST });
    await tab.win({ deal: SECOND });
    await tab.newGame({ deal: 6 });
    await tab.play('deal').newGame({ deal: THIRD });
    tab.playLine(1).back().assertFigures({ streak: 2 });
    tab.back().playLine().assertFigures({ played: 4, won: 3, streak: 1, bestStreak: 2 });
  });

  it('outlasts leaving a daily deal, or a game that was only seen', async () => {
    const tab = await new Tab(makeWorld()).win({ deal: FIRST });
    await tab.newGame({ deal: 'daily' });
    await tab.playLine(2).newGame();
    await tab.newGame();
    tab.assertFigures({ played: 2, streak: 1 });
  });
});

describe('a deal that has been won', () => {
  it('counts once, though each win is told and can be the best', async () => {
    const tab = new Tab(makeWorld(), { deal: FIRST }).playLine(1);
    tab.world.now += 90_000;
    await tab.playLine().win({ deal: FIRST });
    assert.deepEqual([tab.count('win'), tab.view.lastWin.firstTime], [2, false]);
    tab.assertFigures({ played: 1, won: 1, streak: 1, bestSeconds: 0 });
  });

  it('ends no streak when it is given up', async () => {
    const tab = await new Tab(makeWorld()).win({ deal: FIRST });
    await tab.newGame({ deal: FIRST });
    await tab.playLine(3).newGame();
    tab.assertFigures({ played: 1, won: 1, streak: 1 });
  });

  it('counts once from a nearly won record that is loaded again and again', () => {
    const tab = new Tab(makeWorld(), { deal: FIRST });
    const { line } = tab;
    const record = {
      version: 1,
      variant: 'scorpion',
      deal: FIRST,
      moves: line.slice(0, -1).join(' '),
    };
    for (let time = 0; time < 3; time++) tab.load(record).play(line.at(-1));
    tab.assertFigures({ played: 1, won: 1, streak: 1 });
  });
});

describe('statistics that are assigned or erased', () => {
  it('erased: count a game that was under way as played, once it ends', async () => {
    const tab = new Tab(makeWorld(), { deal: FIRST }).playLine(2);
    tab.core.player.eraseStatistics();
    tab.assertFigures({ played: 0 });
    await tab.playLine().newGame({ deal: 1 });
    tab.play('deal').assertFigures({ played: 2, won: 1 });
  });

  it('assigned: count a game under way once it ends, if they have none of its variant', async () => {
    const tab = new Tab(makeWorld(), { variant: 'wasp', deal: 1 }).play('deal');
    tab.core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9 } }));
    tab.assertFigures({ played: 0 }, 'wasp');
    await tab.newGame();
    tab.assertFigures({ played: 1 }, 'wasp');
  });

  for (const [name, reset, expected] of [
    [
      'assigned',
      (core) => core.player.setStatistics(readAssignedTotals({ scorpion: { played: 9, won: 4 } })),
      { played: 10, won: 5 },
    ],
    ['erased', (core) => core.player.eraseStatistics(), { played: 1, won: 1 }],
  ]) {
    it(`${name}: stand when a tab that has the old results writes`, async () => {
      const stale = await new Tab(makeWorld()).win({ deal: FIRST });
      const tab = new Tab(stale.world);
      tab.world.now += 1000;
      reset(tab.core);
      tab.world.now += 1000;
      await stale.win({ deal: SECOND });
      tab.reload().assertFigures(expected);
      stale.assertFigures(expected);
    });
  }

  for (const [value, named] of [
    [{ scorpion: { played: 1.5, won: 7 } }, /scorpion\.played must be a whole number/],
    [{ wasp: { played: 2, won: 7 } }, /wasp\.won \(7\) is more than wasp\.played \(2\)/],
    [{ wasp: { won: 2, streak: 3 } }, /wasp\.streak/],
    [{ wasp: { won: '2' } }, /wasp\.won/],
    [{ wasp: { lost: 2 } }, /wasp\.lost/],
    [{ canfield: {} }, /"canfield" is not a variant/],
    [[], /must be an object, but is an array/],
  ]) {
    it(`refuses ${JSON.stringify(value)} by name`, () => {
      assert.throws(() => readAssignedTotals(value), { name: 'TypeError', message: named });
    });
  }
});

describe('giving up', () => {
  it('is told before the next start, with the statistics already whole', async () => {
    const tab = await onAStreak();
    const heard = [];
    tab.core.changes.subscribe(({ type, game }) => {
      heard.push([type, game?.moveCount, tab.view.statistics.scorpion.streak]);
    });
    await tab.newGame({ deal: 6 });
    assert.deepEqual(heard.slice(0, 2), [
      ['give-up', 4, 0],
      ['start', undefined, 0],
    ]);
  });
});

describe('the win rate', () => {
  it('leaves out a game in progress, until it ends', async () => {
    const tab = await new Tab(makeWorld()).win({ difficulty: 'easy' });
    await tab.newGame({ difficulty: 'easy' });
    const rates = () => [winRate(tab.view, 'scorpion'), gradeStatistics(tab.view, 'scorpion').easy];
    tab.playAny().assertFigures({ played: 2 });
    assert.deepEqual(rates(), Array(2).fill({ ended: 1, won: 1 }));
    await tab.newGame();
    assert.deepEqual(rates(), Array(2).fill({ ended: 2, won: 1 }));
  });
});

describe('help that was taken on a deal', () => {
  for (const [name, help] of Object.entries({
    'the solution': (tab) => (tab.session.noteHelp('solution'), tab.playLine()),
    'hints in a game that was given up': (tab) => tab.playLine(3).session.noteHelp('hint'),
    'a hint before any move': (tab) => tab.session.noteHelp('hint'),
  })) {
    it(`stays with it long after: ${name}`, async () => {
      let tab = new Tab(makeWorld(), { deal: FIRST });
      const { description } = tab.game;
      help(tab);
      await tab.core.playAgain(description);
      assert.equal(tab.game.tally.assisted, true);
      for (let deal = 101; deal < 120; deal++) await tab.newGame({ deal });
      assert.equal(tab.game.tally.assisted, false);
      tab = await tab.reload({}).win({ deal: FIRST });
      assert.deepEqual([tab.view.results[0].assisted, tab.view.results[0].hints], [true, 0]);
    });
  }

  it('marks a game of that deal that was already under way', async () => {
    const tab = new Tab(makeWorld(), { deal: FIRST }).playLine(2);
    const other = new Tab(tab.world).load({
      version: 1,
      variant: 'scorpion',
      deal: FIRST,
      moves: '',
    });
    other.session.noteHelp('hint');
    assert.equal(tab.playLine().view.results[0].assisted, true);
  });
});

describe('the time of a win', () => {
  function winIn21Seconds(tab) {
    tab.world.now += 21_000;
    return tab.play(tab.line.slice(1).join(' '));
  }

  it('stays through undo, redo, restart and reload', () => {
    const tab = winIn21Seconds(new Tab(makeWorld(), { deal: FIRST }).playLine(1));
    tab.session.undo();
    tab.world.now += 4000;
    const later = tab.reload();
    later.world.now += 4000;
    later.session.redo();
    assert.deepEqual([later.core.status, later.core.record.seconds], ['won', 21]);
  });

  it('stays when another tab was left open on the game', () => {
    const tab = new Tab(makeWorld(), { deal: FIRST }).playLine(1);
    const idle = new Tab(tab.world, tab.setup);
    winIn21Seconds(tab).world.now += 8000;
    idle.core.setWatched(false);
    for (const { core } of [idle, tab]) {
      core.refresh();
      assert.deepEqual([core.status, core.record.seconds], ['won', 21]);
    }
  });
});

describe('what the core gives', () => {
  const partsOf = ({ core, view }) => {
    const { results, contributions, statistics, lessonsDone, previous } = view;
    const { settings } = core.player;
    return {
      results,
      contributions,
      statistics,
      lessonsDone,
      previous,
      settings,
      saving: core.saving,
    };
  };

  it('keeps its identity through a move that does not change it', async () => {
    const tab = await onAStreak();
    const [before, { game }] = [partsOf(tab), tab];
    tab.session.undo();
    for (const [name, part] of Object.entries(partsOf(tab))) assert.equal(part, before[name], name);
    assert.deepEqual([game.moveCount, tab.game.moveCount], [4, 3]);
  });
});
