import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deal, formatMove, formatPosition, replay, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, solve, verifyWin } from 'scorpion-solitaire/solver';

function winOf(variant, number, houseRules = {}) {
  const { moves } = solve(deal({ ...variants[variant], ...houseRules }, number));
  return {
    version: 1,
    variant,
    deal: number,
    ...houseRules,
    moves: moves.map(formatMove).join(' '),
  };
}

const date = '2027-01-15';
const puzzle = { variant: 'scorpion', deal: 5 };
const win = winOf('scorpion', 5);
const moves = win.moves.split(' ');

const accepted = (record) => ({
  valid: true,
  moveCount: record.moves.split(' ').length,
  score: replay(record).score,
});
const refused = (reason) => ({ valid: false, reason });

/** A shuffle multiplies once for each card but the last. A search multiplies too. */
function dealsShuffled(work) {
  const { imul } = Math;
  let products = 0;
  Math.imul = (a, b) => (products++, imul(a, b));
  try {
    work();
  } finally {
    Math.imul = imul;
  }
  return products / 51;
}

test('a win is accepted as an object or as JSON, with its moves counted', () => {
  assert.deepEqual(verifyWin(win, puzzle), accepted(win));
  assert.deepEqual(verifyWin(JSON.stringify({ ...win, totalMoves: 1 }), puzzle), accepted(win));
});

for (const variant of ['scorpion', 'simple-simon']) {
  test(`a win of the daily ${variant} counts for that day alone`, () => {
    const record = { ...winOf(variant, dailyDeal(variants[variant], date)), date: '2027-01-16' };
    assert.deepEqual(verifyWin(record, { variant, date }), accepted(record));
    assert.deepEqual(verifyWin(record, { variant, date: record.date }), refused('wrong-deal'));
  });
}

test('a graded daily deal counts for its own grade, whatever the record says', () => {
  const number = dailyDeal(variants.scorpion, date, { difficulty: 'easy' });
  const record = { ...winOf('scorpion', number), difficulty: 'hard' };
  const check = (difficulty) => verifyWin(record, { variant: 'scorpion', date, difficulty });
  assert.deepEqual(check('easy'), accepted(record));
  assert.deepEqual(check('hard'), refused('wrong-deal'));
});

test('each set of house rules has its own daily deal', () => {
  const numbers = [{}, { stockDeal: 'when-stuck' }].map((houseRules) => {
    const number = dailyDeal({ ...variants.scorpion, ...houseRules }, '2027-01-03');
    const record = winOf('scorpion', number, houseRules);
    const result = verifyWin(record, { variant: 'scorpion', date: '2027-01-03', ...houseRules });
    assert.deepEqual(result, accepted(record));
    return number;
  });
  assert.notEqual(numbers[0], numbers[1]);
});

test('each fault has its reason', () => {
  const startPosition = formatPosition(deal(variants.scorpion, 5));
  const unfinished = moves.slice(0, -1).join(' ');
  for (const [reason, record] of [
    ['bad-record', '{'],
    ['bad-record', { ...win, version: 2 }],
    ['bad-record', { ...win, moves: 'pass' }],
    ['illegal-move', { ...win, moves: moves.toReversed().join(' ') }],
    ['illegal-move', { ...win, redo: 'deal' }],
    ['set-position', { ...win, deal: undefined, startPosition }],
    ['wrong-variant', winOf('wasp', 5)],
    ['wrong-house-rules', winOf('scorpion', 5, { completedRuns: 'clear' })],
    ['wrong-deal', winOf('scorpion', dailyDeal(variants.scorpion, date))],
    ['not-won', { ...win, moves: '' }],
    ['not-won', { ...win, moves: unfinished, redo: moves.at(-1), wonBefore: true }],
  ]) {
    assert.deepEqual(verifyWin(record, puzzle), refused(reason));
  }
});

