import { expectNoViolations, inPage } from '../support/axe.js';
import { DIALOGS } from '../support/controls.js';
import { mount } from '../support/game.js';
import { SCREENS } from '../support/screens.js';

/** One variant for each arrangement of piles. */
const LAYOUTS = [
  'scorpion',
  'three-blind-mice',
  'scorpion-tail',
  'scorpion-head',
  'curds-and-whey',
  'yukon',
  'spider',
  'how-they-run',
  'triple-scorpion',
];

describe('axe finds nothing on the narrowest table', () => {
  for (const variant of LAYOUTS) {
    it(`of ${variant}`, async () =>
      expectNoViolations(await mount({ variant, deal: 1 }, inPage(320))));
  }
});

for (const width of [320, 780]) {
  describe(`axe finds nothing at ${width} px`, () => {
    for (const [name, show] of Object.entries({ ...DIALOGS, ...SCREENS })) {
      it(`in ${name}`, async () => {
        const game = await mount({ deal: 5 }, inPage(width));
        await show(game);
        await expectNoViolations(game);
      });
    }
  });
}
