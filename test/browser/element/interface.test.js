import { expect } from '@open-wc/testing';
import { dailyPuzzles } from '../../../dist/lib/solver/index.js';
import { command } from '../support/controls.js';
import { DEAL_5_WIN, faces, mount, picture, play, settled, until } from '../support/game.js';
import { playByMouse } from '../support/mouse.js';
import { chooseNewGame } from '../support/picker.js';
import { formatMove, variants } from '../support/rules.js';
import { setDate, watchConsole } from '../support/stubs.js';

/** It has no move, before or after its stock is dealt. */
const HOPELESS_DEAL = 8284;

const promised = await (await fetch('/test/package/public-interface.json')).json();

async function solveFirstPuzzle(game, date) {
  game.run('puzzles');
  await until(() => `${picture(game)}` !== `${faces(game)}`);
  await settled(game);
  const [{ solution }] = dailyPuzzles(variants.scorpion, date);
  for (const move of solution) await playByMouse(game, formatMove(move));
}

describe('minifying keeps the public names', () => {
  it('of attributes, members and the snapshot', async () => {
    const game = await mount();
    expect(game.constructor.observedAttributes).to.have.members(promised.attributes);
    expect(promised.members.filter((name) => !(name in game))).to.eql([]);
    expect(Object.keys(game.game)).to.have.members(promised.snapshot);
  });

  it("of each event's detail", async () => {
    setDate(new Date(2027, 0, 15, 12));
    watchConsole();
    const game = await mount();
    const keysHeard = {};
    for (const type of Object.keys(promised.events)) {
      game.addEventListener(type, ({ detail }) => {
        keysHeard[type] = [
          ...new Set([...(keysHeard[type] ?? []), ...Object.keys(detail ?? {})]),
        ].sort();
      });
    }
    await play(game, DEAL_5_WIN);
    game.run('undo');
    game.redo();
    game.deck = 'marked';
    await chooseNewGame(game, { number: HOPELESS_DEAL });
    await play(game, 'deal');
    for (let wins = 0; wins < 3; wins++) {
      await game.newGame({ difficulty: 'easy' });
      await play(game, (await game.solve()).moves);
    }
    await command(game, 'harder');
    await solveFirstPuzzle(game, '2027-01-15');
    expect(keysHeard).to.eql(promised.events);
  });
});
