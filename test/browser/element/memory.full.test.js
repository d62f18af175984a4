import { expect } from '@open-wc/testing';
import { addGame, MOMENTS, openWatched } from '../support/moments.js';
import { devtools } from '../support/devices.js';
import { afterFrames } from '../support/game.js';
import { click, mouseUp } from '../support/mouse.js';

describe('a game that is removed', () => {
  for (const [when, [, occupy]] of Object.entries(MOMENTS)) {
    it(`${when} is collected`, async () => {
      const { page } = await openWatched();
      const reference = await (async () => {
        const game = await addGame(page);
        await occupy(game);
        game.remove();
        return new WeakRef(game);
      })();
      // The browser itself holds on to what was last pressed and focused.
      if (when === 'in mid-drag') await mouseUp();
      await click(page.document.querySelector('button'));
      // It also holds an element until its animations end.
      for (let tries = 0; tries < 150; tries++) {
        await afterFrames();
        await devtools('HeapProfiler.collectGarbage');
        if (!reference.deref()) break;
      }
      expect(!!reference.deref(), 'still in memory').to.equal(false);
    });
  }
});
