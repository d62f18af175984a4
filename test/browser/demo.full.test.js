import { expect, oneEvent } from '@open-wc/testing';
import { LOOKS } from '../../demo/themes.js';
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

  /** Shares the game as a player does, and opens the link on a device that has stored nothing. */
  async function openSharedLink({ view, game }) {
    stub(view.navigator, 'share', { value: undefined });
    const copied = watchClipboard(view);
    game.run('share');
    await until(() => copied.length);
    const link = new URL(/http\S+/.exec(copied[0])[0]);
    expect(link.pathname).to.equal('/demo/index.html');
    view.frameElement.remove();
    localStorage.clear();
    return openDemo(link.search);
  }

  for (const [kind, query] of Object.entries({
    'a graded daily deal': '?variant=wasp&deal=2026-01-15&difficulty=hard',
    'an ungraded daily deal': '?deal=2026-01-15',
    'a deal under house rules': '?deal=5&completedRuns=clear&stockDeal=when-stuck',
  })) {
    it(`opens the link that the game shares for ${kind}`, async () => {
      const sender = await openDemo(query);
      const { variant, deal, date, stockDeal, completedRuns } = sender.game.save();
      const { game } = await openSharedLink(sender);
      expect(game.save()).to.include({ variant, deal });
      const record = game.save();
      expect([record.date, record.stockDeal, record.completedRuns]).to.eql([
        date,
        stockDeal,
        completedRuns,
      ]);
    });
  }

  it('leaves a link’s house rules behind where they are only the variant’s own', async () => {
    const { game } = await openDemo('?deal=5&date=&stockDeal=any-time&completedRuns=stay');
    await game.newGame({ variant: 'scorpion-tail', deal: 5 });
    expect(game.save()).not.to.have.any.keys('stockDeal', 'completedRuns');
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
  const attributesIn = (snippet) => {
    const page = new DOMParser().parseFromString(snippet, 'text/html');
    return attributesOf(page.querySelector('scorpion-solitaire'));
  };
  const attributesOf = ({ attributes }) =>
    Object.fromEntries(
      [...attributes].filter(({ value }) => value).map(({ name, value }) => [name, value]),
    );

  /** The snippet, with each file where its download link leads. */
  function pasteable(get) {
    return get('#snippet').textContent.replace(
      /(?<=src=")[^"]+/g,
      (name) => get(`#files [download="${name}"]`).href,
    );
  }

  async function paste(markup) {
    const page = await openFrame({ srcdoc: `<!doctype html>${markup}` });
    const games = [...page.document.querySelectorAll('scorpion-solitaire')];
    await Promise.all(games.map(settled));
    return games;
  }

  it('starts with the two-line embed', async () => {
    const { get } = await openDemo();
    const [script, element, ...rest] = get('#snippet').textContent.split('\n');
    expect(script).to.equal('<script src="scorpion-solitaire.js"></script>');
    expect(element).to.match(
      /^<scorpion-solitaire storage-key="scorpion-\w+"><\/scorpion-solitaire>$/,
    );
    expect(rest).to.eql([]);
  });

  it('has a field for every attribute but a set position and the texts, and for every language', async () => {
    const { get } = await openDemo();
    const { attributes } = JSON.parse(await fetchText('/test/package/public-interface.json'));
    expect(attributes.filter((name) => !get('#choices').elements[name])).to.eql([
      'messages',
      'start-position',
    ]);
    const tags = [...get('[name=lang]').options].map(({ value }) => value).filter(Boolean);
    expect(tags).to.have.length(11);
    for (const tag of tags) expect((await fetch(`/dist/locales/${tag}.js`)).ok, tag).to.equal(true);
  });

  it('copies a snippet that gives the same game as the preview, from the files as they are saved', async () => {
    const { view, get, preview, choose } = await openDemo('?embed.deal=617');
    await choose('[name=variant]', 'wasp');
    await choose('[name=completed-runs]', 'clear');
    await choose('[name=lang]', 'de');
    await choose('[name=deck]', 'four-color');
    for (const value of ['neon', 'hint']) get(`[value=${value}]`).click();
    await until(() => button(preview, 'undo').textContent.includes('Zurück'));
    const copied = watchClipboard(view);
    get('#copy').click();
    expect(copied).to.eql([get('#snippet').textContent]);
    expect(copied[0]).not.to.match(/src="[^"]*\//);

    for (const game of [preview, ...(await paste(pasteable(get)))]) {
      await settled(game);
      expect(game.save()).to.include({ variant: 'wasp', deal: 617, completedRuns: 'clear' });
      expect(game.deck).to.equal('four-color');
      expect(game.can('hint')).to.equal(false);
      expect(button(game, 'undo').textContent).to.contain('Zurück');
      expect(getComputedStyle(button(game, 'new')).color).to.equal('rgb(223, 228, 247)');
    }
    expect(preview.storageKey).to.equal(undefined);
  });

  it('keeps two pasted snippets apart, in their games and their looks', async () => {
    const { get } = await openDemo('?embed.deal=5');
    const plain = pasteable(get);
    get('[value=neon]').click();
    const [first, second] = await paste(plain + pasteable(get));
    expect(first.storageKey).not.to.equal(second.storageKey);
    const ink = (game) => getComputedStyle(button(game, 'new')).color;
    expect([first, second].map(ink)).to.eql(['rgb(255, 255, 255)', 'rgb(223, 228, 247)']);
  });

  it('follows what is chosen in the preview, and stays in charge of it', async () => {
    const { get, preview, choose } = await openDemo('?embed.deal=617');
    preview.settings = { theme: 'wine', deck: 'four-color', hintMode: 'fair', leftHanded: true };
    await preview.newGame({ variant: 'yukon', deal: 9 });
    await until(() => get('#snippet').textContent.includes('yukon'));
    expect(attributesIn(get('#snippet').textContent)).to.include({
      variant: 'yukon',
      deal: '9',
      theme: 'wine',
      deck: 'four-color',
      'hint-mode': 'fair',
    });
    expect(preview.settings).to.eql({ leftHanded: true });
    await choose('[name=deck]', '');
    expect(attributesOf(preview)).not.to.have.property('deck');
    expect(preview.game).to.include({ variant: 'yukon', deal: 9 });

    expect(get('#own-settings').hidden).to.equal(false);
    get('#own-settings button').click();
    await until(() => get('#own-settings').hidden);
    expect(preview.settings).to.eql({});
  });

  it('deals again for a difficulty, so that the preview shows it', async () => {
    const { preview, choose } = await openDemo();
    await choose('[name=difficulty]', 'medium');
    expect(preview.game.difficulty).to.equal('medium');
  });

  it('keeps its choices in the address, beside the game’s own', async () => {
    const { view, get, choose } = await openDemo('?deal=5');
    const typed = {
      toolbar: 'none',
      sound: 'on',
      deal: 'daily',
      'share-url': '/?d={deal}&q="<b>"',
      'storage-key': 'a "key"',
    };
    for (const [name, value] of Object.entries(typed)) await choose(`[name=${name}]`, value);
    for (const value of ['paper', 'solution']) get(`[value=${value}]`).click();
    const snippet = get('#snippet').textContent;
    expect(attributesIn(snippet)).to.eql({ ...typed, theme: 'paper', controls: '-solution' });
    const again = await openDemo(view.location.search);
    expect(again.get('#snippet').textContent).to.equal(snippet);
    expect(again.game.game.deal).to.equal(5);
  });

  it('takes only what it offers from the address', async () => {
    const { get } = await openDemo(
      '?embed.lang=../x&embed.theme=constructor&embed.deal=<b>&embed.onclick=1',
    );
    expect(attributesIn(get('#snippet').textContent)).to.have.keys('storage-key');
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

describe('the demo’s looks', () => {
  const defaults = {};

  before(async () => {
    const { modules } = JSON.parse(await fetchText('/custom-elements.json'));
    const declarations = modules.flatMap((module) => module.declarations);
    for (const property of declarations.flatMap((one) => one.cssProperties ?? [])) {
      defaults[property.name] = property.default;
    }
    defaults['--scorpion-table'] = 'radial-gradient(#1d7049, #0e4630)';
  });

  for (const [name, theme] of Object.entries(LOOKS)) {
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
