import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import { makeWorld, Tab, turn } from '../support/core.js';

const DAILY = { deal: 'daily' };

/** A device with one move of today's deal, made after another device's game, whose file it opens. */
async function afterImport(playElsewhere) {
  const other = await new Tab(makeWorld(), DAILY).ready();
  await playElsewhere(other);
  const tab = await new Tab(makeWorld(), DAILY).ready();
  tab.world.now += 1000;
  importData(tab.playLine(1).core.player, exportData(other.core.player));
  return tab;
}

describe('another game of the cards on the table', () => {
  for (const [state, count] of Object.entries({ playing: 25, won: undefined })) {
    it(`that is ${count ? 'further on' : 'won'} is offered, and opens from then on`, async () => {
      const tab = (await afterImport((other) => other.playLine(count))).reload();
      const { further } = tab.core;
      const moveCount = count ?? tab.line.length;
      assert.deepEqual(
        [tab.game.moveCount, further.state, further.moveCount],
        [1, state, moveCount],
      );
      tab.core.continueGame(further.id);
      const later = tab.reload();
      assert.deepEqual([later.game.moveCount, later.core.further], [moveCount, undefined]);
      assert.equal(later.count('give-up') + tab.count('give-up'), 0);
    });
  }

  it('is offered until it is overtaken, and an undo does not bring the offer back', async () => {
    const tab = await afterImport((other) => other.playLine(3));
    assert.equal(tab.playLine(2).core.further.moveCount, 3);
    tab.playLine(3).session.undo();
    assert.equal(tab.core.further, undefined);
  });

  it('is offered where one game went two ways, and the shorter way was the later', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).playLine(1);
    const stale = new Tab(tab.world, { deal: 5 });
    tab.playLine(25).world.now += 1000;
    stale.play('deal');
    tab.core.refresh();
    await turn();
    for (const { game, core } of [tab, stale]) {
      assert.deepEqual([game.moveCount, core.further.moveCount], [2, 25]);
    }
  });

  it('is not one of other cards, one that was given up, or one that Show solution won', async () => {
    const tab = new Tab(makeWorld(), { deal: 5 }).playLine(9);
    await tab.core.playAgain(tab.game.description);
    assert.equal(tab.core.further, undefined);
    tab.session.noteHelp('solution');
    await tab.playLine().core.playAgain(tab.game.description);
    assert.equal(tab.core.further, undefined);
    assert.equal(tab.playLine(4).ask({ deal: 6 }).core.further, undefined);
  });
});
