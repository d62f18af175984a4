import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../../dist/lib/solver/index.js';
import { closeDialog, noticeButton } from '../support/controls.js';
import { find, heardOf, mount, play, settled, shownText, until } from '../support/game.js';
import { variants } from '../support/rules.js';
import { setDate, setVisible, watchConsole } from '../support/stubs.js';

const winOnTable = async (game) => play(game, (await game.solve()).moves);

/** Hides the tab, and shows it again at a later moment. */
async function comeBack(game, moment) {
  setVisible(document, false);
  setDate(new Date(moment));
  setVisible(document, true);
  await settled(game);
}

describe('time-zone', () => {
  for (const [zone, date] of [
    ['Pacific/Honolulu', '2027-01-14'],
    [' asia/tokyo ', '2027-01-15'],
  ]) {
    it(`"${zone}" gives that zone’s daily deal`, async () => {
      setDate(new Date('2027-01-15T05:00Z'));
      expect((await mount({ deal: 'daily', 'time-zone': zone })).game.date).to.equal(date);
    });
  }

  it('counts down to that zone’s midnight, and keeps the streak by its days', async () => {
    setDate(new Date('2027-01-15T14:30Z'));
    const game = await mount({ deal: 'daily', 'time-zone': 'Asia/Tokyo' });
    await winOnTable(game);
    expect(shownText(game)).to.match(/ 30:00/);
    await comeBack(game, '2027-01-15T15:30Z');
    await winOnTable(game);
    expect(heardOf(game, 'win').map(({ date, dayStreak }) => [date, dayStreak])).to.eql([
      ['2027-01-15', 1],
      ['2027-01-16', 2],
    ]);
  });

  it('that is no zone is reported, and the visitor’s own applies', async () => {
    watchConsole();
    setDate(new Date(2027, 0, 15, 0, 1));
    const game = await mount({ deal: 'daily', 'time-zone': 'Mars/Olympus' });
    expect(game.game.date).to.equal('2027-01-15');
    expect(heardOf(game, 'error')).to.have.length(1);
    expect(heardOf(game, 'error')[0].message).to.match(/time-zone.*Mars/);
  });
});

describe('difficulty="week"', () => {
  it('grades the daily deal by its weekday, as a server does', async () => {
    const game = await mount({ deal: 5, difficulty: 'week' });
    for (const [date, difficulty] of [
      ['2027-01-13', 'easy'],
      ['2027-01-14', 'medium'],
      ['2027-01-17', 'hard'],
    ]) {
      await game.newGame({ deal: date });
      const deal = dailyDeal(variants.scorpion, date, { difficulty: 'week' });
      expect(game.game).to.include({ difficulty, deal });
    }
    await game.newGame();
    expect(game.game.difficulty).to.equal('easy');
  });
});

describe('a daily tab that stays in view', () => {
  const streak = (game) => find(game, '.day-streak')?.textContent.trim();

  it('offers the new deal at midnight, and ends the streak an hour later', async () => {
    setDate(new Date(2027, 0, 14, 20));
    const game = await mount({ deal: 'daily' });
    await winOnTable(game);
    await comeBack(game, new Date(2027, 0, 15, 23, 59));
    setDate(new Date(2027, 0, 16, 0, 0));
    await until(() => shownText(game).includes('Today’s deal is ready'));
    expect([game.game.date, streak(game)]).to.eql(['2027-01-15', '1']);
    setDate(new Date(2027, 0, 16, 1, 0));
    await until(() => !streak(game));
    noticeButton(game).click();
    await settled(game);
    expect(game.game.date).to.equal('2027-01-16');
  });

  it('offers it on waking from sleep, once the win’s message is closed', async () => {
    setDate(new Date(2027, 0, 14, 20));
    const game = await mount({ deal: 'daily' });
    await winOnTable(game);
    setDate(new Date(2027, 0, 17, 9));
    await until(() => find(game, '[data-command=today]') && !streak(game));
    await closeDialog(game);
    expect(shownText(game)).to.contain('Today’s deal is ready');
  });
});

describe('a daily tab that is shown on a later day', () => {
  it('leaves a game in play on the table, and offers today’s deal', async () => {
    setDate(new Date(2027, 0, 15, 20));
    const game = await mount({ deal: 'daily' });
    await play(game, await game.hint());
    await comeBack(game, new Date(2027, 0, 16, 8));
    expect(game.game).to.include({ date: '2027-01-15', moveCount: 1 });
    expect(shownText(game)).to.contain('Today’s deal is ready');
    game.undo();
    await settled(game);
    expect(shownText(game)).not.to.contain('Today’s deal is ready');
    await comeBack(game, new Date(2027, 0, 16, 9));
    noticeButton(game).click();
    await settled(game);
    expect(game.game).to.include({ date: '2027-01-16', moveCount: 0 });
  });
});
