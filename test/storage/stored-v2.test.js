import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { importData } from '../../dist/lib/game/player-files.js';
import { makeWorld, Tab } from '../support/core.js';

const { items, file } = JSON.parse(
  readFileSync(new URL('../support/stored-v2.json', import.meta.url), 'utf8'),
);

async function assertWhole(tab) {
  const { results, unfinished, settings } = tab.core.player;
  assert.deepEqual([tab.table, await tab.problems()], ['yukon 4 after 1', []]);
  assert.deepEqual(
    results.map(({ outcome }) => outcome),
    ['given-up', 'won', 'given-up'],
  );
  assert.deepEqual(
    unfinished.map(({ variant }) => variant),
    ['yukon', 'scorpion', 'wasp'],
  );
  assert.equal(settings.deck, 'four-color');
  tab.assertFigures({ played: 13, won: 8, streak: 1, bestStreak: 4, fewestMoves: 47 });
  tab.assertFigures({ played: 2, won: 0 }, 'yukon');
}

describe('a sample of version 2', () => {
  it('opens whole as items', async () => {
    const world = makeWorld();
    for (const [key, fields] of Object.entries(items))
      world.storage.setItem(key, JSON.stringify(fields));
    await assertWhole(new Tab(world));
  });

  it('opens whole as a player’s file', async () => {
    const tab = new Tab(makeWorld());
    importData(tab.core.player, file);
    await tab.core.changes.until(() => !tab.core.isBusy);
    await assertWhole(tab);
  });
});
