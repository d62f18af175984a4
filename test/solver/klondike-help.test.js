import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  parseMove,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { advise, dailyDeal, dailyPuzzles, reviewGame, solve } from 'scorpion-solitaire/solver';
import { isStuck } from '../../dist/lib/rules/stuck.js';
import { maskAsSeen, unseenCards } from '../../dist/lib/solver/fair/mask.js';
import { aboutReason } from '../../dist/lib/text/hint-reasons.js';
import { Texts } from '../../dist/lib/text/texts.js';
import { checkPuzzles } from '../exercises/plain-puzzle.js';
import { after, at } from '../rules/support.js';
import { shuffleHidden } from './fair-play.js';
import { countDetours, fairHints, followHints, winningHints } from './klondike-hints.js';
import { playSimply } from './klondike-simple-player.js';
import { playAtRandom, seeded } from './positions.js';

const NO_DETOURS = { undone: 0, idleReturns: 0, safeIgnored: 0, brokenWords: 0, unseenNamed: 0 };
const texts = new Texts('en', {});

for (const id of ['klondike', 'klondike-3']) {
  describe(`help in ${id}`, () => {
    const rules = variants[id];
    const dealt = deal(rules, dailyDeal(rules, '2027-03-01', { difficulty: 'medium' }));

    it('wins a dealt game by winning hints, with no detour', async () => {
      const { hints, end } = await followHints(dealt, winningHints());
      assert.ok(isWon(end));
      assert.deepEqual(countDetours(hints), NO_DETOURS);
    });

    it('ends its fair hints, with no detour and no position twice', async () => {
      const { hints } = await followHints(dealt, fairHints());
      assert.deepEqual(countDetours(hints), NO_DETOURS);
      assert.equal(
        new Set(hints.map(({ position }) => formatPosition(position))).size,
        hints.length,
      );
    });

    it('gives fair advice that no face-down card changes, after any moves', () => {
      const random = seeded(6);
      for (let game = 1; game <= 4; game++) {
        const visited = [deal(rules, game)];
        while (visited.length < 10 * game) visited.push(playAtRandom(visited.at(-1), 1, random));
        const alike = visited.map((position) => shuffleHidden(position, random));
        const given = advise(visited.at(-1), { visited });
        assert.deepEqual(advise(alike.at(-1), { visited: alike }), given);
        assert.doesNotThrow(() => play(visited.at(-1), given.move));
      }
    });

    it('does not advise dealing when that leads nowhere', () => {
      const stuck = at(id, 't1: ... QS; t2: <AD> QC; t3: <2D> 9H; stock: 2S 3S 7C');
      assert.deepEqual([isStuck(stuck), advise(stuck)], [true, null]);
    });

    it('has puzzles that use neither stock nor waste, and do more than send cards up', () => {
      const puzzles = dailyPuzzles(rules, '2027-03-14');
      checkPuzzles(rules, puzzles);
      for (const { position, solution } of puzzles) {
        assert.doesNotMatch(formatPosition(position), /waste/);
        assert.match(solution.map(formatMove).join(' '), />t/);
      }
    });
  });
}

it('a review finds the move that lost a game of draw three, and tells a mistake from luck', () => {
  for (const [number, expected] of [
    [34, 'mistake'],
    [28, 'luck'],
  ]) {
    const start = deal(variants['klondike-3'], number);
    const moves = playSimply(start);
    const record = { version: 1, variant: 'klondike-3', deal: number };
    const { lostAt, better, cause } = reviewGame({
      ...record,
      moves: moves.map(formatMove).join(' '),
    });
    const before = moves.slice(0, lostAt - 1).reduce(play, start);
    const verdicts = [better, moves[lostAt - 1]].map((move) => solve(play(before, move)).verdict);
    assert.deepEqual([cause, ...verdicts], [expected, 'winnable', 'unwinnable']);
  }
});

it('a review does not count on cards of the stock that the player had not seen', () => {
  const start = deal(variants['klondike-3'], 1);
  const unseenAfter = (...history) => unseenCards(maskAsSeen(history)).length;
  const dealt = after(start, 'deal');
  assert.deepEqual(
    [unseenAfter(start), unseenAfter(start, dealt), unseenAfter(dealt, start)],
    [45, 42, 42],
  );
});

describe('a hint to deal', () => {
  const start = at('klondike', 't1: ... 8S; t2: TS; stock: 2C 9H');
  const line = 'deal deal waste>t2 t1>t2'.split(' ').map(parseMove);
  const words = (position, more) =>
    aboutReason(position, more.line[0], more)(texts, texts.cardSign);

  it('names its card only once the player has seen it', () => {
    assert.deepEqual(advise(start), { move: line[0], reason: 'deals-for-play' });
    assert.doesNotMatch(words(start, { line, visited: [start] }), /9/);
    const visited = [after(start, 'deal deal'), start];
    assert.equal(advise(start, { visited }).reason, 'deals-for-card');
    assert.equal(words(start, { line, visited }), 'The 9♥ will come up, and you can play it.');
  });

  it('is followed by one that says what the card is for', () => {
    assert.equal(
      words(after(start, 'deal deal'), { line: line.slice(2) }),
      'That makes a place for the 8♠.',
    );
  });
});
