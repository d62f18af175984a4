import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { shareLink } from '../../dist/lib/panels/share/share-link.js';
import { linkToShare, shareText } from '../../dist/lib/panels/share/share-text.js';
import { variants } from '../../dist/lib/rules/index.js';
import { dailyWin, gameView, TODAY, viewState } from './support.js';

const href = 'https://reader:secret@news.test/games/play?token=secret#comments';
const NUMBERED = { deal: 617 };
const DAILY = { deal: 9, date: TODAY, difficulty: 'easy' };

const addressOf = (page) => ({ href, base: 'https://news.test/games/', ...page });

function linkFrom(page, opening = NUMBERED, game = { status: 'playing' }) {
  const link = linkToShare(gameView({ opening, variant: 'wasp', ...game }));
  return shareLink(addressOf(page), variants.wasp, link, opening.deal);
}

describe('the link to share', () => {
  it('is the page without its secrets, and names the cards', () => {
    assert.equal(linkFrom({}), 'https://news.test/games/play#scorpion=wasp/617');
    assert.equal(linkFrom({}, DAILY), 'https://news.test/games/play#scorpion=wasp/2027-01-15/easy');
  });

  it('is the canonical address where there is a usable one', () => {
    const canonical = 'https://www.news.test/?page=4#top';
    assert.equal(linkFrom({ canonical }), 'https://www.news.test/?page=4#scorpion=wasp/617');
    for (const unusable of ['', 'https://', 'android-app://news']) {
      assert.equal(linkFrom({ canonical: unusable }), linkFrom({}));
    }
  });

  it('is never the address of a file or of a page that has none', () => {
    for (const own of ['file:///home/me/game.html', 'about:srcdoc', 'blob:https://news.test/1']) {
      assert.equal(linkFrom({ href: own }), undefined);
    }
  });

  for (const [shareUrl, link] of [
    ['daily?ref=share', 'https://news.test/games/daily?ref=share#scorpion=wasp/617'],
    ['/play?v={variant}&n={deal}&d={date}', 'https://news.test/play?v=wasp&n=617&d='],
    ['/{stockDeal}/{completedRuns}/{difficulty}', 'https://news.test/any-time/stay/'],
    ['/app#/games', 'https://news.test/app#/games'],
    ['none', undefined],
    [' None ', undefined],
    ['https://', undefined],
  ]) {
    it(`follows share-url="${shareUrl}"`, () => assert.equal(linkFrom({ shareUrl }), link));
  }

  it('carries the time and moves of a win, unless there was help or the page names the cards', () => {
    const fragmentOf = (page, tally) => new URL(linkFrom(page, NUMBERED, { tally })).hash;
    assert.equal(fragmentOf({}, {}), '#scorpion=wasp/617&time=125&moves=53');
    assert.equal(fragmentOf({}, { assisted: true }), '#scorpion=wasp/617');
    assert.equal(fragmentOf({ shareUrl: '/play/{deal}' }, {}), '');
  });

  it('names a day’s puzzles', () => {
    const link = { variant: 'wasp', deal: TODAY, difficulty: null, puzzles: true };
    assert.equal(
      shareLink(addressOf({}), variants.wasp, link),
      'https://news.test/games/play#scorpion=wasp/2027-01-15/puzzles',
    );
  });

  it('is left out for a set position', () => {
    assert.equal(linkFrom({}, { deal: null }), undefined);
  });
});

describe('the text to share', () => {
  const linesOf = (game, link, player) =>
    shareText(viewState({ player }), gameView(game), link).split('\n');

  it('gives the result of a win, and ends with the link', () => {
    assert.deepEqual(linesOf({ tally: { undos: 1, hints: 0 } }, 'https://news.test/'), [
      '🦂 Scorpion · Deal 5',
      '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟨',
      '🏆 Won in 2:05 · 53 moves',
      '🟨 1 undo · 🟦 0 hints',
      'https://news.test/',
    ]);
  });

  it('gives the way that an unfinished game has come, and a challenge', () => {
    const lines = linesOf({ status: 'playing', headway: 40 });
    assert.deepEqual(lines.slice(1, 3), ['🟩🟩🟩🟩⬜⬜⬜⬜⬜⬜', '40% done · 53 moves']);
    assert.equal(lines.at(-1), 'Can you win it?');
  });

  it('gives a daily deal’s grade and streak, and its number where there is no link', () => {
    const game = { opening: { deal: 9, date: TODAY }, grade: 'hard' };
    const player = { results: [dailyWin(TODAY), dailyWin('2027-01-14')] };
    const lines = linesOf(game, undefined, player);
    assert.equal(lines[0], '🦂 Scorpion · Daily deal, Jan 15, 2027 · Deal 9 · Hard');
    assert.equal(lines.at(-1), '🔥 2 days in a row');
    assert.doesNotMatch(linesOf(game, 'https://news.test/')[0], /Deal 9/);
  });

  it('claims no win that the solution played', () => {
    const lines = linesOf({ tally: { autoplayed: true } });
    assert.deepEqual(lines, ['🦂 Scorpion · Deal 5', 'Can you win it?']);
  });
});
