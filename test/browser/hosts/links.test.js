import { expect } from '@open-wc/testing';
import { formatMove } from '../../../dist/lib/rules/index.js';
import { dailyDeal, dailyPuzzles } from '../../../dist/lib/solver/index.js';
import { closeDialog, command, sharedText } from '../support/controls.js';
import {
  button,
  DEAL_5_WIN,
  endsOf,
  find,
  hear,
  play,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { variants } from '../support/rules.js';
import { GAME, openGame, SCRIPT, shown } from './support/page.js';

const tag = (attributes) => `<scorpion-solitaire ${attributes}></scorpion-solitaire>`;
const linkOf = async (game) => new URL((await sharedText(game)).split('\n').at(-1));

describe('the link that Share gives', () => {
  it('leads to this page without its query, and opens the same cards', async () => {
    const { page, game } = await openGame(tag('variant="wasp" deal="617"'), {
      tail: '?token=1#top',
    });
    const link = await linkOf(game);
    expect(link.href).to.equal(location.origin + page.location.pathname + link.hash);
    const friend = await openGame(tag(''), { tail: link.hash });
    expect(friend.game.game).to.include({ variant: 'wasp', deal: 617 });
  });

  it('leads to the canonical address, and opens the same day with its grade', async () => {
    const head = `<link rel="canonical" href="https://example.com/games">${SCRIPT}`;
    const { game } = await openGame(tag('deal="2026-01-15" difficulty="medium"'), { head });
    const link = await linkOf(game);
    expect(link.href).to.equal(`https://example.com/games${link.hash}`);
    const friend = await openGame(tag('deal="daily"'), { tail: link.hash });
    expect(friend.game.game).to.include({
      date: '2026-01-15',
      difficulty: 'medium',
      deal: dailyDeal(variants.scorpion, '2026-01-15', { difficulty: 'medium' }),
    });
  });

  it('is left out with share-url="none"', async () => {
    const { game } = await openGame(tag('deal="5" share-url="none"'));
    expect(await sharedText(game))
      .to.contain('Deal 5')
      .and.not.match(/http|#scorpion/);
  });
});

describe('a link to some cards', () => {
  const LINK = '#scorpion=scorpion/617';

  it('is taken by the first element alone, under its house rules, and stores nothing', async () => {
    const markup = tag('deal="5" completed-runs="clear"') + GAME;
    const { page, game } = await openGame(markup, { tail: `?ref=mail${LINK}` });
    await shown(game.nextElementSibling);
    expect(game.save()).to.include({ deal: 617, completedRuns: 'clear' });
    expect(page.heard.map(({ type, deal }) => `${type} ${deal}`)).to.have.members([
      'start 617',
      'start 5',
    ]);
    expect(Object.keys(localStorage)).to.eql([]);
  });

  it('stays in the address for a reload, until other cards are dealt', async () => {
    const { page, game } = await openGame(GAME, { tail: `?ref=mail${LINK}` });
    expect(page.location.hash).to.equal(LINK);
    await game.newGame({ deal: 6 });
    expect(page.location.href).to.match(/\?ref=mail$/);
  });

  it('brings a game that is far down the page into view', async () => {
    const { page, game } = await openGame(`<div style="height: 5000px"></div>${GAME}`, {
      tail: LINK,
    });
    const { top, bottom } = game.getBoundingClientRect();
    expect([top >= 0, Math.floor(bottom) <= page.innerHeight]).to.eql([true, true]);
  });

  it('from the puzzles opens them, with the way to share stars that are kept', async () => {
    const [first] = dailyPuzzles(variants.wasp, '2026-01-15');
    const tail = '#scorpion=wasp/2026-01-15/puzzles';
    const { game } = await openGame(GAME, { tail });
    await until(() => button(game, 'answer'));
    for (const move of first.solution) {
      const [source, target] = endsOf(game, formatMove(move));
      game.settings = { tapSelects: true };
      await settled(game);
      source.click();
      target.click();
    }
    await until(() => button(game, 'nextPuzzle'));

    const { page, game: reloaded } = await openGame(GAME, { tail });
    await until(() => button(reloaded, 'share'));
    await command(reloaded, 'share');
    expect(find(reloaded, '.shared-text').textContent).to.match(
      /⭐⭐⭐[^]*#scorpion=wasp\/2026-01-15\/puzzles$/,
    );
    await closeDialog(reloaded);
    await command(reloaded, 'close');
    expect([page.location.hash, reloaded.game.deal]).to.eql(['', 5]);
  });

  it('whose search is stopped leaves no time to beat on the game that stays', async () => {
    const { page, game } = await openGame();
    await play(game, DEAL_5_WIN[0]);
    page.location.hash = '#scorpion=spider/2027-01-01/hard&time=247&moves=88';
    await until(() => game.run('stop'));
    await until(() => page.location.hash === '');
    await settled(game);
    expect([game.game.deal, shownText(game).includes('To beat')]).to.eql([5, false]);
  });

  it('that is followed within the page gives up nothing', async () => {
    const { page, game } = await openGame();
    const givenUp = hear(game, 'give-up');
    await play(game, DEAL_5_WIN[0]);
    page.location.hash = LINK;
    await until(() => game.game.deal === 617);
    await play(game, 'deal');
    page.location.hash = '#scorpion=scorpion/5';
    await until(() => game.game.deal === 5);
    expect([game.game.moveCount, givenUp, game.history]).to.eql([1, [], []]);
    await play(game, DEAL_5_WIN.slice(1));
    expect(page.location.hash).to.equal('');
  });

  for (const [attributes, tail] of [
    ['controls="undo hint"', LINK],
    ['variants="scorpion wasp"', '#scorpion=yukon/617'],
  ]) {
    it(`is refused, in words, where ${attributes} would not let the player choose them`, async () => {
      const { game } = await openGame(tag(`deal="5" ${attributes}`), { tail });
      expect(game.game).to.include({ variant: 'scorpion', deal: 5 });
      expect(shownText(game)).to.contain('does not offer');
    });
  }

  it('that is damaged gets a notice, and the page’s own game', async () => {
    const { page, game } = await openGame(GAME, { tail: '#scorpion=scorp' });
    expect(shownText(game)).to.contain('link is damaged');
    expect([game.game.deal, page.location.hash]).to.eql([5, '']);
  });

  it('is not looked for in a fragment of the page’s own', async () => {
    const { page, game } = await openGame(GAME, { tail: '#scorpions' });
    expect(shownText(game)).not.to.contain('damaged');
    expect(page.location.hash).to.equal('#scorpions');
  });
});
