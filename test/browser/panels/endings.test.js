import { expect } from '@open-wc/testing';
import { ONE_FROM_STUCK, ONE_FROM_WIN } from '../../support/positions.js';
import { closeDialog, command, commandsIn } from '../support/controls.js';
import {
  button,
  DEAL_5_WIN,
  dialog,
  find,
  findAll,
  mount,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { click, tap } from '../support/mouse.js';
import { allowSharing, winDaily } from '../support/screens.js';
import { afterTest, setDate, stopTime } from '../support/stubs.js';

const box = (element) => element.getBoundingClientRect();
const wordsOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const winOnTable = async (game) => play(game, (await game.solve()).moves);

describe('a win', () => {
  it('is announced with its moves and time', async () => {
    const pass = stopTime();
    const game = await mount();
    await play(game, DEAL_5_WIN[0]);
    pass(125);
    await play(game, DEAL_5_WIN.slice(1));
    expect(spoken(game)).to.contain('You won! 53 moves in 2:05.');
  });

  it('shows its figures against the player’s bests', async () => {
    const pass = stopTime();
    const game = await mount();
    const figures = () =>
      findAll(game, 'dialog .figures div').map(({ children }) =>
        [...children].map(wordsOf).join(' '),
      );
    await play(game, DEAL_5_WIN[0]);
    pass(125);
    await play(game, DEAL_5_WIN.slice(1));
    expect(figures()).to.eql(['Time 2:05', 'Moves 53', 'Undos 0', 'Hints 0']);

    await game.newGame({ deal: 5 });
    await play(game, 'deal');
    game.undo();
    pass(70);
    await play(game, DEAL_5_WIN);
    expect(figures()).to.eql([
      'Time 1:10 New best',
      'Moves 53 Best: 53',
      'Undos 1 Best: 0',
      'Hints 0 Best: 0',
    ]);
  });

  for (const duration of ['220ms', '0s']) {
    it(`takes no tap that was meant for the cards, when a move takes ${duration}`, async () => {
      const style = `--scorpion-move-duration: ${duration}`;
      const game = await mount({ 'start-position': ONE_FROM_WIN, style });
      game.move('t5>t1');
      await game.updateComplete;
      for (const animation of dialog(game).getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 900;
      }
      await click(button(game, 'newGame'));
      expect([game.game.status, !!dialog(game)]).to.eql(['won', true]);
      await settled(game);
      await tap(game, button(game, 'newGame'));
      await until(() => game.game.status === 'playing');
      expect(dialog(game)).not.to.exist;
    });
  }

  it('shows the page’s win slot in place of its message, and after-win under the result', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    game.innerHTML = '<p slot="after-win">Subscribe</p>';
    const [offer] = game.children;
    await settled(game);
    expect(offer.getClientRects()).to.have.length(0);
    await play(game, 't5>t1');
    expect(box(offer).top).to.be.at.least(box(find(game, '.figures')).bottom);
    expect(box(offer).bottom).to.be.at.most(box(button(game, 'newGame')).top);

    game.insertAdjacentHTML('beforeend', '<p slot="win">Your code is STING</p>');
    expect(box(game.lastChild).bottom).to.be.within(1, box(offer).top);
    expect(shownText(game)).not.to.match(/you won/i);
  });

  it('that the solution played claims nothing', async () => {
    const game = await mount();
    game.load({ ...game.save(), moves: DEAL_5_WIN.slice(0, -1).join(' '), autoplayed: true });
    await play(game, DEAL_5_WIN.at(-1));
    expect(dialog(game).getAttribute('aria-label')).to.equal('That was the solution');
    expect(shownText(game)).not.to.match(/you won|Undos/i);
  });

  it('offers a harder deal after three easy ones', async () => {
    const game = await mount({ difficulty: 'easy' });
    for (let wins = 0; wins < 3; wins++) {
      expect(commandsIn(game)).not.to.include('harder');
      if (wins) await command(game, 'newGame');
      await winOnTable(game);
    }
    expect(wordsOf(dialog(game))).to.contain('3 wins in a row');
    await command(game, 'harder');
    await until(() => !dialog(game));
    expect(game.game).to.include({ difficulty: 'medium', moveCount: 0 });
  });

  it('of the daily deal is there after a reload, with the streak and the wait for the next', async () => {
    const visit = (day) => {
      setDate(new Date(2027, 0, day, 21, 30));
      return mount({ deal: 'daily', 'storage-key': 'endings' });
    };
    for (const day of [14, 15]) {
      const game = await visit(day);
      await winOnTable(game);
      game.remove();
      await settled(game);
    }
    const game = await visit(15);
    const { deal } = game.game;
    expect(wordsOf(dialog(game))).to.match(/You won!.*2 days in a row.*2:30:00/);
    await command(game, 'again');
    expect(game.game).to.include({ deal, date: '2027-01-15', moveCount: 0 });
    expect(find(game, '.status [role=img]').ariaLabel).to.equal('2 days in a row');
  });

  it('of yesterday’s deal leads to today’s', async () => {
    setDate(new Date(2027, 0, 15, 8));
    const game = await mount({ deal: 'daily' });
    await winDaily(game, '2027-01-14');
    await tap(game, dialog(game).querySelector('.primary'));
    await until(() => game.game.date === '2027-01-15');
    expect(dialog(game)).not.to.exist;
  });
});

