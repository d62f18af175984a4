import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import { command, DIALOGS, toggleSetting } from '../support/controls.js';
import { usePage } from '../support/devices.js';
import { button, card, change, findAll, mount, play, settled, until } from '../support/game.js';
import { loadLanguages, misfitsIn } from '../support/languages.js';
import { misfits } from '../support/text-fit.js';

const hasWords = (element) =>
  !element.closest('scorpion-board, svg') &&
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** The least that any text round the board grows by, when attributes change. */
async function leastGrowth(game, attributes) {
  const texts = findAll(game, '.stage *').filter(hasWords);
  const sizes = () => texts.map((element) => parseFloat(getComputedStyle(element).fontSize));
  const before = sizes();
  await change(game, attributes);
  const growths = sizes().map((size, index) => size / before[index]);
  await change(game, Object.fromEntries(Object.keys(attributes).map((name) => [name, null])));
  return Math.min(...growths.filter(Number.isFinite));
}

describe('text', () => {
  for (const [width, height] of [
    [375, 667],
    [820, 1180],
  ]) {
    itWith(
      'viewport',
      `grows with large print and the font size, at ${width}×${height}`,
      async () => {
        await usePage(width, height);
        const game = await mount();
        for (const show of [() => {}, () => game.hint(), ...Object.values(DIALOGS)]) {
          await show(game);
          await settled(game);
          expect(await leastGrowth(game, { 'large-print': 'on' })).to.be.above(1.249);
          expect(await leastGrowth(game, { style: '--scorpion-font-size: 1.25rem' })).to.be.above(
            1.249,
          );
        }
      },
    );
  }

  itWith(
    'viewport',
    'of twice the size fits a small phone’s first screen and puzzles',
    async () => {
      await Promise.all([loadLanguages(['de']), usePage(360, 640)]);
      const game = await mount({ deal: 5, style: '--scorpion-font-size: 32px' });
      expect(await misfitsIn(['en', 'de'], game)).to.eql([]);
      await command(game, 'puzzles');
      await until(() => button(game, 'answer'));
      expect(misfits(game)).to.eql([]);
      expect(button(game, 'answer').getBoundingClientRect().right).to.be.at.most(360);
    },
  );

  itWith('viewport', 'leaves Show me how whole on a short phone', async () => {
    await usePage(375, 553);
    const game = await mount();
    const [holder, box] = findAll(game, '.welcome, .welcome button').map((element) =>
      element.getBoundingClientRect(),
    );
    expect([box.top >= holder.top, box.bottom <= holder.bottom]).to.eql([true, true]);
  });
});

it('large print is the page’s to start and the player’s to choose', async () => {
  const game = await mount({ deal: 5, 'large-print': 'ON' });
  await play(game, 'deal');
  const pipCount = () => card(game, '6C').querySelectorAll('.picture .pip').length;
  expect(pipCount()).to.equal(1);
  await toggleSetting(game, 'largePrint');
  expect([pipCount(), game.settings.largePrint]).to.eql([2, false]);
});
