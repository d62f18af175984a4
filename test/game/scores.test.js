import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, replay } from '../../dist/lib/rules/index.js';
import { solve } from '../../dist/lib/solver/index.js';
import { readAssignedTotals } from '../../dist/lib/storage/totals.js';
import { makeWorld, Tab } from '../support/core.js';

const winOn = (tab) => tab.play(solve(tab.game.position).moves.map(formatMove).join(' '));

describe('the score', () => {
  it('of a win is kept with its result, and the highest is the best', async () => {
    const tab = winOn(new Tab(makeWorld(), { variant: 'klondike', deal: 2 }));
    const scores = [replay(tab.core.record).score];
    await tab.newGame({ deal: 3 });
    scores.unshift(replay(winOn(tab).core.record).score);
    assert.equal(tab.view.lastWin.bestScore, scores[1]);
    const { results, statistics } = tab.reload().view;
    assert.deepEqual(
      results.map(({ score }) => score),
      scores,
    );
    assert.equal(statistics.klondike.bestScore, Math.max(...scores));
  });

  it('of a game that is given up sets no best, and Scorpion has none', async () => {
    const tab = new Tab(makeWorld(), { variant: 'spider', deal: 1 }).play('deal');
    await tab.newGame({ deal: 2 });
    await tab.newGame({ variant: 'scorpion', deal: 5 });
    const { results, statistics } = winOn(tab).view;
    assert.deepEqual(
      results.map(({ score }) => score),
      [null, 499],
    );
    assert.deepEqual([statistics.spider.bestScore, statistics.scorpion.bestScore], [null, null]);
  });

  it('may be assigned, left out, or below zero', () => {
    const totals = readAssignedTotals({ spider: { won: 1, bestScore: -3 }, klondike: { won: 1 } });
    assert.deepEqual([totals.spider.bestScore, totals.klondike.bestScore], [-3, null]);
    assert.throws(
      () => readAssignedTotals({ spider: { bestScore: 1.5 } }),
      /bestScore must be a whole number,/,
    );
  });
});
