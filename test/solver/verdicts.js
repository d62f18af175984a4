import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deal, formatPosition, play, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { hasWaste } from '../../dist/lib/rules/variants.js';
import { Board } from '../../dist/lib/solver/columns/board.js';
import { isDead } from '../../dist/lib/solver/columns/deadlock.js';
import { createOutline, hasOutline } from '../../dist/lib/solver/columns/outline.js';
import { meterFor, run } from '../../dist/lib/solver/tasks.js';
import { plainSearch, wins } from './plain-search.js';
import { contrivedPosition, playedPosition } from './positions.js';

const file = new URL('../reference/verdicts.json', import.meta.url);
/** For each variant, a letter for each deal from 1 on. */
export const reference = JSON.parse(readFileSync(file));
const VERDICTS = { W: 'winnable', L: 'unwinnable' };

/** Compares the first `deals` that the reference decides. */
export function assertAgreesWithReference(id, deals) {
  const rules = { ...variants[id], stockDeal: 'any-time' };
  let compared = 0;
  let undecided = 0;
  for (const [index, letter] of [...reference[id]].entries()) {
    if (compared >= deals) break;
    if (letter === '?') continue;
    const position = deal(rules, index + 1);
    const { verdict, moves } = solve(position, { maxPositions: 30_000 });
    compared++;
    if (verdict === 'unknown') undecided++;
    else assert.equal(verdict, VERDICTS[letter], `deal ${index + 1}`);
    if (moves) assert.ok(wins(position, moves) && moves.length <= 200, `deal ${index + 1}`);
  }
  assert.ok(undecided <= compared / 8, `${undecided} of ${compared} undecided`);
}

function isProvenDead(position) {
  if (hasWaste(position.rules))
    return solve(position, { maxPositions: 2000 }).verdict === 'unwinnable';
  if (!hasOutline(position.rules)) return false;
  return run(isDead(createOutline(new Board(position)), meterFor(Infinity), 100));
}

/**
 * Checks the solver on `count` late positions, and then on more until both a win and a loss are
 * confirmed. A share of them, `played`, come from real games, and are slower to make.
 */
export function assertAgreesWithPlainSearch(ruleSets, random, { count, played = 0 }) {
  const confirmed = { winnable: 0, unwinnable: 0 };
  for (let index = 0; index < count || !confirmed.winnable || !confirmed.unwinnable; index++) {
    assert.ok(index < count + 2000, `only ${JSON.stringify(confirmed)}`);
    const rules = ruleSets[index % ruleSets.length];
    const position = (random(100) < 100 * played ? playedPosition : contrivedPosition)(
      rules,
      random,
    );
    const where = `${rules.stockDeal}, ${rules.completedRuns}\n${formatPosition(position)}`;
    const { verdict, moves } = solve(position, { maxPositions: 2000 });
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
  return confirmed;
}
