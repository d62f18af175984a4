import { expect, oneEvent } from '@open-wc/testing';
import { codeBlocks } from '../support/markdown.js';
import {
  button,
  card,
  cardsOf,
  DEAL_5_WIN,
  find,
  play,
  settled,
  shownText,
  spoken,
  until,
} from './support/game.js';
import { afterTest, stub } from './support/stubs.js';

const read = async (page) => (await fetch(`/${page}`)).text();
const examples = async (page, language) => codeBlocks(await read(page), language);

/** Opens markup from the manual, by default the README's embed, as a page of its own. */
async function open(markup, style = '') {
  markup ??= (await examples('README.md', 'html'))[0];
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: `<!doctype html><style>${style}</style>${markup.replaceAll('src="', '$&/dist/')}`,
    width: 900,
    height: 700,
  });
  document.body.append(frame);
  afterTest(() => frame.remove());
  await oneEvent(frame, 'load');
  const game = frame.contentDocument.querySelector('scorpion-solitaire');
  await settled(game);
  return { game, view: frame.contentWindow };
}

async function win(game) {
  await game.newGame({ deal: 5 });
  await play(game, DEAL_5_WIN);
}

afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

describe('the README', () => {
  it('embeds a game that is stored, and hears its win', async () => {
    const { game, view } = await open();
    const logged = [];
    stub(view.console, 'log', { value: (line) => logged.push(line) });
    view.eval((await examples('README.md', 'js'))[0]);
    await win(game);
    expect(logged).to.eql([`Won in ${DEAL_5_WIN.length} moves`]);
    expect((await open()).game.statistics.scorpion.won).to.equal(1);
  });
});

describe('the theming page', () => {
  const styled = async (index) =>
    (await open(undefined, (await examples('docs/theming.md', 'css'))[index])).game;

  it('sets colours and a font', async () => {
    const { color, fontFamily } = getComputedStyle(button(await styled(0), 'new'));
    expect([color, fontFamily]).to.eql(['rgb(58, 47, 36)', 'Georgia, serif']);
  });

  it('replaces the card back', async () => {
    const [back] = cardsOf(await styled(1), 't1');
    expect(getComputedStyle(back).backgroundImage).to.contain('repeating-linear-gradient');
    expect(getComputedStyle(back.querySelector('svg')).color).to.equal('rgba(0, 0, 0, 0)');
  });

  it('sets the size', async () => {
    const game = await styled(2);
    expect([game.offsetWidth, game.offsetHeight]).to.eql([720, 540]);
  });

  it('styles parts', async () => {
    const game = await styled(3);
    expect(getComputedStyle(find(game, '[part=toolbar]')).backgroundColor).to.equal(
      'rgba(0, 0, 0, 0.2)',
    );
    expect(getComputedStyle(button(game, 'new')).borderTopLeftRadius).to.equal('0px');
  });

  it('replaces the win message', async () => {
    const { game } = await open(
      (await examples('docs/theming.md', 'html')).find((html) => html.includes('slot="win"')),
    );
    expect(game.firstElementChild.offsetHeight).to.equal(0);
    await win(game);
    expect(game.firstElementChild.offsetHeight).to.be.above(0);
    expect(shownText(game)).not.to.contain('You won');
  });
});

describe('the page on controls', () => {
  const PAGE = 'docs/controls.md';

  it('has buttons that drive the game and follow it', async () => {
    const { game, view } = await open((await examples(PAGE, 'html'))[0]);
    await view.eval(`(async () => {${(await examples(PAGE, 'js'))[0]}})()`);
    const undo = view.document.querySelector('[command="--undo"]');
    expect(undo.disabled).to.equal(true);
    await play(game, 'deal');
    undo.click();
    await settled(game);
    expect([game.game.moveCount, undo.disabled]).to.eql([0, true]);
  });
});

describe('the page on accounts', () => {
  const PAGE = 'docs/accounts.md';

  it('keeps a game behind fetch', async () => {
    const items = new Map();
    async function openDevice() {
      const { game, view } = await open(
        '<script src="scorpion-solitaire.js"></script><scorpion-solitaire></scorpion-solitaire>',
      );
      view.fetch = async (path, { method, body }) => {
        if (method === 'PUT') items.set(path, body);
        if (method === 'DELETE') items.delete(path);
        return new Response(items.get(path), { status: items.has(path) ? 200 : 404 });
      };
      view.eval((await examples(PAGE, 'js'))[0]);
      await settled(game);
      return game;
    }
    const first = await openDevice();
    await play(first, 'deal');
    await until(() => [...items.values()].join().includes('"moves":"deal"'));
    expect((await openDevice()).game.position).to.equal(first.game.position);
    expect(localStorage).to.have.length(0);
  });

  it('brings a guest’s win into an account', async () => {
    const { game, view } = await open();
    await win(game);
    await view.eval(`(${(await examples(PAGE, 'js'))[1]})`)(game, sessionStorage);
    expect(game.statistics.scorpion.won).to.equal(1);
    expect(sessionStorage).not.to.have.length(0);
  });
});

describe('the languages page', () => {
  it('loads German', async () => {
    const { game } = await open((await examples('docs/languages.md', 'html'))[0]);
    expect(shownText(game)).to.contain('0 Züge');
  });

  it('changes texts', async () => {
    const { game, view } = await open();
    view.eval((await examples('docs/languages.md', 'js'))[0]);
    await win(game);
    expect(shownText(game)).to.match(/Nudge.*53 turns.*Splendid!/);
  });
});

describe('the accessibility page', () => {
  it('quotes names and announcements as they are', async () => {
    const page = await read('docs/accessibility.md');
    const { game } = await open();
    await game.newGame({ deal: 5 });
    await settled(game);
    for (const spot of [card(game, '5H'), cardsOf(game, 't1')[2], cardsOf(game, 'stock')[2]]) {
      expect(page).to.contain(`| ${spot.ariaLabel} `);
    }
    await play(game, DEAL_5_WIN[0]);
    expect(page).to.contain(`"${spoken(game)}"`);
  });
});

describe('the page of saved formats', () => {
  const PAGE = 'docs/saved-formats.md';

  it('shows a record that loads', async () => {
    const { game } = await open();
    game.load((await examples(PAGE, 'json'))[0]);
    expect(game.game).to.include({ deal: 5, moveCount: 2 });
  });

  it('shows a stored form that resumes', async () => {
    localStorage.setItem('my-game', (await examples(PAGE, 'json'))[1]);
    const { game } = await open();
    expect(game.game).to.include({ deal: 5, moveCount: 1 });
    expect(game.statistics.scorpion.bestSeconds).to.equal(251);
    expect(Object.keys(localStorage).join()).not.to.contain('set-aside');
  });

  it('keeps a game in a place of the page’s own', async () => {
    const markup = `<script src="scorpion-solitaire.js"></script>
      <scorpion-solitaire></scorpion-solitaire>
      <script>${(await examples(PAGE, 'js'))[0]}</script>`;
    const { game } = await open(markup);
    await play(game, 'deal');
    expect((await open(markup)).game.game.position).to.equal(game.game.position);
  });
});
