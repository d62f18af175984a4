import { expect } from '@open-wc/testing';
import {
  button,
  card,
  change,
  findAll,
  focused,
  mount,
  movesHeard,
  NO_WELCOME,
  play,
  settled,
  shownText,
  spoken,
} from '../support/game.js';
import { watchConsole } from '../support/stubs.js';
import { focusBoard, press } from '../support/keys.js';
import { gripOf, playByMouse } from '../support/mouse.js';

const withMessages = (messages, attributes) =>
  mount({ deal: 5, messages: JSON.stringify(messages), ...attributes });

describe('messages', () => {
  it('override what is shown, named and spoken, and leave the rest', async () => {
    const game = await withMessages({
      undo: 'Oops',
      card: '{suit}/{rank}',
      moved: '{card} went to {pile}!',
    });
    await play(game, 't1:4>t3');
    expect(shownText(game)).to.contain('Oops').and.contain('Redo');
    expect(card(game, '5H').ariaLabel).to.match(/^hearts\/five, column 3/);
    expect(spoken(game)).to.contain('hearts/five went to column 3!');
    game.messages = null;
    await settled(game);
    expect(card(game, '5H').ariaLabel).to.match(/^five of hearts/);
  });

  it('are shown as text, never as HTML', async () => {
    const game = await withMessages({ undo: '<em>bold</em>' });
    expect(shownText(game)).to.contain('<em>bold</em>');
    expect(findAll(game, 'em')).to.eql([]);
  });

  it('count as the language that the element names, and not as the page’s', async () => {
    const game = await mount({ deal: 5, messages: '{"undo":"Ångra"}' }, '<div lang="sv"></div>');
    expect(button(game, 'undo').matches(':lang(en)')).to.equal(true);
    await change(game, { lang: 'sv' });
    expect(button(game, 'undo').matches(':lang(sv)')).to.equal(true);
  });

  it('choose plural forms by the language', async () => {
    const moveCount = {
      one: '{count} ruch',
      few: '{count} ruchy',
      many: '{count} ruchów',
      other: '{count} ruchu',
    };
    const game = await withMessages({ moveCount }, { lang: 'pl', ...NO_WELCOME });
    expect(shownText(game)).to.contain('0 ruchów');
    await play(game, 't1:4>t3 t3:7>t5');
    expect(shownText(game)).to.contain('2 ruchy');
  });

  it('that are no text fall back to English', async () => {
    const game = await withMessages(
      {
        undo: 7,
        redo: null,
        moveCount: { one: 'one' },
        suits: 'just one',
      },
      NO_WELCOME,
    );
    expect(shownText(game)).to.match(/Undo Redo.*0 moves/);
    expect(card(game, '5H').ariaLabel).to.match(/^five of hearts/);
  });
});

describe('lang', () => {
  it('warns once if the element’s own language is not loaded, and not for the page’s', async () => {
    const logged = watchConsole();
    const game = await mount({ deal: 5 }, '<div lang="tlh"></div>');
    await change(game, { lang: 'en-GB' });
    expect(logged.warn).to.eql([]);
    await change(game, { lang: 'sv' });
    await play(game, 'deal');
    expect(logged.warn).to.have.length(1);
    expect(logged.warn[0]).to.contain('lang "sv" is not loaded');
  });

  for (const lang of ['tlh', 'not a tag!']) {
    it(`"${lang}" gives English, marked as English`, async () => {
      const game = await mount({ deal: 5 }, `<div lang="${lang}"></div>`);
      expect(button(game, 'undo').textContent.trim()).to.equal('Undo');
      expect(button(game, 'undo').matches(':lang(en)')).to.equal(true);
    });
  }

  it('comes from an ancestor, follows it, and gives way to the element’s own', async () => {
    const game = await mount({ deal: '2027-01-15' }, '<div lang="en-GB"></div>');
    expect(shownText(game)).to.contain('15 Jan 2027');
    game.parentElement.lang = 'en-US';
    await Promise.resolve();
    await settled(game);
    expect(shownText(game)).to.contain('Jan 15, 2027');
    await change(game, { lang: 'en-GB' });
    expect(shownText(game)).to.contain('15 Jan 2027');
  });
});

describe('in a right-to-left page', () => {
  it('arrow keys follow what is on screen, and drags land where they are dropped', async () => {
    const game = await mount({ deal: 5 }, '<div dir="rtl" lang="ar"></div>');
    focusBoard(game);
    await press(game, 'ArrowRight', 'ArrowRight');
    const across = [gripOf(focused(game))[0]];
    for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft']) {
      await press(game, key);
      across.push(gripOf(focused(game))[0]);
    }
    expect(across.slice(1).map((x, index) => Math.sign(x - across[index]))).to.eql([1, -1, -1]);
    await playByMouse(game, 't1:4>t3');
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });
});
