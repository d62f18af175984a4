import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deal, formatPosition, play, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { createBoard } from '../../dist/lib/solver/board.js';
import { isDead } from '../../dist/lib/solver/deadlock.js';
import { createOutline } from '../../dist/lib/solver/outline.js';
import { meterFor, run } from '../../dist/lib/solver/tasks.js';
import { plainSearch, wins } from './plain-search.js';
import { contrivedPosition, houseRules, playedPosition, seeded } from './positions.js';

// For a longer fuzz: SOLVER_ROUNDS=50 SOLVER_SEED=7 node --test test/solver/verdicts.test.js
const rounds = Number(process.env.SOLVER_ROUNDS ?? 1);
const seed = Number(process.env.SOLVER_SEED ?? 1);

const reference = JSON.parse(readFileSync(new URL('../reference/verdicts.json', import.meta.url)));
const VERDICTS = { W: 'winnable', L: 'unwinnable' };

for (const [id, letters] of Object.entries(reference)) {
  test(`${id} agrees with the reference solver`, () => {
    const rules = { ...variants[id], stockDeal: 'any-time' };
    let compared = 0;
    let undecided = 0;
    for (const [index, letter] of [...letters].entries()) {
      if (letter === '?') continue;
      const position = deal(rules, index + 1);
      const { verdict, moves } = solve(position, { maxPositions: 30_000 });
      compared++;
      if (verdict === 'unknown') undecided++;
      else assert.equal(verdict, VERDICTS[letter], `deal ${index + 1}`);
      if (moves) assert.ok(wins(position, moves) && moves.length <= 200, `deal ${index + 1}`);
    }
    assert.ok(undecided <= compared / 8, `${undecided} of ${compared} undecided`);
  });
}

function isProvenDead(position) {
  const board = createBoard(position);
  return run(isDead(board, createOutline(board), meterFor(Infinity), 100));
}

for (const id of Object.keys(variants)) {
  test(`${id} agrees with plain search, under each house rule`, () => {
    const random = seeded(seed);
    const confirmed = { winnable: 0, unwinnable: 0 };
    const all = houseRules(id);
    // It goes on until both verdicts have been put to the test.
    for (
      let index = 0;
      index < 32 * rounds || !confirmed.winnable || !confirmed.unwinnable;
      index++
    ) {
      assert.ok(index < 1000 * rounds, `only ${JSON.stringify(confirmed)}`);
      const position = (random(4) ? contrivedPosition : playedPosition)(
        all[index % all.length],
        random,
      );
      const { stockDeal, completedRuns } = position.rules;
      const where = `${stockDeal}, ${completedRuns}\n${formatPosition(position)}`;
      const { verdict, moves } = solve(position, { maxPositions: 5000 });
      if (verdict === 'winnable') {
        assert.ok(wins(position, moves), where);
        confirmed.winnable++;
        // Every position on the line is winnable too, however far plain search would have to go.
        const later = moves.slice(0, random(moves.length)).reduce(play, position);
        assert.ok(!isProvenDead(later), `${where}\nleads to\n${formatPosition(later)}`);
      } else if (verdict === 'unwinnable') {
        const plain = plainSearch(position, 400);
        assert.notEqual(plain, 'winnable', where);
        if (plain === 'unwinnable') confirmed.unwinnable++;
      }
    }
  });
}
