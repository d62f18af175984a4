import { expect, oneEvent } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { codeBlocks } from '../../support/markdown.js';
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
} from '../support/game.js';
import { chooseNewGame } from '../support/picker.js';
import { afterTest } from '../support/stubs.js';

const read = async (page) => (await fetch(`/${page}`)).text();
const examples = async (page, language) => codeBlocks(await read(page), language);

/** Opens markup from the manual as a page of its own, beside the files of `dist/`. */
async function openPage(markup, style = '') {
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: `<!doctype html><style>${style}</style>${markup.replaceAll('src="', '$&/dist/')}`,
    width: 900,
    height: 700,
  });
  document.body.append(frame);
  afterTest(() => frame.remove());
  await oneEvent(frame, 'load');
  return frame.contentWindow;
}

/** Opens a page and waits for its game. By default it is the README's first. */
async function open(markup, style) {
  const view = await openPage(markup ?? (await examples('README.md', 'html'))[0], style);
  await view.customElements.whenDefined('scorpion-solitaire');
  const game = view.document.querySelector('scorpion-solitaire');
  await settled(game);
  return { game, view };
}

async function win(game) {
  await game.newGame({ deal: 5 });
  await play(game, DEAL_5_WIN);
}

afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

describe('the README', () => {
  it('embeds a game that keeps its win', async () => {
    await win((await open()).game);
    expect((await open()).game.statistics.scorpion.won).to.equal(1);
  });
});

describe('the daily guide', () => {
  const PAGE = 'docs/daily.md';
  const exampleWith = async (language, text) =>
    (await examples(PAGE, language)).find((code) => code.includes(text));
  const firstMove = async (game) => (await game.solve()).moves.split(' ')[0];

  it('opens with a page that deals London’s deal of the day', async () => {
    const londonsDay = () => new Date().toLocaleDateString('sv', { timeZone: 'Europe/London' });
    const dayBefore = londonsDay();
    const { game } = await open((await examples(PAGE, 'html'))[0]);
    expect(game.game.date).to.be.oneOf([dayBefore, londonsDay()]);
    expect(game.game.difficulty).to.be.oneOf(['easy', 'medium', 'hard']);
  });

  it('stores nothing before consent, resumes with it, and erases without it', async () => {
    const markup = await exampleWith('html', 'saving="off"');
    async function visit() {
      const { game, view } = await open(markup.replace('"daily"', '"2027-01-15"'));
      return { game, setConsent: view.eval(`(${await exampleWith('js', 'setConsent')})`) };
    }
    const first = await visit();
    await play(first.game, await firstMove(first.game));
    expect(localStorage).to.have.length(0);
    await first.setConsent(true);
    await until(() => localStorage.length);

    const second = await visit();
    expect(second.game.game.moveCount).to.equal(0);
    await second.setConsent(true);
    await settled(second.game);
    expect(second.game.game.moveCount).to.equal(1);

    await second.setConsent(false);
    expect([localStorage.length, second.game.game.moveCount]).to.eql([0, 1]);
  });

  it('tracks starts, games given up and wins', async () => {
    const { game, view } = await open();
    await game.newGame({ deal: 617 });
    await play(game, 'deal');
    const tracked = [];
    view.track = (type, { variant }) => tracked.push(`${type} ${variant}`);
    view.eval(await exampleWith('js', 'scorpion-give-up'));
    await win(game);
    expect(tracked).to.eql(['give-up', 'start', 'win'].map((type) => `scorpion-${type} scorpion`));
  });

  it('shows the streak on another page, until it has ended', async () => {
    const { game, view } = await open();
    view.eval(await exampleWith('js', "setItem('my-streak'"));
    async function streakShown(daysLater) {
      const other = await openPage('<p id="streak"></p>');
      other.Date.now = () => Date.now() + daysLater * 86_400_000;
      other.eval(await exampleWith('js', '#streak'));
      return other.document.querySelector('#streak').textContent;
    }
    expect(await streakShown(0)).to.equal('0');
    for (const deal of ['daily', '2026-01-15']) {
      await game.newGame({ deal });
      await play(game, (await game.solve()).moves);
    }
    expect([await streakShown(0), await streakShown(1), await streakShown(3)]).to.eql([
      '1',
      '1',
      '0',
    ]);
  });

  it('deals when the advert is over', async () => {
    const { game, view } = await open();
    await game.newGame({ deal: 5 });
    let endAdvert;
    view.showAdvert = () => new Promise((resolve) => (endAdvert = resolve));
    view.eval(await exampleWith('js', 'showAdvert'));
    await chooseNewGame(game, { number: 617 });
    expect(game.game.deal).to.equal(5);
    endAdvert();
    await until(() => game.game.deal === 617);
  });

  it('frames a German game whose events reach the page', async () => {
    const view = await openPage(`<script>tracked = []; track = (type) => tracked.push(type)</script>
      ${await exampleWith('html', '<iframe')}
      <script>${await exampleWith('js', 'contentWindow')}</script>`);
    await until(() => view.tracked.includes('scorpion-start'));
    const game = view[0].document.querySelector('scorpion-solitaire');
    await until(() => shownText(game).includes('Zurück'));
    expect(game.game.date).to.be.a('string');
  });
});

