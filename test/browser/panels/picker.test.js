import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import {
  allInDialog,
  begin,
  choose,
  dealing,
  inDialog,
  open,
  rendered,
  win,
  wordsOf,
} from '../support/collection.js';
import { useTouchScreen, useViewport } from '../support/devices.js';
import { button, dialog, focused, heardOf, mount, play, spoken, until } from '../support/game.js';
import { tapAt } from '../support/gestures.js';
import { press } from '../support/keys.js';
import { middleOf, tap } from '../support/mouse.js';
import { chooseNewGame } from '../support/picker.js';
import { VARIANT_IDS } from '../support/rules.js';
import { setDate } from '../support/stubs.js';

const PLAY = '[data-command=play]';
const ALL_GAMES = '[data-command=all-games]';
const CONTINUE = '[data-command=continue]';
const tile = (variant) => `[name=variant][value=${variant}]`;
const grade = (name) => `[name=grade][value=${name}]`;
const commandsOf = (game) =>
  allInDialog(game, 'scorpion-new-panel [data-command]').map(({ dataset }) => dataset.command);

const valuesOf = (game, name) => allInDialog(game, `[name=${name}]`).map(({ value }) => value);

async function mountPicker(attributes) {
  const game = await mount(attributes);
  await open(game, 'new');
  return game;
}

