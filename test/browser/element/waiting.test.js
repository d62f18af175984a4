import { expect } from '@open-wc/testing';
import { command } from '../support/controls.js';
import { button, find, layer, mount, play, settled, shownText, until } from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { stub } from '../support/stubs.js';

/** Holds every search at the end of its first slice, which is made as short as can be. */
function holdSearches() {
  let now = performance.now();
  stub(performance, 'now', { value: () => (now += 3) });
  stub(MessagePort.prototype, 'postMessage', {
    value() {
      setTimeout(() => Reflect.apply(postMessage, this, [0]), 200);
    },
  });
}

const { postMessage } = MessagePort.prototype;

const SEARCHES = {
  hint: (game) => game.run('hint'),
  rewind: (game) => game.run('rewind'),
  review: (game) => game.run('review'),
  puzzles: (game) => game.run('puzzles'),
  'new deal': (game) => void game.newGame({ difficulty: 'hard' }),
};

const STOPS = {
  'its button': (game) => command(game, 'stop'),
  Escape: (game) => press(game, 'Escape'),
  'the command': (game) => game.run('stop'),
};

describe('the page’s own solve()', () => {
  it('shows nothing, and is not the player’s to stop', async () => {
    const game = await mount({ variant: 'spider-1-suit', deal: 1 });
    const solved = game.solve();
    expect([game.can('stop'), game.run('stop')]).to.eql([false, false]);
    expect((await solved).verdict).to.equal('winnable');
  });
});

describe('a search that the player waits for', () => {
  for (const [search, start] of Object.entries(SEARCHES)) {
    it(`shows that it is moving, and can be stopped in each way: ${search}`, async () => {
      const game = await mount({ variant: 'spider', deal: 1 });
      await play(game, 'deal');
      holdSearches();
      for (const [how, stop] of Object.entries(STOPS)) {
        focusBoard(game);
        start(game);
        await until(() => button(game, 'stop'));
        const moving = find(game, '.searching').getAnimations({ subtree: true });
        expect(
          moving.map(({ animationName }) => animationName),
          how,
        ).to.include('sweep');
        await stop(game);
        await until(() => !game.can('stop'));
        await settled(game);
        expect(game.game, how).to.include({ deal: 1, moveCount: 1 });
        expect(shownText(game), how).not.to.match(/thinking/i);
        if (layer(game, 'review')) await command(game, 'close');
      }
    });
  }
});