test('a record of another game is refused before its moves are read', () => {
  const startPosition = formatPosition(deal(variants.scorpion, 5));
  for (const [reason, fields] of [
    ['set-position', { deal: undefined, startPosition }],
    ['wrong-variant', { variant: 'wasp' }],
    ['wrong-house-rules', { stockDeal: 'when-stuck' }],
    ['wrong-deal', { deal: 6 }],
  ]) {
    assert.deepEqual(verifyWin({ ...win, ...fields, moves: 'pass' }, puzzle), refused(reason));
  }
});

test('no daily deal is searched for to refuse a record of another game', () => {
  for (const record of ['{', { ...win, variant: 'wasp' }, { ...win, stockDeal: 'when-stuck' }]) {
    const check = () => verifyWin(record, { variant: 'scorpion', date: '2031-05-05' });
    assert.ok(dealsShuffled(check) <= 1);
  }
});

test('week is easy from Monday, medium from Thursday and hard on Sunday', () => {
  ['easy', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'].forEach((difficulty, index) => {
    const date = `2027-02-0${index + 1}`;
    const number = dailyDeal(variants.scorpion, date, { difficulty });
    assert.equal(dailyDeal(variants.scorpion, date, { difficulty: 'week' }), number);
    const record = winOf('scorpion', number);
    const result = verifyWin(record, { variant: 'scorpion', date, difficulty: 'week' });
    assert.deepEqual(result, accepted(record));
  });
});

test('house rules that were set must be kept', () => {
  for (const houseRules of [{ stockDeal: 'when-stuck' }, { completedRuns: 'clear' }]) {
    assert.deepEqual(verifyWin(win, { ...puzzle, ...houseRules }), refused('wrong-house-rules'));
  }
});

test('house rules that the variant ignores are not compared', () => {
  for (const [variant, number] of [
    ['yukon', 1],
    ['chelicera', 4],
  ]) {
    const record = winOf(variant, number, { stockDeal: 'when-stuck', completedRuns: 'stay' });
    assert.deepEqual(verifyWin(record, { variant, deal: number }), accepted(record));
  }
});

test('no record makes it throw', () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withTypedArray: true });
  const damaged = fc
    .tuple(fc.constantFrom('variant', 'moves', 'stockDeal', 'startPosition'), anything)
    .map(([field, value]) => ({ ...win, moves: '', [field]: value }));
  fc.assert(
    fc.property(fc.oneof(anything, damaged), (record) => !verifyWin(record, puzzle).valid),
    { seed: 1, numRuns: 500 },
  );
});

test('a bad puzzle throws and names its fault, even beside a bad record', () => {
  const variant = 'scorpion';
  for (const [given, message] of [
    [undefined, /exactly one of deal and date/],
    [{ variant }, /exactly one of deal and date/],
    [{ variant, deal: 5, date }, /exactly one of deal and date/],
    [{ deal: 5 }, /A variant is one of scorpion, /],
    [{ variant, deal: 0 }, /A deal is a whole number/],
    [{ variant, date: 'today' }, /A date is a day/],
    [{ variant, date, difficulty: 'tough' }, /A difficulty is .*"tough"/],
    [{ ...puzzle, stockDeal: 'never' }, /stockDeal is any-time or when-stuck/],
    [{ ...puzzle, completedRuns: 'go' }, /completedRuns is stay or clear/],
  ]) {
    assert.throws(() => verifyWin(null, given), message);
  }
});

test('the last 500 days that were asked for are not searched again', () => {
  const variant = 'three-blind-mice';
  const ask = (day) =>
    verifyWin(
      { version: 1, variant, deal: 1, moves: '' },
      { variant, date: new Date(Date.UTC(2030, 0, day)).toJSON().slice(0, 10) },
    );
  const isSearched = (day) => dealsShuffled(() => ask(day)) > 1;
  assert.equal(isSearched(1), true);
  for (let day = 2; day <= 500; day++) ask(day);
  assert.equal(isSearched(1), false);
  ask(501);
  assert.deepEqual([isSearched(1), isSearched(2)], [false, true]);
});
