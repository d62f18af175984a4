// Hints that a good player would respect. bench/hints.js counts their faults over many games.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, isWon, parseMove, play, variants } from 'scorpion-solitaire/rules';
import { advise, solve } from 'scorpion-solitaire/solver';
import { safeMove } from '../../dist/lib/rules/safe-cards.js';
import { shorten } from '../../dist/lib/solver/columns/shorten.js';
import { run } from '../../dist/lib/solver/tasks.js';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';
import { faultsOf, followHints, HINT_KINDS } from './detours.js';
import { shuffleHidden } from './fair-play.js';
import { wins } from './plain-search.js';
import { seeded } from './positions.js';

const NO_FAULTS = { undone: [], roundabout: [], safeIgnored: [], wrongCard: [] };
const movesOf = (text) => text.split(' ').map(parseMove);

function stepsOf(position, moves) {
  return moves.map((move) => {
    const step = { position, move, line: [move] };
    position = play(position, move);
    return step;
  });
}

const SPIDER = deal(variants.spider, 69801755);
const YUKON = deal(variants.yukon, 2018465803);
/** The twelfth move puts the J♥ on the Q♣, and the fifteenth takes it back. */
const SPIDER_DETOUR = movesOf(
  't6>t3 t6>t3 t7>t1 t6>t7 t6>t10 t4>t7 t5>t4 t4:2>t8 t4>t1 t5>t9 t1:2>t5 t7>t9 t2>t9 t9>t2 t9>t7',
);

describe('the count of faults', () => {
  it('finds a move that is undone, but not one that turned a card first', () => {
    assert.deepEqual(faultsOf(stepsOf(SPIDER, SPIDER_DETOUR)).undone, [12]);
  });

  it('finds two moves in place of one, a safe card left, and a card that never comes', () => {
    const faultsIn = (text) => faultsOf(stepsOf(deal(variants.freecell, 1), movesOf(text)));
    // The 10♣ could have waited for the J♥.
    assert.deepEqual(faultsIn('t8>c1 t7>c2 c1>t7').roundabout, [1]);
    // Now it never goes there, and the A♣ is left in its column.
    const { wrongCard, safeIgnored } = faultsIn('t7>c1 t6>c2 t6>c3 t4>c4');
    assert.deepEqual([wrongCard[0], safeIgnored], [1, [4]]);
  });
});

describe('winning hints', () => {
  it('make no detour in the opening of a Spider deal that invites one', async () => {
    const ask = HINT_KINDS.winning(new WinPlanner());
    const { steps } = await followHints(SPIDER, (position, visited) =>
      visited.length <= 17 ? ask(position, visited) : undefined,
    );
    assert.equal(steps.length, 17);
    assert.deepEqual(faultsOf(steps), NO_FAULTS);
  });

  it('win Yukon with each safe card played at once, and name only cards that come', async () => {
    const { steps, end } = await followHints(YUKON, HINT_KINDS.winning(new WinPlanner()));
    assert.ok(isWon(end));
    assert.deepEqual(faultsOf(steps), NO_FAULTS);
  });
});

for (const [kind, askerOf] of Object.entries(HINT_KINDS)) {
  describe(`${kind} hints`, () => {
    for (const start of [deal(variants.freecell, 617), YUKON, deal(variants.russian, 16)]) {
      it(`keep to one plan in ${start.rules.id}, whether or not safe cards go up alone`, async () => {
        const follow = (collects) => followHints(start, askerOf(new WinPlanner()), { collects });
        const [byHand, byItself] = [await follow(false), await follow(true)];
        const moves = byItself.steps.map(({ move }) => move);
        assert.deepEqual(
          byHand.steps.map(({ move }) => move),
          moves,
        );
        assert.ok(byItself.steps.some(({ line }) => !line));
        byItself.steps.forEach(({ line = [] }, index) => {
          assert.deepEqual(line, moves.slice(index, index + line.length));
        });
      });
    }

    it('win FreeCell in few moves, none of them idle', async () => {
      const { steps, end } = await followHints(
        deal(variants.freecell, 1),
        askerOf(new WinPlanner()),
      );
      assert.ok(isWon(end) && steps.length <= 52 + 48, `${steps.length} moves`);
      assert.deepEqual(faultsOf(steps), NO_FAULTS);
    });
  });
}

it('a fair line begins with the fair player’s advice, whatever the hidden cards are', async () => {
  const line = await new WinPlanner().fairLine(SPIDER, []);
  assert.deepEqual(line[0], advise(SPIDER).move);
  assert.deepEqual(await new WinPlanner().fairLine(shuffleHidden(SPIDER, seeded(1)), []), line);
});

describe('the solver’s lines', () => {
  for (const id of ['freecell', 'yukon']) {
    it(`play the safe cards of ${id} in the order that the game does`, () => {
      for (const number of [1, 2, 5, 6]) {
        const start = deal(variants[id], number);
        for (const { position, move } of stepsOf(start, solve(start).moves)) {
          assert.deepEqual(move, safeMove(position) ?? move);
        }
      }
    });
  }

  it('park no card that could go straight to its foundation', () => {
    for (let number = 2_000_001; number <= 2_000_010; number++) {
      const start = deal(variants.freecell, number);
      const { undone, roundabout } = faultsOf(stepsOf(start, solve(start).moves));
      assert.deepEqual([undone, roundabout], [[], []], `deal ${number}`);
    }
  });

  it('lose a detour within reach, and keep one beyond it', () => {
    const line = [...SPIDER_DETOUR, ...solve(SPIDER_DETOUR.reduce(play, SPIDER)).moves];
    const [near, far] = [14, 15].map((reach) => run(shorten(SPIDER, line, reach)));
    assert.deepEqual(near, line);
    assert.ok(wins(SPIDER, far));
    assert.equal(far.length, line.length - 2);
  });
});
