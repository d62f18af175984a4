import { expect } from '@open-wc/testing';
import { DEAL_5_WIN, dialog, focused, heardOf, movesHeard } from '../support/game.js';
import { cursorPile, press } from '../support/keys.js';
import { mount } from './mount.js';

/** Goes to the top of a column, by what focus says alone. */
async function goTo(game, column) {
  const number = (id) => +id.slice(1);
  for (let steps = 0; cursorPile(game) !== column; steps++) {
    expect(steps, `steps to ${column}`).to.be.below(7);
    await press(game, number(column) < number(cursorPile(game)) ? 'ArrowLeft' : 'ArrowRight');
  }
}

async function playByKeys(game, move) {
  if (move === 'deal') return press(game, 'd');
  const [, from, count = 1, to] = /(\w+)(?::(\d+))?>(\w+)/.exec(move);
  await goTo(game, from);
  const onIt = Number(/(\d+) cards? on it/.exec(focused(game).ariaLabel)?.[1] ?? 0);
  const steps = count - 1 - onIt;
  await press(game, ...Array(Math.abs(steps)).fill(steps > 0 ? 'ArrowUp' : 'ArrowDown'), ' ');
  await goTo(game, to);
  await press(game, ' ');
}

describe('real key presses alone', () => {
  it('win Scorpion', async () => {
    const game = await mount({ deal: 5, controls: 'none' }, '<div><input></div>');
    game.previousElementSibling.focus();
    await press(game, 'Tab');
    for (const move of DEAL_5_WIN) await playByKeys(game, move);
    expect(movesHeard(game)).to.eql(DEAL_5_WIN);
    expect(heardOf(game, 'win')).to.have.length(1);
    expect(dialog(game).contains(focused(game))).to.equal(true);
  });
});
