import { expect } from '@open-wc/testing';
import { reviewGame } from '../../../dist/lib/solver/index.js';
import { command, commandsIn } from '../support/controls.js';
import {
  board,
  button,
  DEAL_5_WIN,
  dialog,
  faces,
  find,
  focused,
  marked,
  mount,
  picture,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { drag, tap } from '../support/mouse.js';
import { DEAL_5_LOSS, review, sliderOf } from '../support/screens.js';
import { stopTime } from '../support/stubs.js';

const stepOf = (game) => sliderOf(game).valueAsNumber;

async function reviewed(moves, attributes) {
  const game = await mount({ deal: 5, ...attributes });
  await play(game, moves);
  focusBoard(game);
  await review(game);
  return game;
}

describe('the review', () => {
  it('of a deal that never could be won leads to other cards', async () => {
    const game = await reviewed('deal', { deal: 1 });
    expect(shownText(game)).to.contain('It was the deal');
    await command(game, 'newGame');
    expect([game.game.deal === 1, game.game.moveCount]).to.eql([false, 0]);
  });

  it('keeps the arrow keys after a click on its heading or the cards', async () => {
    const game = await reviewed(DEAL_5_WIN.slice(0, 5));
    for (const selector of ['.review h2', '[card="9S"]']) {
      await tap(game, find(game, selector));
      await press(game, 'ArrowLeft');
    }
    expect(stepOf(game)).to.equal(3);
  });

  it('closes when another game arrives, and a new one starts afresh', async () => {
    const game = await reviewed(DEAL_5_LOSS);
    await game.newGame({ deal: 6 });
    await settled(game);
    expect(find(game, '.review')).not.to.exist;
    await play(game, 'deal');
    await review(game);
    game.load({
      version: 1,
      variant: 'scorpion',
      deal: 5,
      moves: DEAL_5_WIN.slice(0, 3).join(' '),
    });
    await review(game);
    expect([sliderOf(game).max, stepOf(game)]).to.eql(['3', 3]);
  });

  it('opens before the losing move, shows the better one, and says whose fault it was', async () => {
    const game = await reviewed(DEAL_5_LOSS);
    const { lostAt, cause } = reviewGame(game.save());
    const heading = `${{ luck: 'Bad luck', mistake: 'A mistake' }[cause]} at move ${lostAt}`;
    expect(stepOf(game)).to.equal(lostAt - 1);
    expect(shownText(game)).to.contain(heading).and.to.contain('keeps the win');
    expect(marked(game, 'hinted')).to.have.length(1);
    await until(() => spoken(game).includes(heading));
  });

  it('says where a card went by what the table shows, not by a column’s number', async () => {
    const game = await reviewed(DEAL_5_WIN.slice(0, 2));
    expect(shownText(game)).to.match(/Moved the \w+[♠♥♦♣] to the \w+[♠♥♦♣]\./);
  });

  it('keeps the better move on show, and as the fair hint, once the player plays on', async () => {
    const game = await reviewed(DEAL_5_LOSS);
    game.settings = { hintMode: 'fair' };
    const better = marked(game, 'hinted');
    await command(game, 'playFromHere');
    expect(marked(game, 'hinted')).to.eql(better);
    await command(game, 'hint');
    await until(() => game.game.hints === 1);
    await settled(game);
    expect(marked(game, 'hinted')).to.eql(better);
  });

  it('blames the deal where no play could win', async () => {
    const game = await reviewed('deal', { deal: 1 });
    expect(shownText(game)).to.contain('It was the deal');
    expect(button(game, 'turningPoint')).not.to.exist;
  });

  it('steps by keys, says each step, and changes nothing', async () => {
    const start = faces(await mount());
    const game = await reviewed(DEAL_5_LOSS);
    const { moves } = game.save();
    expect(focused(game) === sliderOf(game)).to.equal(true);
    await press(game, 'Home');
    expect(picture(game)).to.eql(start);
    expect(sliderOf(game).getAttribute('aria-valuetext')).to.contain('The start. Winnable.');
    await press(game, 'End', 'ArrowLeft');
    expect(sliderOf(game).getAttribute('aria-valuetext')).to.contain('12 of 13. Not winnable.');
    await press(game, 'Escape');
    expect(sliderOf(game)).not.to.exist;
    expect([game.save().moves, picture(game)]).to.eql([moves, faces(game)]);
    expect(focused(game)).to.exist;
  });

  it('scrubs by a drag, steps by its buttons, and plays on from there', async () => {
    const game = await reviewed(DEAL_5_WIN.slice(0, 10));
    expect(shownText(game)).to.contain('Still winnable');
    const { left, right, top } = sliderOf(game).getBoundingClientRect();
    const y = Math.round(top + 20);
    await drag([Math.round(right - 10), y], [Math.round((left + right) / 2), y]);
    await settled(game);
    expect(stepOf(game)).to.equal(5);
    await tap(game, button(game, 'stepBack'));
    expect(spoken(game)).to.contain('Move 4 of 10');
    await press(game, 'ArrowLeft');
    await tap(game, button(game, 'playFromHere'));
    expect(game.game.moveCount).to.equal(3);
    expect(sliderOf(game)).not.to.exist;
  });

  it('marks an unfinished game as assisted, stops its clock, and sums up the step on show', async () => {
    const pass = stopTime();
    const game = await reviewed(DEAL_5_WIN.slice(0, 3));
    pass(30);
    expect(game.game).to.include({ assisted: true, seconds: 0 });
    await press(game, 'Home', 's');
    expect(spoken(game)).to.contain('The start. Winnable.');
  });

  it('names and marks the cards that block each other', async () => {
    const game = await reviewed('deal', { deal: 1 });
    expect(shownText(game)).to.contain('each wait for another to move first: 4♣');
    expect(marked(game, 'hinted')).to.include('4C');
  });

  for (const [ending, moves] of [
    ['You won!', DEAL_5_WIN],
    ['No moves left', `${DEAL_5_LOSS} t2:2>t1`],
  ]) {
    it(`goes back to "${ending}", which Escape then closes`, async () => {
      const game = await reviewed(moves);
      await press(game, 'Escape');
      expect(dialog(game).getAttribute('aria-label')).to.equal(ending);
      await press(game, 'Escape');
      expect(dialog(game)).not.to.exist;
    });
  }

  it('offers no way back where the controls have none', async () => {
    const game = await reviewed('deal', { controls: 'review' });
    expect(commandsIn(game, '.review')).not.to.include('playFromHere');
  });

  for (const style of ['width: 320px; height: 550px', 'width: 780px; height: 370px']) {
    it(`never covers the cards, and holds still (${style})`, async () => {
      const game = await reviewed(DEAL_5_LOSS, { style });
      const boxes = () =>
        [board(game), find(game, '.review'), sliderOf(game)].map((element) =>
          element.getBoundingClientRect().toJSON(),
        );
      const before = boxes();
      const [cards, panel] = before;
      expect(panel.top >= cards.bottom - 1 || panel.left >= cards.right - 1).to.equal(true);
      await command(game, 'stepForward');
      expect(boxes()).to.eql(before);
    });
  }
});
