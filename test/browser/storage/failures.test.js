import { expect } from '@open-wc/testing';
import { noticeButton } from '../support/controls.js';
import { DEAL_5_WIN, heardOf, play } from '../support/game.js';
import { stub } from '../support/stubs.js';
import { openTab, reload, windowOf } from '../support/tab.js';

const SETUP = { 'storage-key': 'game', deal: 5 };

const codes = (game) => heardOf(game, 'error').map(({ code }) => code);
const fail = (name) => () => {
  throw new DOMException('Refused.', name);
};
const fill = (view) =>
  stub(view.Storage.prototype, 'setItem', { value: fail('QuotaExceededError') });

describe('storage that cannot be written', () => {
  for (const [code, prepare] of [
    ['storage-blocked', (view) => stub(view, 'localStorage', { get: fail('SecurityError') })],
    ['storage-full', fill],
  ]) {
    it(`is reported once as ${code}, and the game is still won and counted`, async () => {
      const game = await openTab(SETUP, prepare);
      await play(game, DEAL_5_WIN);
      expect(codes(game)).to.eql([code]);
      expect(heardOf(game, 'win')).to.have.length(1);
      expect(game.statistics.scorpion).to.include({ played: 1, won: 1 });
      expect(game.logged.error).to.eql([]);
    });
  }

  it('for want of room offers a file, which has the win', async () => {
    const game = await openTab(SETUP, fill);
    await play(game, DEAL_5_WIN);
    const view = windowOf(game);
    let address;
    stub(view.HTMLAnchorElement.prototype, 'click', {
      value() {
        address = this.href;
      },
    });
    expect(noticeButton(game).textContent).to.contain('Save to a file');
    noticeButton(game).click();
    const other = await openTab({ ...SETUP, saving: 'off' });
    other.importData(await (await fetch(address)).text());
    expect(other.statistics.scorpion.won).to.equal(1);
  });

  it('gets the whole game once there is room again', async () => {
    let makeRoom;
    let game = await openTab(SETUP, (view) => (makeRoom = fill(view)));
    await play(game, DEAL_5_WIN.slice(0, 2));
    makeRoom();
    await play(game, DEAL_5_WIN[2]);
    game = await reload(game);
    expect([game.game.moveCount, game.statistics.scorpion.played]).to.eql([3, 1]);
  });
});

describe('stored data that cannot be read', () => {
  it('is reported and set aside, and does not stop a game', async () => {
    const game = await openTab(SETUP);
    await play(game, DEAL_5_WIN[0]);
    localStorage['game:v3'] = 'scribble';
    await play(game, DEAL_5_WIN[1]);
    expect([codes(game), localStorage['game:set-aside-1']]).to.eql([
      ['storage-damaged'],
      'scribble',
    ]);
    expect((await reload(game)).game.moveCount).to.equal(2);
  });
});
