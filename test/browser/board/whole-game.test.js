import { expect } from '@open-wc/testing';
import { DEAL_5_WIN, find } from '../support/game.js';
import { playByMouse } from '../support/mouse.js';
import { mount } from './mount.js';

describe('a page with one script tag', () => {
  it('hears each move and one win when Scorpion deal 5 is won with the mouse', async () => {
    const game = await mount({ deal: 5 });
    for (const move of DEAL_5_WIN) await playByMouse(game, move);

    expect(game.heard.map(({ type, move }) => move ?? type)).to.eql([
      'start',
      ...DEAL_5_WIN,
      'win',
    ]);
    expect(game.heard.at(-1)).to.include({
      deal: 5,
      moveCount: DEAL_5_WIN.length,
      assisted: false,
    });
    expect(game.game).to.include({ status: 'won', progress: 100 });
    expect(find(game, 'dialog').textContent).to.contain('You won!');
  });
});
