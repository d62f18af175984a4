import { expect } from '@open-wc/testing';
import { ONE_FROM_WIN } from '../../support/positions.js';
import { command } from '../support/controls.js';
import { button, card, cardsOf, dialog, findAll, mount, pile, play } from '../support/game.js';

const TINT = 'rgb(1, 2, 3)';
const styleOf = (element, pseudo) => getComputedStyle(element, pseudo);
const inkOf = (game, name) => styleOf(card(game, name).querySelector('text')).fill;

const PROPERTIES = {
  table: [TINT, (game) => findAll(game, ':host > *').map((part) => styleOf(part).backgroundColor)],
  'card-back': [TINT, (game) => styleOf(cardsOf(game, 't1')[0]).backgroundColor],
  'card-face': [TINT, (game) => styleOf(card(game, '5H')).backgroundColor],
  red: [TINT, (game) => inkOf(game, '5H')],
  black: [TINT, (game) => inkOf(game, 'KS')],
  text: [TINT, (game) => styleOf(button(game, 'new')).color],
  font: ['fantasy', (game) => styleOf(button(game, 'new')).fontFamily],
  'card-radius': ['17px', (game) => styleOf(card(game, '5H')).borderTopLeftRadius],
  accent: [
    TINT,
    async (game) => {
      await command(game, 'new');
      return styleOf(button(game, 'play')).backgroundColor;
    },
  ],
};

describe('a theme', () => {
  for (const [name, [value, read]] of Object.entries(PROPERTIES)) {
    it(`sets --scorpion-${name} on an ancestor or on the element`, async () => {
      const inherited = await mount(
        { deal: 5 },
        `<div style="--scorpion-${name}: ${value}"></div>`,
      );
      const own = await mount({ deal: 5, style: `--scorpion-${name}: ${value}` });
      for (const game of [inherited, own]) expect([await read(game)].flat()).to.include(value);
    });
  }

  it('styles each part from the page', async () => {
    const parts = ['board', 'column', 'card', 'toolbar', 'button', 'dialog'];
    const rules = parts.map((part, index) => `::part(${part}) { order: ${index + 1} }`);
    const game = await mount({ deal: 5 }, `<div><style>${rules.join('')}</style></div>`);
    await command(game, 'stats');
    const undo = button(game, 'undo');
    const elements = [
      pile(game, 't1').closest('scorpion-board'),
      pile(game, 't1'),
      card(game, '5H'),
      undo.closest('[part=toolbar]'),
      undo,
      dialog(game),
    ];
    expect(elements.map((element) => +styleOf(element).order)).to.eql([1, 2, 3, 4, 5, 6]);
  });
});

describe('the table', () => {
  it('shows what an empty pile takes, and what is left in the stock', async () => {
    const sign = (game, id) => {
      const slot = pile(game, id).firstElementChild;
      // Firefox leaves attr() as it is written.
      const { content } = getComputedStyle(slot, '::before');
      return content.replace(/attr\((.*)\)/, (_, name) => `"${slot.getAttribute(name)}"`);
    };
    expect(sign(await mount({ 'start-position': ONE_FROM_WIN }), 't7')).to.equal('"K"');
    expect(sign(await mount({ variant: 'yukon', deal: 1 }), 'f1')).to.equal('"A"');
    const spider = await mount({ variant: 'spider', deal: 1 });
    await play(spider, 'deal');
    expect(pile(spider, 'stock').textContent.trim()).to.equal('40');
  });

  it('makes a finished run look finished', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    const look = (name) => styleOf(card(game, name)).background;
    expect(look('7C')).not.to.equal(look('7S'));
    await play(game, 't5>t1');
    expect(look('7C')).to.equal(look('7S'));
  });

  it('takes a height that the page sets', async () => {
    const game = await mount({ deal: 5, style: 'height: 333px' });
    expect(game.offsetHeight).to.equal(333);
    expect(card(game, '9S').getBoundingClientRect().bottom).to.be.below(
      game.getBoundingClientRect().bottom,
    );
  });
});
