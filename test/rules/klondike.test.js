import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  parseMove,
  parsePosition,
  replay,
  variants,
} from 'scorpion-solitaire/rules';
import { solve, verifyWin } from 'scorpion-solitaire/solver';
import { longestMove } from '../../dist/lib/rules/building.js';
import { formatCard } from '../../dist/lib/rules/cards.js';
import { refuse } from '../../dist/lib/rules/legality.js';
import { playMove, turnedBack } from '../../dist/lib/rules/play.js';
import { DEAL, findPile } from '../../dist/lib/rules/position.js';
import { bestMoves, moveBeforeDeal, usefulMoves } from '../../dist/lib/rules/sensible-moves.js';
import { cardsInReach } from '../../dist/lib/rules/stock.js';
import { after, at, pileOf } from './support.js';

const refusal = (position, move) => refuse(position, parseMove(move));

test('draw three turns what is left, and then turns the waste back with no cards', () => {
  const start = at('klondike-3', 't1: ... KS; stock: 2C 3C 4C 5C 6C');
  assert.equal(pileOf(after(start, 'deal'), 'waste'), '2C 3C 4C');
  const last = playMove(after(start, 'deal'), DEAL);
  assert.deepEqual([last.cards.map(formatCard), turnedBack(last)], [['5C', '6C'], false]);
  const back = playMove(last.position, DEAL);
  assert.deepEqual([back.cards, back.revealed, turnedBack(back)], [[], [], true]);
  assert.equal(formatPosition(back.position), formatPosition(start));
  assert.equal(refusal(at('klondike', 't1: ... KS'), 'deal'), 'stock-empty');
});

test('the cards in reach are those that dealing brings to the top, the soonest first', () => {
  const position = at('klondike-3', 't1: ... KS; waste: 2C 3C 4C 5C; stock: 6C 7C 8C 9C');
  const reach = [...new Set(cardsInReach(position))].map(formatCard);
  assert.deepEqual(reach, ['5C', '8C', '9C', '4C', '7C']);
});

test('only the top of the waste plays, and nothing goes on it', () => {
  const position = at('klondike-3', 't1: ... 9S; t2: 6D; waste: 8H 7S');
  assert.equal(refusal(position, 'waste:2>t1'), 'waste-top-only');
  assert.equal(refusal(position, 't2>waste'), 'waste-takes-nothing');
  assert.equal(refusal(deal(variants.yukon, 1), 'waste>t1'), 'no-such-pile');
});

test('the waste is read as people type it', () => {
  assert.equal(formatMove(parseMove(' Waste:1 -> F1 ')), 'waste>f1');
  const position = after(deal(variants['klondike-3'], 1), 'deal');
  const text = formatPosition(position);
  assert.match(text, /\nwaste: .. .. ..\nstock: /);
  for (const typed of [
    text.toUpperCase(),
    text.replaceAll('\n', ''),
    text.replaceAll('\n', '; '),
  ]) {
    assert.equal(formatPosition(parsePosition(position.rules, typed)), text);
  }
  assert.throws(
    () => at('klondike', 't1: ... KS; waste: <2C> 3C'),
    /Line 2: 2C cannot lie face down/,
  );
  assert.throws(() => at('freecell', 't1: ... KS; waste: 3C'), /FreeCell has no pile "waste"/);
});

for (const variant of ['klondike', 'klondike-3', 'freecell']) {
  test(`${variant} ignores both house rules`, () => {
    const houseRules = { stockDeal: 'when-stuck', completedRuns: 'stay' };
    const [plain, spread] = [{}, houseRules].map((more) =>
      deal({ ...variants[variant], ...more }, 2),
    );
    assert.deepEqual(legalMoves(spread), legalMoves(plain));
    const { moves } = solve(spread);
    assert.deepEqual(moves, solve(plain).moves);
    const record = { version: 1, variant, deal: 2, moves: moves.map(formatMove).join(' ') };
    assert.deepEqual(replay({ ...record, ...houseRules }), replay(record));
    assert.ok(verifyWin({ ...record, ...houseRules }, { variant, deal: 2 }).valid);
    assert.ok(verifyWin(record, { variant, deal: 2, ...houseRules }).valid);
  });
}

test('Klondike never asks before a deal', () => {
  assert.equal(moveBeforeDeal(at('klondike', 't1: ... 9S; t2: TH; stock: 2C')), undefined);
});

test('a FreeCell run needs room, and the space that it moves to gives none', () => {
  const full = 't3: ... KS; t4: KH; t5: KD; t6: KC; t7: QS; c1: 2C; c2: 2D; c3: 2H';
  const position = at('freecell', `t1: AS 9S 8H 7S 6H; t2: TH; ${full}`);
  assert.deepEqual(
    [longestMove(position), longestMove(position, findPile(position, 't8'))],
    [4, 2],
  );
  assert.equal(refusal(position, 't1:4>t2'), undefined);
  assert.equal(refusal(position, 't1:2>t8'), undefined);
  assert.equal(refusal(position, 't1:3>t8'), 'run-too-long');
  assert.equal(refusal(after(position, 't7>c4'), 't1:4>t2'), undefined);
  assert.equal(refusal(after(position, 't3>t8'), 't1:4>t2'), 'run-too-long');
  assert.equal(refusal(after(position, 't3>t8'), 't1:4>t4'), 'wrong-parent');
});

for (const [title, variant, piles, expected] of [
  ['up, though it could be built on', 'klondike', 'waste: 3H; t2: 4S; f3: AH 2H', 'waste>f3'],
  ['to the first of two parents', 'klondike', 'waste: 3H; t2: 4S; t3: 4C', 'waste>t2'],
  ['to the first space', 'klondike', 'waste: KH; stock: 2C', 'waste>t2'],
  ['up from a cell', 'freecell', 'c1: AH; t2: 2S', 'c1>f3'],
  ['to the parent that buries no low card', 'freecell', 'c1: 8H; t2: 2C 9S; t3: QC 9C', 'c1>t3'],
  ['to a cell before a space', 'freecell', 't2: 2C 8H', 't2>c1'],
  ['to a space if it is a King', 'freecell', 't2: 2C KH', 't2>t3'],
]) {
  test(`in ${variant} a tap sends a card ${title}`, () => {
    const position = at(variant, `t1: ... JD; ${piles}`);
    const { from } = parseMove(expected);
    const moves = usefulMoves(position).filter((move) => move.from === from && move.count === 1);
    assert.deepEqual(bestMoves(position, moves).map(formatMove), [expected]);
  });
}
