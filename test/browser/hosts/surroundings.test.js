import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { swipe, touch } from '../support/gestures.js';
import { itWith } from '../support/abilities.js';
import { choose } from '../support/collection.js';
import { clickTool } from '../support/controls.js';
import { usePhone } from '../support/devices.js';
import { afterFrames, card, dialog, findAll, mount, settled } from '../support/game.js';
import { click, dragWithoutDrop, gripOf, middleOf, mouseUp, moveMouse } from '../support/mouse.js';
import {
  expectAllInside,
  expectDrag,
  expectGrip,
  GAME,
  offsetIn,
  openGame,
  openPage,
  shown,
} from './support/page.js';

const within = (style) => `<div style="${style}">${GAME}</div>`;
const SPACER = '<div style="height: 1500px"></div>';

function expectNoSidewaysScroll(page) {
  const { scrollWidth, clientWidth } = page.document.documentElement;
  expect(scrollWidth, 'width of the page').to.equal(clientWidth);
}

describe('the table fills its place, and no more,', () => {
  for (const [where, body] of Object.entries({
    'in a flex row': `<div style="display: flex"><p style="flex: 0 0 200px"></p>${GAME}</div>`,
    'in a centred flex column': within(
      'display: flex; flex-direction: column; align-items: center',
    ),
    'in a flex column of fixed height': within(
      'display: flex; flex-direction: column; height: 450px',
    ),
    'in a grid track': `<div style="display: grid; grid-template-columns: 1fr 2fr"><p></p>${GAME}</div>`,
    'in a centring grid': within('display: grid; place-items: center'),
    'in a float': within('float: left'),
    'in a table cell': `<table><tr><td>${GAME}</table>`,
  })) {
    it(where, async () => {
      const { page, game } = await openGame(body);
      expectAllInside(game);
      expectNoSidewaysScroll(page);
    });
  }
});

describe('a dragged card stays within 2 px of its grip, and lands,', () => {
  for (const [where, body] of Object.entries({
    'under scale(1.5)': within('transform: scale(1.5); transform-origin: 0 0; width: 480px'),
    'under an uneven scale': within('transform: translate(30px, 10px) scale(0.9, 0.6)'),
    'under a slight rotation': within('transform: rotate(8deg) scale(0.8)'),
    'under a skew': within('transform: skewX(-10deg) scale(0.8)'),
    'with an endless animation on its cards': `<style>
      @keyframes glow { to { opacity: 0.9; translate: 0 0.1px } }
      ::part(card) { animation: glow 1s infinite }
    </style>${GAME}`,
    'under zoom: 1.4': within('zoom: 1.4'),
    'under both zoom and scale': `<div style="zoom: 1.25">${within('scale: 0.6')}</div>`,
    'under overflow: hidden': within('overflow: hidden; height: 420px; position: relative'),
    'under a filter and containment': within('filter: sepia(); contain: paint; margin: 30px'),
    'in a right-to-left language': `<div dir="rtl" lang="ar">${GAME}</div>`,
  })) {
    it(where, async () => {
      const { page, game } = await openGame(body);
      expectAllInside(game);
      await expectDrag(game);
      expectNoSidewaysScroll(page);
    });
  }

  for (const [where, body] of Object.entries({
    'in a scrolled page': SPACER + GAME + SPACER,
    'in a scrolled box': `<div style="overflow: auto; height: 560px">${SPACER}${GAME}${SPACER}</div>`,
  })) {
    it(where, async () => {
      const { game } = await openGame(body);
      game.scrollIntoView();
      await shown(game);
      const { top } = game.getBoundingClientRect();
      await expectDrag(game);
      expect(game.getBoundingClientRect().top, 'scroll position').to.equal(top);
    });
  }

  it('after a layout shift just before the drag', async () => {
    const { page, game } = await openGame(within('width: 600px'));
    await moveMouse(card(game, '5H'));
    page.document.body.style.padding = '70px 0 0 90px';
    await expectDrag(game);
  });

  for (const [what, disturb] of Object.entries({
    'the page scrolls': ({ page }) => page.scrollBy(0, 40),
    'the box around it scrolls': ({ game }) => game.parentElement.scrollBy(0, 40),
    'the layout shifts': ({ page }) => (page.document.body.style.padding = '30px'),
  })) {
    it(`when ${what} in mid-drag`, async () => {
      const box = `<div style="overflow: auto; width: 700px; height: 560px">${GAME}${SPACER}</div>`;
      const opened = await openGame(box + SPACER);
      const { game } = opened;
      const held = card(game, '5H');
      const grip = offsetIn(held, gripOf(held));
      await dragWithoutDrop(held, [400, 300]);
      disturb(opened);
      await afterFrames();
      // A scroll says that it has happened; a shift shows only with the pointer's next move.
      if (what.endsWith('scrolls')) expectGrip(held, [400, 300], grip);
      const end = gripOf(card(game, '6H'));
      await moveMouse(end);
      await afterFrames();
      expectGrip(held, end, grip);
      await mouseUp();
      expect(game.save().moves).to.equal('t1:4>t3');
    });
  }

  it('in nested shadow roots, the inner one closed', async () => {
    const page = await openPage('<div style="--scorpion-table: rgb(1, 2, 3)"></div>');
    const outer = page.document.querySelector('div').attachShadow({ mode: 'open' });
    outer.innerHTML = '<section></section>';
    const inner = outer.firstChild.attachShadow({ mode: 'closed' });
    inner.innerHTML = GAME;
    await shown(inner.firstChild);
    await expectDrag(inner.firstChild);
    expect(page.heard.map(({ type }) => type)).to.eql(['start', 'move']);
  });
});

