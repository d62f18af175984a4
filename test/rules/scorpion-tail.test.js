import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isWon } from 'scorpion-solitaire/rules';
import { alternating } from '../support/positions.js';
import { after, at, movesOf, pileOf } from './support.js';

const RUN = alternating('C', 'H');
const start = at('scorpion-tail', `t1: ... 2D; t2: 3S; t3: AS; t4: AD; f1: ${RUN}`);
const withFoundations = (position) => movesOf(position).filter((move) => move.includes('f'));

test('a foundation’s top card may come back to a column that accepts it', () => {
  assert.deepEqual(withFoundations(start), ['f1>t1']);
  assert.match(pileOf(after(start, 'f1>t1 f1>t2'), 't2'), /^3S 2H$/);
});

test('the opened foundation takes any card that continues it, and never by itself', () => {
  const opened = after(start, 'f1>t1');
  assert.deepEqual(withFoundations(opened).sort(), ['f1>t2', 't1>f1', 't3>f1']);
  assert.equal(pileOf(after(opened, 't3>f1'), 'f1'), RUN.replace('AC', 'AS'));
});

test('it takes cards one at a time', () => {
  const position = after(start, 'f1>t1 f1>t2 t1>t2');
  assert.throws(() => after(position, 't2:2>f1'), { reason: 'one-card-only' });
});

test('a King may leave for a space, and the empty foundation then takes only a whole run', () => {
  const emptied = after(at('scorpion-tail', 't1: ... 2D; f1: KC'), 'f1>t2');
  assert.throws(() => after(emptied, 't2>f1'), { reason: 'whole-run-only' });
});

test('a finished run passes over an opened foundation', () => {
  const other = alternating('S', 'D');
  const position = at('scorpion-tail', `t1: ${other.replace(' AS', '')}; t2: ... AS; f1: KC QH`);
  assert.equal(pileOf(after(position, 't2>t1'), 'f2'), other);
});

test('the game is won by the card that closes the last foundation', () => {
  const others = `f2: ${alternating('H', 'C')}; f3: ${alternating('S', 'D')}; f4: ${alternating('D', 'S')}`;
  const position = at('scorpion-tail', `t1: AC; f1: ${RUN.replace(' AC', '')}; ${others}`);
  assert.deepEqual([position, after(position, 't1>f1')].map(isWon), [false, true]);
});
