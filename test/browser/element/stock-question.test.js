import { expect } from '@open-wc/testing';
import { moveBeforeDeal } from '../../../dist/lib/rules/sensible-moves.js';
import { withRest } from '../../support/positions.js';
import { toggleSetting } from '../support/controls.js';
import {
  button,
  cardsOf,
  heardOf,
  marked,
  mount,
  movesHeard,
  pile,
  play,
  shownText,
  spoken,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { tap } from '../support/mouse.js';
import { replay } from '../support/rules.js';

const QUESTION = 'You can deal only once';
const tapStock = (game) => tap(game, pile(game, 'stock'));

describe('a stock that is dealt only once', () => {
  it('asks first while a useful move is open, and gives no move away', async () => {
    const game = await mount();
    await tapStock(game);
    expect(
      [shownText(game), spoken(game)].filter((text) => text.includes(QUESTION)),
    ).to.have.length(2);
    expect([movesHeard(game), marked(game, 'hinted').length]).to.eql([[], 0]);
    await tap(game, button(game, 'dealAnyway'));
    expect(heardOf(game, 'move')[0]).to.include({ move: 'deal', source: 'pointer' });
    expect(shownText(game)).not.to.contain(QUESTION);
    expect(game.game.assisted).to.equal(false);
  });

  it('asks once a game, of the keyboard too', async () => {
    const game = await mount();
    focusBoard(game);
    await press(game, 'd');
    expect(movesHeard(game)).to.eql([]);
    await press(game, 'd', 'u', 'd');
    expect(movesHeard(game)).to.eql(['deal', 'deal']);
    await game.newGame({ deal: 5 });
    await press(game, 'd');
    expect(game.game.moveCount).to.equal(0);
  });

  it('asks no more once it is told not to, until the setting is turned on again', async () => {
    const game = await mount();
    const movesAfterFirstTry = async () => {
      await game.newGame({ deal: 5 });
      focusBoard(game);
      await press(game, 'd');
      return game.game.moveCount;
    };
    await tapStock(game);
    await tap(game, button(game, 'stopAsking'));
    expect([game.game.moveCount, await movesAfterFirstTry()]).to.eql([1, 1]);
    await toggleSetting(game, 'askBeforeDeal');
    expect(await movesAfterFirstTry()).to.equal(0);
  });

  it('does not ask when no move is open', async () => {
    const game = await mount({ 'start-position': withRest('t1: ... 2S; stock: 4H 6H 8H') });
    await tapStock(game);
    expect(movesHeard(game)).to.eql(['deal']);
  });

  it('does not ask about a deal that the hint advised', async () => {
    const game = await mount();
    for (let move; (move = await game.hint()) !== 'deal';) await play(game, move);
    expect(moveBeforeDeal(replay(game.save()).position), 'an open move').to.exist;
    await tapStock(game);
    expect(movesHeard(game).at(-1)).to.equal('deal');
  });
});

describe('a stock that is dealt several times', () => {
  it('does not ask', async () => {
    const game = await mount({ variant: 'spider', deal: 1 });
    await tapStock(game);
    expect(movesHeard(game)).to.eql(['deal']);
  });
});

describe('when only the deal is left', () => {
  const position = withRest('t1: ... AS; t2: 5C; t3: 4C; stock: 2H 4H 6H');
  const ringOf = (game) => getComputedStyle(cardsOf(game, 'stock').at(-1), '::after').content;

  it('a newcomer is pointed to the stock', async () => {
    const game = await mount({ 'start-position': position });
    expect(ringOf(game)).to.equal('none');
    await play(game, 't3>t2');
    expect(shownText(game)).to.contain('tap the stock');
    expect(ringOf(game)).not.to.equal('none');
  });

  it('a player who has turned the marks off is not', async () => {
    const game = await mount({ 'start-position': position });
    game.settings = { markMovable: false };
    await play(game, 't3>t2');
    expect([shownText(game).includes('stock'), ringOf(game)]).to.eql([false, 'none']);
  });
});
