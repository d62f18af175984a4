import { expect } from '@open-wc/testing';
import { ONE_FROM_WIN } from '../../support/positions.js';
import { command } from '../support/controls.js';
import { DEAL_5_WIN, dialog, hear, mount, play, settled, shownText } from '../support/game.js';
import { chooseNewGame } from '../support/picker.js';
import { setDate, stopTime } from '../support/stubs.js';

const cancelStarts = (game) =>
  game.parentElement.addEventListener('scorpion-before-start', (event) => event.preventDefault());

describe('scorpion-before-start', () => {
  it('comes once, before the deal that the player asked for', async () => {
    const game = await mount();
    const dealsOnTable = [];
    game.addEventListener('scorpion-before-start', () => dealsOnTable.push(game.game.deal));
    await chooseNewGame(game, { number: 617 });
    expect([dealsOnTable, game.game.deal]).to.eql([[5], 617]);
  });

  for (const [choice, dealt] of [
    [
      { variant: 'wasp', number: 617 },
      { variant: 'wasp', deal: 617 },
    ],
    [{ kind: 'medium' }, { difficulty: 'medium' }],
    [{ kind: 'random' }, { difficulty: null }],
    [{ kind: 'daily' }, { date: '2027-01-15' }],
  ]) {
    it(`holds back ${JSON.stringify(choice)} when cancelled, and newGame(detail) deals it`, async () => {
      setDate(new Date(2027, 0, 15, 12));
      const game = await mount();
      const [asked, givenUp] = [hear(game, 'before-start'), hear(game, 'give-up')];
      await play(game, DEAL_5_WIN[0]);
      cancelStarts(game);
      await chooseNewGame(game, choice);
      expect(game.game).to.include({ deal: 5, moveCount: 1 });
      expect([asked.length, givenUp]).to.eql([1, []]);

      expect(await game.newGame(JSON.parse(JSON.stringify(asked[0])))).to.equal(true);
      expect(game.game).to.include({ ...dealt, moveCount: 0 });
      expect(asked).to.have.length(1);
    });
  }

  it('is fired by New game in the win message', async () => {
    const game = await mount();
    const asked = hear(game, 'before-start');
    await play(game, DEAL_5_WIN);
    cancelStarts(game);
    await command(game, 'newGame');
    expect([asked.length, game.game.status]).to.eql([1, 'won']);
  });

  it('is not fired by methods, resuming or Play again', async () => {
    setDate(new Date(2027, 0, 15, 12));
    const game = await mount({ deal: 'daily' });
    const asked = hear(game, 'before-start');
    const [first, ...rest] = (await game.solve()).moves.split(' ');
    await play(game, first);
    await game.newGame({ deal: 6 });
    await chooseNewGame(game, { kind: 'daily' });
    await play(game, rest);
    await command(game, 'again');
    expect(game.game).to.include({ date: '2027-01-15', moveCount: 0 });
    expect(asked).to.eql([]);
  });
});

describe('scorpion-give-up', () => {
  it('describes a started game that a new one replaces, before that one starts', async () => {
    const pass = stopTime();
    const game = await mount();
    const order = [];
    for (const type of ['scorpion-give-up', 'scorpion-start']) {
      game.parentElement.addEventListener(type, () => order.push(type));
    }
    const givenUp = hear(game, 'give-up');
    await play(game, DEAL_5_WIN.slice(0, 2));
    pass(42);
    await game.newGame({ deal: 6 });
    expect(givenUp).to.eql([
      { variant: 'scorpion', deal: 5, date: null, moveCount: 2, seconds: 42 },
    ]);
    expect(order).to.eql(['scorpion-give-up', 'scorpion-start']);
  });

  it('is not fired for a game that is untouched, won or kept for later', async () => {
    const game = await mount({ deal: 4 });
    const givenUp = hear(game, 'give-up');
    await game.newGame({ deal: 5 });
    await play(game, DEAL_5_WIN);
    for (const options of [{ deal: 6 }, { deal: '2027-01-15' }, { variant: 'wasp', deal: 6 }]) {
      await game.newGame(options);
      await play(game, 'deal');
    }
    game.restart();
    game.deal = 7;
    await settled(game);
    expect([game.game.deal, givenUp]).to.eql([7, []]);
  });
});

describe('the after-win slot', () => {
  it('shows only in the win message, under the result', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    game.innerHTML = '<p slot="after-win">Try our crossword</p>';
    const offer = game.firstChild;
    await command(game, 'stats');
    expect(offer.getClientRects()).to.have.length(0);
    await command(game, 'close');
    await play(game, 't5>t1');

    const [own, message, heading] = [offer, dialog(game), dialog(game).querySelector('h2')].map(
      (element) => element.getBoundingClientRect(),
    );
    expect(shownText(game)).to.contain('You won!');
    expect(own.top).to.be.above(heading.bottom);
    expect(own.bottom).to.be.below(message.bottom);
  });
});
