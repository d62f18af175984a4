import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import { command } from '../support/controls.js';
import { usePage } from '../support/devices.js';
import { find, mount } from '../support/game.js';
import { loadLanguages, misfitsIn } from '../support/languages.js';
import { misfits } from '../support/text-fit.js';

/** Long words, and a script that runs from the right. The full set has every language and screen. */
const TRANSLATIONS = ['de', 'ar'];

before(() => loadLanguages(TRANSLATIONS));

describe('on a small phone', () => {
  itWith('viewport', 'no text is cut off or broken at the table or in the picker', async () => {
    await usePage(320, 568);
    const game = await mount();
    expect(await misfitsIn(['en', ...TRANSLATIONS], game)).to.eql([]);
    await command(game, 'new');
    expect(await misfitsIn(['en', ...TRANSLATIONS], game)).to.eql([]);
  });
});

describe('the search for such texts', () => {
  it('finds a text that is too wide, one that is too tall, and a broken word', async () => {
    const game = await mount({ deal: 5 });
    const box = find(game, '.frame').appendChild(document.createElement('p'));
    const misfitsOf = (text, style) => {
      box.textContent = text;
      box.style = `position: absolute; top: 0; width: 5em; overflow: hidden; hyphens: none; ${style}`;
      return misfits(game);
    };
    const words = 'so long so long so long';
    const word = 'w'.repeat(20);
    expect(misfitsOf(words, '')).to.eql([]);
    expect(misfitsOf(words, 'white-space: nowrap')).to.eql([`cut off: ${words}`]);
    expect(misfitsOf(words, 'height: 1em')).to.eql([`cut off: ${words}`]);
    expect(misfitsOf(word, 'overflow-wrap: anywhere')).to.eql([`broken: ${word}`]);
  });
});
