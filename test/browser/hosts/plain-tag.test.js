import { expect } from '@open-wc/testing';
import { change, DEAL_5_WIN, faces, picture, play } from '../support/game.js';
import { openTab, reload } from '../support/tab.js';

describe('the tag with no attributes', () => {
  it('is won, reloaded and found again', async () => {
    let game = await openTab({});
    expect(localStorage).to.have.length(0);
    const { deal } = game.game;
    const line = (await game.solve()).moves.split(' ');
    await play(game, line.slice(0, -1));
    game = await reload(game);
    expect(game.game).to.include({ deal, moveCount: line.length - 1 });
    expect(picture(game)).to.eql(faces(game));

    await play(game, line.at(-1));
    game = await reload(game);
    expect(game.history).to.have.length(1);
    expect(game.history[0]).to.include({ deal, won: true });
    expect(game.statistics.scorpion).to.include({ played: 1, won: 1, streak: 1 });
    expect(game.game).to.include({ status: 'playing', moveCount: 0 });
  });

  it('stores nothing while saving is off, and keeps the visit once it is on', async () => {
    const game = await openTab({ deal: 5, saving: 'off' });
    await play(game, DEAL_5_WIN);
    expect(localStorage).to.have.length(0);
    await change(game, { saving: 'on' });
    expect((await reload(game)).history).to.have.length(1);
  });
});