describe('the game picker', () => {
  it('leads with six games and four grades, and has every other game one press away', async () => {
    const game = await mountPicker();
    expect(valuesOf(game, 'variant').join(' ')).to.equal(
      'scorpion klondike spider freecell yukon wasp',
    );
    expect(valuesOf(game, 'grade')).to.eql(['easy', 'medium', 'hard', 'random']);
    await choose(game, ALL_GAMES);
    const families = allInDialog(game, '.tiles').map((tiles) =>
      [...tiles.querySelectorAll('input')].map(({ value }) => value),
    );
    expect(families).to.have.length(5);
    const lines = new Set(allInDialog(game, '.variant-tile small').map(wordsOf));
    expect(lines.size).to.equal(families.flat().length);
    const reached = [];
    for (const id of families.flat()) {
      await choose(game, tile(id));
      const forms = valuesOf(game, 'form');
      reached.push(...(forms.length ? forms : [id]));
    }
    expect(reached).to.have.members(VARIANT_IDS);
    expect(inDialog(game, 'form')).not.to.exist;
  });

  it('draws as many cards face up as each variant deals', async () => {
    const game = await mountPicker();
    const faceUp = (variant) =>
      inDialog(game, `${tile(variant)} ~ svg [data-paint=face]`)
        .getAttribute('d')
        .match(/M/g).length;
    expect(['scorpion', 'klondike', 'freecell', 'yukon', 'spider'].map(faceUp)).to.eql([
      37, 7, 52, 31, 10,
    ]);
  });

  it('deals the form of Spider or Klondike that is chosen under its one tile', async () => {
    const game = await mount();
    for (const [name, form] of [
      ['spider', 'spider-2-suits'],
      ['klondike', 'klondike-3'],
    ]) {
      await open(game, 'new');
      await choose(game, tile(name));
      await choose(game, `[name=form][value=${form}]`);
      await dealing(game, () => tap(game, inDialog(game, PLAY)));
      expect(game.game.variant).to.equal(form);
    }
  });

  it('gives each game that a page lists a tile of its own', async () => {
    const listed = ['spider', 'klondike-3', 'spider-1-suit'];
    const game = await mountPicker({ variant: 'spider', deal: 1, variants: listed.join(' ') });
    expect([valuesOf(game, 'variant'), valuesOf(game, 'form')]).to.eql([listed, []]);
  });

  itWith(
    'viewport',
    'keeps its tiles in place as the warning and the choices come and go',
    async () => {
      await useViewport(390, 844);
      const game = await mount();
      await begin(game);
      await open(game, 'new');
      const places = [];
      for (const id of ['scorpion', 'wasp', 'spider']) {
        await choose(game, tile(id));
        places.push(`${middleOf(inDialog(game, tile('yukon')))}`);
      }
      expect(new Set(places).size).to.equal(1);
    },
  );

  it('deals another game like the last in two presses', async () => {
    const game = await mount({ variant: 'wasp', deal: 5, difficulty: 'medium' });
    await tap(game, button(game, 'new'));
    await dealing(game, () => tap(game, inDialog(game, PLAY)));
    expect(game.game).to.include({ variant: 'wasp', difficulty: 'medium' });
    expect(dialog(game)).not.to.exist;
  });

  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [844, 390],
  ]) {
    itWith(
      'devtools',
      `shows six tiles, and keeps Play under the thumb at ${width}×${height}`,
      async () => {
        await useViewport(width, height);
        await useTouchScreen();
        const game = await mountPicker();
        const isInReach = (input) => game.shadowRoot.elementFromPoint(...middleOf(input)) === input;
        expect(allInDialog(game, '[name=variant]').filter(isInReach)).to.have.length(6);
        await tapAt(game, middleOf(inDialog(game, tile('yukon'))));
        await until(() => wordsOf(inDialog(game, PLAY)).includes('Yukon'));
        await dealing(game, () => tapAt(game, middleOf(inDialog(game, PLAY))));
        expect(game.game.variant).to.equal('yukon');
      },
    );
  }

  itWith('viewport', 'shows tiles under an unfinished game, and more for All games', async () => {
    await useViewport(320, 568);
    const game = await mount();
    await begin(game);
    await game.newGame({ variant: 'wasp', deal: 5 });
    await open(game, 'new');
    const isInReach = (input) => game.shadowRoot.elementFromPoint(...middleOf(input)) === input;
    const inReach = () => allInDialog(game, '[name=variant]').filter(isInReach).length;
    expect(inReach()).to.be.at.least(3);
    await choose(game, ALL_GAMES);
    expect(inReach()).to.be.at.least(6);
  });

  it('opens with the last game’s tile in view', async () => {
    const game = await mountPicker({ variant: 'russian', deal: 5 });
    const chosen = inDialog(game, tile('russian'));
    expect(game.shadowRoot.elementFromPoint(...middleOf(chosen))).to.equal(chosen);
  });

  it('opens on Play, and plays the tile that the arrow keys reach', async () => {
    const game = await mount();
    await tap(game, button(game, 'new'));
    expect(focused(game)).to.equal(inDialog(game, PLAY));
    inDialog(game, tile('scorpion')).focus();
    await dealing(game, () => press(game, 'ArrowDown', 'Enter'));
    expect(game.game.variant).to.equal('klondike');
    expect(focused(game)).to.exist;
  });

  it('remembers the player’s grade over the page’s', async () => {
    const game = await mountPicker({ deal: 5, 'new-deals': 'random' });
    expect(inDialog(game, grade('random')).checked).to.be.true;
    await choose(game, grade('hard'));
    await dealing(game, () => choose(game, PLAY));
    expect(game.game.difficulty).to.equal('hard');
    await open(game, 'new');
    expect(inDialog(game, grade('hard')).checked).to.be.true;
    await choose(game, grade('random'));
    await dealing(game, () => choose(game, PLAY));
    expect(game.game.difficulty).to.be.null;
    expect(game.settings.newDeals).to.equal('random');
  });

  it('deals today’s cards in one press where there is no calendar', async () => {
    setDate(new Date(2027, 0, 15, 12));
    const game = await mountPicker({ deal: 5, controls: '-daily' });
    await dealing(game, () => choose(game, '[data-command=today]'));
    expect(game.game.date).to.equal('2027-01-15');
  });

  it('offers the games of `variants` in their order, and the grade that a page asks for', async () => {
    const game = await mountPicker({ deal: 5, variants: 'yukon scorpion', difficulty: 'any' });
    expect(valuesOf(game, 'variant')).to.eql(['yukon', 'scorpion']);
    expect(inDialog(game, ALL_GAMES)).not.to.exist;
    expect(inDialog(game, grade('any')).checked).to.be.true;
  });
});

