import { expect } from '@open-wc/testing';
import { english } from '../../../dist/lib/text/english.js';
import { itWith } from '../support/abilities.js';
import { allInDialog } from '../support/collection.js';
import { useViewport } from '../support/devices.js';
import { change, dialog, loadScript } from '../support/game.js';
import { faultsOnEveryScreen, mountRegular } from '../support/regular.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function axeViolations(game, runOnly = TAGS) {
  const options = { runOnly, resultTypes: ['violations'] };
  const { violations, passes } = await window.axe.run(dialog(game), options);
  expect(passes).not.to.eql([]);
  return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`);
}

const SCROLLERS = '.dialog-body, .picker-games';
/** These reach past their parents, to the dialog's edges. */
const FULL_BLEED = '.game-strip, .footer';

/** Whatever is wider than its box. A strip of games scrolls sideways by design. */
const spills = (game) =>
  allInDialog(game, '.dialog-body, .dialog-body *:not(svg, svg *, .game-strip, .unseen, .bare *)')
    .filter(({ scrollWidth, clientWidth }) => clientWidth > 1 && scrollWidth > clientWidth + 1)
    .filter((element) => element.matches(SCROLLERS) || !element.querySelector(FULL_BLEED))
    .map(
      ({ localName, className, textContent }) =>
        `${localName}.${className} ${textContent.trim().slice(0, 30)}`,
    );

const twiceAsLong = (sentence) =>
  typeof sentence === 'string'
    ? sentence.replace(/{\w+}|([a-z]+)/gi, (whole, word = '') => whole + word.toLowerCase())
    : { other: twiceAsLong(sentence.other) };

before(() => loadScript('/node_modules/axe-core/axe.min.js'));

describe('the picker, the calendar and the statistics', () => {
  for (const width of [320, 780]) {
    it(`pass axe at ${width} px`, async () => {
      const game = await mountRegular(`<main style="width: ${width}px"></main>`);
      expect(await faultsOnEveryScreen(game, axeViolations)).to.eql([]);
    });
  }

  for (const theme of ['midnight', 'wine', 'paper', 'contrast']) {
    it(`can be read in the ${theme} theme`, async () => {
      const game = await mountRegular();
      await change(game, { theme });
      const faint = () => axeViolations(game, ['color-contrast']);
      expect(await faultsOnEveryScreen(game, faint)).to.eql([]);
    });
  }

  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    itWith(
      'viewport',
      `hold words twice as long, from the right, at ${width}×${height}`,
      async () => {
        await useViewport(width, height);
        const game = await mountRegular();
        const entries = Object.entries(english).filter(([key]) => key !== 'marks');
        game.messages = Object.fromEntries(entries.map(([key, text]) => [key, twiceAsLong(text)]));
        await change(game, { lang: 'he' });
        expect(await faultsOnEveryScreen(game, spills)).to.eql([]);
      },
    );
  }
});
