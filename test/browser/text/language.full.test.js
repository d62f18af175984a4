import { expect } from '@open-wc/testing';
import { english } from '../../../dist/lib/text/english.js';
import { command, DIALOGS } from '../support/controls.js';
import { button, findAll, mount, play, settled, shownText, spoken } from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { loadLanguages } from '../support/languages.js';

const withMessages = (messages, attributes) =>
  mount({ deal: 5, messages: JSON.stringify(messages), ...attributes });

describe('messages, in every dialog,', () => {
  it('are shown as text, never as HTML', async () => {
    const markup = '<em>bold</em>';
    const game = await withMessages(
      Object.fromEntries(Object.keys(english).map((key) => [key, markup])),
    );
    for (const open of Object.values(DIALOGS)) {
      await open(game);
      expect(shownText(game)).to.contain(markup);
      expect(findAll(game, 'em')).to.eql([]);
    }
  });

  it('cover every word: with all of them replaced, no English is left', async () => {
    const replaced = Object.entries(english).map(([key, text]) => [
      key,
      JSON.parse(
        JSON.stringify(text),
        (_, value) => value.replace?.(/\{\w+\}|[a-z]/gi, (part) => (part[1] ? part : 'ж')) ?? value,
      ),
    ]);
    const game = await withMessages(Object.fromEntries(replaced), { lang: 'uk' });
    const acts = [
      ...['Enter', 'c', 'm', 's', 'd', 'u'].map((key) => () => press(game, key)),
      () => game.hint(),
      ...Object.values(DIALOGS),
    ];
    focusBoard(game);
    for (const act of acts) {
      await act(game);
      await settled(game);
      const labels = findAll(game, '[aria-label]').map(({ ariaLabel }) => ariaLabel);
      // Single letters are keys.
      const words = [shownText(game), spoken(game), ...labels].join(' ').match(/[a-z]{2,}/gi);
      expect(words?.join(' ') ?? '').to.equal('');
    }
  });
});

describe('a move is spoken in whole sentences', () => {
  for (const [lang, sentence] of Object.entries({
    es: 'el cinco de corazones pasa a la columna 3. Has destapado el tres de tréboles.',
    fr: 'le cinq de cœur passe dans la colonne 3. Vous retournez le trois de trèfle.',
    de: 'Herz-Fünf auf Spalte 3 gelegt. Kreuz-Drei aufgedeckt.',
  })) {
    it(`in ${lang}`, async () => {
      await loadLanguages([lang]);
      const game = await mount({ deal: 5, lang });
      await play(game, 't1:4>t3');
      expect(spoken(game)).to.equal(sentence);
    });
  }
});

describe('German texts written for the first release', () => {
  // Under other tags, so that today's German cannot stand in for them.
  const WAYS = {
    'a language’s script': (messages) => {
      window[Symbol.for('scorpion-solitaire.locales')].set('gsw', messages);
      return mount({ deal: 5, lang: 'gsw' });
    },
    messages: (messages) => withMessages(messages, { lang: 'lb' }),
  };

  for (const [way, mountWith] of Object.entries(WAYS)) {
    it(`work as ${way}, with English for the newer ones`, async () => {
      const messages = await (await fetch('/test/support/messages-v1.json')).json();
      const game = await mountWith(messages);
      await play(game, 't1:4>t3');
      expect(spoken(game)).to.equal('Herz-Fünf auf Spalte 3 gelegt. Kreuz-Drei aufgedeckt.');
      expect(button(game, 'undo').matches(`:lang(${game.lang})`)).to.equal(true);
      await command(game, 'settings');
      expect(shownText(game)).to.contain(messages.hideClock).and.contain('Left-handed layout');
    });
  }
});
