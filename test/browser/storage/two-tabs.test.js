import { expect } from '@open-wc/testing';
import { DEAL_5_WIN, faces, heardOf, picture, play, settled, until } from '../support/game.js';
import { setVisible } from '../support/stubs.js';
import { closeTab, openTab, windowOf } from '../support/tab.js';

const SETUP = { 'storage-key': 'game', deal: 5 };

/** Opens two tabs and shows the first. */
async function openTwo(second = SETUP) {
  const tabs = [await openTab(SETUP), await openTab(second)];
  await turn(tabs[1], tabs[0]);
  return tabs;
}

async function turn(from, to) {
  setVisible(from.ownerDocument, false);
  setVisible(to.ownerDocument, true);
  await settled(to);
}

describe('two tabs on one key', () => {
  it('take up each other’s moves on becoming visible, and count the game once', async () => {
    const [first, second] = await openTwo();
    await play(first, DEAL_5_WIN.slice(0, 2));
    await turn(first, second);
    expect(second.heard.at(-1)).to.include({ type: 'start', reason: 'resume' });
    expect(picture(second)).to.eql(faces(first));
    await play(second, DEAL_5_WIN[2]);
    await turn(second, first);
    expect([first.game.moveCount, first.statistics.scorpion.played]).to.eql([3, 1]);
  });

  it('start nothing when the other has done nothing', async () => {
    const [first, second] = await openTwo();
    await play(first, 'deal');
    await turn(first, second);
    await turn(second, first);
    expect(heardOf(first, 'start')).to.have.length(1);
  });

  it('follow each other while both are in view', async () => {
    const [first, second] = [await openTab(SETUP), await openTab(SETUP)];
    await play(first, DEAL_5_WIN.slice(0, 2));
    await until(() => second.game.moveCount === 2);
    await play(second, DEAL_5_WIN[2]);
    await until(() => first.game.moveCount === 3);
    expect(first.game.position).to.equal(second.game.position);
  });

  it('lose no move when the stale one is closed last', async () => {
    const [first, second] = await openTwo();
    await play(first, DEAL_5_WIN[0]);
    await turn(first, second);
    await play(second, DEAL_5_WIN.slice(1, 5));
    closeTab(second);
    closeTab(first);
    expect((await openTab(SETUP)).game.moveCount).to.equal(5);
  });

  it('write again, though hidden, a result that the other has overwritten', async () => {
    const [first, second] = await openTwo({ ...SETUP, deal: 6 });
    await play(first, DEAL_5_WIN);
    await turn(first, second);
    windowOf(second).localStorage.setItem('game:v3:history', '{"version":3}');
    await until(() => localStorage['game:v3:history'].includes(' won'));
  });

  it('show and write nothing of what the page has removed with localStorage.clear()', async () => {
    const [first, second] = await openTwo({ ...SETUP, deal: 6 });
    await play(first, DEAL_5_WIN);
    windowOf(first).localStorage.clear();
    expect(first.history).to.eql([]);
    closeTab(first);
    await play(second, 'deal');
    expect((await openTab(SETUP)).statistics.scorpion).to.include({ played: 1, won: 0 });
  });

  it('both forget what one of them clears, and neither writes it back', async () => {
    const [first, second] = [await openTab(SETUP), await openTab({ ...SETUP, deal: 6 })];
    await play(first, DEAL_5_WIN);
    await play(second, 'deal');
    await first.clearData();
    await until(() => !second.history.length);
    expect([first.game.status, second.game.moveCount]).to.eql(['won', 1]);
    closeTab(second);
    closeTab(first);
    expect(localStorage).to.have.length(0);
  });
});