describe('the frameworks page', () => {
  it('loads the game lazily', async () => {
    const { game } = await open((await examples('docs/frameworks.md', 'html'))[0]);
    expect(cardsOf(game, 't1')).to.have.length(7);
  });
});

describe('the theming page', () => {
  const styled = async (index) =>
    (await open(undefined, (await examples('docs/theming.md', 'css'))[index])).game;

  it('opens with a theme', async () => {
    const { game } = await open((await examples('docs/theming.md', 'html'))[0]);
    expect(find(game, '[data-theme]').dataset.theme).to.equal('midnight');
  });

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

  it('fills the window under a header, on a tablet both ways up', async () => {
    const [, , , style] = await examples('docs/theming.md', 'css');
    const [markup] = await examples('README.md', 'html');
    const { game, view } = await open(`<header style="height: 90px"></header>${markup}`, style);
    for (const [width, height] of [
      [820, 1180],
      [1180, 820],
    ]) {
      Object.assign(view.frameElement, { width, height });
      await settled(game);
      const boxOf = (element) => element.getBoundingClientRect();
      expect(boxOf(game)).to.include({ top: 90, bottom: height, width });
      expect(boxOf(find(game, 'scorpion-board')).bottom).to.equal(height);
      expect(view.document.documentElement.scrollHeight).to.equal(height);
    }
  });

  it('follows the light and dark modes, unless the player has chosen otherwise', async () => {
    afterTest(() => emulateMedia({ colorScheme: 'light' }));
    const { game, view } = await open();
    view.eval((await examples('docs/theming.md', 'js'))[0]);
    async function themesByMode() {
      const themes = [];
      for (const [colorScheme, pagesTheme] of [
        ['dark', 'midnight'],
        ['light', 'paper'],
      ]) {
        await emulateMedia({ colorScheme });
        await until(() => game.theme === pagesTheme);
        await settled(game);
        themes.push(find(game, '.frame').dataset.theme);
      }
      return themes;
    }
    game.run('settings');
    expect(await themesByMode()).to.eql(['midnight', 'paper']);
    find(game, '[name=theme][value=wine]').click();
    expect(await themesByMode()).to.eql(['wine', 'wine']);
    find(game, '[name=theme][value=paper]').click();
    expect(await themesByMode()).to.eql(['midnight', 'paper']);
  });

  it('styles parts', async () => {
    const game = await styled(4);
    expect(getComputedStyle(find(game, '[part=toolbar]')).backgroundColor).to.equal(
      'rgba(0, 0, 0, 0.2)',
    );
    expect(getComputedStyle(button(game, 'new')).borderTopLeftRadius).to.equal('0px');
  });

  it('replaces the win message', async () => {
    const { game } = await open(
      (await examples('docs/theming.md', 'html')).find((html) => html.includes('slot="win"')),
    );
    const shown = () => [...game.children].map((child) => child.offsetHeight > 0);
    expect(shown()).to.eql([false, false]);
    await win(game);
    expect(shown()).to.eql([true, true]);
    expect(shownText(game)).not.to.contain('You won');
  });
});

describe('the page on controls', () => {
  const PAGE = 'docs/controls.md';

  it('has buttons that drive the game and follow it', async () => {
    const { game, view } = await open((await examples(PAGE, 'html'))[0]);
    await view.eval(`(async () => {${(await examples(PAGE, 'js'))[0]}})()`);
    const undo = view.document.querySelector('[command="--undo"]');
    expect(undo.ariaDisabled).to.equal('true');
    await play(game, 'deal');
    expect(undo.ariaDisabled).to.equal('false');
    undo.click();
    await settled(game);
    expect([game.game.moveCount, undo.ariaDisabled]).to.eql([0, 'true']);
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
      view.fetch = async (path, { method, body, cache }) => {
        expect([path.split('/')[2], cache]).to.eql(['ann', 'no-store']);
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
    const { position } = first.game;
    first.remove();
    localStorage.clear();
    expect((await openDevice()).game.position).to.equal(position);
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
    expect(shownText(game)).to.contain('Neu Heute Zurück');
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

describe('the API page', () => {
  it('shows a record that loads', async () => {
    const { game } = await open();
    game.load((await examples('docs/api.md', 'json'))[0]);
    expect(game.game).to.include({ deal: 5, moveCount: 2 });
  });
});
