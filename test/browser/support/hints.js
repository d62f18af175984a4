import { expect } from '@open-wc/testing';

/** Makes each hinted move until the game is won. It fails if a position comes round again. */
export async function winByHints(game) {
  const seen = new Set();
  while (game.game.status !== 'won') {
    const { position, deal } = game.game;
    expect(seen.has(position), `a loop in deal ${deal}`).to.equal(false);
    seen.add(position);
    expect(game.move(await game.hint()), `deal ${deal}\n${position}`).to.equal(true);
  }
}
