import { expect } from '@open-wc/testing';
import { card, findAll, listen } from '../support/game.js';
import { dragWithoutDrop, mouseUp, moveMouse } from '../support/mouse.js';
import { stopTime } from '../support/stubs.js';
import { expectDrag, GAME, openGame, openPage, shown } from './support/page.js';

const boxesOf = (game) =>
  findAll(game, 'scorpion-card').map((one) => {
    const [frame, box] = [game, one].map((element) => element.getBoundingClientRect());
    return [box.left - frame.left, box.top - frame.top, box.width].map(Math.round).join();
  });

describe('a game that is created hidden', () => {
  for (const [how, body, show] of [
    [
      'under display: none',
      `<div hidden>${GAME}</div>`,
      (game) => (game.parentElement.hidden = false),
    ],
    ['by its own attribute', GAME.replace('deal', 'hidden deal'), (game) => (game.hidden = false)],
    [
      'in closed details',
      `<details><summary hidden></summary>${GAME}</details>`,
      (game) => (game.parentElement.open = true),
    ],
    [
      'in a box of no width',
      `<div style="width: 0">${GAME}</div>`,
      (game) => (game.parentElement.style.width = ''),
    ],
  ]) {
    it(`${how} is laid out when it is shown`, async () => {
      const plain = boxesOf((await openGame()).game);
      const { page, game } = await openGame(body);
      expect(page.document.elementFromPoint(400, 200)).not.to.equal(game);
      show(game);
      await shown(game);
      expect(boxesOf(game)).to.eql(plain);
      await expectDrag(game);
    });
  }
});

describe('a game that is scrolled out of view', () => {
  it('stops its clock until it is back', async () => {
    const { page, game } = await openGame(`${GAME}<div style="height: 4000px"></div>`);
    const pass = stopTime(page);
    const secondsAfter = async (top, seconds) => {
      const seen = new Promise((resolve) => {
        const observer = new page.IntersectionObserver((entries) => {
          if (entries.at(-1).isIntersecting === top < game.offsetHeight) resolve(observer);
        });
        observer.observe(game);
      });
      page.scrollTo(0, top);
      (await seen).disconnect();
      await shown(game);
      pass(seconds);
      return game.game.seconds;
    };
    game.move('t1:4>t3');
    expect(await secondsAfter(200, 5)).to.equal(5);
    expect(await secondsAfter(3000, 600)).to.equal(5);
    expect(await secondsAfter(0, 2)).to.equal(7);
  });
});

describe('a game that is made by script', () => {
  it('starts only once it is in the page', async () => {
    const page = await openPage('');
    const game = Object.assign(page.document.createElement('scorpion-solitaire'), { deal: 5 });
    const heard = listen(game);
    await new Promise(requestAnimationFrame);
    expect(heard).to.eql([]);
    page.document.body.append(game);
    await shown(game);
    await expectDrag(game);
  });

  it('as a clone starts afresh, and leaves the original alone', async () => {
    const { game } = await openGame();
    await expectDrag(game);
    const clone = game.cloneNode(true);
    game.before(clone);
    await shown(clone);
    expect([clone.game.moveCount, game.game.moveCount]).to.eql([0, 1]);
    await expectDrag(clone);
  });
});

describe('a game that is moved in the DOM', () => {
  const TWO_PLACES = `<main>${GAME}</main><aside style="width: 500px; margin: 20px 100px"></aside>`;
  const typesOf = ({ heard }) => heard.map(({ type }) => type);

  it('carries on, at its new size', async () => {
    const { page, game } = await openGame(TWO_PLACES);
    await expectDrag(game);
    const { width } = card(game, '5H').getBoundingClientRect();
    page.document.querySelector('aside').append(game);
    await shown(game);
    expect(card(game, '5H').getBoundingClientRect().width).to.be.below(width);
    await expectDrag(game, 't3:7>t5');
    expect(typesOf(page)).to.eql(['start', 'move', 'move']);
  });

  it('carries on after a time out of the page', async () => {
    const { page, game } = await openGame();
    await expectDrag(game);
    game.remove();
    await shown(game);
    page.document.body.append(game);
    await shown(game);
    await expectDrag(game, 't3:7>t5');
    expect(typesOf(page)).to.eql(['start', 'move', 'move']);
  });

  it('while its first deal is being chosen gets one game', async () => {
    const page = await openPage('<main></main><aside></aside>');
    const game = page.document.createElement('scorpion-solitaire');
    page.document.querySelector('main').append(game);
    await Promise.resolve();
    page.document.querySelector('aside').append(game);
    await shown(game);
    expect(typesOf(page)).to.eql(['start']);
  });

  it('in mid-drag puts the cards back, and the next drag works', async () => {
    const { page, game } = await openGame(`<main>${GAME}</main><aside></aside>`);
    const before = boxesOf(game);
    const target = card(game, '6H');
    await dragWithoutDrop(card(game, '5H'), [400, 300]);
    expect(boxesOf(game)).not.to.eql(before);
    page.document.querySelector('aside').append(game);
    await moveMouse(target);
    await mouseUp();
    await shown(game);

    expect(game.game.moveCount).to.equal(0);
    expect(boxesOf(game)).to.eql(before);
    await expectDrag(game);
  });
});