describe('a deal by number', () => {
  it('is typed and entered', async () => {
    const game = await mountPicker();
    await choose(game, tile('yukon'));
    await choose(game, '[data-command=by-number]');
    await dealing(game, () => press(game, ...'1,000', 'Enter'));
    expect(game.game).to.include({ variant: 'yukon', deal: 1000 });
  });

  it('has an error that is shown and said, and goes when the number is mended', async () => {
    const game = await mountPicker();
    await choose(game, '[data-command=by-number]');
    await press(game, '7', 'x', 'Enter');
    await until(() => spoken(game).includes('2,147,483,647'));
    const field = inDialog(game, '[name=number]');
    expect(heardOf(game, 'start')).to.have.length(1);
    expect(wordsOf(dialog(game))).to.contain('2,147,483,647');
    expect(field.getAttribute('aria-invalid')).to.equal('true');
    await press(game, 'Backspace');
    await rendered(game);
    expect(wordsOf(dialog(game))).not.to.contain('2,147,483,647');
    expect(field.getAttribute('aria-invalid')).to.equal('false');
  });
});

describe('a started game', () => {
  it('is named only where a new game would give it up', async () => {
    const game = await mountPicker();
    expect(wordsOf(dialog(game))).not.to.contain('gives up');
    await win(game);
    await game.newGame({ deal: 6 });
    await play(game, 'deal');
    await open(game, 'new');
    expect(wordsOf(dialog(game))).to.contain('game of Scorpion, and your streak of 1 win.');
    await choose(game, tile('wasp'));
    expect(wordsOf(dialog(game))).not.to.contain('gives up');
  });

  it('comes back with its streak, even after a second slip', async () => {
    const game = await mount();
    await win(game);
    await game.newGame({ deal: 6 });
    await play(game, 'deal');
    await chooseNewGame(game, { number: 7 });
    expect(game.shadowRoot.querySelector('.notice p').textContent).to.equal('New game · Scorpion');
    await chooseNewGame(game, { number: 8 });
    expect(game.statistics.scorpion.streak).to.equal(0);
    await open(game, 'new');
    await dealing(game, () => choose(game, '[data-command=previous]'));
    expect(game.game).to.include({ deal: 6, moveCount: 1 });
    expect(game.statistics.scorpion.streak).to.equal(1);
    expect(dialog(game)).not.to.exist;
  });

  it('waits to be continued, with the oldest folded away', async () => {
    const game = await mount();
    await begin(game, 12);
    const { position } = game.game;
    for (const variant of ['wasp', 'wasp-ii', 'scorpion-ii']) {
      await game.newGame({ variant, deal: 5 });
      await play(game, 'deal');
    }
    await open(game, 'new');
    expect(allInDialog(game, '.game-row b').map(wordsOf)).to.eql(['Wasp II', 'Wasp']);
    await choose(game, '[data-command=all-unfinished]');
    expect(wordsOf(inDialog(game, `${CONTINUE}:last-child`))).to.match(
      /Scorpion Deal 5 [1-9]\d?% done · 12 moves/,
    );
    await dealing(game, () => choose(game, `${CONTINUE}:last-child`));
    expect(game.game).to.include({ variant: 'scorpion', position });
  });
});

describe('the picker under `controls`', () => {
  it('offers only games for `variant`', async () => {
    const game = await mountPicker({ deal: 5, controls: 'variant' });
    expect(commandsOf(game)).to.eql(['play', 'all-games']);
    expect(inDialog(game, '[name=grade]')).not.to.exist;
    await choose(game, tile('wasp'));
    await dealing(game, () => choose(game, PLAY));
    expect(game.game.variant).to.equal('wasp');
  });

  it('offers only deals for `new`, and no way into another variant', async () => {
    const game = await mount({ deal: 5, controls: 'new' });
    await play(game, 'deal');
    await game.newGame({ variant: 'wasp', deal: 5 });
    await play(game, 'deal');
    await game.newGame({ deal: 6 });
    await open(game, 'new');
    expect(commandsOf(game)).to.eql(['previous', 'play', 'today', 'by-number']);
    expect(inDialog(game, '[name=variant]')).not.to.exist;
  });
});
