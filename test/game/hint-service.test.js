import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Adviser } from '../../dist/lib/game/adviser.js';
import { HintService } from '../../dist/lib/game/hint-service.js';
import { legalMoves } from '../../dist/lib/rules/index.js';
import { makeWorld, Tab } from '../support/core.js';

/** Asks for a hint whose solver answers when the test says, and waits for the fair move. */
async function askSlowSolver() {
  const slow = { tab: new Tab(makeWorld(), { deal: 5 }), shown: [] };
  const adviser = new Adviser();
  adviser.bestMove = () => new Promise((resolve) => (slow.answer = resolve));
  const options = { isBound: () => false, changed: () => {}, makeAdviser: async () => adviser };
  await new Promise((resolve) => {
    const help = new HintService(slow.tab.core, options);
    slow.asked = help.hint('winning', (hint) => resolve(slow.shown.push(hint)));
  });
  return { ...slow, fair: slow.shown[0].move };
}

describe('a hint that takes long', () => {
  it('offers the fair move meanwhile, and resolves to the solver’s as one hint', async () => {
    const { tab, fair, asked, answer, shown } = await askSlowSolver();
    const move = legalMoves(tab.game.position).find(({ from }) => from !== fair.from);
    answer({ solution: { verdict: 'winnable', moves: [move] }, move });
    assert.deepEqual([await asked, shown[0].meanwhile, tab.game.tally.hints], [move, true, 1]);
  });

  it('resolves to nothing when the fair move is played first', async () => {
    const { tab, fair: move, asked, answer, shown } = await askSlowSolver();
    tab.session.play(move, 'pointer');
    answer({ solution: { verdict: 'winnable', moves: [move] }, move });
    assert.deepEqual([await asked, shown.length, tab.game.tally.assisted], [undefined, 1, true]);
  });

  it('is the fair move, marked as unproven, when there is no verdict', async () => {
    const { fair, asked, answer, shown } = await askSlowSolver();
    answer({ solution: { verdict: 'unknown' } });
    assert.deepEqual([await asked, shown[1].solution.verdict], [fair, 'unknown']);
  });
});
