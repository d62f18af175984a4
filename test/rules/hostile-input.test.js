import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import {
  deal,
  formatMove,
  formatPosition,
  parseMove,
  parsePosition,
  replay,
  variants,
} from 'scorpion-solitaire/rules';

const RECORD = { version: 1, variant: 'scorpion', deal: 5, moves: 't1:4>t3' };
// prettier-ignore
const FIELDS = [
  'version', 'variant', 'deal', 'date', 'difficulty', 'stockDeal', 'completedRuns', 'moves', 'redo',
  'seconds', 'undos', 'hints', 'totalMoves', 'assisted', 'autoplayed', 'counted', 'wonBefore',
];
const SEEDED = { seed: 617, numRuns: 2000 };

const marks = (count) => `a${'\u0301'.repeat(count)}${'\u0316'.repeat(count)}`;

describe('text that is slow to normalise', () => {
  // `normalize` is quadratic in its input and may make it 18 times longer, so its work is counted.
  function assertLittleIsNormalised(context, text, read) {
    const { mock } = context.mock.method(String.prototype, 'normalize');
    assert.throws(read, { message: /must be|is not a|does not start/ });
    const longest = Math.max(0, ...mock.calls.map((call) => call.this.length));
    const written = mock.calls.reduce((sum, call) => sum + call.result.length, 0);
    mock.restore();
    assert.ok(longest <= 64, `${longest} characters were normalised at once`);
    assert.ok(written <= 2 * text.length, `${text.length} characters became ${written}`);
  }

  for (const [kind, text] of Object.entries({
    'combining marks': marks(4900),
    'half-width sound marks': '\uff9e\u0334'.repeat(4900),
    'a ligature of 18 letters': '\ufdfa'.repeat(9800),
  })) {
    test(`${kind} are refused without it`, (context) => {
      for (const read of [
        ...FIELDS.map((name) => () => replay({ ...RECORD, [name]: text })),
        () => parsePosition(variants.scorpion, text),
        () => parseMove(text),
      ]) {
        assertLittleIsNormalised(context, text, read);
      }
    });
  }

  test('a field past the limit is refused unread', () => {
    assert.throws(() => replay({ ...RECORD, moves: marks(1_000_000) }), /2 MB/);
    assert.throws(() => replay({ ...RECORD, variant: marks(1_000_000) }), /variant must be/);
  });
});

describe('fuzzing', () => {
  const anything = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withTypedArray: true,
    key: fc.constantFrom('toString', 'valueOf', 'length', 'a'),
    stringUnit: 'binary',
  });
  const textOf = (...pieces) =>
    fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 1 })))
      .map((parts) => parts.join(''));

  test('any value in any field is read, or refused by name in a short message', () => {
    const check = (name, value) => {
      try {
        replay({ ...RECORD, [name]: value });
      } catch ({ message }) {
        assert.match(message, new RegExp(`^(The record's ${name} must be |Move \\d+: )`));
        assert.ok(message.length < 400);
      }
    };
    fc.assert(fc.property(fc.constantFrom(...FIELDS), anything, check), SEEDED);
  });

  test('anything in place of a record is refused as a record', () => {
    const check = (value) => assert.throws(() => replay(value), { message: /^(A|The) record/ });
    fc.assert(fc.property(fc.oneof(anything, fc.json()), check), SEEDED);
  });

  test('a move is refused as a move, or read as one that reads back the same', () => {
    const check = (text) => {
      let move;
      try {
        move = parseMove(text);
      } catch (error) {
        return assert.match(`${error}`, /^SyntaxError: .* is not a move/s);
      }
      assert.deepEqual(parseMove(formatMove(move)), move);
    };
    const moves = textOf('t1', 'c2>', 'f3', ':4', '>', '→', ' ', 'deal', 't1>t2');
    fc.assert(fc.property(fc.oneof(moves, anything), check), SEEDED);
  });

  test('a damaged position of any variant is refused with its place, or holds every card', () => {
    const cardsOf = (text) => text.match(/\b[A2-9TJQK][CDHS]\b/g).sort();
    const check = (rules, index, cut, typed) => {
      const whole = formatPosition(deal(rules, 5));
      let position;
      try {
        position = parsePosition(rules, whole.slice(0, index) + typed + whole.slice(index + cut));
      } catch (error) {
        return assert.match(`${error}`, /^SyntaxError: (Line \d+: |Missing cards: |t\d is empty)/);
      }
      assert.deepEqual(cardsOf(formatPosition(position)), cardsOf(whole));
    };
    const typed = textOf('t1:', 'f1:', 'stock:', '<', '>', 'KS', '10♡', ' ', '\n', ';');
    const rules = fc.constantFrom(...Object.values(variants));
    fc.assert(fc.property(rules, fc.nat(500), fc.nat(4), typed, check), SEEDED);
  });
});
