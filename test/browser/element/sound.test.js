import { expect } from '@open-wc/testing';
import { change, DEAL_5_WIN, mount, play, until } from '../support/game.js';
import { stub } from '../support/stubs.js';

/** A game with sound that has made its first noise, and the audio context that it opened. */
async function mountSounding() {
  const contexts = [];
  stub(window, 'AudioContext', {
    value: class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    },
  });
  const game = await mount({ deal: 5, sound: 'on' });
  await play(game, DEAL_5_WIN[0]);
  expect(contexts).to.have.length(1);
  return [game, contexts[0]];
}

describe('the audio context', () => {
  it('is closed when sound is turned off', async () => {
    const [game, context] = await mountSounding();
    await change(game, { sound: 'off' });
    await until(() => context.state === 'closed');
  });

  it('is resumed after an interruption, as by a call on an iPhone', async () => {
    const [game, context] = await mountSounding();
    let resumed = false;
    stub(context, 'state', { value: 'interrupted' });
    stub(context, 'resume', { value: async () => (resumed = true) });
    await play(game, DEAL_5_WIN[1]);
    expect(resumed).to.be.true;
  });
});
