// For a longer fuzz: SOLVER_ROUNDS=50 SOLVER_SEED=7 node test/solver/klondike-search.test.js
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deal, formatPosition, isWon, legalMoves, play, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { liesOnParent } from '../../dist/lib/rules/building.js';
import { isDeal, moveParts } from '../../dist/lib/rules/position.js';
import { isPointless } from '../../dist/lib/rules/sensible-moves.js';
import { bitOf } from '../../dist/lib/solver/klondike/card-bits.js';
import { losesEasierGame } from '../../dist/lib/solver/klondike/easier-game.js';
import { Layout } from '../../dist/lib/solver/klondike/layout.js';
import { UP } from '../../dist/lib/solver/klondike/state.js';
import { meterFor, run } from '../../dist/lib/solver/tasks.js';
import { canWin, latePosition, narrowed } from '../support/late-positions.js';
import { countDetours, countPasses, followHints } from './klondike-hints.js';
import { wins } from './plain-search.js';
import { playAtRandom, seeded } from './positions.js';

const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);
const SEED = Number(process.env.SOLVER_SEED ?? 1);
const reference = JSON.parse(
  readFileSync(new URL('../reference/klondike-verdicts.json', import.meta.url)),
);

/** Every play that the rules allow after deals and moves from twin to twin, and where it leads. */
function playsByTheRules(start) {
  const found = new Map();
  const alike = new Map([[formatPosition(start), start]]);
  for (const position of alike.values()) {
    const hasDealt = position.piles.at(-1) !== start.piles.at(-1);
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      const { from, to, index, card } = isDeal(move) ? {} : moveParts(position, move);
      const betweenColumns = from?.kind === 'column' && to.kind === 'column';
      if (isDeal(move) || (betweenColumns && liesOnParent(start.rules, from, index))) {
        if (!alike.has(formatPosition(next))) alike.set(formatPosition(next), next);
      } else if (!isPointless(position, move) && (from.kind === 'waste' || !hasDealt)) {
        found.set(bitOf(card) + (to.kind === 'foundation' ? UP : 0), next);
      }
    }
  }
  return found;
}

for (const id of ['klondike', 'klondike-3']) {
  describe(`the search of ${id}`, () => {
    const rules = variants[id];

    it('has the plays that the rules allow, and they lead to the same states', () => {
      const random = seeded(SEED);
      for (let round = 0; round < 60 * ROUNDS; round++) {
        const start =
          round % 2 ? latePosition(rules, 8 + random(40), random) : deal(rules, 1 + random(1e9));
        const position = playAtRandom(start, random(round % 2 ? 10 : 150), random);
        if (isWon(position)) continue;
        const layout = new Layout(position);
        const expected = playsByTheRules(position);
        const where = formatPosition(position);
        assert.deepEqual(new Set(layout.legalPlays(layout.start)), new Set(expected.keys()), where);
        for (const [one, next] of expected) {
          const after = layout.after(layout.start, one);
          const again = new Layout(next);
          assert.deepEqual(after, again.start, `${one} in\n${where}`);
        }
      }
    });

    it('agrees with a plain search on small set positions', (context) => {
      const random = seeded(SEED);
      const met = { won: 0, lost: 0, lostEasily: 0, needsReturn: 0 };
      for (let round = 0; round < 200 * ROUNDS || Object.values(met).includes(0); round++) {
        assert.ok(round < 3000 * ROUNDS, JSON.stringify(met));
        const position = latePosition(narrowed(id, 3 + random(3)), 12 + random(12), random);
        const where = formatPosition(position);
        const { verdict, moves } = solve(position);
        const losesEasily = run(losesEasierGame(position, meterFor(Infinity)));
        if (moves) {
          assert.ok(wins(position, moves) && !losesEasily, where);
          met.won++;
          const stays = { ...position, rules: { ...position.rules, cardsComeBack: false } };
          if (moves.some(({ from }) => from.startsWith('f')))
            met.needsReturn += canWin(stays, 500) === false;
        } else {
          const plain = canWin(position, 500);
          assert.ok(verdict === 'unwinnable' && !plain, where);
          met.lost += plain === false;
          met.lostEasily += losesEasily;
        }
      }
      context.diagnostic(JSON.stringify(met));
    });

    it('agrees with the reference, and the easier game loses none of its wins', () => {
      const verdicts = [...reference[id].verdicts].slice(0, 60 * ROUNDS);
      const random = seeded(SEED);
      let undecided = 0;
      for (const [index, letter] of verdicts.entries()) {
        const position = deal(rules, index + 1);
        const { verdict, moves } = solve(position, { maxPositions: 20_000 * ROUNDS });
        if (verdict === 'unknown') undecided++;
        else assert.equal(verdict, letter === 'W' ? 'winnable' : 'unwinnable', `deal ${index + 1}`);
        if (!moves) continue;
        assert.ok(wins(position, moves), `deal ${index + 1}`);
        const later = moves.slice(0, random(moves.length)).reduce(play, position);
        assert.ok(!run(losesEasierGame(later, meterFor(Infinity))), formatPosition(later));
      }
      assert.ok(undecided <= verdicts.length / 8, `${undecided} undecided`);
    });

    it('gives lines without detours', async () => {
      for (let number = 1; number <= 12 * ROUNDS; number++) {
        const start = deal(rules, number);
        const { moves = [] } = solve(start, { maxPositions: 5000 });
        const rest = (_, { length }) => length <= moves.length && moves.slice(length - 1);
        const { hints } = await followHints(start, rest);
        const { undone, idleReturns, brokenWords } = countDetours(hints);
        assert.deepEqual([undone, idleReturns, brokenWords], [0, 0, 0], `deal ${number}`);
        assert.ok(countPasses(hints) <= 6 * rules.draw, `deal ${number}`);
      }
    });

    it('stops at its budget, and gives the same line with a larger one', () => {
      assert.deepEqual(solve(deal(rules, 54), { maxPositions: 1000 }), {
        verdict: 'unknown',
        positions: 1000,
      });
      assert.equal(solve(deal(rules, 54), { maxMillis: 0 }).verdict, 'unknown');
      for (const number of [1, 6, 13]) {
        const solution = solve(deal(rules, number));
        assert.deepEqual(
          solve(deal(rules, number), { maxPositions: solution.positions }),
          solution,
        );
      }
    });
  });
}
