import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameCore } from '../../dist/lib/game/game-core.js';
import { HintService } from '../../dist/lib/game/hint-service.js';
import { legalMoves } from '../../dist/lib/rules/index.js';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';
import { systemEnvironment } from '../../dist/lib/storage/environment.js';

// An open channel to other tabs would keep Node running.
function helpOnDeal5(makePlanner) {
  const core = new GameCore({ environment: systemEnvironment, freshDeal: () => 'easy' });
  core.setSetup({ deal: 5 });
  core.open();
  const help = new HintService(core, { isBound: () => false, changed: () => {}, makePlanner });
  return { core, help };
}

/** Asks for a hint of a solver that answers when the test says, and what the test says. */
async function askSlowSolver() {
  const slow = { shown: [] };
  const bestMove = () => new Promise((resolve) => (slow.answer = resolve));
  const { core, help } = helpOnDeal5(() => Object.assign(new WinPlanner(), { bestMove }));
  const fair = await new Promise((resolve) => {
    const show = (hint) => (hint.meanwhile ? resolve(hint.move) : slow.shown.push(hint));
    slow.asked = help.hint('winning', show);
  });
  return { ...slow, core, fair };
}

describe('a hint that takes long', () => {
  it('offers the fair move meanwhile, and resolves to the solver’s as one hint', async () => {
    const { core, fair, asked, answer } = await askSlowSolver();
    const move = legalMoves(core.game.position).find(({ from }) => from !== fair.from);
    answer({ solution: { verdict: 'winnable', moves: [move] }, move });
    assert.deepEqual([await asked, core.game.tally.hints], [move, 1]);
  });

  it('resolves to nothing when the fair move is played first', async () => {
    const { core, fair: move, asked, answer, shown } = await askSlowSolver();
    core.session.play(move, 'pointer');
    answer({ solution: { verdict: 'winnable', moves: [move] }, move });
    assert.deepEqual([await asked, shown, core.game.tally.assisted], [undefined, [], true]);
  });

  it('is the fair move, marked as unproven, when there is no verdict', async () => {
    const { fair, asked, answer, shown } = await askSlowSolver();
    answer({ solution: { verdict: 'unknown' } });
    assert.deepEqual([await asked, shown[0].solution.verdict], [fair, 'unknown']);
  });
});
