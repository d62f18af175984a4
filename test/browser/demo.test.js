import { expect, oneEvent } from '@open-wc/testing';
import { THEMES } from '../../demo/themes.js';
import { variants } from '../../dist/lib/rules/index.js';
import { contrast, mix } from './support/contrast.js';
import { button, cardsOf, play, settled, until } from './support/game.js';
import { afterTest, stub } from './support/stubs.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const fetchText = async (path) => (await fetch(path)).text();

async function openFrame(properties) {
  const frame = Object.assign(document.createElement('iframe'), properties);
  frame.style.border = '0';
  document.body.append(frame);
  afterTest(() => frame.remove());
  await oneEvent(frame, 'load');
  return frame.contentWindow;
}

async function openDemo(query = '', [width, height] = [1280, 720]) {
  const view = await openFrame({ src: `/demo/index.html${query}`, width, height });
  const get = (selector) => view.document.querySelector(selector);
  const [game, preview] = [get('#game'), get('#preview')];
  await Promise.all([settled(game), settled(preview)]);
  const choose = async (selector, value) => {
    get(selector).value = value;
    get(selector).dispatchEvent(new Event('change', { bubbles: true }));
    await Promise.all([settled(game), settled(preview)]);
  };
  return { view, get, game, preview, choose };
}

function watchClipboard(view, refuse) {
  const copied = [];
  const writeText = async (text) => (refuse ? Promise.reject(new Error()) : copied.push(text));
  stub(view.navigator, 'clipboard', { value: { writeText } });
  return copied;
}

// Hooks run in order, so the frames are gone, and have saved their last, before this one.
afterEach(() => localStorage.clear());

describe('the demo’s game', () => {
  for (const size of [
    [320, 568],
    [667, 375],
    [1280, 720],
  ]) {
    it(`is dealt and wholly in view at ${size.join(' × ')}`, async () => {
      const { view, game } = await openDemo('', size);
      const { top, bottom, height } = game.getBoundingClientRect();
      expect(cardsOf(game, 't7')).to.have.length(7);
      expect(top).to.be.at.least(0);
      expect(bottom).to.be.at.most(size[1]);
      expect(height).to.be.above(size[1] * 0.75);
      const { scrollWidth, clientWidth } = view.document.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
    });
  }

  it('opens the deal in its address, and shares it', async () => {
    const { view, get, game } = await openDemo('?variant=wasp&deal=617');
    expect(game.game).to.include({ variant: 'wasp', deal: 617 });
    expect(get('#variant').value).to.equal('wasp');
    const copied = watchClipboard(view);
    get('#share').click();
    expect(copied).to.eql([`${location.origin}/demo/index.html?variant=wasp&deal=617`]);
  });

  it('shows the link where it cannot be copied', async () => {
    const { view, get } = await openDemo('?deal=5');
    watchClipboard(view, 'refuse');
    get('#share').click();
    await until(() => get('#toast').textContent);
    expect(get('#toast').textContent).to.contain('?variant=scorpion&deal=5');
  });

  it('offers every variant by its name', async () => {
    const { get } = await openDemo();
    expect(
      [...get('#variant').options].map(({ value, text }) => [value, text]),
    ).to.have.deep.members(Object.entries(variants).map(([id, { name }]) => [id, name]));
  });

  it('keeps a game while the player tries another variant, and through a reload', async () => {
    const { view, game, choose } = await openDemo();
    await play(game, 'deal');
    const { position } = game.game;
    await choose('#variant', 'wasp');
    expect(game.game.variant).to.equal('wasp');
    expect(view.location.search).to.equal('?variant=wasp');
    await choose('#variant', 'scorpion');
    expect(game.game.position).to.equal(position);
    expect((await openDemo(view.location.search)).game.game.position).to.equal(position);
  });

  it('keeps a shared link true after a new game', async () => {
    const { view, game } = await openDemo('?variant=wasp&deal=617');
    await game.newGame({ variant: 'scorpion', deal: 5 });
    await play(game, 'deal');
    expect(view.location.search).to.equal('?variant=scorpion&deal=5');
    expect((await openDemo(view.location.search)).game.game).to.include({ deal: 5, moveCount: 1 });
    expect((await openDemo('?variant=wasp&deal=617')).game.game.deal).to.equal(617);
  });

  it('shows a bad value from the address as text, and deals anyway', async () => {
    const { get, game } = await openDemo(`?deal=${encodeURIComponent('<em>five</em>')}`);
    expect(get('#toast').textContent).to.contain('<em>five</em>');
    expect(get('#toast').children).to.have.length(0);
    expect(game.game.status).to.be.oneOf(['playing', 'stuck']);
  });
});

