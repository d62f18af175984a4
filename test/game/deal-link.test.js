import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dayStreak } from '../../dist/lib/game/daily.js';
import { formatLink, linkTo, namesCardsOf, readLink } from '../../dist/lib/game/deal-link.js';
import { GameCore } from '../../dist/lib/game/game-core.js';
import { VARIANT_IDS } from '../../dist/lib/rules/variants.js';
import { KEY, makeWorld, Tab, turn } from '../support/core.js';

describe('a link', () => {
  const LINK = { variant: 'wasp', deal: '2027-01-15', difficulty: 'easy' };

  it('names the variant, the day or number, and the grade', () => {
    assert.equal(formatLink(LINK), '#scorpion=wasp/2027-01-15/easy');
    for (const variant of VARIANT_IDS) {
      const link = linkTo({ variant, deal: 617, date: null, difficulty: null });
      assert.deepEqual(readLink(formatLink(link)), { variant, deal: 617, difficulty: null });
    }
    assert.deepEqual(linkTo({ ...LINK, deal: 9, date: LINK.deal }), LINK);
    assert.equal(linkTo({ ...LINK, deal: null }), undefined);
  });

  for (const fragment of [
    '#scorpion=wasp%2F2027-01-15%2Feasy',
    '#scorpion%3Dwasp%2F2027-01-15%2Feasy',
    '#scorpion=wasp/2027-01-15/easy%E3%80%82',
    '#scorpion=wasp/2027-01-15/easy）。次は',
    '#scorpion=wasp/2027-01-15/easy%E3%80',
    '#scorpion=wasp/2027-01-15/easy&time=-1&moves=<b>',
    '#scorpion=wasp/2027‑01–15/easy',
    '#Scorpion=Wasp/2027-01-15/EASY',
    '#scorpion=wasp/2027-01-15/easy).',
    '#scorpion=wasp/2027-01-15/easy?utm_source=chat',
  ]) {
    it(`is read from ${fragment}`, () => assert.deepEqual(readLink(fragment), LINK));
  }

  for (const cards of [
    '',
    'wasp',
    'canfield/5',
    'wasp/5/puzzles',
    'wasp/0',
    'wasp/2027-02-30',
    'wasp/2027-01',
    'wasp/5/ea',
    'wasp/2027·01·15',
  ]) {
    it(`is damaged as "${cards}"`, () => assert.equal(readLink(`#scorpion=${cards}`), 'damaged'));
  }

  it('names a day’s cards only in its own grade', () => {
    const game = { variant: 'wasp', deal: 9, date: LINK.deal };
    const named = ['easy', 'hard', null].map((difficulty) =>
      namesCardsOf(LINK, { ...game, difficulty }),
    );
    assert.deepEqual(named, [true, false, false]);
  });

  it('may name the day’s puzzles, or a win to beat', () => {
    const puzzles = { ...LINK, difficulty: null, puzzles: true };
    const won = { ...LINK, toBeat: { seconds: 247, moveCount: 88 } };
    for (const link of [puzzles, won]) {
      const fragment = formatLink(link);
      for (const form of [`${fragment}.`, `#${encodeURIComponent(fragment.slice(1))}`]) {
        assert.deepEqual(readLink(form), link);
      }
    }
  });

  it('is not found in the page’s own fragment', () => {
    assert.deepEqual(['', '#comments', '#scorpion'].map(readLink), Array(3).fill(undefined));
  });
});

describe('opening a link', () => {
  it('deals under the page’s house rules, and gives up and writes nothing', async () => {
    const tab = new Tab(makeWorld(), { deal: 5, stockDeal: 'when-stuck' }).play('t1:4>t3');
    const before = new Map(tab.world.storage.items);
    await tab.core.openLink(readLink('#scorpion=scorpion/617/hard'));
    tab.core.refresh();
    const { deal, difficulty, stockDeal } = tab.game.description;
    assert.deepEqual([deal, difficulty, stockDeal], [617, 'hard', 'when-stuck']);
    assert.deepEqual([tab.world.storage.items, tab.core.previous.deal], [before, 5]);
  });

  it('leads back to the player’s own game, which the page had yet to open', async () => {
    const { world } = new Tab(makeWorld(), { deal: 5 }).play('deal');
    const core = new GameCore({ environment: world.environment, freshDeal: () => 'random' });
    core.setSaving({ key: KEY, enabled: true });
    await core.openLink(readLink('#scorpion=wasp/617'));
    assert.deepEqual([core.game.opening.deal, core.previous.deal], [617, 5]);
  });

  it('plays that day’s deal in the link’s grade, toward the player’s own streak', async () => {
    const tab = new Tab(makeWorld(), { deal: 'daily', difficulty: 'hard' });
    await tab.core.openLink(readLink('#scorpion=scorpion/2027-01-16'));
    assert.deepEqual(
      [tab.table, tab.game.opening.difficulty],
      ['scorpion 2027-01-16 after 0', null],
    );
    assert.equal(dayStreak(tab.playLine().view, 'scorpion').current, 1);
  });

  for (const cards of ['wasp/617', 'wasp/2027-01-15']) {
    it(`carries on where ${cards} was left`, async () => {
      const link = readLink(`#scorpion=${cards}`);
      const before = new Tab(makeWorld());
      await before.core.openLink(link);
      const tab = before.playAny().reload({ deal: 5 });
      await tab.core.openLink(link);
      assert.deepEqual([tab.game.id, tab.game.moveCount], [before.game.id, 1]);
    });
  }
});

describe('a link that is opened before the saved games are known', () => {
  for (const deal of [617, '2027-01-15']) {
    for (const isDealt of [true, false]) {
      it(`to ${deal} resumes its game when they are, ${isDealt ? 'after' : 'before'} its deal`, async () => {
        const link = { variant: 'scorpion', deal, difficulty: null };
        const before = new Tab(makeWorld());
        await before.core.openLink(link);
        const { world, table } = before.play('deal');
        const tab = new Tab(world, { deal: 6 }, { enabled: false });
        const opening = tab.core.openLink(link);
        if (isDealt) await opening;
        tab.save({ enabled: true });
        await Promise.all([opening, turn()]);
        assert.deepEqual([tab.table, tab.view.unfinished.length], [table, 1]);
      });
    }
  }
});
