import { expect } from '@open-wc/testing';
import { afterFrames } from '../support/game.js';
import { addGame, MOMENTS, openWatched } from '../support/moments.js';

describe('a game that is removed', () => {
  for (const [when, [busyWith, occupy]] of Object.entries(MOMENTS)) {
    it(`${when} leaves no listener, timer, observer or search`, async () => {
      const { page, running } = await openWatched();
      const game = await addGame(page);
      await occupy(game);
      expect(running()).to.include(busyWith);
      const before = game.save().moves;
      game.remove();
      await afterFrames(5);

      expect(running()).to.eql([]);
      expect(game.save()).to.include({ moves: before });
    });
  }
});