describe('turned on its side', () => {
  it('a card follows the pointer, and lands', async () => {
    const { game } = await openGame(within('width: 560px; rotate: 90deg'));
    const [start, end] = [middleOf(card(game, '5H')), middleOf(card(game, '6H'))];
    const grip = offsetIn(card(game, '5H'), start);
    await dragWithoutDrop(start, end);
    expectGrip(card(game, '5H'), end, grip);
    await mouseUp();
    expect(game.save().moves).to.equal('t1:4>t3');
  });
});

describe('moved into the document of a frame', () => {
  it('it is laid out for its new place, follows that place’s size, and is played', async () => {
    const game = await mount();
    const page = await openPage('<div style="width: 500px"></div>', { head: '' });
    const holder = page.document.querySelector('div');
    holder.append(game);
    await shown(game);
    expectAllInside(game);
    expect(game.offsetHeight).to.be.within(280, page.innerHeight);
    holder.style.width = '360px';
    await shown(game);
    expectAllInside(game);
    await expectDrag(game);
    await game.newGame({ variant: 'wasp', deal: 5 });
    await shown(game);
    expectAllInside(game);
    await expectDrag(game);
  });
});

describe('in a carousel', () => {
  const GESTURES = 'pointerdown pointermove pointerup touchstart touchmove touchend'.split(' ');

  itWith(
    'devtools',
    'a drag is the game’s alone, and a swipe on the bare table is the carousel’s',
    async () => {
      await usePhone();
      const game = await mount();
      const carousel = game.parentElement;
      const seen = new Set();
      for (const type of GESTURES) carousel.addEventListener(type, () => seen.add(type));
      carousel.addEventListener('pointerdown', (event) =>
        carousel.setPointerCapture(event.pointerId),
      );
      const finger = await touch(card(game, '5H'));
      await finger.slide(card(game, '6H'));
      await finger.lift();
      await settled(game);
      expect([game.save().moves, [...seen]]).to.eql(['t1:4>t3', []]);
      const [x, y] = gripOf(card(game, '3C'));
      await swipe(game, [x, y + 200], 100, 0);
      expect([...seen]).to.include.members(['touchstart', 'touchmove', 'touchend']);
    },
  );
});

describe('in a slide deck', () => {
  it('the keys that the game takes do not reach the page, and others do', async () => {
    const { page, game } = await openGame();
    const seen = [];
    page.document.addEventListener('keydown', ({ key }) => seen.push(key));
    await click(card(game, '8H'));
    for (const key of ['ArrowRight', 'End', ' ', 'd', 'u', 'x']) await sendKeys({ press: key });
    expect(seen).to.eql(['x']);
  });
});

