import { expect } from '@open-wc/testing';
import {
  create,
  DEAL_5_WIN,
  dialog,
  heardOf,
  mount,
  place,
  play,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { setVisible, watchConsole } from '../support/stubs.js';

async function open(storage, attributes = { deal: 5 }) {
  const game = Object.assign(create({ 'storage-key': 'game', ...attributes }), { storage });
  (await place()).append(game);
  await settled(game);
  return game;
}

/** An account's items, behind calls that answer when `account.answering` lets them. */
function makeAccount() {
  const items = new Map();
  const later = (work) => async (key, text) => work(key, text, await account.answering);
  const account = {
    items,
    getItem: later((key) => items.get(key) ?? null),
    setItem: later((key, text) => items.set(key, text)),
    removeItem: later((key) => items.delete(key)),
  };
  return account;
}

describe('storage', () => {
  it('can be sessionStorage, as it is', async () => {
    await play(await open(sessionStorage), 't1:4>t3');
    expect((await open(sessionStorage)).game.moveCount).to.equal(1);
    expect(localStorage).to.have.length(0);
  });

  it('carries a game to another device, with its hints, once the page is hidden', async () => {
    const account = makeAccount();
    const phone = await open(account);
    phone.move(await phone.hint());
    setVisible(document, false);
    await until(() => account.items.has('game:v3'));
    setVisible(document, true);
    expect((await open(account)).game).to.include({ moveCount: 1, hints: 1, assisted: true });
  });

  it('that does not answer is reported, to the player too, and a game is dealt', async () => {
    watchConsole();
    const account = makeAccount();
    let answer;
    account.answering = new Promise((resolve) => (answer = resolve));
    const game = await open(account);
    expect(heardOf(game, 'error').map(({ code }) => code)).to.eql(['storage-blocked']);
    await play(game, 'deal');
    expect(shownText(game)).to.match(/cannot be saved.*lost if you leave/);
    answer();
    await until(() => account.items.size && !shownText(game).includes('cannot be saved'));
  });

  it('closes the dialog of the last account when it changes', async () => {
    const game = await open(makeAccount());
    game.run('stats');
    game.storage = makeAccount();
    await settled(game);
    expect(dialog(game)).not.to.exist;
  });

  it('is like a key when it changes: nothing of one account reaches the next', async () => {
    const [first, second] = [makeAccount(), makeAccount()];
    const game = await open(first);
    game.settings = { hideClock: true };
    await play(game, DEAL_5_WIN);
    game.storage = second;
    await settled(game);
    expect([game.game.moveCount, game.history, game.settings]).to.eql([0, [], {}]);
    await until(() => first.items.has('game:v3'));
    game.storage = first;
    await settled(game);
    expect([game.history.length, game.settings]).to.eql([1, { hideClock: true }]);
  });

  it('that is no storage is reported', async () => {
    watchConsole();
    expect(heardOf(await open({}), 'error')[0].message).to.match(/storage.*getItem/);
  });
});

describe('history', () => {
  it('has the games that ended, the latest first', async () => {
    const game = await mount({ deal: 6 });
    await play(game, 'deal');
    await game.newGame({ deal: 5 });
    await play(game, DEAL_5_WIN);
    const [{ id, endedAt, seconds, ...won }, lost] = game.history;
    expect(won).to.eql({
      ...{ variant: 'scorpion', deal: 5, startPosition: null, date: null, difficulty: null },
      ...{ stockDeal: 'any-time', completedRuns: 'stay', won: true, assisted: false },
      ...{ moveCount: DEAL_5_WIN.length, undos: 0, hints: 0, score: null },
    });
    expect([new Date(endedAt).toISOString(), seconds]).to.eql([endedAt, game.game.seconds]);
    expect(lost).to.include({ deal: 6, won: false }).and.not.include({ id });
  });
});

describe('settings', () => {
  it('are replaced by assigning, and bad ones are refused by name', async () => {
    const game = await mount();
    game.settings = { deck: 'four-color', sound: 'on' };
    game.settings = { theme: 'wine' };
    expect(() => (game.settings = { deck: 'four-color', sound: true })).to.throw(
      TypeError,
      'sound',
    );
    expect(game.settings).to.eql({ theme: 'wine' });
  });
});

describe('exportData and importData', () => {
  it('bring a guest’s games into an account, once', async () => {
    const guest = await open(undefined);
    await play(guest, DEAL_5_WIN);
    await guest.newGame({ deal: 6 });
    await play(guest, 'deal');
    const member = await open(makeAccount(), {});
    for (const data of [guest.exportData(), JSON.stringify(guest.exportData())])
      member.importData(data);
    expect(() => member.importData('{}')).to.throw('not from this game');
    expect([member.statistics, member.history]).to.eql([guest.statistics, guest.history]);
    expect(member.game).to.include({ deal: 6, moveCount: 1 });
  });
});
