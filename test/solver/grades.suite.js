import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, isWon, play, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, rateDeal } from 'scorpion-solitaire/solver';
import { DIFFICULTIES } from '../../dist/lib/rules/difficulty.js';
import { Board } from '../../dist/lib/solver/columns/board.js';
import { dailyDealAsync } from '../../dist/lib/solver/deals.js';
import { chooseMove } from '../../dist/lib/solver/columns/casual-player.js';
import { assertDealsAs } from './dealing.js';
import { shuffleHidden } from './fair-play.js';
import { COLUMN_GAMES, houseRules, seeded, seededRandom } from './positions.js';

test('a game that is dealt as a grade is rated as that grade', async () => {
  for (const difficulty of DIFFICULTIES) {
    await assertDealsAs(variants.scorpion, difficulty, seededRandom(3));
  }
});

for (const id of COLUMN_GAMES) {
  test(`the casual player's moves in ${id} do not depend on hidden cards`, () => {
    const draw = seeded(5);
    function moveIn(position, seed) {
      const board = new Board(position);
      const choice = chooseMove(board, seeded(seed), { previous: 0, mayDetour: true });
      return choice && board.unpack(choice.move);
    }
    for (const rules of houseRules(id)) {
      let position = deal(rules, 1 + draw(1e6));
      for (let turn = 0; turn < 40 && !isWon(position); turn++) {
        const move = moveIn(position, turn);
        const other = moveIn(shuffleHidden(position, draw), turn);
        assert.deepEqual(other, move, formatPosition(position));
        if (!move) break;
        position = play(position, move);
      }
    }
  });
}

test('a deal that cannot be won has no grade, and a number that is no deal is refused', () => {
  assert.equal(rateDeal(variants.scorpion, 1), 'unwinnable');
  assert.throws(() => rateDeal(variants.scorpion, 0), /^RangeError: A deal is/);
});

test('a graded daily deal has its grade, in slices too', async () => {
  for (const difficulty of DIFFICULTIES) {
    const number = dailyDeal(variants.scorpion, '2027-01-15', { difficulty });
    assert.equal(rateDeal(variants.scorpion, number), difficulty);
    assert.equal(await dailyDealAsync(variants.scorpion, '2027-01-15', { difficulty }), number);
  }
});

test('no difficulty, or any, gives the ungraded daily deal', () => {
  for (const difficulty of [undefined, null, 'any']) {
    assert.equal(dailyDeal(variants.scorpion, '2027-01-15', { difficulty }), 2086350645);
  }
});

test('a difficulty that is not one is refused', () => {
  const daily = (options) => () => dailyDeal(variants.scorpion, '2027-01-15', options);
  assert.throws(daily({ difficulty: 'tough' }), /^RangeError: A difficulty is .*"tough"/);
  assert.throws(daily('easy'), /^TypeError: The options are such as/);
});
