import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { safeMove } from '../../dist/lib/rules/safe-cards.js';
import { seeded } from '../solver/positions.js';
import { canWin, latePosition, narrowed } from '../support/late-positions.js';
import { at } from './support.js';

const safeIn = (position) => safeMove(position) && formatMove(safeMove(position));
const upTo = (suit, height) => [...'A234567'.slice(0, height)].map((rank) => rank + suit).join(' ');

test('the 5♥ is safe at just the heights that each game’s rule gives', () => {
  const conditions = {
    russian: () => true,
    yukon: (black) => black >= 4,
    klondike: (black, diamonds) => black >= 3 && diamonds >= 2,
    'klondike-3': (black, diamonds) => black >= 3 && diamonds >= 2,
    freecell: (black, diamonds) => black >= 4 || (black >= 3 && diamonds >= 2),
  };
  for (const [variant, isSafe] of Object.entries(conditions)) {
    for (let heights = 0; heights < 125; heights++) {
      const [clubs, spades, diamonds] = [...heights.toString(5).padStart(3, '0')].map(Number);
      const piles = `f1: ${upTo('C', clubs)}; f2: ${upTo('S', spades)}; f4: ${upTo('D', diamonds)}`;
      const position = at(variant, `t1: ... 5H; f3: ${upTo('H', 4)}; ${piles}`);
      const expected = isSafe(Math.min(clubs, spades), diamonds) ? 't1>f3' : undefined;
      assert.equal(safeIn(position), expected, `${variant} ${piles}`);
    }
  }
});

test('the lowest safe card goes first, from a cell or the waste too, but not in draw three', () => {
  assert.equal(safeIn(at('freecell', 't1: ... 2H; f3: AH; c2: AS')), 'c2>f2');
  assert.equal(safeIn(at('klondike', 't1: ... KS; waste: AS')), 'waste>f2');
  assert.equal(safeIn(at('klondike-3', 't1: ... KS; waste: AS')), undefined);
  assert.equal(safeIn(deal(variants['scorpion-tail'], 1)), undefined);
});

// Each game goes on until it has met a card whose going up does cost the win. In Russian none can.
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

for (const [variant, left] of [
  ['russian', 12],
  ['yukon', 14],
  ['klondike', 14],
  ['klondike-3', 14],
  ['freecell', 14],
]) {
  test(`a plain search finds no win that a safe card costs in ${variant}`, (context) => {
    const random = seeded(1);
    const met = { safe: 0, harmful: 0 };
    for (let round = 0; round < 300 * ROUNDS || (variant !== 'russian' && !met.harmful); round++) {
      const position = latePosition(narrowed(variant, 3), left, random);
      const ups = legalMoves(position).filter(({ to }) => to?.startsWith('f'));
      if (!ups.length || !canWin(position, 400)) continue;
      for (const move of ups) {
        const isSafe = formatMove(move) === safeIn(position);
        const isLost = canWin(play(position, move), 1000) === false;
        assert.ok(!(isSafe && isLost), formatPosition(position));
        met.safe += isSafe;
        met.harmful += isLost;
      }
    }
    context.diagnostic(JSON.stringify(met));
    assert.ok(met.safe >= 5);
  });
}
