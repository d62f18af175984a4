import { expect, nextFrame } from '@open-wc/testing';
import { ONE_FROM_WIN, run, withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { useReducedMotion } from '../support/devices.js';
import {
  afterFrames,
  button,
  card,
  cardsOf,
  DEAL_5_WIN,
  endsOf,
  faces,
  findAll,
  heardOf,
  movesHeard,
  picture,
  pile,
  play,
  settled,
} from '../support/game.js';
import { boxesOf, click, drag, gripOf } from '../support/mouse.js';
import { mount } from './mount.js';

/** Slow enough that no animation ends by itself during a test. */
const SLOW = '<div style="--scorpion-move-duration: 100s"></div>';

const isAnimated = (element) =>
  element.getAnimations().some((one) => !(one instanceof CSSTransition));

/** Acts, and gives the names of the cards that are then in motion, with `null` for a face-down one. */
async function moving(game, act) {
  await act();
  await game.updateComplete;
  return findAll(game, 'scorpion-card')
    .filter((element) => [element, element.parentElement].some(isAnimated))
    .map((element) => element.getAttribute('card'));
}

describe('animation', () => {
  it('shows a deal, a move with its turned card, an undo and a stock deal', async () => {
    const game = await mount({ deal: 1 }, SLOW);
    const group = ['5H', '8H', '9D', 'TH'];
    for (const [act, cards] of [
      [() => game.newGame({ deal: 5 }), ['5H', '9S', null]],
      [() => game.move('t1:4>t3'), [...group, '3C']],
      [() => game.undo(), [...group, null]],
      [() => game.move('deal'), ['AD', '7C', 'TS']],
    ]) {
      expect(await moving(game, act), `${act}`).to.include.members(cards);
      await settled(game);
    }
  });

  it('starts a card from where it lay, and leaves other piles still', async () => {
    const game = await mount({ deal: 5 }, SLOW);
    const [[x, y]] = boxesOf([card(game, '5H')]);
    expect(await moving(game, () => game.move('t1:4>t3'))).to.have.length(5);
    for (const animation of game.shadowRoot.getAnimations()) animation.currentTime = 0;
    const [[left, top]] = boxesOf([card(game, '5H')]);
    expect(Math.hypot(left - x, top - y)).to.be.below(2);
  });

  it('shows a run being cleared, and a refused card springing back', async () => {
    const position = withRest(`t1: ${run('C', 'K', '2')}; t2: AC; t3: ... 5D; t4: 4D`);
    const game = await mount({ 'start-position': position, 'completed-runs': 'clear' }, SLOW);
    expect(await moving(game, () => drag(card(game, 'AC'), card(game, '4D')))).to.eql(['AC']);
    await settled(game);
    expect(await moving(game, () => game.move('t2>t1'))).to.have.members(run('C').split(' '));
  });

  it('flies a refill from the stock, and back on an undo', async () => {
    const position = withRest(
      't1: 6D; t2: ... 7D; t3: AC; t4: AD; t5: AH; t6: AS; t7: KC; stock: 2C 3H 4S',
    );
    const game = await mount({ variant: 'chelicera', 'start-position': position }, SLOW);
    expect(await moving(game, () => game.move('t1>t2'))).to.include.members([
      '6D',
      '2C',
      '3H',
      '4S',
    ]);
    await settled(game);
    await moving(game, () => game.undo());
    expect(cardsOf(game, 'stock').map(isAnimated)).to.eql([true, true, true]);
    expect(picture(game)).to.eql(faces(game));
  });

  it('celebrates a win for a short while, once the last card has landed', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN }, SLOW);
    const confetti = () => findAll(game, '.confetti > *');
    await moving(game, () => game.move('t5>t1'));
    expect(confetti()).to.have.length(0);

    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await nextFrame();
    const ends = confetti()
      .flatMap((piece) => piece.getAnimations())
      .map(({ effect }) => effect.getComputedTiming().endTime);
    expect(ends).to.have.length.above(13);
    expect(Math.max(...ends)).to.be.below(5000);
  });

  it('throws no confetti over the next game', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN }, SLOW);
    await moving(game, () => game.move('t5>t1'));
    await moving(game, () => game.newGame({ deal: 5 }));
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await nextFrame();
    expect(findAll(game, '.confetti > *')).to.have.length(0);
  });

  itWith('media', 'is off under prefers-reduced-motion, whatever the theme says', async () => {
    await useReducedMotion();
    const game = await mount({ deal: 1 }, SLOW);
    for (const act of [
      () => game.newGame({ deal: 5 }),
      () => drag(card(game, '5H'), card(game, 'QC')),
      ...DEAL_5_WIN.map((move) => () => game.move(move)),
      () => game.undo(),
    ]) {
      await act();
      await game.updateComplete;
      // The win message times its first second with an animation that moves nothing.
      const names = game.shadowRoot.getAnimations().map(({ animationName }) => animationName);
      expect(names.filter((name) => name !== 'ignore-taps')).to.eql([]);
    }
  });
});

