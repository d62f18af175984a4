import { expect } from '@open-wc/testing';
import { closeDialog, command, DIALOGS, toggleSetting } from '../support/controls.js';
import { button, card, change, dialog, find, findAll, focused, mount } from '../support/game.js';
import { cursor, focusBoard, press } from '../support/keys.js';
import { click, tap } from '../support/mouse.js';

const WITH_FIELD = '<div><input aria-label="Search"></div>';

describe('each dialog', () => {
  it('stays within a small element', async () => {
    const game = await mount({ deal: 5 }, '<div style="width: 300px"></div>');
    game.style.height = '320px';
    for (const [name, open] of Object.entries(DIALOGS)) {
      await open(game);
      const [inner, outer] = [dialog(game), game].map((element) => element.getBoundingClientRect());
      for (const side of ['left', 'top']) expect(inner[side], name).to.be.at.least(outer[side]);
      for (const side of ['right', 'bottom']) expect(inner[side], name).to.be.at.most(outer[side]);
      expect(dialog(game).scrollWidth, name).to.be.at.most(dialog(game).clientWidth);
      await closeDialog(game);
    }
  });

  it('leaves the page its focus, and usable', async () => {
    const game = await mount({ deal: 5 }, WITH_FIELD);
    const field = game.previousElementSibling;
    field.focus();
    for (const [name, open] of Object.entries(DIALOGS)) {
      field.value = '';
      await open(game);
      await press(game, 'u');
      expect(field.value, name).to.equal('u');
      expect(dialog(game).matches(':modal'), name).to.equal(false);
      await closeDialog(game);
      expect(document.activeElement === field, name).to.equal(true);
    }
  });

  it('takes focus from the board, and gives it back on Escape', async () => {
    const game = await mount();
    focusBoard(game);
    for (const [name, open] of Object.entries(DIALOGS)) {
      await open(game);
      expect(dialog(game).contains(focused(game)), name).to.equal(true);
      await press(game, 'Escape');
      expect(dialog(game), name).not.to.exist;
      expect(cursor(game), name).to.be.a('string');
    }
  });
});

describe('a dialog opened by a click', () => {
  it('gives focus back to its button', async () => {
    const game = await mount();
    await tap(game, button(game, 'daily'));
    await tap(game, dialog(game).querySelector('[data-command=close]'));
    expect(focused(game)?.dataset.command).to.equal('daily');
  });

  it('keeps a click from playing the cards behind it', async () => {
    const game = await mount();
    await tap(game, button(game, 'daily'));
    await click(card(game, '5H'));
    expect(game.game.moveCount).to.equal(0);
  });
});

describe('how to play', () => {
  it('draws the goal and each rule with cards', async () => {
    const game = await mount();
    await command(game, 'rules');
    const widths = (selector) => findAll(game, selector).map(({ offsetWidth }) => offsetWidth);
    expect(widths('.goal .static-card').filter((width) => width > 15)).to.have.length(13);
    expect(findAll(game, '.pictured li:not(:has(.static-card))')).to.have.length(0);
    expect(dialog(game).textContent).to.contain('next higher card of its suit');
  });

  it('lists the keys on request, or to a player who uses them', async () => {
    const game = await mount();
    const listsKeys = () => find(game, 'kbd').checkVisibility();
    await command(game, 'rules');
    expect(listsKeys()).to.equal(false);
    find(game, 'summary').click();
    expect(listsKeys()).to.equal(true);
    await closeDialog(game);

    focusBoard(game);
    await press(game, '?');
    expect(listsKeys()).to.equal(true);
    expect(findAll(game, 'kbd').map(({ textContent }) => textContent)).to.include.members(
      '← → ↑ ↓ Home End Enter Space Esc A K P D U R H C M S ?'.split(' '),
    );
  });
});

describe('the deck', () => {
  const colours = (game) =>
    new Set(
      ['5H', '9D', 'JC', 'KS'].map(
        (name) => getComputedStyle(card(game, name).querySelector('text')).fill,
      ),
    ).size;

  it('is the player’s choice where there are settings, and otherwise the page’s', async () => {
    const game = await mount({ deal: 5, deck: 'four-color' });
    expect(colours(game)).to.equal(4);
    await toggleSetting(game, 'deck');
    expect(colours(game)).to.equal(2);
    await change(game, { controls: 'undo' });
    expect(colours(game)).to.equal(4);
  });
});
