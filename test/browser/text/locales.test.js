import { expect, oneEvent } from '@open-wc/testing';
import { button, card, create, play, settled, until } from '../support/game.js';
import { afterTest } from '../support/stubs.js';

const GAME = '/dist/scorpion-solitaire.js';
const locale = (tag) => `/dist/locales/${tag}.js`;

/** A page with nothing loaded, since a language cannot be unloaded. */
async function blankPage() {
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: '<!doctype html><body style="margin: 0">',
    width: 320,
    height: 560,
  });
  document.body.append(frame);
  afterTest(() => frame.remove());
  await oneEvent(frame, 'load');
  return frame.contentDocument;
}

const LOADERS = {
  script: (page, src) =>
    new Promise((onload, onerror) =>
      page.head.append(Object.assign(page.createElement('script'), { src, onload, onerror })),
    ),
  import: (page, src) => page.defaultView.eval(`import('${location.origin}${src}')`),
};

async function pageWith(...tags) {
  const page = await blankPage();
  for (const src of [GAME, ...tags.map(locale)]) await LOADERS.script(page, src);
  return page;
}

async function addGame(parent, attributes) {
  const game = parent.appendChild(create({ deal: 5, ...attributes }, parent.ownerDocument));
  await settled(game);
  return game;
}

const undoLabel = (game) => button(game, 'undo').textContent.trim();

for (const [way, load] of Object.entries(LOADERS)) {
  describe(`a language loaded by ${way}`, () => {
    it('before the game is used from the start', async () => {
      const page = await blankPage();
      await load(page, locale('fr'));
      await load(page, GAME);
      expect(undoLabel(await addGame(page.body, { lang: 'fr' }))).to.equal('Annuler');
    });

    it('after the game takes over in mid-play', async () => {
      const page = await blankPage();
      await load(page, GAME);
      const game = await addGame(page.body, { lang: 'es' });
      await play(game, 't1:4>t3');
      expect(undoLabel(game)).to.equal('Undo');
      await load(page, locale('es'));
      await settled(game);
      expect(undoLabel(game)).to.equal('Deshacer');
      expect(card(game, 'KS').ariaLabel).to.match(/^el rey de picas, columna 2/);
      expect(game.game.moveCount).to.equal(1);
    });
  });
}

describe('choosing a language', () => {
  it('de-AT finds German, and stays marked as Austrian', async () => {
    const game = await addGame((await pageWith('de')).body, { lang: 'de-AT' });
    expect(undoLabel(game)).to.equal('Zurück');
    expect(button(game, 'undo').matches(':lang(de-AT)')).to.equal(true);
  });

  it('one that is not loaded gives English', async () => {
    const game = await addGame((await pageWith('de')).body, { lang: 'fr' });
    expect(undoLabel(game)).to.equal('Undo');
    expect(button(game, 'undo').matches(':lang(en)')).to.equal(true);
  });

  it('follows an ancestor’s lang', async () => {
    const page = await pageWith('de', 'fr');
    page.documentElement.lang = 'fr';
    const game = await addGame(page.body);
    expect(undoLabel(game)).to.equal('Annuler');
    page.documentElement.lang = 'de';
    await until(() => undoLabel(game) === 'Zurück');
  });

  it('looks out of shadow roots, nearest first', async () => {
    const page = await pageWith('de', 'es');
    page.body.lang = 'es';
    const shadowIn = (parent) =>
      parent.appendChild(page.createElement('div')).attachShadow({ mode: 'open' });
    const outer = shadowIn(page.body);
    const game = await addGame(shadowIn(outer));
    expect(undoLabel(game)).to.equal('Deshacer');
    outer.firstElementChild.lang = 'de';
    await until(() => undoLabel(game) === 'Zurück');
  });

  it('is for each element, and messages still win', async () => {
    const { body } = await pageWith('de', 'fr');
    const games = [await addGame(body, { lang: 'de' }), await addGame(body, { lang: 'fr' })];
    expect(games.map(undoLabel)).to.eql(['Zurück', 'Annuler']);
    games[0].messages = { undo: 'Hoppla' };
    await settled(games[0]);
    expect(games.map(undoLabel)).to.eql(['Hoppla', 'Annuler']);
  });
});
