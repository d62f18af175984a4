import { expect } from '@open-wc/testing';
import { VARIANT_IDS } from '../../../dist/lib/rules/variants.js';
import { Texts } from '../../../dist/lib/text/texts.js';
import { itWith } from '../support/abilities.js';
import { command, DIALOGS, toggleSetting } from '../support/controls.js';
import { usePage } from '../support/devices.js';
import { button, change, DEAL_5_WIN, find, mount, play, settled, until } from '../support/game.js';
import { loadLanguages, misfitsIn, TRANSLATIONS } from '../support/languages.js';
import { finishLesson } from '../support/lesson.js';
import { faultsOnEveryScreen, mountRegular } from '../support/regular.js';
import { noticeOf, SCREENS } from '../support/screens.js';
import { watchConsole } from '../support/stubs.js';

const LANGUAGES = [...TRANSLATIONS, 'en'];

before(() => loadLanguages(TRANSLATIONS));

const misfitsInEveryLanguage = (game) => misfitsIn(LANGUAGES, game);

/** The variant whose name takes the most room in the status line. */
function widestVariant(game, lang) {
  const texts = new Texts(lang);
  const ruler = document.createElement('canvas').getContext('2d');
  const { fontSize, fontFamily } = getComputedStyle(find(game, '.status'));
  ruler.font = `${fontSize} ${fontFamily}`;
  const widthOf = (variant) => ruler.measureText(texts.text(variant)).width;
  return VARIANT_IDS.toSorted((a, b) => widthOf(b) - widthOf(a))[0];
}

/** Brings in another device's game of the same cards. */
const meet = (moves) => async (game) => {
  const other = await mount({ deal: 5, saving: 'off' });
  await play(other, moves);
  other.remove();
  await change(game, { deal: 5 });
  await play(game, 'deal');
  game.importData(other.exportData());
  await until(() => noticeOf(game));
};

/** Has one method of the storage fail. */
const failAt = (method, name) => async (game) => {
  watchConsole();
  const fail = () => Promise.reject(new DOMException('Refused.', name));
  const storage = { getItem: async () => null, setItem() {}, removeItem() {}, [method]: fail };
  Object.assign(game, { storageKey: 'game', storage });
  await settled(game);
  await play(game, 'deal');
  await until(() => noticeOf(game));
};

const NOTICES = {
  'the offer of a game that is further on': meet(DEAL_5_WIN.slice(0, 25)),
  'the offer of a game that is won': meet(DEAL_5_WIN),
  'the warning before a first read': failAt('getItem', 'NetworkError'),
  'the warning of a write that fails': failAt('setItem', 'NetworkError'),
  'the warning of no room': failAt('setItem', 'QuotaExceededError'),
  'the tip of a first game': () => {},
  'the question before a deal': async (game) => {
    find(game, '[pile=stock] [role=option]').click();
    await until(() => find(game, '.notice.question'));
  },
  'the offer to keep the marks': async (game) => {
    await play(game, DEAL_5_WIN);
    await game.newGame({ deal: 6 });
    await until(() => noticeOf(game));
  },
  'a hint': async (game) => {
    await game.hint();
    await settled(game);
  },
};

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  describe(`at ${width}×${height}, in every language, no text is cut off or broken in`, () => {
    for (const [name, show] of Object.entries({ ...NOTICES, ...DIALOGS, ...SCREENS })) {
      itWith('viewport', name, async () => {
        await usePage(width, height);
        const game = await mount();
        await show(game);
        expect(await misfitsInEveryLanguage(game)).to.eql([]);
      });
    }

    itWith('viewport', 'the picker, calendar and statistics of a regular player', async () => {
      await usePage(width, height);
      const game = await mountRegular();
      expect(await faultsOnEveryScreen(game, misfitsInEveryLanguage)).to.eql([]);
    });
  });
}

describe('in every language, no text is cut off or broken beside the calendar’s month', () => {
  for (const [width, height] of [
    [667, 375],
    [1440, 900],
  ]) {
    itWith('viewport', `at ${width}×${height}`, async () => {
      await usePage(width, height);
      const game = await mount();
      await DIALOGS['daily deal'](game);
      expect(await misfitsInEveryLanguage(game)).to.eql([]);
    });
  }
});

describe('in every language, no text is cut off or broken in the lesson or a puzzle', () => {
  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    itWith('viewport', `at ${width}×${height}`, async () => {
      await usePage(width, height);
      const game = await mount({ deal: '2027-01-15', difficulty: 'hard' });
      await command(game, 'learn');
      await until(() => button(game, 'back'));
      const found = [];
      const look = async () => found.push(...(await misfitsInEveryLanguage(game)));
      await finishLesson(game, look);
      await look();
      await command(game, 'puzzles');
      await until(() => button(game, 'answer'));
      await look();
      await command(game, 'answer');
      await look();
      expect(found).to.eql([]);
    });
  }
});

describe('the status line is whole, in every language with its widest variant name,', () => {
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [821, 700],
    [860, 700],
  ]) {
    itWith('viewport', `at ${width}×${height}`, async () => {
      await usePage(width, height);
      const game = await mount();
      await play(game, 'deal');
      const found = [];
      for (const lang of LANGUAGES) {
        await game.newGame({ variant: widestVariant(game, lang), deal: 2_147_483_647 });
        found.push(...(await misfitsIn([lang], game)));
      }
      await game.newGame({ variant: 'three-blind-mice', deal: '2027-09-28', difficulty: 'medium' });
      await toggleSetting(game, 'showWinnable');
      found.push(...(await misfitsInEveryLanguage(game)));
      expect(found).to.eql([]);
    });
  }
});

describe('at twice the size on a small phone, in every language, no text is cut off in', () => {
  const STYLE = '--scorpion-font-size: 32px';
  // A line holds so few letters that a long word has to break.
  const cutTexts = async (game) =>
    (await misfitsInEveryLanguage(game)).filter((misfit) => misfit.includes('cut off'));

  for (const [name, show] of Object.entries({ ...NOTICES, ...DIALOGS, ...SCREENS })) {
    itWith('viewport', name, async () => {
      await usePage(360, 640);
      const game = await mount({ deal: 5, style: STYLE });
      await show(game);
      expect(await cutTexts(game)).to.eql([]);
    });
  }

  itWith('viewport', 'the picker, calendar and statistics of a regular player', async () => {
    await usePage(360, 640);
    const game = await mountRegular(`<main style="${STYLE}"></main>`);
    expect(await faultsOnEveryScreen(game, cutTexts)).to.eql([]);
  });
});
