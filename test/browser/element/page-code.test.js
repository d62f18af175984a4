import { expect } from '@open-wc/testing';
import { cardsOf, DEAL_5_WIN, dialog, settled } from '../support/game.js';
import { playByMouse } from '../support/mouse.js';
import { expectAllInside, expectDrag, openGame } from '../hosts/support/page.js';

const summary = ({ heard }) => heard.map(({ type, move }) => move ?? type);

describe('markup as people and content systems write it', () => {
  for (const [how, markup] of Object.entries({
    'in capitals': '<SCORPION-SOLITAIRE VARIANT="WASP" DEAL="5"></SCORPION-SOLITAIRE>',
    'with every other field left empty': `<scorpion-solitaire variant="wasp" deal="5" start-position=""
      stock-deal="" completed-runs new-deals=" " deck="" controls="" storage-key="" lang=""></scorpion-solitaire>`,
    'in a paragraph, with filler inside':
      '<p><scorpion-solitaire variant="wasp" deal="5">&nbsp;<br></scorpion-solitaire></p>',
    'as if it closed itself': '<div><scorpion-solitaire variant="wasp" deal="5" /></div>',
  })) {
    it(`deals when written ${how}`, async () => {
      const { page, game } = await openGame(markup);
      expect(game.game).to.include({ variant: 'wasp', deal: 5 });
      expectAllInside(game);
      expect(summary(page)).to.eql(['start']);
      expect(page.warnings).to.eql([]);
    });
  }

  it('plays the default, and warns once, for a placeholder that was never filled in', async () => {
    const { page, game } = await openGame(
      '<scorpion-solitaire variant="{{ game }}" deal="5"></scorpion-solitaire>',
    );
    await expectDrag(game);
    expect(summary(page)).to.have.members(['error', 'start', 't1:4>t3']);
    expect(page.warnings).to.have.length(1);
    expect(page.warnings[0]).to.contain('variant').and.contain('wasp');
  });
});

describe('a listener that hears a dragged move', () => {
  it('may throw: other listeners hear it, and play goes on to the win', async () => {
    const { page, game } = await openGame();
    const fail = page.eval('() => { throw new Error("from the page"); }');
    for (const type of ['scorpion-move', 'scorpion-win']) game.addEventListener(type, fail);
    await expectDrag(game);
    await expectDrag(game, 't3:7>t5');
    for (const move of DEAL_5_WIN.slice(2)) game.move(move);
    await settled(game);

    const problems = page.problems.splice(0);
    expect(problems.filter((text) => !text.includes('from the page'))).to.eql([]);
    expect(problems).to.have.length(DEAL_5_WIN.length + 1);
    expect(summary(page)).to.eql(['start', ...DEAL_5_WIN, 'win']);
    expect(dialog(game)).to.exist;
  });

  it('may call move', async () => {
    const { page, game } = await openGame();
    game.addEventListener('scorpion-move', () => game.move('t3:7>t5'), { once: true });
    await playByMouse(game, 't1:4>t3');
    await expectDrag(game, 't6:7>t5');
    expect(summary(page)).to.eql(['start', ...DEAL_5_WIN.slice(0, 3)]);
  });

  it('may call undo', async () => {
    const { page, game } = await openGame();
    game.addEventListener('scorpion-move', () => game.undo(), { once: true });
    await playByMouse(game, 't1:4>t3');
    expect(cardsOf(game, 't1')).to.have.length(7);
    await expectDrag(game);
    expect(page.heard.map(({ type }) => type)).to.eql(['start', 'move', 'undo', 'move']);
  });

  it('may call newGame, even for another layout', async () => {
    const { page, game } = await openGame();
    const deal = () => game.newGame({ variant: 'spider', deal: 1 });
    game.addEventListener('scorpion-move', deal, { once: true });
    await playByMouse(game, 't1:4>t3');
    expect(cardsOf(game, 't10')).to.have.length(6);
    await playByMouse(game, 'deal');
    expect(summary(page)).to.eql(['start', 't1:4>t3', 'start', 'deal']);
  });

  it('may remove the game', async () => {
    const { page, game } = await openGame();
    game.addEventListener('scorpion-move', () => game.remove(), { once: true });
    await playByMouse(game, 't1:4>t3');
    expect(game.isConnected).to.equal(false);
    page.document.body.append(game);
    await settled(game);
    await expectDrag(game, 't3:7>t5');
  });
});