describe('the demo’s builder', () => {
  it('starts with the two-line embed', async () => {
    const { get } = await openDemo();
    expect(get('#snippet').textContent.split('\n')).to.eql([
      '<script src="scorpion-solitaire.js"></script>',
      '<scorpion-solitaire storage-key="my-game"></scorpion-solitaire>',
    ]);
  });

  it('copies a snippet that gives the same game as the preview', async () => {
    const { view, get, preview, choose } = await openDemo();
    await choose('[name=deal]', '617');
    await choose('[name=variant]', 'wasp');
    await choose('[name=completed-runs]', 'clear');
    await choose('[name=lang]', 'de');
    for (const value of ['Midnight', 'hint', 'four-color']) get(`[value=${value}]`).click();
    await until(() => button(preview, 'undo').textContent.includes('Zurück'));
    const copied = watchClipboard(view);
    get('#copy').click();

    const page = await openFrame({
      srcdoc: `<!doctype html>${copied[0].replaceAll('src="', '$&/dist/')}`,
    });
    const pasted = page.document.querySelector('scorpion-solitaire');
    for (const game of [preview, pasted]) {
      await settled(game);
      expect(game.save()).to.include({ variant: 'wasp', deal: 617, completedRuns: 'clear' });
      expect(game.deck).to.equal('four-color');
      expect(button(game, 'hint')).to.equal(null);
      expect(button(game, 'undo').textContent).to.contain('Zurück');
      expect(getComputedStyle(button(game, 'new')).color).to.equal('rgb(223, 228, 247)');
    }
    expect([preview.storageKey, pasted.storageKey]).to.eql([undefined, 'my-game']);
  });

  it('writes controls="none" when every control is off', async () => {
    const { view, get } = await openDemo();
    for (const box of view.document.querySelectorAll('[name=controls]')) box.click();
    expect(get('#snippet').textContent).to.contain('controls="none"');
  });

  it('logs the preview’s events, newest first', async () => {
    const { get, preview } = await openDemo();
    await preview.newGame({ deal: 5 });
    await play(preview, 't1:4>t3');
    preview.undo();
    const [undo, move, start] = [...get('#log').children].map(({ textContent }) => textContent);
    expect(undo).to.match(/^scorpion-undo/);
    expect(move).to.match(/^scorpion-move move: "t1:4>t3"/);
    expect(start).to.match(/^scorpion-start .*deal: 5/);
  });
});

describe('the demo’s themes', () => {
  const defaults = {};

  before(async () => {
    const { modules } = JSON.parse(await fetchText('/custom-elements.json'));
    const declarations = modules.flatMap((module) => module.declarations);
    for (const property of declarations.flatMap((one) => one.cssProperties ?? [])) {
      defaults[property.name] = property.default;
    }
    defaults['--scorpion-table'] = 'radial-gradient(#1d7049, #0e4630)';
  });

  for (const [name, theme] of Object.entries(THEMES)) {
    it(`${name} has only public properties, and AA contrast`, () => {
      expect(Object.keys(defaults)).to.include.members(Object.keys(theme));
      const value = (property) => ({ ...defaults, ...theme })[`--scorpion-${property}`];
      const papers = [value('card-face'), mix(value('card-face'), value('accent'), 0.35)];
      const pairs = [
        ['text', value('table').match(/#\w+/g)],
        ['panel-text', [value('panel')]],
        ['accent-text', [value('accent')]],
        ...['red', 'black', 'blue', 'green'].map((ink) => [ink, papers]),
      ];
      for (const [ink, grounds] of pairs) {
        for (const ground of grounds) {
          expect(contrast(value(ink), ground), `${ink} on ${ground}`).to.be.at.least(4.5);
        }
      }
    });
  }
});

describe('the demo’s page', () => {
  it('names no absolute path, so it works from any folder', async () => {
    const page = new DOMParser().parseFromString(await fetchText('/demo/index.html'), 'text/html');
    // The test server adds a script of its own.
    const paths = [...page.querySelectorAll('[src]:not([src*=web-dev-server]), [href]')].map(
      (element) => element.getAttribute('src') ?? element.getAttribute('href'),
    );
    expect(paths).to.include('main.js');
    expect(paths.filter((path) => /^(\/|\w+:)/.test(path))).to.eql([]);
  });

  for (const width of [320, 1280]) {
    it(`passes axe at ${width} px`, async () => {
      const { view } = await openDemo('?deal=5', [width, 720]);
      const script = view.document.createElement('script');
      script.src = '/node_modules/axe-core/axe.min.js';
      await oneEvent(view.document.head.appendChild(script), 'load');
      const { violations, passes } = await view.axe.run({ runOnly: TAGS, preload: false });
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
      );
      // A card shows "10" and says "ten".
      const waived = 'label-content-name-mismatch: <scorpion-card';
      expect(found.filter((line) => !line.startsWith(waived))).to.eql([]);
      expect(passes).not.to.have.length(0);
    });
  }
});