describe('a dead end', () => {
  it('offers ways back, and goes when one is taken', async () => {
    const game = await mount({ 'start-position': ONE_FROM_STUCK });
    await play(game, 't3>t2');
    expect(commandsIn(game, 'dialog')).to.include.members(['rewind', 'undo', 'newGame']);
    await command(game, 'undo');
    expect(dialog(game)).not.to.exist;
  });
});

describe('Share', () => {
  const refuse = (name) => () => Promise.reject(new DOMException('No.', name));

  it('opens the system’s sheet once, with a link to the page, and goes back to the win', async () => {
    const canonical = Object.assign(document.createElement('link'), { rel: 'canonical' });
    canonical.href = 'https://news.test/scorpion';
    document.head.append(canonical);
    afterTest(() => canonical.remove());
    const shared = [];
    allowSharing({ share: ({ text }) => new Promise(() => shared.push(text)) });
    const game = await mount();
    await play(game, DEAL_5_WIN);
    for (const name of ['share', 'share', 'send']) await command(game, name);
    expect(shared).to.have.length(1);
    expect(shared[0]).to.match(
      /53 moves.*\nhttps:..news.test.scorpion#scorpion=scorpion.5&time=\d+&moves=53$/s,
    );
    await closeDialog(game);
    expect(wordsOf(dialog(game))).to.contain('You won!');
  });

  it('can always copy: where the sheet is closed, is refused or is missing', async () => {
    const game = await mount({ deal: 5, 'share-url': 'none' });
    for (const [share, name] of [
      [refuse('AbortError'), 'copy'],
      [refuse('NotAllowedError'), 'send'],
      [undefined, 'copy'],
    ]) {
      const copied = [];
      allowSharing({ share, writeText: (text) => copied.push(text) });
      await command(game, 'share');
      expect(!!button(game, 'send')).to.equal(!!share);
      await tap(game, button(game, name));
      await until(() => /Copied/.test(dialog(game).textContent) && /Copied/.test(spoken(game)));
      expect(copied).to.eql(['🦂 Scorpion · Deal 5\nCan you win it?']);
      await closeDialog(game);
    }
  });

  it('selects the text where the clipboard is refused', async () => {
    const game = await mount();
    allowSharing({ writeText: refuse('NotAllowedError') });
    await command(game, 'share');
    await tap(game, button(game, 'copy'));
    await until(() => /Copy this text/.test(dialog(game).textContent));
    expect(`${getSelection()}`).to.match(/Deal 5.*#scorpion=scorpion.5/s);
  });
});