describe('input during animations', () => {
  it('twenty quick inputs all count, and leave a true picture', async () => {
    // A first pass, with the cards at rest, finds where to press.
    const rehearsal = await mount();
    const inputs = [];
    for (const move of DEAL_5_WIN.slice(0, 10)) {
      const ends = endsOf(rehearsal, move).map(gripOf);
      inputs.push(() => drag(...ends));
      if (inputs.length % 4 === 1) {
        inputs.push(
          ...['undo', 'redo'].map((name) => click.bind(null, gripOf(button(rehearsal, name)))),
        );
      }
      await play(rehearsal, move);
    }
    const places = boxesOf(findAll(rehearsal, 'scorpion-card'));
    rehearsal.remove();

    const game = await mount({ deal: 1 }, SLOW);
    await game.newGame({ deal: 5 });
    expect(inputs).to.have.length(20);
    for (const input of inputs) {
      await game.updateComplete;
      expect(game.shadowRoot.getAnimations()).not.to.eql([]);
      await input();
    }
    await settled(game);
    expect(movesHeard(game)).to.eql(DEAL_5_WIN.slice(0, 10));
    expect([heardOf(game, 'undo').length, heardOf(game, 'redo').length]).to.eql([5, 5]);
    expect(picture(game)).to.eql(faces(game));
    expect(boxesOf(findAll(game, 'scorpion-card'))).to.eql(places);
  });

  it('a click on the stock during the opening deal deals', async () => {
    const game = await mount({ deal: 1 }, SLOW);
    const stock = gripOf(pile(game, 'stock'));
    await moving(game, () => game.newGame({ deal: 5 }));
    await click(stock);
    expect(movesHeard(game)).to.eql(['deal']);
  });

  it('several moves between two renders leave a true picture', async () => {
    const game = await mount({ deal: 5, 'completed-runs': 'clear' }, SLOW);
    for (const moves of [DEAL_5_WIN.slice(0, 7), DEAL_5_WIN.slice(7, 31)]) {
      await moving(game, () => moves.forEach((move) => game.move(move)));
      expect(picture(game)).to.eql(faces(game));
    }
    await moving(game, () => game.restart());
    await settled(game);
    expect(picture(game)).to.eql(faces(game));
    expect(new Set(boxesOf(cardsOf(game, 't3')).map(([x]) => x)).size).to.equal(1);
  });

  it('resizing during the winning move gives one win', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN }, SLOW);
    await drag(card(game, 'AC'), card(game, '2C'));
    for (const width of [400, 900, 320]) {
      game.style.width = `${width}px`;
      await afterFrames();
    }
    await settled(game);
    expect([heardOf(game, 'win').length, game.statistics.scorpion.won]).to.eql([1, 1]);
    expect(card(game, 'AS').getBoundingClientRect().right).to.be.below(
      game.getBoundingClientRect().right,
    );
  });
});
