import { expect } from '@open-wc/testing';
import { english } from '../../../dist/lib/text/english.js';
import { DIALOGS } from '../support/controls.js';
import { mount, settled, shownText } from '../support/game.js';
import { SCREENS } from '../support/screens.js';

const box = (element) => element.getBoundingClientRect();

const SIZES = [
  [320, 552],
  [828, 374],
  [840, 600],
];

describe('texts twice as long as English', () => {
  const doubled = (text) => text.replace(/(?<![{\w])[A-Za-z]{2,}(?![\w}])/g, '$&$&');
  const messages = Object.fromEntries(
    Object.entries(english)
      .filter(([key]) => key !== 'thinking')
      .map(([key, text]) => [key, doubled(text.other ?? text)]),
  );

  /** The texts that reach out of their button, their panel or the element, and cannot scroll in. */
  function spills(game) {
    const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const found = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!data.trim() || parentElement.closest('scorpion-board, svg, .unseen, .bare')) continue;
      range.selectNodeContents(walker.currentNode);
      const text = box(range);
      const holder = parentElement.closest('button, .strip, dialog, .review') ?? game;
      const room = box(holder);
      const scrolls = !holder.matches('button') && parentElement.closest('dialog, [tabindex]');
      const wide = text.left < room.left - 1 || text.right > room.right + 1;
      const tall = !scrolls && (text.top < room.top - 3 || text.bottom > room.bottom + 3);
      if (text.width && (wide || tall)) found.push(data);
    }
    return found;
  }

  const { settings, 'how to play': rules, 'no moves left': stuck } = DIALOGS;
  for (const [width, height] of SIZES) {
    for (const [name, show] of Object.entries({ ...SCREENS, settings, rules, stuck })) {
      it(`fit in ${name} at ${width}×${height}`, async () => {
        const game = await mount({ deal: 5, style: `width: ${width}px; height: ${height}px` });
        await show(game);
        game.messages = messages;
        await settled(game);
        expect(shownText(game)).to.match(/(\w{3,})\1/);
        expect(spills(game)).to.eql([]);
      });
    }
  }
});
