import { expect } from '@open-wc/testing';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { usePhone } from '../support/devices.js';
import { board, card, find, findAll, marked, mount, pile, settled } from '../support/game.js';
import { middleOf } from '../support/mouse.js';

const boxOf = (element) => element.getBoundingClientRect();

async function onPhone(attributes, ...size) {
  await usePhone(...size);
  return mount(attributes);
}

describe('on an upright phone', () => {
  itWith('devtools', 'Scorpion’s strips are at least 36 px at the deal', async () => {
    const game = await onPhone({ deal: 5 });
    const strips = findAll(game, 'scorpion-column [card]').map((one) => boxOf(one).height);
    expect(Math.min(...strips)).to.be.at.least(36);
  });

  itWith('devtools', 'the stock lies at the bottom, under the playing hand', async () => {
    const game = await onPhone({ deal: 5 });
    const stock = () => boxOf(pile(game, 'stock'));
    expect(boxOf(board(game)).bottom - stock().bottom).to.be.within(0, 12);
    expect(stock().left).to.be.above(300);
    game.settings = { ...game.settings, leftHanded: true };
    await settled(game);
    expect(stock().right).to.be.below(90);
  });

  itWith('devtools', 'cards that cannot be lifted look it', async () => {
    const position = withRest('t1: ... 9H 8C 7C; t2: 5D', 'CDHSCDHS');
    const game = await onPhone({ variant: 'spider', 'start-position': position });
    const paper = (name) => getComputedStyle(card(game, name), '::before').backgroundImage;
    expect(marked(game, 'pinned')).to.eql(['9H']);
    expect(paper('9H')).not.to.equal(paper('8C'));
  });
});

describe('Triple Scorpion on a phone', () => {
  for (const [way, ...size] of [
    ['upright', 390, 844],
    ['sideways', 844, 390],
  ]) {
    itWith('devtools', `${way} shows every card and every foundation whole`, async () => {
      const game = await onPhone({ variant: 'triple-scorpion', deal: 1 }, ...size);
      const view = boxOf(board(game));
      for (const stop of findAll(game, '[role=option]')) {
        expect(boxOf(stop).bottom, stop.ariaLabel).to.be.at.most(view.bottom);
        expect(boxOf(stop).width, stop.ariaLabel).to.be.at.least(24);
        const found = game.shadowRoot.elementFromPoint(...middleOf(stop));
        expect(stop.contains(found), stop.ariaLabel).to.equal(true);
      }
    });
  }
});

describe('the reserve', () => {
  itWith('devtools', 'lies on a mat with its name, beside the columns', async () => {
    const game = await onPhone({ variant: 'three-blind-mice', deal: 1 }, 750, 342);
    const mat = find(game, 'scorpion-board .mat');
    expect(getComputedStyle(mat, '::after').content).to.equal('"Reserve"');
    expect(boxOf(mat).left).to.be.within(
      boxOf(pile(game, 't10')).right,
      boxOf(pile(game, 'c1')).left,
    );
    expect(boxOf(mat).bottom).to.be.above(boxOf(pile(game, 'c2')).bottom + 12);
  });
});
