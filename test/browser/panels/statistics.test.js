import { expect } from '@open-wc/testing';
import {
  allInDialog,
  begin,
  choose,
  dealing,
  figuresOf,
  inDialog,
  open,
  rendered,
  win,
  wordsOf,
} from '../support/collection.js';
import { dialog, focused, mount, play, until } from '../support/game.js';
import { press } from '../support/keys.js';
import { stub } from '../support/stubs.js';

const AGAIN = '[data-command=deal-again]';
const pastDeals = (game) =>
  allInDialog(game, '.past-games li').map((row) => Number(/Deal (\d+)/.exec(wordsOf(row))[1]));
const reportOf = (game) => wordsOf(inDialog(game, 'scorpion-player-data [role=status]'));

/** Wins deal 5, gives up each of the other deals, and leaves an untouched game on the table. */
async function mountPlayed(givenUp = [], attributes = {}) {
  const game = await mount({ deal: 5, ...attributes });
  await win(game);
  for (const deal of givenUp) {
    await game.newGame({ deal });
    await play(game, 'deal');
  }
  await game.newGame({ deal: 999 });
  await open(game, 'stats');
  return game;
}

/** Presses Save to a file, and gives the file that the browser was asked to download. */
async function saveFile(game) {
  let link;
  stub(HTMLAnchorElement.prototype, 'click', {
    value() {
      link = this;
    },
  });
  await choose(game, '[data-command=export]');
  return new File([await (await fetch(link.href)).blob()], link.download);
}

async function bringIn(game, file) {
  const chosen = new DataTransfer();
  chosen.items.add(file);
  const input = inDialog(game, '[type=file]');
  input.files = chosen.files;
  input.dispatchEvent(new Event('change'));
  await until(() => reportOf(game).includes(file.name));
  await rendered(game);
}

describe('the statistics dialog', () => {
  it('shows a variant’s totals, and a win rate that is never rounded to none or all', async () => {
    const game = await mount();
    game.statistics = {
      scorpion: {
        played: 1200,
        won: 5,
        streak: 2,
        bestStreak: 4,
        bestSeconds: 251,
        fewestMoves: 47,
      },
      wasp: { played: 400, won: 399 },
    };
    await open(game, 'stats');
    expect(figuresOf(game)).to.eql({
      Played: '1,200',
      Won: '5',
      'Win streak': '2',
      'Best win streak': '4',
      'Best time': '4:11',
      'Fewest moves': '47',
    });
    expect(wordsOf(inDialog(game, '.ring'))).to.equal('1% Win rate');
    await choose(game, '[value=wasp]');
    expect(wordsOf(inDialog(game, '.ring'))).to.equal('99% Win rate');
    expect(figuresOf(game)).to.include({ Played: '400', 'Best time': '–' });
  });

  it('leaves a game in progress out of the win rate, and says how many games count', async () => {
    const game = await mountPlayed();
    await play(game, 'deal');
    expect(wordsOf(inDialog(game, '.ring'))).to.equal('100% Win rate 1 of 1');
  });

  it('gives the win rate for each grade', async () => {
    const game = await mount();
    for (const [difficulty, playOut] of [
      ['easy', win],
      ['easy', begin],
      ['hard', win],
    ]) {
      await game.newGame({ difficulty });
      await playOut(game);
    }
    await open(game, 'stats');
    expect(allInDialog(game, '.grade-rates li').map(wordsOf)).to.eql([
      'Easy 50% 1 of 2',
      'Medium – 0 of 0',
      'Hard 100% 1 of 1',
    ]);
  });

  it('charts wins above the line and losses below, the latest last', async () => {
    const game = await mountPlayed([6, 7]);
    const line = inDialog(game, '.recent path').getBoundingClientRect().top;
    const isAbove = (bar) => bar.getBoundingClientRect().top < line;
    expect(allInDialog(game, '.recent rect').map(isAbove)).to.eql([true, false, false]);
    expect(wordsOf(inDialog(game, 'figcaption'))).to.contain('Won 1 of the last 3 games.');
  });
});

