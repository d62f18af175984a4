import { expectNoViolations, inPage } from '../support/axe.js';
import { command, toggleSetting } from '../support/controls.js';
import { change, mount } from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';

for (const width of [320, 780]) {
  describe(`axe finds nothing at ${width} px`, () => {
    it('on the first screen', async () =>
      expectNoViolations(await mount({ deal: 5 }, inPage(width))));

    it('with a card in hand, a message, the sign and the open menu', async () => {
      const game = await mount({ deal: 5 }, inPage(width));
      await toggleSetting(game, 'showWinnable');
      await change(game, { deck: 'four-color' });
      focusBoard(game);
      await press(game, '5', '5', ' ');
      await game.hint();
      await expectNoViolations(game);
      await command(game, 'more');
      await expectNoViolations(game);
    });
  });
}
