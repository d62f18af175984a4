import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, isWon, legalMoves, play, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, solve } from 'scorpion-solitaire/solver';
import { Adviser } from '../../dist/lib/solver/adviser.js';
import { playAtRandom, seeded } from './positions.js';

const winnableStart = (id) => deal(variants[id], dailyDeal(variants[id], '2027-03-01'));

for (const id of ['scorpion', 'wasp', 'yukon', 'curds-and-whey', 'spider-2-suits']) {
  test(`hints win ${id} without a repeat, after the player has strayed`, async () => {
    const adviser = new Adviser();
    const random = seeded(1);
    let position = winnableStart(id);
    for (let turn = 0; turn < 12; turn++) {
      const next =
        turn % 3
          ? play(position, (await adviser.solve(position)).moves[0])
          : playAtRandom(position, 1, random);
      if ((await adviser.solve(next)).verdict === 'winnable') position = next;
    }
    for (const seen = new Set(); !isWon(position);) {
      assert.ok(!seen.has(formatPosition(position)));
      seen.add(formatPosition(position));
      const { moves, positions } = await adviser.solve(position);
      assert.equal(positions, 0, 'a position on a known line needs no search');
      position = play(position, moves[0]);
    }
  });
}

test('a caller cannot spoil a remembered line', async () => {
  const adviser = new Adviser();
  const start = winnableStart('scorpion');
  const moves = (await adviser.solve(start)).moves.splice(0);
  (await adviser.solve(start)).moves.pop();
  assert.deepEqual((await adviser.solve(start)).moves, moves);
});

test('lastWinnable finds the position before the losing move', async () => {
  const random = seeded(2);
  const found = new Set();
  for (let game = 0; game < 20; game++) {
    const history = [winnableStart('scorpion')];
    for (let moves; history.length < 80 && (moves = legalMoves(history.at(-1))).length;) {
      history.push(play(history.at(-1), moves[random(moves.length)]));
    }
    const expected = history.findLastIndex((position) => solve(position).verdict === 'winnable');
    assert.equal(await new Adviser().lastWinnable(history), expected);
    found.add(expected);
  }
  assert.ok(found.size > 3);
});

test('lastWinnable gives -1 for a game that was lost from the start', async () => {
  const start = deal(variants.scorpion, 1);
  assert.equal(await new Adviser().lastWinnable([start, play(start, legalMoves(start)[0])]), -1);
  assert.equal(await new Adviser().lastWinnable([]), -1);
});

test('lastWinnable reads only a few positions of a long history', async () => {
  const [winnable, lost] = [deal(variants.scorpion, 5), deal(variants.scorpion, 1)];
  let reads = 0;
  const history = new Proxy([], {
    get: (_, key) => (key === 'length' ? 100_000 : (reads++, key <= 61_803 ? winnable : lost)),
  });
  assert.equal(await new Adviser().lastWinnable(history), 61_803);
  assert.ok(reads <= 17, `${reads}`);
});

test('lastWinnable looks past a position that it cannot decide', async () => {
  const easy = deal(variants.scorpion, 5);
  const hard = deal(variants.spider, 17);
  assert.equal(solve(hard, { maxPositions: 300_000 }).verdict, 'unknown');
  assert.equal(await new Adviser().lastWinnable([easy, hard, easy]), 2);
  assert.equal(await new Adviser().lastWinnable([easy, hard]), 0);
});