describe('past games', () => {
  it('come a page at a time, and each can be dealt again', async () => {
    const game = await mountPlayed([11, 12, 13, 14, 15, 16, 17]);
    expect(pastDeals(game)).to.eql([17, 16, 15, 14, 13, 12]);
    await choose(game, '[data-command=page-forward]');
    expect(pastDeals(game)).to.eql([11, 5]);
    expect(wordsOf(inDialog(game, '.pager small'))).to.equal('7–8 of 8');
    await dealing(game, () => choose(game, AGAIN));
    expect(game.game).to.include({ deal: 11, moveCount: 0 });
    expect(dialog(game)).not.to.exist;
  });

  it('ask before they take the place of a started game', async () => {
    const game = await mountPlayed();
    await play(game, 'deal');
    await open(game, 'stats');
    await choose(game, AGAIN);
    expect(wordsOf(inDialog(game, '.question'))).to.contain('gives up');
    await press(game, 'Escape');
    expect(focused(game)).to.equal(inDialog(game, AGAIN));
    expect(game.game.deal).to.equal(999);
    await press(game, 'Enter');
    await dealing(game, () => choose(game, '[data-command=confirm]'));
    expect(game.game.deal).to.equal(5);
  });

  it('cannot be dealt again where `controls` offers no such game', async () => {
    expect(inDialog(await mountPlayed([], { controls: 'stats' }), AGAIN)).not.to.exist;
    const game = await mountPlayed([], { controls: 'stats new' });
    expect(inDialog(game, AGAIN)).to.exist;
    await game.newGame({ variant: 'wasp', deal: 5 });
    await open(game, 'stats');
    expect(inDialog(game, AGAIN)).not.to.exist;
  });
});

describe('the player’s file', () => {
  it('merges into another browser’s games, once however often it is opened', async () => {
    const first = await mountPlayed([6]);
    const file = await saveFile(first);
    expect(file.name).to.match(/^scorpion-solitaire-\d{4}-\d\d-\d\d\.json$/);
    first.remove();
    const second = await mount({ deal: 7, 'storage-key': 'another-browser' });
    await play(second, 'deal');
    await second.newGame({ deal: 8 });
    await open(second, 'stats');
    await bringIn(second, file);
    await bringIn(second, new File([file], 'again.json'));
    expect(pastDeals(second)).to.have.members([5, 6, 7]);
    expect(figuresOf(second)).to.include({ Played: '3', Won: '1' });
  });

  it('is refused by name if it is bad, and changes nothing', async () => {
    const game = await mountPlayed([6]);
    const before = [game.statistics, game.history];
    for (const [index, text] of ['', 'not JSON', '[]', '{"version":99}'].entries()) {
      await bringIn(game, new File([text], `<img src=${index}>.json`));
      expect(reportOf(game)).to.match(/^<img src=\d>\.json could not be used.*changed\. \w/);
    }
    expect(inDialog(game, 'img')).not.to.exist;
    expect([game.statistics, game.history]).to.eql(before);
  });
});

describe('a file that is opened', () => {
  it('is refused unread if it is too large, in the player’s words', async () => {
    const game = await mountPlayed([], { messages: '{"file-too-large":"Zu groß."}' });
    const file = new File([], 'film.json');
    Object.defineProperties(file, { size: { value: 6e8 }, text: { value: () => expect.fail() } });
    const input = inDialog(game, '[type=file]');
    Object.defineProperty(input, 'files', { value: [file] });
    input.dispatchEvent(new Event('change'));
    await until(() => reportOf(game).endsWith('Zu groß.'));
  });

  it('leaves the statistics open, though it holds the win of the deal on the table', async () => {
    const first = await mount({ deal: 'daily', saving: 'off' });
    await win(first);
    const second = await mount({ deal: 'daily', saving: 'off' });
    await open(second, 'stats');
    await bringIn(second, new File([JSON.stringify(first.exportData())], 'won.json'));
    expect(second.game.status).to.equal('won');
    expect(dialog(second).getAttribute('aria-label')).to.equal('Statistics');
  });
});

describe('erasing', () => {
  it('asks first, with focus on the answer that keeps everything', async () => {
    const game = await mountPlayed();
    await choose(game, '[data-command=erase]');
    await press(game, 'Enter');
    expect(game.statistics.scorpion.won).to.equal(1);
    expect(focused(game)).to.equal(inDialog(game, '[data-command=erase]'));
    await press(game, 'Enter', 'Tab', 'Enter');
    await rendered(game);
    expect(figuresOf(game)).to.include({ Played: '0', Won: '0' });
    expect(pastDeals(game)).to.eql([]);
    expect(reportOf(game)).to.equal('Your statistics are erased.');
  });
});

it('the statistics of one game list only its own past games', async () => {
  const game = await mount({ deal: 5 });
  await win(game);
  await game.newGame({ variant: 'wasp', deal: 7 });
  await play(game, 'deal');
  await game.newGame({ deal: 8 });
  await open(game, 'stats');
  expect(pastDeals(game)).to.eql([7]);
  await choose(game, '[data-command=show-variant][value=scorpion]');
  expect(pastDeals(game)).to.eql([5]);
});