describe('in a modal dialog', () => {
  async function openModal() {
    const opened = await openGame(`<dialog style="width: 640px">${GAME}</dialog>`);
    const modal = opened.game.parentElement;
    modal.showModal();
    await shown(opened.game);
    return { ...opened, modal };
  }

  it('a card is dragged as anywhere else', async () => {
    const { game } = await openModal();
    expectAllInside(game);
    await expectDrag(game);
  });

  it("Escape closes the game's own dialog first, and then the page's", async () => {
    const { game, modal } = await openModal();
    await clickTool(game, 'new');
    expect(dialog(game)).to.exist;
    await sendKeys({ press: 'Escape' });
    await settled(game);
    expect([!!dialog(game), modal.open]).to.eql([false, true]);
    await sendKeys({ press: 'Escape' });
    await afterFrames();
    expect(modal.open).to.equal(false);
  });
});

describe('in a form', () => {
  it('no button or field submits it, resets it or joins its data', async () => {
    const { page, game } = await openGame(`<form>${GAME}<button>Send</button></form>`);
    const form = game.parentElement;
    const sent = [];
    for (const type of ['submit', 'reset']) {
      form.addEventListener(type, (event) => (sent.push(type), event.preventDefault()));
    }
    await expectDrag(game);
    for (const name of ['undo', 'redo', 'hint', 'restart']) await clickTool(game, name);
    await clickTool(game, 'settings');
    await choose(game, '[data-command=close]');
    await clickTool(game, 'new');
    await choose(game, '[data-command=by-number]');
    await choose(game, '[name=number]');
    await sendKeys({ type: '617' });
    expect([...new page.FormData(form)]).to.eql([]);
    await sendKeys({ press: 'Enter' });
    await settled(game);

    expect(game.game.deal).to.equal(617);
    expect(sent).to.eql([]);
    form.lastElementChild.click();
    expect(sent).to.eql(['submit']);
  });
});

describe('in a page with overbearing styles', () => {
  const STYLES = `font: italic bold 72px/5 serif; letter-spacing: 12px; word-spacing: 40px;
    text-transform: uppercase; text-align: right; text-indent: 80px; white-space: pre; color: red`;

  const boxesOf = (game) =>
    findAll(game, '[part]').map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left, top, width, height].map(Math.round).join();
    });

  for (const selector of ['body', '*']) {
    it(`huge fonts and line height on ${selector} move nothing`, async () => {
      const plain = boxesOf((await openGame()).game);
      const { game } = await openGame(`<style>${selector} { ${STYLES} }</style>${GAME}`);
      expect(boxesOf(game)).to.eql(plain);
      await expectDrag(game);
    });
  }
});

describe('three games on one page', () => {
  const REDS = ['rgb(200, 0, 0)', 'rgb(150, 0, 90)', 'rgb(220, 90, 0)'];
  const PAPERS = ['rgb(255, 255, 255)', 'rgb(250, 240, 200)', 'rgb(220, 230, 255)'];

  async function openThree() {
    const themed = REDS.map((red, index) =>
      within(`--scorpion-red: ${red}; --scorpion-card-face: ${PAPERS[index]}`),
    );
    const page = await openPage(
      `<div style="display: grid; grid: auto / repeat(3, 1fr)">${themed.join('')}</div>`,
    );
    const games = [...page.document.querySelectorAll('scorpion-solitaire')];
    await Promise.all(games.map(shown));
    return { page, games };
  }

  it('keep their own themes', async () => {
    const { page, games } = await openThree();
    const styles = games.map((game) => page.getComputedStyle(card(game, 'TH')));
    expect(styles.map(({ backgroundColor }) => backgroundColor)).to.eql(PAPERS);
    const inks = games.map((game) => page.getComputedStyle(card(game, 'TH').firstElementChild));
    expect(inks.map(({ color }) => color)).to.eql(REDS);
  });

  it('keep their own moves and keys', async () => {
    const { games } = await openThree();
    const moveCounts = () => games.map(({ game }) => game.moveCount);
    await expectDrag(games[0]);
    await expectDrag(games[2]);
    expect(moveCounts()).to.eql([1, 0, 1]);
    await sendKeys({ down: 'Control' });
    await sendKeys({ press: 'z' });
    await sendKeys({ up: 'Control' });
    expect(moveCounts()).to.eql([1, 0, 0]);
  });
});
