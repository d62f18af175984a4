import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import { closeDialog, command } from '../support/controls.js';
import { usePage } from '../support/devices.js';
import { button, dialog, find, mount, play, shownText, until } from '../support/game.js';
import { loadLanguages, misfitsIn, TRANSLATIONS } from '../support/languages.js';
import { finishLesson } from '../support/lesson.js';
import { setDate } from '../support/stubs.js';

before(() => loadLanguages(TRANSLATIONS));

const goTo = (hash) => history.replaceState(null, '', location.pathname + location.search + hash);

afterEach(() => goTo(''));

const FREECELL_LESSON = ['6S', '9H', '9C', 'JC 3H', 'AH 2H', 'QH KH'];

/** Each walk shows what Scorpion does not have, and calls `look` at every screen. */
const WALKS = {
  'a friend’s game of Klondike': async (style, look) => {
    setDate(new Date(2027, 8, 28, 12));
    goTo('#scorpion=klondike-3/2027-09-28&time=754&moves=288');
    const game = await mount({ style });
    await look(game, 'the welcome');

    const moves = (await game.solve()).moves.split(' ');
    await play(game, moves.shift());
    await until(() => find(game, '.to-beat'));
    await look(game, 'the status line');

    while (!game.can('finish')) game.move(moves.shift());
    await until(() => button(game, 'finish'));
    await look(game, 'Finish');

    await play(game, moves);
    await until(() => dialog(game));
    await look(game, 'the win');

    for (const name of ['stats', 'new', 'rules', 'settings']) {
      await closeDialog(game);
      await command(game, name);
      await look(game, name);
    }
  },
  'FreeCell’s rules and lesson': async (style, look) => {
    const game = await mount({ variant: 'freecell', deal: 1, style });
    await command(game, 'rules');
    await look(game, 'rules');

    await command(game, 'learn');
    await until(() => button(game, 'back'));
    await finishLesson(game, () => look(game, 'the lesson'), FREECELL_LESSON);
    expect(shownText(game)).to.contain('You are ready!');
  },
};

for (const { width, height, fontSize, faults } of [
  { width: 320, height: 568, fontSize: 16, faults: /cut off|broken/ },
  { width: 667, height: 375, fontSize: 16, faults: /cut off|broken/ },
  // A line holds so few letters that a long word has to break.
  { width: 360, height: 640, fontSize: 32, faults: /cut off/ },
]) {
  describe(`at ${width}×${height} and ${fontSize} px, in every language, the texts fit in`, () => {
    for (const [name, walk] of Object.entries(WALKS)) {
      itWith('viewport', name, async () => {
        await usePage(width, height);
        const found = [];
        await walk(`--scorpion-font-size: ${fontSize}px`, async (game, screen) => {
          const misfits = await misfitsIn([...TRANSLATIONS, 'en'], game);
          found.push(...misfits.map((misfit) => `${screen}: ${misfit}`));
        });
        expect(found.filter((misfit) => faults.test(misfit))).to.eql([]);
      });
    }
  });
}
