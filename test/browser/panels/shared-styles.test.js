import { expect } from '@open-wc/testing';
import { open, rendered } from '../support/collection.js';
import { command, DIALOGS } from '../support/controls.js';
import { find, findAll, mount, pile, until } from '../support/game.js';
import { tap } from '../support/mouse.js';
import { SCREENS } from '../support/screens.js';

const exercise = (name) => async (game) => {
  await command(game, name);
  await until(() => find(game, '.exercise-buttons button'));
};

const EVERY_SCREEN = {
  ...DIALOGS,
  'the review': SCREENS['the review'],
  'the text to share': SCREENS['the text to share'],
  'past games': async (game) => {
    await DIALOGS.win(game);
    await open(game, 'stats');
  },
  'the lesson': exercise('learn'),
  'the puzzles': exercise('puzzles'),
  'the question before the stock': (game) => tap(game, pile(game, 'stock')),
};

const looksOf = (game) =>
  findAll(game, '.layout :not(scorpion-board *, svg *)').map((element) => {
    const { width, height } = element.getBoundingClientRect();
    const { color, backgroundColor } = getComputedStyle(element);
    return `${element.localName}.${element.classList} ${width}×${height} ${color} ${backgroundColor}`;
  });

// A panel's sheet joins the game's root for good, so its rules reach every other panel.
describe('the styles of the panels', () => {
  it('leave each screen as it is, whichever others have been opened', async () => {
    const games = new Map();
    for (const [name, show] of Object.entries(EVERY_SCREEN)) {
      const game = await mount({ deal: 5, saving: 'off', style: 'width: 390px; height: 580px' });
      await show(game);
      await rendered(game);
      game.hidden = true;
      games.set(name, game);
    }
    const sheetsOf = (game) => game.shadowRoot.adoptedStyleSheets;
    const everySheet = [...games.values()].flatMap((game) => [...sheetsOf(game)]);
    for (const [name, game] of games) {
      game.hidden = false;
      await rendered(game);
      const alone = looksOf(game);
      game.shadowRoot.adoptedStyleSheets = [...new Set([...sheetsOf(game), ...everySheet])];
      expect(looksOf(game), name).to.eql(alone);
    }
  });
});
