import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parsePosition,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { advise, solve } from 'scorpion-solitaire/solver';
import { WinPlanner } from '../../dist/lib/solver/win-planner.js';
import { followAdvice, shuffleHidden } from './fair-play.js';
import { contrivedPosition, houseRules, playAtRandom, seeded } from './positions.js';

const run = (suit, ranks = 'KQJT98765432A') => [...ranks].map((rank) => rank + suit).join(' ');

describe('advise', () => {
  for (const id of Object.keys(variants)) {
    it(`gives a legal move in ${id}, whatever the hidden cards are`, () => {
      const random = seeded(3);
      let advised = 0;
      const played = playAtRandom(deal(variants[id], 1 + random(1e6)), random(8), random);
      for (const position of [played, contrivedPosition(houseRules(id).at(-1), random)]) {
        const advice = advise(position);
        assert.deepEqual(advise(shuffleHidden(position, random)), advice);
        if (!advice) continue;
        advised++;
        assert.ok(legalMoves(position).map(formatMove).includes(formatMove(advice.move)));
      }
      assert.ok(advised > 0);
    });
  }

  it('learns nothing from the hidden cards of visited positions', () => {
    const random = seeded(4);
    const visited = [deal(variants.wasp, 5)];
    for (const move of solve(visited[0]).moves) visited.push(play(visited.at(-1), move));
    for (let moves = 1; moves < 20; moves += 9) {
      const before = visited.slice(0, moves);
      const shuffled = before.map((position) => shuffleHidden(position, random));
      assert.deepEqual(
        advise(shuffleHidden(visited[moves], random), { visited: shuffled }),
        advise(visited[moves], { visited: before }),
      );
    }
  });

  for (const id of ['scorpion', 'yukon', 'curds-and-whey']) {
    it(`never goes to a visited position in ${id}, even one with more cards turned`, () => {
      const position = deal(variants[id], 5);
      const visited = [];
      for (let advice; (advice = advise(position, { visited }));) {
        const next = play(position, advice.move);
        assert.ok(!visited.map(formatPosition).includes(formatPosition(next)));
        if (visited.push(next) === 3) break;
      }
      assert.ok(visited.length > 1);
    });
  }

  it('has no move for a won game, or one that is in full view and lost', () => {
    const start = deal(variants.scorpion, 5);
    assert.equal(advise(solve(start).moves.reduce(play, start)), null);
    const lost = parsePosition(
      variants.scorpion,
      `t1: ${run('C', 'KQJT987654')} 2C AC 3C; t2: ${run('D')}; t3: ${run('H')}
       t4: ${run('S', 'KQJT9')}; t5: ${run('S', '8765432A')}`,
    );
    assert.ok(legalMoves(lost).length > 0);
    assert.equal(advise(lost), null);
  });

  it('keeps enough cards in Spider to fill the columns, and fills them to deal', () => {
    const done = [1, 2, 3, 4, 5, 6].map((number) => `f${number}: ${run('C')}`).join('\n');
    const start = parsePosition(
      variants['spider-1-suit'],
      `t1: ${run('C', 'KQJT98765432')}; t2: AC; t3: ${run('C', 'KQJ')}
       ${done}
       stock: ${run('C', 'T98765432A')}`,
    );
    const { visited, end } = followAdvice(start);
    assert.ok(isWon(end));
    assert.ok(visited.length < 50, `it wanders for ${visited.length} moves`);
  });

  // How often it wins is for bench/fair-player.js.
  for (const id of ['scorpion', 'yukon', 'chelicera', 'simple-simon']) {
    it(`plays ${id} to a win, and never circles`, () => {
      for (let number = 1, won = false; !won; number++) {
        assert.ok(number <= 50);
        const start = deal(variants[id], number);
        if (solve(start, { maxPositions: 2e4 }).verdict !== 'winnable') continue;
        const { visited, end } = followAdvice(start);
        assert.equal(new Set([...visited, end].map(formatPosition)).size, visited.length + 1);
        assert.ok(visited.length < 300);
        won = isWon(end);
      }
    });
  }

  it('gives the same advice in slices, and stops at an abort', async () => {
    const start = deal(variants.yukon, 7);
    const [move] = await new WinPlanner().fairLine(start, [start]);
    assert.deepEqual(move, advise(start).move);
    const stopped = AbortSignal.abort(new Error('enough'));
    await assert.rejects(new WinPlanner().fairLine(start, [], stopped), /enough/);
  });

  it('says what is wrong with its arguments', () => {
    const start = deal(variants.scorpion, 5);
    assert.throws(() => advise(formatPosition(start)), /A position comes from/);
    assert.throws(() => advise(start, { visited: start }), /visited is an array of positions/);
    assert.throws(() => advise(start, { visited: ['t1: AC'] }), /visited is an array of positions/);
  });
});
