import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatPosition, IllegalMoveError, replay } from 'scorpion-solitaire/rules';
import { ONE_FROM_WIN } from '../support/positions.js';

const RECORD = { version: 1, variant: 'scorpion', deal: 5, moves: 't1:4>t3 t3:7>t5' };
const SET = { version: 1, variant: 'scorpion', startPosition: ONE_FROM_WIN, moves: 't5>t1' };

function summary(record) {
  const { position, ...rest } = replay(record);
  return { ...rest, position: formatPosition(position) };
}

describe('replay', () => {
  test('needs four fields, and gives what a server has to compare', () => {
    const { position, ...rest } = summary(RECORD);
    assert.deepEqual(rest, {
      variant: 'scorpion',
      deal: 5,
      stockDeal: 'any-time',
      completedRuns: 'stay',
      moveCount: 2,
      score: null,
      won: false,
    });
    assert.match(position, /^t1: <AH> <3D> 3C\n/);
  });

  test('shows that a win came from a set position', () => {
    const { deal, won } = replay(SET);
    assert.deepEqual({ deal, won }, { deal: null, won: true });
  });

  test('applies and reports house rules', () => {
    const { stockDeal, completedRuns } = replay({
      ...RECORD,
      stockDeal: 'when-stuck',
      completedRuns: 'clear',
    });
    assert.deepEqual([stockDeal, completedRuns], ['when-stuck', 'clear']);
    assert.throws(() => replay({ ...RECORD, stockDeal: 'when-stuck', moves: 'deal' }), {
      reason: 'move-open',
    });
  });

  test('takes no claim of a win on trust, nor moves that were undone', () => {
    assert.equal(
      replay({ ...SET, moves: '', redo: 't5>t1', won: true, wonBefore: true }).won,
      false,
    );
  });

  for (const [form, record] of Object.entries({
    'unknown fields': { ...RECORD, player: { name: 'Ada' } },
    'JSON text with a byte-order mark and CRLF': `\ufeff${JSON.stringify(RECORD, null, 2).replaceAll('\n', '\r\n')}`,
    'typed moves': { ...RECORD, moves: ' T1:4 > T3,\r\n t3:7>t5; ' },
    'empty text for what does not apply': { ...RECORD, startPosition: '', date: '', seconds: ' ' },
    'numbers as text': { ...RECORD, version: '1', deal: '5', seconds: '12', undos: '3' },
    'flags as 0 and 1': { ...RECORD, assisted: 1, wonBefore: 0 },
    'wide characters': { ...RECORD, variant: 'Ｓｃｏｒｐｉｏｎ', moves: 'ｔ１：４＞ｔ３，t3:7>t5' },
    'a grade and counters': { ...RECORD, difficulty: 'Easy', hints: 2, totalMoves: 9 },
    'null for what does not apply': { ...RECORD, startPosition: null, date: null, stockDeal: null },
  })) {
    test(`reads ${form}`, () => assert.deepEqual(summary(record), summary(RECORD)));
  }
});

describe('a bad record gets an error that names the cause', () => {
  for (const [fault, record, message] of [
    ['not JSON', '{"version": 1,', /JSON/],
    ['a list', [], /object/],
    ['nothing', undefined, /object/],
    ['no version', { ...RECORD, version: undefined }, /version/],
    ['a higher version', { ...RECORD, version: 2, variant: 'future' }, /version.*2/],
    ['an unknown variant', { ...RECORD, variant: 'constructor' }, /variant.*constructor/],
    ['no deal', { ...RECORD, deal: undefined }, /deal/],
    ['a deal out of range', { ...RECORD, deal: 2 ** 31 }, /deal.*2147483648/],
    ['a deal and a position', { ...SET, deal: 5 }, /deal.*startPosition/],
    ['a bad position', { ...SET, startPosition: 't1: ZZ' }, /Line 1.*ZZ/],
    ['a bad date', { ...RECORD, date: '2027-13-01' }, /date.*2027-13-01/],
    ['a bad house rule', { ...RECORD, completedRuns: 'vanish' }, /completedRuns.*vanish/],
    [
      'moves that are no text',
      { ...RECORD, moves: ['deal'] },
      /moves must be text, but is an array/,
    ],
    ['bytes', Buffer.from(JSON.stringify(RECORD)), /JSON text, not a Buffer/],
    ['a promise', Promise.resolve(RECORD), /Promise/],
    [
      'a deeply nested deal',
      `{"version":1,"variant":"wasp","deal":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
      /deal must be .* an array/,
    ],
    ['a deal that has no text', { ...RECORD, deal: { toString: 1 } }, /deal must be .* an object/],
    ['a flag in quotes', { ...RECORD, wonBefore: 'false' }, /wonBefore.*without quotes.*"false"/],
    ['half a hint', { ...RECORD, hints: 1.5 }, /hints must be a whole number.*1\.5/],
    ['an unknown grade', { ...RECORD, difficulty: 'brutal' }, /difficulty.*brutal/],
    ['a word that is no move', { ...RECORD, moves: 'deal oops' }, /Move 2.*oops/],
    ['a move after the win', { ...SET, moves: 't5>t1 t1:13>t5' }, /Move 2.*game-won/],
    ['an illegal move to redo', { ...RECORD, redo: 't1>t2' }, /Move 3/],
    ['a negative time', { ...RECORD, seconds: -1 }, /seconds/],
  ]) {
    test(fault, () => assert.throws(() => replay(record), { message }));
  }

  test('an illegal move, with its reason', () => {
    assert.throws(
      () => replay({ ...RECORD, moves: 't1:4>t3 t1>t2' }),
      (error) =>
        error instanceof IllegalMoveError &&
        error.reason === 'wrong-parent' &&
        /Move 2/.test(error.message),
    );
  });
});

describe('limits', () => {
  const shuttle = 't2:13>t6 t6:13>t2 '.repeat(50_000);

  test('100,000 moves are played', () =>
    assert.equal(replay({ ...SET, moves: shuttle }).moveCount, 100_000));

  test('one more is refused before any is played', () => {
    assert.throws(() => replay({ ...SET, moves: `t1>t1 ${shuttle}` }), /100,000/);
    assert.throws(() => replay({ ...SET, moves: shuttle, redo: 't5>t1' }), /100,000/);
  });

  test('more than 2 MB of JSON is refused before it is parsed', () => {
    assert.throws(() => replay('{'.padEnd(2 * 2 ** 20 + 1)), /2 MB/);
  });
});
